"""Importing another computer's store or backup. The file is only read."""

import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.profile import database, salvage, store, tables
from game.profile.results import Saved
from game.profile.schema import Fact, PuzzleEvent, PuzzleTry, RunFact, SaveRow, insert, select
from game.profile.tables import Changes
from game.profile.trouble import NewerFormat, NotAStore, noticing_damage

__all__ = ["Merged", "merge", "read_other"]


class Merged(NamedTuple):
    """What was new."""

    results: int
    saves: int
    puzzles: int  # tries at them
    runs: int


def read_other(path: Path) -> Changes:
    """All but its settings, which suit that computer. Raises any of `store.TROUBLE`."""
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not (path.stat().st_size and database.is_sqlite(path)):  # a pipe has no size, and would wait
        raise NotAStore
    with noticing_damage(), closing(database.connect(path.absolute(), "ro")) as db:
        if database.is_newer(path):
            raise NewerFormat
        if not _has_results(db):
            raise NotAStore
        with database.migrated_copy(db) as copy:
            database.check_format(copy)
            database.check_pages(copy)
            return salvage.read_all(copy, {})._replace(settings={})


def merge(folder: Path, other: Changes) -> Merged:
    """In one transaction. Doing it again changes nothing."""
    with store.writing(folder) as db:
        before = {result_id for (result_id,) in db.execute("SELECT id FROM results")}
        tables.write(db, other._replace(saves={}, facts=()))
        news = [fact for fact in other.facts if _add(db, fact)]
        puzzles = {fact.attempt for fact in news if isinstance(fact, PuzzleTry | PuzzleEvent)}
        runs = {fact.attempt for fact in news if isinstance(fact, RunFact)}
        added = sum(new not in before for (new,) in db.execute("SELECT id FROM results"))
        if added:
            db.execute("DELETE FROM saves WHERE attempt IN (SELECT attempt FROM results WHERE won)")
            _order_by_day(db)
        saves = [saved for saved in other.saves.values() if saved and _is_news(db, saved)]
        _write_behind(db, saves)
    return Merged(added, len(saves), len(puzzles), len(runs))


def _has_results(db: sqlite3.Connection) -> bool:
    query = "SELECT 1 FROM pragma_table_info('results') WHERE name = 'attempt'"
    return bool(db.execute(query).fetchone())


def _add(db: sqlite3.Connection, fact: Fact) -> bool:
    """False if it was there already."""
    before = db.total_changes
    insert(db, fact)
    return db.total_changes > before


def _is_news(db: sqlite3.Connection, saved: Saved) -> bool:
    here = select(db, SaveRow, "attempt = ?", saved.attempt)
    known = any(row.line.startswith(saved.game.line) for row in here)
    return bool(saved.game.line) and not known and not tables.has_ended(db, saved.attempt)


def _write_behind(db: sqlite3.Connection, saves: list[Saved]) -> None:
    """A game begun here stays the one to continue."""
    if not saves:
        return
    new = {saved.attempt: saved for saved in saves}
    here = [row for row in select(db, SaveRow) if row.line and row.attempt not in new]
    tables.write(db, Changes(saves=new, bases={key: saved.game for key, saved in new.items()}))
    for row in here:
        db.execute(
            "UPDATE saves SET number = (SELECT max(number) + 1 FROM saves)"
            " WHERE attempt = ? AND line = ?",
            (row.attempt, row.line),
        )


def _order_by_day(db: sqlite3.Connection) -> None:
    """Or old games from elsewhere would be listed as the latest."""
    numbers = [n for (n,) in db.execute("SELECT number FROM results ORDER BY day, number")]
    if numbers != sorted(numbers):
        db.execute("UPDATE results SET number = -number")
        db.executemany("UPDATE results SET number = ? WHERE number = -?", enumerate(numbers, 1))
