"""Checks, upgrades and copies one SQLite file: the store, a backup or an import."""

import errno
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any

from game.store import rows
from game.store.facts import Version
from game.store.folders import rename
from game.store.rows import FORMAT
from game.store.trouble import Damaged, NewerFormat, could_be_damage

OLDER = range(1, FORMAT)
_NEWER = range(FORMAT + 1, 1_000_000)  # beyond these, the number is garbled
_WRITE_VERSION, _USER_VERSION = slice(18, 19), slice(60, 64)  # in SQLite's header
_ESCAPES = str.maketrans({"%": "%25", "?": "%3F", "#": "%23"})
FULL_SYNC = "PRAGMA fullfsync = ON"  # on a Mac, a plain fsync stops at the drive's cache
_PAGES_AT_A_TIME = 256
_TRIES, _PAUSE = 200, 0.005  # for a copy that finds its source locked


def connect(path: PurePath, mode: str, patience: float = 5.0) -> sqlite3.Connection:
    """Open the file at an absolute path, "ro" or "rw". A missing file is never created."""
    # SQLite refuses `as_uri` of a Windows share, whose host must be a part of the path instead.
    escaped = path.as_posix().translate(_ESCAPES)
    address = f"file://{escaped}" if escaped.startswith("/") else f"file:///{escaped}"
    address += f"?mode={mode}"
    return sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)


def format_of(db: sqlite3.Connection) -> int:
    """Return the number of a store's format."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_sqlite(path: Path) -> bool:
    return _header(path).startswith(b"SQLite format 3")


def is_newer(path: Path) -> bool:
    """Say whether a file's header gives a later format, even if SQLite cannot open the file."""
    return path.is_file() and int.from_bytes(_header(path)[_USER_VERSION]) in _NEWER


def older_versions(db: sqlite3.Connection) -> list[Version[Any]]:
    """Read all of an older store through the migrations, or raise Damaged."""
    from game.store.migrations import migrated  # few launches need it

    found = migrated(format_of(db), db.execute)
    if None in found:
        raise Damaged("A row makes no sense.")
    return list(rows.checked(found))


def fill(db: sqlite3.Connection, versions: Iterable[Version[Any]]) -> None:
    """Make a store of these versions in an empty database."""
    rows.create(db)
    rows.combine(db, versions)


def migrate(db: sqlite3.Connection) -> None:
    """Bring an older format up to date. The caller's transaction makes it all or nothing."""
    if format_of(db) in OLDER:
        versions = older_versions(db)
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            db.execute(f'DROP TABLE "{name}"')
        fill(db, versions)


def check_format(db: sqlite3.Connection) -> None:
    """Raise NewerFormat or Damaged unless a store is in the present format."""
    found = format_of(db)
    if found in _NEWER:
        raise NewerFormat
    if found != FORMAT:
        raise Damaged(f"There is no format {found}.")


def check_pages(db: sqlite3.Connection) -> None:
    """Raise Damaged unless every page and index is sound."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict)


def all_versions(db: sqlite3.Connection) -> list[Version[Any]]:
    """Read and check the whole of a store, in any format up to the present one."""
    check_pages(db)
    if format_of(db) in OLDER:
        return older_versions(db)
    check_format(db)
    db.execute("SELECT token, pinned FROM revision, facts LIMIT 0")
    return rows.select(db)


def examine(path: Path) -> None:
    """Raise Damaged if anything in a file is not as Doublets would have written it.

    This decides whether an error came from the file, or from a fault in our own code.
    """
    with closing(connect(path.absolute(), "ro")) as db:
        try:
            all_versions(db)
        except (sqlite3.DatabaseError, UnicodeError) as error:  # a message may quote garbled text
            if could_be_damage(error):
                raise Damaged(error) from error
            raise


def check_file(path: Path) -> None:
    """Raise Damaged if the header is garbled so that SQLite would read it but never write."""
    if _header(path)[_WRITE_VERSION] > b"\2":
        raise Damaged("The header is garbled.")


def copy(db: sqlite3.Connection, to: sqlite3.Connection) -> None:
    """Copy a database a megabyte at a time, so that a move can be written in between."""
    refusals = 0

    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        nonlocal refusals
        refusals = refusals + 1 if status == sqlite3.SQLITE_BUSY else 0
        if refusals > _TRIES:
            raise TimeoutError(errno.EBUSY, "Busy")

    db.backup(to, pages=_PAGES_AT_A_TIME, progress=give_up_if_locked, sleep=_PAUSE)


def journal(path: Path) -> Path:
    """Return the path of the journal that SQLite keeps beside a file."""
    return path.with_name(f"{path.name}-journal")


@contextmanager
def drafting(path: Path, name: str = "draft.tmp") -> Iterator[sqlite3.Connection]:
    """Give a new database, which then takes the place of `path` whole or not at all.

    The caller holds whichever lock keeps others from a draft of that name.
    """
    draft = path.with_name(name)
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute(FULL_SYNC)
            db.execute("PRAGMA page_size = 4096")
            db.execute("PRAGMA journal_mode = MEMORY")
            yield db
        journal(path).unlink(missing_ok=True)  # it would be played back into the wrong file
        rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def _header(path: Path) -> bytes:
    """Read a file's first bytes.

    Closing any handle drops this process's SQLite locks on the file, so only the thread that writes
    the store may ask this of it.
    """
    with path.open("rb") as file:
        return file.read(100)
