"""Rebuilds a damaged store from what can be read of it, and from its backup."""

import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.classic.results import ResultRow
from game.store import database, queries, store_file, trouble, words
from game.store.facts import Version
from game.store.folders import dated_path
from game.store.lock import locked
from game.store.salvage import salvage, salvage_with_new_first_page

T = TypeVar("T")


def mending(folder: Path, work: Callable[[Path], T], tell: Callable[[str], object]) -> T:
    """Do some work on the store. If it turns out to be damaged, repair it first and tell of it."""
    with suppress(trouble.Damaged):
        return work(folder)
    # Not in an except block: its traceback holds the file open, and Windows cannot replace it.
    if notice := _repair(folder):
        tell(notice)
    return work(folder)


def _repair(folder: Path) -> str | None:
    """Rebuild the store and return a notice, or None if another window has done so already."""
    path = folder / store_file.STORE
    with locked(folder):
        with suppress(trouble.Damaged):
            store_file.check(folder)
            database.examine(path)
            return None
        if database.is_newer(path) or database.is_newer(folder / store_file.BACKUP):
            raise trouble.NewerFormat  # only that version can rebuild all of it
        found = _salvage(folder)
        with database.drafting(path) as db:
            db.execute("BEGIN")
            queries.create(db)
            _write_each(db, found)
            store_file.revise(db)
            db.execute("COMMIT")
            store_file.snapshot(db)  # a repair that needed repairing would never end
            aside = _set_aside(path)
    return words.repaired(aside.name, bool(found)) if aside else words.RESTORED


def _set_aside(path: Path) -> Path | None:
    """Keep a dated copy of the file. Copying leaves a store in place through any kill."""
    if not path.exists():
        return None
    aside = dated_path(path.parent, "damaged", ".db")
    try:
        shutil.copyfile(path, aside)
        if database.journal(path).exists():
            shutil.copyfile(database.journal(path), database.journal(aside))
    except OSError:
        aside.unlink(missing_ok=True)  # or each retry on a full disk would leave a stub
        raise
    return aside


def _salvage(folder: Path) -> list[Version[Any]]:
    """Gather what can be read of the store and its backup, with no result doubled."""
    path = folder / store_file.STORE
    backup = salvage(folder / store_file.BACKUP)
    rest = [*salvage_with_new_first_page(path), *salvage(path)]
    # The backup was checked, so its copy of a result is the one to trust. A result whose id is
    # garbled shows as the twin of one that seems to have gone.
    readable = {each.fact.id: each for each in rest if isinstance(each.fact, ResultRow)}
    trusted = (each.fact for each in backup if isinstance(each.fact, ResultRow))
    gone = {result[1:] for result in trusted if readable.pop(result.id, None) is None}
    return [
        *backup,
        *(each for each in readable.values() if each.fact[1:] not in gone),
        *(each for each in rest if not isinstance(each.fact, ResultRow)),
    ]


def _write_each(db: sqlite3.Connection, found: Sequence[Version[Any]]) -> None:
    """Write all that the constraints allow, halving any batch that holds a garbled row."""
    db.execute("SAVEPOINT batch")
    try:
        queries.combine(db, found)
    except (sqlite3.IntegrityError, TypeError):
        db.execute("ROLLBACK TO batch")  # a garbled row may have replaced a good one
        if half := len(found) // 2:
            _write_each(db, found[:half])
            _write_each(db, found[half:])
    db.execute("RELEASE batch")
