"""Helpers for the tests of saving."""

import sqlite3
import time
from contextlib import closing
from datetime import date

from game.classic.attempt import begin
from game.classic.places import Places
from game.classic.results import Recorded, Result, fresh_id, result_row
from game.classic.statistics import statistics
from game.engine.history import new_game
from game.engine.records import read_record
from game.store import store_file
from game.store.facts import Stamper
from game.store.logs import Logs
from game.store.profile import Profile
from game.store.settings import Setting, settings_of
from tests.games import DATA, WON

DAY = date(2026, 3, 14)
WIN = read_record(WON)


def result(**changes):
    return Result(str(WIN.deal), WIN.moves, True, 90.0, WIN.score, False, "easy", DAY)._replace(
        **changes
    )


def fill(folder, results):
    store_file.put(folder, result_versions(results), None)


def result_versions(results):
    stamp = Stamper().stamp
    return [stamp(result_row(Recorded(fresh_id(), fresh_id(), each))) for each in results]


class Stored:
    """What is in a store now, read without a window."""

    def __init__(self, folder):
        versions, self.ledger, *_ = store_file.read(folder)
        logs = Logs(versions)
        self.puzzles, self.runs = logs.puzzles, logs.runs
        self.settings = settings_of(logs.rest.all(Setting))
        self.saved = next(reversed(logs.games.unfinished()), None)


def play(attempt, moves):
    """The last plays of a win make themselves."""
    for move in moves:
        if not attempt.game.position.won:
            attempt.play(move)
    return attempt


def win(profile):
    return play(begin(profile, new_game(WIN.deal)), WIN.moves)


def counts(profile):
    """Attempts played, and wins."""
    return statistics(profile.ledger, DAY)[:2]


def wait_for(condition):
    """The deadline only keeps a failing test from hanging."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def settle(profile):
    wait_for(lambda: profile.settled)
    return profile


def visit(folder):
    """The profile after a launch and a quit."""
    profile = Profile(folder)
    profile.close()
    return profile


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        return db.execute(statement).fetchall()


def sample_store(path, version):
    """As that format wrote it."""
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript((DATA / "stores" / f"format-{version}.sql").read_text())
    return path


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def resume(profile, place=None):
    """The latest saved game, or the latest in that place, as a launch finds it."""
    places = Places(profile)
    return places.at(place) if place else places.current


def last_saved(profile):
    return next(reversed(profile.games.unfinished()), None)
