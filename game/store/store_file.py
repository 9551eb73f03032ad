"""Reads, writes and backs up the store. Each function opens the file, works, and closes it.

They raise Damaged or NewerFormat, and OSError or sqlite3.Error when the disk is in the way.
"""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.classic import ledger as digest
from game.classic.facts import replayed
from game.classic.honours import Honours, read_honours
from game.classic.results import Result, ResultRow, SaveRow
from game.classic.statistics import Ledger
from game.store import database, queries
from game.store.database import drafting
from game.store.facts import Version
from game.store.folders import dated_path
from game.store.lock import locked
from game.store.registry import TABLES
from game.store.trouble import Damaged, noticing_damage

STORE = "doublets.db"
BACKUP = "backup.db"
_BACKUP_LOCK = "backup.lock"  # apart from the store's, so that a backup never delays a move

_PATIENCE = 1.0  # seconds to wait for a locked store
_MANY = 2000  # results, which take about three milliseconds to sum up

T = TypeVar("T")


class Snapshot(NamedTuple):
    """What a window reads of the store."""

    versions: Sequence[Version[Any]] = ()
    ledger: Ledger = Ledger()
    revision: bytes | None = None
    whole: bool = True  # False if a long history was left to be read after the launch


def read(folder: Path, watched: Iterable[str] = (), launching: bool = False) -> Snapshot:
    """Read what a window keeps in memory, and also how any of the `watched` attempts has ended."""
    return _load(folder, partial(snapshot, watched=watched, launching=launching), Snapshot())


def snapshot(
    db: sqlite3.Connection, watched: Iterable[str] = (), launching: bool = False
) -> Snapshot:
    """As `read`, from a store that is open."""
    going = [attempt for (attempt,) in db.execute("SELECT attempt FROM saves WHERE NOT ended")]
    attempts = sorted({*going, *watched})
    listed = f"IN ({', '.join('?' * len(attempts))})"
    versions: list[Version[Any]] = []
    whole = True
    for table in TABLES:
        where = table.loaded.replace("IN watched", listed)
        if launching and table.at_launch != "true":
            where = f"({where}) AND ({table.at_launch})"
            rest = db.execute(f"SELECT 1 FROM {table.name} WHERE NOT ({table.at_launch}) LIMIT 1")
            whole &= not rest.fetchall()
        versions += queries.versions(db, table.fact, where, *attempts * (listed in where))
    for version in versions:
        if isinstance(version.fact, SaveRow) and not version.fact.ended:
            replayed(version.fact)
    if launching and db.execute("SELECT 1 FROM results LIMIT 1 OFFSET ?", (_MANY,)).fetchall():
        return Snapshot(versions, Ledger(), _revision(db), whole=False)
    return Snapshot(versions, digest.read_ledger(db), _revision(db), whole)


def load_revision(folder: Path) -> bytes | None:
    return _load(folder, _revision, None)


def load_ledger(folder: Path) -> Ledger:
    return _load(folder, digest.read_ledger, Ledger())


def load_honours(folder: Path) -> Honours:
    return _load(folder, read_honours, Honours())


def load_losses(folder: Path) -> list[str]:
    return _load(folder, digest.read_losses, [])


def load_results(folder: Path) -> list[Result]:
    return _load(folder, lambda db: list(digest.read_results(db)), [])


def _load(folder: Path, read: Callable[[sqlite3.Connection], T], before_any_save: T) -> T:
    if not exists(folder):
        return before_any_save
    with _reading(folder) as db:
        return read(db)


def put(folder: Path, versions: Sequence[Version[Any]], known: bytes | None) -> bytes | None:
    """Write a window's new versions, and return the store's new revision.

    `known` is the last revision that the window knew. If another has written since, return None.
    """
    with writing(folder) as db:
        checked = [_with_help(db, version) for version in versions]
        behind = _revision(db) != known or checked != list(versions)
        queries.combine(db, checked)
        revision = revise(db)
    return None if behind else revision


def _with_help(db: sqlite3.Connection, version: Version[Any]) -> Version[Any]:
    """Mark a win as assisted if another window took help with it, and this one has not heard."""
    win = version.fact
    if not (isinstance(win, ResultRow) and win.won):
        return version
    helped = db.execute(
        "SELECT 1 FROM helped WHERE deal = ?"
        " UNION SELECT 1 FROM saves WHERE attempt = ? AND assisted",
        (win.deal, win.attempt),
    )
    return version._replace(fact=win._replace(assisted=True)) if helped.fetchall() else version


def _revision(db: sqlite3.Connection) -> bytes | None:
    return next((token for (token,) in db.execute("SELECT token FROM revision").fetchall()), None)


def revise(db: sqlite3.Connection) -> bytes:
    """Give the store a new revision, so that other windows see that it has changed."""
    token = os.urandom(8)
    db.execute("DELETE FROM revision")
    db.execute("INSERT INTO revision VALUES (?)", (token,))
    return token


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """Give one transaction in the store, which is made or upgraded first if need be."""
    with locked(folder):
        if not exists(folder):
            with drafting(folder / STORE) as db:
                db.execute("BEGIN")
                queries.create(db)
                db.execute("COMMIT")
        with _connected(folder / STORE) as db:
            _upgrade(db, folder)
            db.execute("BEGIN IMMEDIATE")
            database.check_format(db)
            yield db
            db.execute("COMMIT")


def check(folder: Path) -> None:
    """Look for damage in every page, which a launch has no time for."""
    if exists(folder):
        with _reading(folder) as db:
            database.check_pages(db)
        database.check_file(folder / STORE)


def back_up(folder: Path) -> Path | None:
    """Replace the rolling backup, but only with a copy that passes the check.

    An old one that holds what the store does not is kept under another name, which is returned.
    """
    if not exists(folder):
        return None
    path, kept = folder / BACKUP, None
    with locked(folder, _BACKUP_LOCK), _checked_copy(folder, path) as db:
        if _holds_more(path, db):
            kept = path.rename(dated_path(folder, "other-backup", ".db"))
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
        for table in TABLES:
            if table.reset:
                db.execute(f"DELETE FROM {table.name}")
        revise(db)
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
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a store's file. It never makes one, since an empty file would look damaged."""
    with (
        noticing_damage(partial(database.examine, path)),
        closing(database.connect(path.absolute(), "rw", _PATIENCE)) as db,
    ):
        db.execute("PRAGMA cell_size_check = ON")
        yield db


@contextmanager
def _reading(folder: Path) -> Iterator[sqlite3.Connection]:
    with _connected(folder / STORE) as db, ExitStack() as stack:
        with suppress(OSError, sqlite3.OperationalError):
            _upgrade(db, folder)
        if database.format_of(db) in database.OLDER:  # with nowhere to save, it still opens
            db = stack.enter_context(database.migrated_copy(db))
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
            database.check_format(db)
            db.execute("COMMIT")
        except Exception:
            kept.unlink()  # or each retry would leave one
            raise
    with suppress(sqlite3.OperationalError):  # with no room for this, the file is only larger
        db.execute("VACUUM")


@contextmanager
def _checked_copy(folder: Path, path: Path) -> Iterator[sqlite3.Connection]:
    """Copy the store and check the copy, which leaves the store free for moves."""
    draft = "doublets-copy.tmp"
    with noticing_damage(partial(database.examine, folder / STORE)), drafting(path, draft) as copy:
        with _connected(folder / STORE) as db:
            database.copy(db, copy)
        database.check_file(path.with_name(draft))
        database.migrate(copy)
        database.check_format(copy)
        database.check_pages(copy)
        yield copy


def _holds_more(backup: Path, db: sqlite3.Connection) -> bool:
    """Say whether a backup is from a newer Doublets, or has games that the store lacks."""
    if database.is_newer(backup):
        return True
    if not backup.is_file():
        return False
    known = "SELECT attempt FROM results UNION ALL SELECT attempt FROM saves"
    strangers = (
        "old.results WHERE attempt NOT IN (SELECT attempt FROM results)"
        " AND (won OR attempt NOT IN (SELECT attempt FROM taken_up))",
        f"old.saves WHERE line != '' AND NOT practice AND attempt NOT IN ({known})",
        "old.puzzle_events WHERE attempt NOT IN (SELECT attempt FROM puzzle_events)",
        "old.run_ends WHERE attempt NOT IN (SELECT attempt FROM run_ends)",
        "old.arcade_runs WHERE (moves != '' OR number > 1)"
        " AND attempt NOT IN (SELECT attempt FROM arcade_runs)",
    )
    # A ruined backup holds nothing. An older one lacks the newer tables, so those come last.
    with suppress(sqlite3.DatabaseError):
        db.execute("ATTACH ? AS old", (str(backup),))
        try:
            return any(db.execute(f"SELECT 1 FROM {rows} LIMIT 1").fetchall() for rows in strangers)
        finally:
            db.execute("DETACH old")
    return False
