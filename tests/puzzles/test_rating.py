"""The player's rating."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.puzzles.rating import HIGHEST, LOWEST, START, RatedGame, Rating, after_period, aim, rated

PUZZLE_RATINGS = st.integers(0, 4000)


def test_the_worked_example_of_glicko_2():
    results = [RatedGame(1400, 30, True), RatedGame(1550, 100, False), RatedGame(1700, 300, False)]
    value, deviation, volatility = after_period(Rating(1500, 200, 0.06), results)
    assert value == pytest.approx(1464.06, abs=0.02)
    assert deviation == pytest.approx(151.52, abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


@given(st.lists(st.tuples(PUZZLE_RATINGS, st.booleans()), max_size=60))
def test_a_solve_raises_the_rating_and_a_failure_lowers_it(tries):
    player = START
    for rating, solved in tries:
        before, player = player, rated(player, rating, solved)
        assert (player.value > before.value) == solved
        assert LOWEST <= aim(player) <= HIGHEST


def test_a_harder_puzzle_gains_more_and_costs_less():
    for solved in (True, False):
        assert rated(START, 1200, solved).value > rated(START, 900, solved).value


@pytest.mark.parametrize("solved", [True, False])
def test_an_endless_run_of_one_result_stays_within_reason(solved):
    player = START
    for _ in range(5000):
        player = rated(player, aim(player), solved)
    assert aim(player) == (HIGHEST if solved else LOWEST)
    assert -1000 < player.value < 4000


@pytest.mark.parametrize("strength", [1200, 1600, 2000])
def test_a_player_settles_at_their_strength_and_solves_two_in_three(strength):
    random, player, values, solves = Random(strength), START, [], 0
    for _ in range(1000):
        rating = aim(player)
        solved = random.random() < 1 / (1 + 10 ** ((rating - strength) / 400))
        player = rated(player, rating, solved)
        values.append(player.value)
        solves += solved
    assert sum(values[100:]) / 900 == pytest.approx(strength, abs=40)
    assert solves / 1000 == pytest.approx(2 / 3, abs=0.03)
