"""From format 2 to 3, in which every row says when it was written, and an ended save stays."""

from datetime import date
from typing import Any

from game.store.migrations import to_2
from game.store.migrations.tables import Layout, Tables, each

FORMAT_2: Layout = to_2.FORMAT_1 | to_2.ADDED


def migrate(tables: Tables) -> Tables:
    tables = {name: each(_stamped, rows) for name, rows in tables.items()}
    saves = each(lambda save: save | {"ended": 0}, tables["saves"])
    return tables | {"saves": saves, "taken_up": [], "arcade_runs": []}


def _stamped(row: dict[str, Any]) -> dict[str, Any]:
    """Date a row by its day, if it has one. Within a day, rows keep their order."""
    days = (date.fromisoformat(row.get("day") or "1970-01-01") - date(1970, 1, 1)).days
    return row | {"at": days * 86_400_000_000 + row["rowid"], "follows": ""}
