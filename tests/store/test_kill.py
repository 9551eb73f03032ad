"""Kill a real process while it plays and saves. DOUBLETS_KILLS=200 makes the long run.

In each mode the process makes the same win over and over, so a store shows exactly how far it had
got. Like the window, it reports a position only once that has been written.
"""

import os
import random
import subprocess
import sys
import time
from datetime import timedelta
from functools import cache, cached_property
from itertools import islice

import pytest

from game.arcade import run as playing
from game.arcade import saved
from game.arcade.facts import Run as StoredRun
from game.arcade.facts import RunLog
from game.arcade.shares import Challenge
from game.classic.attempt import begin
from game.classic.facts import GameLog
from game.coach.techniques.policies import eager, follow
from game.engine.history import new_game
from game.engine.records import read_record
from game.puzzles import solving
from game.puzzles.course import COURSE
from game.puzzles.facts import SOLVED, PuzzleLog
from game.puzzles.solving import begin_daily
from game.store import store_file
from game.store.folders import data_folder
from game.store.logs import Logs
from game.store.profile import Profile
from game.store.settings import Settings
from tests.games import EXPERT_WON, MASTER_WON, ROOT
from tests.profiles import DAY, WIN, resume, settle, visit
from tests.runs import take_a_step

KILLS = int(os.environ.get("DOUBLETS_KILLS", "12"))
BURST = 30  # the most moves between two reports
PUZZLE = COURSE["dig-1"]
TABLES = 3  # in each run


class Ordinary:
    """It ticks one second a move."""

    win, place, day, attempt = WIN, "classic", None, None

    def moves(self, profile):
        attempt = resume(profile, self.place)
        while True:
            if attempt is None or attempt.game.position.won:
                attempt = begin(profile, new_game(self.win.deal), False, self.place, self.day)
            self.attempt = attempt
            if attempt.seconds < attempt.game.cursor:
                attempt.tick(1)
            attempt.play(self.win.moves[attempt.game.cursor])
            yield

    def reached(self, profile):
        played = sum(tally.played for tally in profile[GameLog].ledger.totals)
        wins = sum(tally.wins for tally in profile[GameLog].ledger.totals)
        assert played == wins
        attempt = self.attempt or resume(profile, self.place)
        if not attempt or attempt.game.position.won:
            return wins * self.win.cursor
        game = attempt.game
        assert (game.position, attempt.day) == (self.win.positions[game.cursor], self.day)
        assert game.cursor - 1 <= attempt.seconds <= game.cursor
        return wins * self.win.cursor + game.cursor


class Expert(Ordinary):
    win = read_record(EXPERT_WON)


class Master(Ordinary):
    win = read_record(MASTER_WON)


class Daily(Ordinary):
    place, day = "daily", DAY


class Puzzle:
    def moves(self, profile):
        while True:
            mode = solving.Solving(profile, solving.begin(profile, "course", PUZZLE))
            while not mode.over:
                mode.play(PUZZLE.line[len(mode.saved.moves)])
                yield

    def reached(self, profile):
        tries = profile[PuzzleLog].tries.values()
        assert len(profile[PuzzleLog].unfinished("course")) <= 1
        for each in tries:
            won = read_record(each.record).play(each.moves).position.won
            assert profile[PuzzleLog].happened(each.attempt, SOLVED) == won
        return sum(moves_by_hand(each.record, each.moves) for each in tries)


class DailyPuzzle:
    """It solves one day's puzzle after another."""

    def moves(self, profile):
        while True:
            day = DAY + timedelta(len(profile[PuzzleLog].solved("daily")))
            mode = solving.Solving(profile, begin_daily(profile, day))
            while not mode.over:
                mode.play(mode.saved.line[len(mode.saved.moves)])
                yield

    def reached(self, profile):
        log = profile[PuzzleLog]
        assert len({each.puzzle for each in log.tries.values()}) == len(log.tries)
        assert set(log.solved("daily").values()) <= {3}
        assert len(log.tries) - len(log.solved("daily")) == len(log.unfinished("daily")) <= 1
        # The moves that make themselves are not counted.
        return sum(moves_by_hand(each.record, each.moves) for each in log.tries.values())


@cache
def moves_by_hand(record, moves):
    start = read_record(record)
    positions = start.play(moves).positions[start.cursor : -1]
    return sum(not follow(position, eager)[1].won for position in positions)


class Run:
    """Plays one seed over and over, always by the same moves and choices."""

    def step(self, profile, run):
        if run is None or run.stage == "over":
            return saved.begin(profile, Challenge(7), on_purpose=True)
        if run.number > TABLES:
            return saved.save(profile, run, playing.quits(run))
        return take_a_step(profile, run, lambda options: options[0])

    def moves(self, profile):
        run = profile[RunLog].records.saved
        while True:
            run = self.step(profile, run)
            yield

    @cached_property
    def states(self):
        nowhere = Logs()
        nowhere.settings, nowhere.note = Settings(), lambda *_: None
        runs = [self.step(nowhere, None)]
        while runs[-1].stage != "over":
            runs.append(self.step(nowhere, runs[-1]))
        return [self.plain(run) for run in runs]

    def plain(self, run):
        return run._replace(attempt="", began=0, ended=0, day=None)

    def reached(self, profile):
        assert len(profile[RunLog].records.going) <= 1
        return sum(self.states.index(self.plain(run)) + 1 for run in profile[RunLog].all(StoredRun))


MODES = {
    mode.__name__: mode() for mode in (Ordinary, Expert, Master, Daily, Puzzle, DailyPuzzle, Run)
}


def play_until_killed(name):
    profile, mode = Profile(data_folder()), MODES[name]
    moves = mode.moves(profile)
    print("ready", flush=True)
    while True:
        list(islice(moves, random.randint(1, BURST)))
        os.write(1, b"%d\n" % mode.reached(settle(profile)))


@pytest.mark.parametrize("name", MODES)
def test_a_kill_at_any_moment_loses_and_doubles_nothing(data_dir, name):
    moments = random.Random(1)
    command = [sys.executable, "-c", f"import {__name__} as m; m.play_until_killed({name!r})"]
    reached = 0
    for kill in range(KILLS):
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, bufsize=0) as player:
            try:
                assert player.stdout.readline().strip() == b"ready"
                # The first kills are early, to fall while the store is being made.
                time.sleep(moments.uniform(0, 0.004 if kill < 3 else 0.15))
                assert player.poll() is None
            finally:
                player.kill()
            reported = max(map(int, player.stdout.read().split()), default=reached)

        profile = visit(data_dir)
        assert profile.notices() == []
        reached = MODES[name].reached(profile)
        # A burst, and the last plays that make themselves, come to less than a game.
        assert reported <= reached <= reported + 2 * BURST < reported + WIN.cursor
        store_file.check(data_dir)
    assert reached > 0
