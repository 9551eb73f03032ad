"""Rebuilds a damaged store from what can be read of it, and from its backup."""

import gc
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

from game.store import database, rows, store_file, trouble, words
from game.store.facts import Version
from game.store.folders import dated_path
from game.store.logs import kinds

_PAGE = 4096
_PAGE_COUNT = slice(28, 32)  # in SQLite's header
_SMALLEST_ROW = 40  # bytes, with its index
_UNREADABLE = (sqlite3.DatabaseError, MemoryError, *rows.NONSENSE)

T = TypeVar("T")


def mending(folder: Path, work: Callable[[Path], T], tell: Callable[[str], object]) -> T:
    """Do some work on the store. If it turns out to be damaged, repair it first and tell of it."""
    with suppress(trouble.Damaged):
        return work(folder)
    # Not in an except block: its traceback holds the file open, and Windows cannot replace it.
    gc.collect()  # which frees the traceback even if it is in a cycle
    if notice := _repair(folder):
        tell(notice)
    return work(folder)


def _repair(folder: Path) -> str | None:
    """Rebuild the store and return a notice, or None if another window has done so already."""
    path = folder / store_file.STORE
    with store_file.locked(folder):
        with suppress(trouble.Damaged):
            store_file.check(folder)
            return None
        if database.is_newer(path) or database.is_newer(folder / store_file.BACKUP):
            raise trouble.NewerFormat  # only that version can rebuild all of it
        found = _salvage(folder)
        with database.drafting(path) as db:
            db.execute("BEGIN")
            database.fill(db, found)
            rows.revise(db)
            db.execute("COMMIT")
            rows.summaries(db)  # a repair that needed repairing would never end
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
    """Gather what can be read of the store and its backup."""
    backup, found = _readable(folder / store_file.BACKUP), _readable(folder / store_file.STORE)
    # The backup was checked. A result with a garbled id would otherwise count beside its twin.
    trusted = {(type(each.fact), each.at) for each in backup if kinds()[type(each.fact)].reset}
    return [*backup, *(each for each in found if (type(each.fact), each.at) not in trusted)]


def _readable(path: Path) -> list[Version[Any]]:
    """Read what makes sense in a file, in the latest format in which anything does.

    The format's number is not asked, since it may be garbled too.
    """
    from game.store.migrations import LAYOUTS, migrated  # few launches need them

    layouts = {rows.FORMAT: {"facts": (2, rows.COLUMNS.replace(",", ""))}, **LAYOUTS}
    found: list[Version[Any]] = []
    for mend, format_ in product((False, True), sorted(layouts, reverse=True)):
        if found or not path.is_file():
            break
        opening = _with_new_first_page(path, layouts[format_]) if mend else nullcontext(path)
        with opening as file, closing(sqlite3.connect(file)) as db:
            fetch = partial(_fetch, db, path.stat().st_size // _SMALLEST_ROW)
            present = f"SELECT {rows.COLUMNS} FROM facts"
            for row in migrated(format_, fetch) if format_ in LAYOUTS else fetch(present):
                with suppress(*_UNREADABLE):
                    found.append(rows.version_of(row, mending=True))
    return found


@contextmanager
def _with_new_first_page(path: Path, layout: Mapping[str, tuple[int, str]]) -> Iterator[Path]:
    """Give a copy of a file that SQLite may refuse whole, as cut short or with a bad first page.

    That page only says where the tables start, so a new one will do.
    """
    mended = path.with_name("mended.tmp")
    try:
        with database.drafting(mended) as db:
            for name, (_page, columns) in layout.items():
                db.execute(f"CREATE TABLE {name} ({columns.replace(' ', ', ')})")
            db.execute("PRAGMA writable_schema = ON")
            starts = [(page, name) for name, (page, _columns) in layout.items()]
            db.executemany("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", starts)
        pages = max(*(page for page, _name in starts), -(-path.stat().st_size // _PAGE))
        head = bytearray(mended.read_bytes()[:_PAGE])
        head[_PAGE_COUNT] = pages.to_bytes(4)
        mended.write_bytes((head + path.read_bytes()[_PAGE:]).ljust(pages * _PAGE, b"\0"))
        yield mended
    finally:
        mended.unlink(missing_ok=True)


def _fetch(db: sqlite3.Connection, most: int, query: str) -> list[Any]:
    """Read a table. Where a page is unreadable, ask for each of the first `most` rows alone."""
    db.text_factory = lambda text: text.decode(errors="surrogateescape")
    found = []
    with suppress(*_UNREADABLE):
        db.execute("PRAGMA cell_size_check = ON")
        db.execute(f"{query} LIMIT 0")
        with suppress(*_UNREADABLE):
            return db.execute(f"{query} ORDER BY rowid").fetchall()
        for number in range(1, most + 1):
            with suppress(*_UNREADABLE):
                found += db.execute(f"{query} WHERE rowid = ?", (number,)).fetchall()
    return found
