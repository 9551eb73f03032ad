"""Takes the rows of an older store to the present format. No other code knows an older one.

Each numbered step changes plain rows in memory, and the file is only read. Opening, importing and
salvaging all come this way. A row that makes no sense is passed on as None, and the caller decides
whether to do without it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.store.migrations import to_2, to_3, to_4
from game.store.migrations.tables import Layout, Tables

LAYOUTS: dict[int, Layout] = {1: to_2.FORMAT_1, 2: to_3.FORMAT_2, 3: to_4.FORMAT_3}
_STEPS = (to_2.migrate, to_3.migrate, to_4.migrate)


def migrated(format_: int, fetch: Callable[[str], Iterable[Sequence[Any]]]) -> list[Any]:
    """Return the present format's rows for an older store.

    `fetch` gives the rows that a query of one whole table would.
    """
    tables: Tables = {}
    for name, (_page, columns) in LAYOUTS[format_].items():
        names = ["rowid", *columns.split()]
        found = fetch(f"SELECT {', '.join(names)} FROM {name}")
        tables[name] = [dict(zip(names, row, strict=True)) for row in found]
    for step in _STEPS[format_ - 1 :]:
        tables = step(tables)
    return [row and tuple(row.values()) for row in tables["facts"]]
