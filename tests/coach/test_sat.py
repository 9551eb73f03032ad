"""The solver against a SAT solver, which shares none of its reasoning."""

from collections import Counter
from random import Random

import pytest

from bench import survey
from bench.sat import winning_line
from bench.solver import careless
from game.coach.search.exact import settle
from game.coach.search.proof import refute
from game.coach.search.row import row_of, spell
from game.coach.search.solver import Solution, Verdict, solve
from game.coach.task import finish, metered, within
from game.engine.records import read_record
from tests.coach.test_solver import after, fewest_moves, small_position
from tests.games import LOST, WON

STEPS = 100


def test_sat_agrees_with_trying_every_move():
    random = Random(1)
    seen = Counter()
    for _ in range(200):
        position = small_position(random, random.randint(1, 7), random.choice([1, 2, 3, 3, 3]))
        lost = fewest_moves(position) is None
        assert (winning_line(position) is None) == lost
        seen[lost] += 1
    assert min(seen[True], seen[False]) >= 5


def test_sat_on_finished_games():
    assert winning_line(read_record(WON).position) == ""
    assert winning_line(read_record(LOST).position) is None


def test_our_verdicts_agree_with_sat():
    random = Random(1)
    positions = [careless(random) for _ in range(7)]
    positions += [
        small_position(random, random.randint(15, 28), random.randint(2, 3)) for _ in range(60)
    ]
    seen = Counter()
    for position in positions:
        line, row = winning_line(position), row_of(position)
        verdict = finish(solve(position)).verdict
        if line is None:
            assert (verdict, finish(settle(row))) == (Verdict.LOST, None)
        else:
            assert verdict is Verdict.WINNABLE
            assert after(position, line).won
            # Alone, either search can take minutes over a long row that the beam wins at once.
            assert not finish(within(STEPS, refute(row)))
            if exact := finish(within(STEPS, metered(settle(row)))):
                assert after(position, spell(position, exact[0])).won
        seen[verdict] += 1
    assert min(seen[Verdict.WINNABLE], seen[Verdict.LOST]) >= 15


def test_the_survey_asks_sat_about_anything_but_a_win(monkeypatch):
    def answering(verdict):
        def answer(position, effort):
            yield
            return Solution(verdict, None)

        monkeypatch.setattr(survey, "solve", answer)

    answering(Verdict.UNKNOWN)
    found = survey.examine(1)
    assert found.winnable and found.left_open
    answering(Verdict.LOST)
    with pytest.raises(AssertionError, match="called lost"):
        survey.examine(1)


def test_the_wilson_interval():
    assert survey.wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert survey.wilson(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
