"""Reads, writes and backs up the store. Each function opens the file, works, and closes it.

They raise Damaged or NewerFormat, and OSError or sqlite3.Error when the disk is in the way.
"""

import os
import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.store import database, rows
from game.store.database import drafting
from game.store.facts import Log, Version
from game.store.folders import dated_path, rename
from game.store.logs import Logs, kinds
from game.store.trouble import Damaged, noticing_damage

STORE = "doublets.db"
BACKUP = "backup.db"
_BACKUP_LOCK = "backup.lock"  # apart from the store's, so that a backup never delays a move

_PATIENCE = 1.0  # seconds to wait for a locked store
_BRIEFLY = 0.05  # before a side file takes the moves
_TURN = 3.0  # for another window, which may be repairing or resetting a large one

T = TypeVar("T")


class Snapshot(NamedTuple):
    """What a window reads of the store."""

    versions: Sequence[Version[Any]] = ()
    summaries: Mapping[type[Log], object] = {}
    revision: bytes | None = None
    whole: bool = True  # False if a long history was left to be read after the launch

    def logs(self, unsaved: Iterable[Version[Any]] = ()) -> Logs:
        """Put it in logs, for a reader with no window, along with what waits in side files."""
        logs = Logs(self.versions)
        fresh = [version for version in unsaved if logs.keep(version)]
        for log, summary in self.summaries.items():
            logs[log].summary, logs[log].unsummed = summary, fresh
        return logs


def read(folder: Path, watched: Iterable[str] = (), launching: bool = False) -> Snapshot:
    """Read what a window keeps in memory, and also all about the `watched` subjects."""
    with reading(folder) as db:
        short = launching and rows.is_long(db)
        versions = sorted(rows.in_memory(db, watched, short), key=attrgetter("at"))
        return Snapshot(versions, {} if short else rows.summaries(db), rows.revision(db), not short)


def load(read: Callable[[sqlite3.Connection], T], folder: Path) -> T:
    """Read one thing from the store."""
    with reading(folder) as db:
        return read(db)


def put(
    folder: Path, versions: Sequence[Version[Any]], known: bytes | None, patient: bool = True
) -> bytes | None:
    """Write a window's new versions, and return the store's new revision.

    `known` is the last revision that the window knew. If another has written since, return None.
    """
    with writing(folder, patient) as db:
        amended = [_amended(db, version) for version in versions]
        behind = rows.revision(db) != known or amended != list(versions)
        rows.combine(db, amended)
        revision = rows.revise(db)
    return None if behind else revision


def _amended(db: sqlite3.Connection, version: Version[Any]) -> Version[Any]:
    if not (amend := kinds()[type(version.fact)].amended):
        return version
    fact = amend(version.fact, lambda subject: [each.fact for each in rows.about(db, subject)])
    return version._replace(fact=fact)


@contextmanager
def locked(folder: Path, name: str = "doublets.lock", patient: bool = True) -> Iterator[None]:
    """Hold the store's lock, or the one that is named. A killed process lets go of it.

    The lock is on an empty database of its own, since one on the store cannot cover replacing it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / name
    if path.is_file() and path.stat().st_size:  # SQLite would refuse whatever is in it
        os.truncate(path, 0)
    with closing(
        sqlite3.connect(path, timeout=_TURN if patient else _BRIEFLY, isolation_level=None)
    ) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def writing(folder: Path, patient: bool = True) -> Iterator[sqlite3.Connection]:
    """Give one transaction in the store, which is made or upgraded first if need be."""
    with locked(folder, patient=patient):
        if not exists(folder):
            with drafting(folder / STORE) as db:
                rows.create(db)
        with _connected(folder / STORE, patient) as db:
            _upgrade(db, folder)
            db.execute("BEGIN IMMEDIATE")
            database.check_format(db)
            yield db
            db.execute("COMMIT")


def check(folder: Path) -> None:
    """Look for damage in every page and row, which a launch has no time for."""
    if exists(folder):
        with _connected(folder / STORE) as db:
            database.all_versions(db)
        database.check_file(folder / STORE)


def back_up(folder: Path) -> Path | None:
    """Replace the rolling backup, but only with a copy that passes the check.

    An old one that holds what the store does not is kept under another name, which is returned.
    """
    if not exists(folder):
        return None
    path, kept = folder / BACKUP, None
    with locked(folder, _BACKUP_LOCK), _checked_copy(folder, path) as holds_more:
        if holds_more:
            kept = rename(path, dated_path(folder, "other-backup", ".db"))
    return kept


def copy_to(folder: Path, path: Path) -> None:
    """Save a checked copy of the store at a path."""
    with locked(folder, _BACKUP_LOCK), _checked_copy(folder, path):
        pass


def reset(folder: Path) -> Path | None:
    """Clear the results once they are safe in a dated backup. Returns it, if there is a store."""
    if not exists(folder):
        return None
    with locked(folder, _BACKUP_LOCK), writing(folder) as db:
        kept = dated_path(folder, "before-reset", ".db")
        with _checked_copy(folder, kept):
            pass
        cleared = ((kind.name,) for kind in kinds().values() if kind.reset)
        db.executemany("DELETE FROM facts WHERE kind = ?", cleared)
        rows.revise(db)
        (folder / BACKUP).unlink(missing_ok=True)  # or a repair would bring them back
    return kept


def exists(folder: Path) -> bool:
    """Say whether there is a store. Raise Damaged if it has gone and left its backup."""
    if (folder / STORE).exists():
        return True
    # Looked for again, since another window may have just made both.
    if (folder / BACKUP).exists() and not (folder / STORE).exists():
        raise Damaged("The store is missing.")
    return False


@contextmanager
def _connected(path: Path, patient: bool = True) -> Iterator[sqlite3.Connection]:
    """Open a store's file. It never makes one, since an empty file would look damaged."""
    with (
        noticing_damage(partial(database.examine, path)),
        closing(database.connect(path.absolute(), "rw", _PATIENCE if patient else _BRIEFLY)) as db,
    ):
        db.execute("PRAGMA cell_size_check = ON")
        db.execute(database.FULL_SYNC)
        yield db


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """Give one transaction in which to read the store, or an empty one before the first save."""
    with ExitStack() as stack:
        db = stack.enter_context(_connected(folder / STORE)) if exists(folder) else None
        if db:
            with suppress(OSError, sqlite3.OperationalError):
                _upgrade(db, folder)
        if not db or database.format_of(db) in database.OLDER:  # it opens with nowhere to save
            versions = database.older_versions(db) if db else []
            db = stack.enter_context(closing(sqlite3.connect(":memory:", isolation_level=None)))
            database.fill(db, versions)
        db.execute("BEGIN")
        database.check_format(db)
        yield db


def _upgrade(db: sqlite3.Connection, folder: Path) -> None:
    """Migrate an older store, in one transaction, once a copy of it is safe."""
    if database.format_of(db) not in database.OLDER:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        if (found := database.format_of(db)) not in database.OLDER:  # another window was first
            return
        kept = dated_path(folder, f"format-{found}", ".db")
        with _connected(folder / STORE) as old, drafting(kept, "upgrade.tmp") as copy:
            database.copy(old, copy)
        try:
            database.migrate(db)
            db.execute("COMMIT")
        except Exception:
            kept.unlink()  # or each retry would leave one
            raise
    with suppress(sqlite3.OperationalError):  # with no room for this, the file is only larger
        db.execute("VACUUM")


@contextmanager
def _checked_copy(folder: Path, path: Path) -> Iterator[bool]:
    """Copy the store and check the copy, which leaves the store free for moves.

    Say whether the file that it will replace holds something more.
    """
    draft = "doublets-copy.tmp"
    with noticing_damage(partial(database.examine, folder / STORE)), drafting(path, draft) as copy:
        with _connected(folder / STORE) as db:
            database.copy(db, copy)
        database.check_file(path.with_name(draft))
        database.check_pages(copy)
        database.migrate(copy)
        database.check_format(copy)
        fresh, holds_more = _compared(copy, path)
        deque(rows.checked(fresh), maxlen=0)
        yield holds_more


def _compared(db: sqlite3.Connection, backup: Path) -> tuple[Iterable[rows.Row], bool]:
    """Return the rows that a backup lacks, and whether it is newer or has facts of its own.

    Only those rows need checking, since the backup's were checked when it was made.
    """
    every_row = f"SELECT {rows.COLUMNS} FROM main.facts AS new"
    same = f"({rows.COLUMNS}) = (new.kind, new.subject, new.state, new.at, new.follows)"
    local = ", ".join(repr(kind.name) for kind in kinds().values() if not kind.travels)
    its_own = f"""SELECT 1 FROM old.facts AS theirs WHERE kind NOT IN ({local}) AND NOT EXISTS
        (SELECT 1 FROM main.facts WHERE subject = theirs.subject AND +kind = theirs.kind) LIMIT 1"""
    if backup.is_file() and not database.is_newer(backup):
        with suppress(sqlite3.DatabaseError, Damaged, UnicodeError):  # a ruined one holds nothing
            with closing(sqlite3.connect(backup, isolation_level=None)) as old, old:
                old.execute("BEGIN")
                database.migrate(old)
            db.execute("ATTACH ? AS old", (str(backup),))
            try:
                known = f"SELECT 1 FROM old.facts WHERE rowid = new.rowid AND {same}"
                fresh = db.execute(f"{every_row} WHERE NOT EXISTS ({known})").fetchall()
                return fresh, bool(db.execute(its_own).fetchall())
            finally:
                db.execute("DETACH old")
    return db.execute(every_row), database.is_newer(backup)
