"""Merges another computer's store or backup into this one. That file is only read."""

import errno
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.arcade.facts import Run
from game.arcade.old_runs import OldRun, OldRunEnd
from game.i18n.message import sentences
from game.puzzles.facts import PuzzleEvent
from game.store import database, queries, store_file, words
from game.store.facts import Version
from game.store.logs import Logs
from game.store.registry import TABLES
from game.store.settings import SETTINGS
from game.store.trouble import NewerFormat, NotAStore, noticing_damage


class Merged(NamedTuple):
    """What an import added or took further."""

    results: int
    saves: int
    puzzles: int  # tries at them
    runs: int
    second_lines: int = 0  # of games that each copy had played differently


def read_history(path: Path) -> list[Version[Any]]:
    """Read all of another store but its settings. Raise any of `trouble.TROUBLE`."""
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not (path.stat().st_size and database.is_sqlite(path)):  # a pipe has no size, and would wait
        raise NotAStore
    with (
        noticing_damage(partial(database.examine, path)),
        closing(database.connect(path.absolute(), "ro")) as db,
    ):
        if database.is_newer(path):
            raise NewerFormat
        if not _has_results(db):
            raise NotAStore
        with database.migrated_copy(db) as copy:
            database.check_format(copy)
            database.check_pages(copy)
            kinds = (table.fact for table in TABLES if table is not SETTINGS)
            return [version for kind in kinds for version in queries.versions(copy, kind)]


def add_history(folder: Path, history: Sequence[Version[Any]]) -> Merged | None:
    """Combine another store's facts with ours, in one transaction.

    Return what the player gains, or None if the store held it all already.
    """
    with store_file.writing(folder) as db:
        before, results = Logs(store_file.snapshot(db).versions), _result_ids(db)
        if not (added := queries.combine(db, history)):
            return None
        queries.order_results(db)
        store_file.revise(db)
        after, results = Logs(store_file.snapshot(db).versions), _result_ids(db) - results
    facts = [version.fact for version in added]
    return Merged(
        len(results),
        len(_lines(after) - _lines(before)),
        len(_new_tries(before, after) | {f.attempt for f in facts if _is_new_event(f, before)}),
        len(_new_runs(before, after)),
        max(0, _second_lines(after) - _second_lines(before)),
    )


def report(name: str, merged: Merged | None) -> str:
    """Say what the import of the file with that name did."""
    if merged is None or any(merged):
        *counts, second_lines = merged or Merged(0, 0, 0, 0)
        return sentences(words.imported(name, *counts), words.BOTH_LINES if second_lines else "")
    return words.brought_up_to_date(name)


def _has_results(db: sqlite3.Connection) -> bool:
    query = "SELECT 1 FROM pragma_table_info('results') WHERE name = 'attempt'"
    return bool(db.execute(query).fetchone())


def _result_ids(db: sqlite3.Connection) -> set[str]:
    return {result for (result,) in db.execute("SELECT id FROM results")}


def _lines(logs: Logs) -> set[tuple[str, str]]:
    """List the games in progress. One at a dead end is counted among the results instead."""
    games = (saved for saved in logs.games.unfinished() if saved.game.position.status == "playing")
    return {(saved.attempt, saved.game.line) for saved in games if saved.game.line}


def _second_lines(logs: Logs) -> int:
    deals = [saved.game.deal for saved in logs.games.unfinished() if saved.game.line]
    return len(deals) - len(set(deals))


def _new_tries(before: Logs, after: Logs) -> set[str]:
    changed = set(after.puzzles.tries.values()) - set(before.puzzles.tries.values())
    return {each.attempt for each in changed if each.moves}


def _is_new_event(fact: object, before: Logs) -> bool:
    return isinstance(fact, PuzzleEvent) and not before.puzzles.happened(fact.attempt, fact.event)


def _new_runs(before: Logs, after: Logs) -> set[str]:
    runs = set(after.runs.all(Run)) - set(before.runs.all(Run))
    old = set(after.runs.old.records.going) - set(before.runs.old.all(OldRun))
    ends = set(after.runs.old.all(OldRunEnd)) - set(before.runs.old.all(OldRunEnd))
    touched = {run.attempt for run in runs if run.touched}
    return touched | {run.attempt for run in old} | {end.attempt for end in ends}
