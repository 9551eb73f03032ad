"""Checks, upgrades and copies one SQLite file: the store, a backup or an import."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from game.classic.facts import SAVES, replayed
from game.classic.results import SaveRow
from game.store.queries import column_names, columns_in, version_of
from game.store.registry import CREATE_INDEXES, CREATE_TABLES, FORMAT, SCHEMA, TABLES
from game.store.trouble import Damaged, NewerFormat, could_be_damage

OLDER = range(1, FORMAT)
_NEWER = range(FORMAT + 1, 1_000_000)  # beyond these, the number is garbled
_WRITE_VERSION, _USER_VERSION = slice(18, 19), slice(60, 64)  # in SQLite's header
_ESCAPES = str.maketrans({"%": "%25", "?": "%3F", "#": "%23"})
_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float}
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


def migrate(db: sqlite3.Connection) -> None:
    """Bring an older format up to date. The caller's transaction makes it all or nothing.

    Every table is made afresh and its rows are copied in, so no older format's SQL is needed.
    """
    if (found := format_of(db)) not in OLDER:
        return
    old = [table for table in TABLES if table.since <= found]
    extras = "SELECT type, name FROM sqlite_master WHERE type != 'table' AND sql IS NOT NULL"
    for kind, name in db.execute(extras).fetchall():
        db.execute(f'DROP {kind} "{name}"')
    for table in old:
        db.execute(f"ALTER TABLE {table.name} RENAME TO old_{table.name}")
    db.execute("DROP TABLE IF EXISTS revision")
    for statement in CREATE_TABLES:
        db.execute(statement)
    db.execute("PRAGMA ignore_check_constraints = ON")  # slow, and the next backup tries them all
    for table in old:
        db.execute(
            f"INSERT INTO {table.name} ({column_names(table)})"
            f" SELECT {columns_in(table, found)} FROM old_{table.name} ORDER BY rowid"
        )
        db.execute(f"DROP TABLE old_{table.name}")
    db.execute("PRAGMA ignore_check_constraints = OFF")
    for statement in CREATE_INDEXES:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {FORMAT}")


@contextmanager
def migrated_copy(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Give an up-to-date copy in memory of a file that cannot or must not be changed."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as scratch:
        scratch.text_factory = db.text_factory
        copy(db, scratch)
        migrate(scratch)
        yield scratch


def check_format(db: sqlite3.Connection) -> None:
    """Raise NewerFormat or Damaged unless the tables are exactly those of this format."""
    found = format_of(db)
    if found in _NEWER:
        raise NewerFormat
    if found != FORMAT:
        raise Damaged(f"There is no format {found}.")
    if not set(db.execute("SELECT sql FROM sqlite_master")) >= set(zip(SCHEMA)):
        raise Damaged("The tables are not as they were made.")


def check_pages(db: sqlite3.Connection) -> None:
    """Raise Damaged unless every page, constraint, index and saved game is sound."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict)
    found = format_of(db)
    going = "NOT ended" if found >= SAVES.added["ended"] else "true"
    for row in db.execute(f"SELECT {columns_in(SAVES, found)} FROM saves WHERE {going}"):
        try:
            replayed(version_of(SaveRow, row).fact)
        except ValueError as error:
            raise Damaged(error) from error


def examine(path: Path) -> None:
    """Raise Damaged if anything in a file is not as Doublets would have written it.

    This decides whether an error came from the file, or from a fault in our own code.
    """
    with (
        closing(connect(path.absolute(), "ro")) as file,
        closing(sqlite3.connect(":memory:")) as db,  # SQLite tries no CHECK in a read-only file
    ):
        db.text_factory = lambda text: text.decode(errors="surrogateescape")
        try:
            copy(file, db)
            if (found := format_of(db)) not in OLDER:
                check_format(db)
            for table in TABLES:
                if table.since <= found:
                    db.execute(f"SELECT {columns_in(table, found)} FROM {table.name} LIMIT 0")
                    _check_values(db, table.name)
            check_pages(db)
        except sqlite3.DatabaseError as error:
            if could_be_damage(error):
                raise Damaged(error) from error
            raise
        except UnicodeError as error:  # SQLite's own message quoted a garbled name
            raise Damaged(error) from error


def _check_values(db: sqlite3.Connection, table: str) -> None:
    """Look for what SQL's checks miss: a value of the wrong type, or text that is not text."""
    types = [_TYPES.get(column[2], object) for column in db.execute(f"PRAGMA table_info({table})")]
    for row in db.execute(f"SELECT * FROM {table}"):
        for value, kind in zip(row, types, strict=True):
            garbled = isinstance(value, str) and not value.isprintable()
            if garbled or not (value is None or isinstance(value, kind)):
                raise Damaged(f"{table} holds {value!r}.")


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
            db.execute("PRAGMA page_size = 4096")
            db.execute("PRAGMA journal_mode = MEMORY")
            yield db
        journal(path).unlink(missing_ok=True)  # it would be played back into the wrong file
        draft.replace(path)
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
