"""Helpers for the tests of saving."""

import sqlite3
import time
from contextlib import closing
from datetime import date

from game.arcade.facts import RunLog
from game.classic.attempt import begin, store_end
from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.results import Result, result_row
from game.classic.statistics import statistics
from game.engine.history import new_game
from game.engine.records import read_record
from game.modes.achievements import progress_of
from game.puzzles.facts import PuzzleLog
from game.store import rows, store_file
from game.store.facts import Stamper
from game.store.profile import Profile
from game.store.settings import Setting, settings_of
from game.store.values import fresh_id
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
    return [stamp(result_row(fresh_id(), each)) for each in results]


class Stored:
    """What is in a store now, read without a window."""

    def __init__(self, folder):
        logs = store_file.read(folder).logs()
        games, self.puzzles, self.runs = logs[GameLog], logs[PuzzleLog], logs[RunLog]
        self.ledger, self.honours, self.losses = games.ledger, games.honours, games.losses
        self.settings = settings_of(logs.facts(Setting))
        self.saved = next(reversed(games.unfinished()), None)


def stored(folder, kind):
    """Every stored fact of a kind, oldest first."""
    with store_file.reading(folder) as db:
        return [version.fact for version in rows.every(db, kind)]


def end(profile, attempt, result):
    saved = (each for each in profile[GameLog].unfinished() if each.attempt == attempt)
    store_end(profile, attempt, result, next((each.game for each in saved), WIN))


def spoil(path, kind, where="true", **fields):
    """Change fields of the stored facts of a kind, with no check."""
    changes = ", ".join(f"'$.{name}', {value!r}" for name, value in fields.items())
    state = f"json_set(state, {changes})"
    sql(path, f"UPDATE facts SET state = {state} WHERE kind = '{kind}' AND {where}")


def all_facts(path):
    return sorted(sql(path, "SELECT kind, subject, state, at, follows FROM facts"))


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
    return statistics(profile[GameLog].ledger, DAY)[:2]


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
        return db.execute(statement).fetchall()


def force(path, statement):
    """Change a store of an older format, whose tables would refuse."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        db.execute(statement)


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
    return next(reversed(profile[GameLog].unfinished()), None)


def standing(profile):
    """Each achievement's progress, by its name."""
    return {each.name: progress for each, progress in progress_of(profile).items()}
