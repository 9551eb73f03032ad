"""Merging is a matter of arithmetic: order and repetition change nothing, and nothing is lost.

Copies of one player's progress are played at random in every mode, and imported into one another.
DOUBLETS_MERGES=300 makes the long run.
"""

import os
import shutil
from itertools import permutations
from random import Random

import pytest

from game.arcade import run as playing
from game.arcade import saved
from game.arcade.facts import Run, RunLog
from game.arcade.shares import Challenge
from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.results import ResultRow, SaveRow
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import legal_moves
from game.puzzles import solving
from game.puzzles.course import COURSE
from game.puzzles.daily import daily_puzzle
from game.puzzles.facts import DAILY, HINT, KINDS, LEFT, SLIP, PuzzleLog
from game.puzzles.rating import rating_history
from game.puzzles.solving import begin_daily
from game.store.profile import Profile
from game.store.store_file import STORE
from tests.games import EXPERT_WON, MASTER_WON
from tests.profiles import (
    DAY,
    WIN,
    Stored,
    all_facts,
    dump,
    sample_store,
    settle,
    stored,
    visit,
)
from tests.runs import take_a_step

MERGES = int(os.environ.get("DOUBLETS_MERGES", "12"))
WINS = {win.deal: win for win in (WIN, read_record(EXPERT_WON), read_record(MASTER_WON))}
PUZZLES = list(COURSE.values())[::16]


class Window:
    """Plays at random, and does whatever the game does when another copy's news arrives."""

    def __init__(self, folder, random):
        self.profile, self.random = Profile(folder), random
        self.places = Places(self.profile)

    def play(self):
        self.random.choice([self.game, self.game, self.game, self.puzzle, self.run])()
        if settle(self.profile).take_up_news():
            self.places.catch_up()

    def moves(self, game, win):
        """Mostly along a winning line, so that games end in every way."""
        for _ in range(self.random.choice([0, 1, 3, 30, 200])):
            now = game()
            if now.position.status != "playing":
                return
            on_it = now.position in win.positions[now.cursor :][:1] and self.random.random() > 0.01
            yield win.line[now.cursor] if on_it else self.random.choice(legal_moves(now.position))

    def game(self):
        random, going = self.random, self.places.unfinished()
        if not going or random.random() < 0.25:
            place = random.choice([("classic", None), ("daily", DAY)])
            deal = WIN.deal if place[1] else random.choice(list(WINS))
            self.places.start(new_game(deal), random.random() < 0.2, *place)
        else:
            self.places.enter(random.choice(going))
        attempt = self.places.current
        if random.random() < 0.4:
            attempt.rewind(attempt.game.cursor - random.randint(1, 4))
        if random.random() < 0.1:
            attempt.assist()
        for move in self.moves(lambda: attempt.game, WINS.get(attempt.game.deal, WIN)):
            attempt.play(move)
        attempt.tick(1.5)

    def puzzle(self):
        random, puzzle = self.random, self.random.choice(PUZZLES)
        if (kind := random.choice([*KINDS, DAILY])) == DAILY:
            puzzle, saved = daily_puzzle(DAY), begin_daily(self.profile, DAY)
        else:
            saved = solving.begin(self.profile, kind, puzzle)
        mode = solving.Solving(self.profile, saved)
        if random.random() < 0.3:
            mode.take_back()
        for move in self.moves(lambda: mode.game, read_record(puzzle.record).play(puzzle.line)):
            mode.play(move)
        if random.random() < 0.4:
            mode.note(random.choice([SLIP, HINT, LEFT]))

    def run(self):
        """Stop anywhere: at a table, or before the pick."""
        random, profile = self.random, self.profile
        run = profile[RunLog].records.saved
        if run is None or random.random() < 0.1:
            run = saved.begin(profile, Challenge(random.randrange(4)), random.random() < 0.5)
        for _ in range(random.choice([0, 1, 2, 30, 90])):
            was, run = run.stage, take_a_step(profile, run, random.choice)
            if run.stage == "over" or (run.stage != was and random.random() < 0.4):
                break
        if run.stage != "over" and random.random() < 0.3:
            saved.save(profile, run, playing.quits(run))


def merge(source, to):
    profile = Profile(to)
    profile.import_from(source / STORE)
    profile.close()
    (notice,) = profile.notices()
    assert "not imported" not in notice
    return notice


def rows(folder):
    """Every version of every fact that travels."""
    return [row for row in all_facts(folder / STORE) if row[0] != "setting"]


def shown(folder):
    """What a player sees."""
    profile = visit(folder)
    puzzles, runs = profile[PuzzleLog], profile[RunLog]
    return (
        (profile[GameLog].unfinished(), profile[GameLog].ledger, Stored(folder).honours),
        (
            rating_history(puzzles),
            puzzles.solved(*KINDS),
            puzzles.on_their_day,
            [puzzles.unfinished(kind) for kind in KINDS],
        ),
        runs.records,
    )


def assert_nothing_lost(copy, merged):
    old, new = visit(copy), visit(merged)
    wins = [{row.id for row in stored(each, ResultRow) if row.won} for each in (copy, merged)]
    assert wins[0] <= wins[1]
    assert old[PuzzleLog].solved(*KINDS).keys() <= new[PuzzleLog].solved(*KINDS).keys()
    before, after = scored(old[RunLog]), scored(new[RunLog])
    assert all(after[attempt] >= score for attempt, score in before.items())


def scored(log):
    return {run.attempt: run.score for run in sorted(log.all(Run), key=lambda run: run.score)}


def lines(folder):
    return {(saved.attempt, saved.game.line) for saved in visit(folder)[GameLog].unfinished()}


def played_apart(tmp_path, seed):
    """Return copies with a common past, each played on, sometimes in two windows at once."""
    random = Random(seed)
    copies = [tmp_path / name for name in "abc"[: random.choice([2, 3])]]
    for copy in copies:
        sample_store(copy / STORE, random.choice([1, 2, 3]))
    for _ in range(8):
        copy, other = random.sample(copies, 2)
        windows = [Window(copy, random) for _ in range(random.choice([1, 1, 2]))]
        for _ in range(random.randint(1, 5)):
            random.choice(windows).play()
        for window in windows:
            window.profile.close()
            assert window.profile.notices() == []
        if random.random() < 0.5:
            merge(copy, other)
    return copies


@pytest.mark.parametrize("seed", range(MERGES))
def test_copies_merge_to_the_same_in_any_order_and_lose_nothing(tmp_path, seed):
    copies, merged = played_apart(tmp_path, seed), []
    for first, *rest in permutations(copies):
        merged.append(shutil.copytree(first, tmp_path / f"merged {len(merged)}"))
        for other in rest:
            merge(other, merged[-1])
    whole = merged[0]
    assert all(rows(each) == rows(whole) for each in merged)
    assert all(shown(each) == shown(whole) for each in merged)
    once = dump(whole / STORE)
    for copy in copies:
        assert "here already" in merge(copy, whole)
        assert_nothing_lost(copy, whole)
    assert dump(whole / STORE) == once


@pytest.mark.parametrize("seed", range(MERGES))
def test_no_move_made_since_two_copies_parted_is_lost(tmp_path, seed):
    """A line goes only when the player has seen it and left it, or has won that game since."""
    random, copies = Random(seed), [tmp_path / "a", tmp_path / "b"]
    window = Window(copies[0], random)
    window.places.start(new_game(WIN.deal))
    window.places.current.play(WIN.moves[:3])
    window.profile.close()
    shutil.copytree(*copies)
    common = lines(copies[0])
    for copy in copies:
        window = Window(copy, random)
        for _ in range(random.randint(1, 3)):
            window.game()
        window.profile.close()
    made = (lines(copies[0]) | lines(copies[1])) - common
    merge(*copies)
    kept = [(save.attempt, save.line) for save in stored(copies[1], SaveRow) if save.ended]
    kept += lines(copies[1])
    won = {row.attempt for row in stored(copies[1], ResultRow) if row.won}
    for attempt, line in made:
        holds = any(same == attempt and longer.startswith(line) for same, longer in kept)
        assert holds or attempt in won or not line
