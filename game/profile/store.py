"""The store: one SQLite file and its backups. Each function opens it, works, and closes it.

They raise Damaged or NewerFormat, and OSError or sqlite3.Error when the disk is in the way.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.profile import tables
from game.profile.folders import dated_path
from game.profile.lock import turn
from game.profile.results import Result
from game.profile.statistics import Ledger
from game.profile.tables import Changes, Contents

STORE = "doublets.db"
BACKUP = "backup.db"
_DRAFT = "draft.tmp"

_PATIENCE = 1.0  # seconds to wait for a locked store
_LATER_FORMATS = range(tables.FORMAT + 1, 1_000_000)  # beyond these, the number is garbled
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # such as a missing table
    sqlite3.SQLITE_TOOBIG,
)


class Damaged(Exception):
    """The store cannot be trusted, or has gone and left its backup behind."""


class NewerFormat(Exception):
    """The store belongs to a later version, and must not be touched."""


TROUBLE = (Damaged, NewerFormat, OSError, sqlite3.Error)


def load(folder: Path) -> Contents:
    if not exists(folder):
        return Contents()
    with _transaction(folder) as db:
        return tables.read_contents(db)


def load_ledger(folder: Path) -> Ledger:
    if not exists(folder):
        return Ledger()
    with _transaction(folder) as db:
        return tables.read_ledger(db)


def load_results(folder: Path) -> list[Result]:
    if not exists(folder):
        return []
    with _transaction(folder) as db:
        return list(tables.read_results(db))


def write(folder: Path, changes: Changes) -> None:
    with turn(folder):
        if not exists(folder):
            with drafting(folder / STORE) as db:
                db.execute("BEGIN")
                tables.create(db)
                db.execute("COMMIT")
        with _transaction(folder, "IMMEDIATE") as db:
            tables.write(db, changes)


def check(folder: Path) -> None:
    """Look for damage in every page, which `load` has no time for."""
    if exists(folder):
        with _checked(folder):
            pass


def back_up(folder: Path) -> None:
    """Replace the rolling backup, but only with a copy that passes the check."""
    if exists(folder):
        with turn(folder):
            _copy(folder, folder / BACKUP)


def reset(folder: Path) -> Path | None:
    """Clear the results once they are safe in a dated backup. Returns it, if there is a store."""
    if not exists(folder):
        return None
    with turn(folder):
        kept = dated_path(folder, "before-reset", ".db")
        _copy(folder, kept)
        with _transaction(folder, "IMMEDIATE") as db:
            db.execute("DELETE FROM results")
            (folder / BACKUP).unlink(missing_ok=True)  # or a repair would bring them back
    return kept


def exists(folder: Path) -> bool:
    """False before a player's first save."""
    if (folder / STORE).exists():
        return True
    # Looked for again, since another window may have just made both.
    if (folder / BACKUP).exists() and not (folder / STORE).exists():
        raise Damaged("The store is missing.")
    return False


def journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def drafting(path: Path) -> Iterator[sqlite3.Connection]:
    """A new database, which takes the place of `path` whole or not at all. Needs the turn."""
    draft = path.with_name(_DRAFT)
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute("PRAGMA page_size = 4096")
            db.execute("PRAGMA journal_mode = MEMORY")
            yield db
        journal(path).unlink(missing_ok=True)  # it would be played back into the wrong file
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def reason(error: Exception) -> str:
    """The cause of some trouble, in a few words for the player."""
    if isinstance(error, NewerFormat):
        return "the saved data is from a newer Doublets"
    if isinstance(error, Damaged):
        return "the saved data is damaged"
    cause = (error.strerror if isinstance(error, OSError) else None) or str(error)
    if isinstance(error, FileExistsError | NotADirectoryError):
        cause = "a file is in the folder's place"
    return (cause[:1].lower() + cause[1:]).replace("database is", "the file is")[:50]


@contextmanager
def _transaction(folder: Path, kind: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(folder / STORE, _PATIENCE, isolation_level=None)) as db:
            db.execute("PRAGMA cell_size_check = ON")
            db.execute(f"BEGIN {kind}")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version in _LATER_FORMATS:
                raise NewerFormat
            if version != tables.FORMAT:
                raise Damaged(f"There is no format {version}.")
            if not set(db.execute("SELECT sql FROM sqlite_master")) >= set(zip(tables.SCHEMA)):
                raise Damaged("The tables are not as they were made.")
            yield db
            db.execute("COMMIT")
    except sqlite3.DatabaseError as error:
        # The error for text that is not UTF-8 comes with no code.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _SIGNS_OF_DAMAGE:
            raise Damaged(error) from error
        raise
    except (ValueError, TypeError, OverflowError) as error:
        raise Damaged(error) from error


@contextmanager
def _checked(folder: Path) -> Iterator[sqlite3.Connection]:
    with (folder / STORE).open("rb") as file:
        write_version = file.read(19)[18:]
    with _transaction(folder) as db:
        if write_version > b"\2":  # SQLite would find nothing wrong, yet never write again
            raise Damaged("The header is garbled.")
        # This tries the CHECK constraints too, and compares each figure with its copy in an index.
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise Damaged(verdict)
        for row in db.execute(f"SELECT {tables.SAVE_COLUMNS} FROM saves").fetchall():
            tables.to_saved(row)
        yield db


def _copy(folder: Path, path: Path) -> None:
    with _checked(folder) as db, drafting(path) as copy:
        db.backup(copy)
