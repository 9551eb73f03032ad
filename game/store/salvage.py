"""Reads every row that makes sense from a file that may be damaged, in any format so far."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.classic import results
from game.classic.facts import replayed
from game.classic.results import ResultRow, SaveRow
from game.engine.records import read_record
from game.engine.rules import IllegalMove
from game.store import database, queries
from game.store.facts import FactTable, Version
from game.store.registry import FORMAT, TABLES

_PAGE = 4096
_PAGE_COUNT = slice(28, 32)  # in SQLite's header
_SMALLEST_ROW = 40  # bytes, with its index
_UNREADABLE = (sqlite3.DatabaseError, ValueError, TypeError, OverflowError, MemoryError)


def salvage(path: Path) -> list[Version[Any]]:
    """Read what can be read of a file."""
    if not path.is_file():
        return []
    with closing(sqlite3.connect(path)) as db:
        db.text_factory = lambda text: text.decode(errors="replace")
        with suppress(*_UNREADABLE):
            db.execute("PRAGMA cell_size_check = ON")
        return sensible_versions(db, path.stat().st_size // _SMALLEST_ROW)


def salvage_with_new_first_page(path: Path) -> list[Version[Any]]:
    """Read a file that SQLite refuses whole, because it is cut short or has a bad first page.

    That page only says where the tables start, so the first page of a new store will do.
    """
    if not path.is_file() or path.stat().st_size <= _PAGE:
        return []
    mended = path.with_name("mended.tmp")
    try:
        with database.drafting(mended) as db:
            queries.create(db)
        empty = mended.read_bytes()
        pages = -(-max(len(empty), path.stat().st_size) // _PAGE)
        head = bytearray(empty[:_PAGE])
        head[_PAGE_COUNT] = pages.to_bytes(4)
        mended.write_bytes((head + path.read_bytes()[_PAGE:]).ljust(pages * _PAGE, b"\0"))
        return salvage(mended)
    finally:
        mended.unlink(missing_ok=True)


def sensible_versions(db: sqlite3.Connection, most: int) -> list[Version[Any]]:
    """Read each sensible row of an open file that has at most `most` in a table."""
    found = []
    for table in TABLES:
        for row in _rows(db, table, most):
            with suppress(*_UNREADABLE):
                found.append(_made_sensible(queries.version_of(table.fact, row)))
    return found


def _rows(db: sqlite3.Connection, table: FactTable, most: int) -> list[Any]:
    """Read a table in the latest format that fits it, since the format's number may be garbled.

    Where a page is unreadable, each of the first `most` rows is asked for alone.
    """
    for format_ in range(FORMAT, table.since - 1, -1):
        query = f"SELECT {queries.columns_in(table, format_)} FROM {table.name}"
        try:
            db.execute(f"{query} LIMIT 0")
        except _UNREADABLE:
            continue
        with suppress(*_UNREADABLE):
            return db.execute(f"{query} ORDER BY rowid").fetchall()
        found = []
        for number in range(1, most + 1):
            with suppress(*_UNREADABLE):
                found += db.execute(f"{query} WHERE rowid = ?", (number,)).fetchall()
        return found
    return []


def _made_sensible(version: Version[Any]) -> Version[Any]:
    """Cut a saved game at its first illegal move. Raise an error for a row that is past saving."""
    fact = version.fact
    if any(isinstance(value, bytes) or "\0" in str(value) for value in (*fact, *version[1:])):
        raise ValueError("Doublets never stores this.")
    if isinstance(fact, ResultRow):
        results.recorded_of(fact)
    if not isinstance(fact, SaveRow) or fact.ended:
        return version
    game = read_record(str(fact.deal))
    with suppress(IllegalMove):
        for move in str(fact.line):
            game = game.play(move)
    legal = fact._replace(line=game.line, cursor=min(fact.cursor, game.cursor))
    replayed(legal)
    # Once cut, it must not replace the backup's copy, which may go further.
    return version if legal == fact else Version(legal, version.at)
