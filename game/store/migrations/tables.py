"""The plain values that a migration works on."""

from collections.abc import Callable, Iterable
from typing import Any

# Each table's columns, and the page where it starts, by which a repair finds it in a ruined file.
Layout = dict[str, tuple[int, str]]
Tables = dict[str, list[Any]]  # each table's rows, as dictionaries


def each(change: Callable[[Any], Any], rows: Iterable[Any]) -> list[Any]:
    """Change every row. One that makes no sense becomes None."""
    changed = []
    for row in rows:
        try:
            changed.append(row and change(row))
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            changed.append(None)
    return changed
