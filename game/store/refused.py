"""Sets aside rows that the store refuses, so that they hold up nothing else."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from game.store import queries
from game.store.facts import Version
from game.store.folders import dated_path

Batch = Sequence[Version[Any]]  # written together or not at all, as a result is with its save


def sort_out(batches: Iterable[Batch]) -> tuple[list[Batch], list[Batch]]:
    """Return the batches that an empty store would take, and those that it would not."""
    taken, refused = [], []
    with closing(sqlite3.connect(":memory:")) as db:
        queries.create(db)
        for batch in batches:
            try:
                queries.combine(db, batch)
            except (sqlite3.Error, ValueError, TypeError, OverflowError):
                refused.append(batch)
            else:
                taken.append(batch)
    return taken, refused


def set_aside(folder: Path, refused: Iterable[Batch]) -> Path:
    """Write batches to a new text file, a row to a line."""
    path = dated_path(folder, "refused", ".txt")
    with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
        for batch in refused:
            print(*(version.fact for version in batch), sep="\n", file=file)
    return path
