"""Rates a player by Glicko-2, with each puzzle as a rating period of one game.

The steps and names follow Glickman's "Example of the Glicko-2 system".
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, log10, pi, sqrt
from typing import NamedTuple

from game.puzzles.facts import KINDS, FirstTry, PuzzleLog

LOWEST, HIGHEST = 800, 2100  # the puzzles that can be made
# The ratings at which puzzles that need each technique are found quickly.
RATINGS = {
    "kings": range(800, 951),
    "patience": range(950, 1301),
    "gap": range(1000, 1451),
    "dig": range(1200, 1601),
    "both": range(1300, 1801),
}

_SCALE = 173.7178
_TAU = 0.5  # how freely the volatility changes
_EPSILON = 0.000001
_PUZZLE_DEVIATION = 100  # a puzzle's rating is only an estimate
_EDGE = 400 * log10(2)  # the lead that gives odds of two to one


class Rating(NamedTuple):
    value: float
    deviation: float = 350
    volatility: float = 0.06


class RatedGame(NamedTuple):
    opponent: float
    deviation: float
    won: bool


# Low, so that a newcomer's first puzzles are gentle.
START = Rating(1000)


def rated(player: Rating, puzzle_rating: int, solved: bool) -> Rating:
    """Return the player's rating after a first try at a puzzle."""
    return after_period(player, [RatedGame(puzzle_rating, _PUZZLE_DEVIATION, solved)])


def aim(player: Rating) -> int:
    """Return the rating of a puzzle that this player solves two times in three."""
    return max(LOWEST, min(round(player.value - _EDGE / _g(_PUZZLE_DEVIATION)), HIGHEST))


def after_period(player: Rating, results: Sequence[RatedGame]) -> Rating:
    """Return the player's rating after one Glicko-2 rating period."""
    information = surprise = 0.0
    for opponent, deviation, won in results:
        g = _g(deviation)
        expected = 1 / (1 + exp(-g * (player.value - opponent) / _SCALE))
        information += g * g * expected * (1 - expected)
        surprise += g * (won - expected)
    phi, v = player.deviation / _SCALE, 1 / information
    sigma = _volatility(player.volatility, phi, v, v * surprise)
    phi = 1 / sqrt(1 / (phi**2 + sigma**2) + information)
    return Rating(player.value + _SCALE * phi**2 * surprise, _SCALE * phi, sigma)


def _g(deviation: float) -> float:
    return 1 / sqrt(1 + 3 * (deviation / _SCALE / pi) ** 2)


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """Return the new volatility, finding the root of `f` by the Illinois method."""
    start, spread = log(sigma**2), phi**2 + v

    def f(x: float) -> float:
        e = exp(x)
        return e * (delta**2 - spread - e) / (2 * (spread + e) ** 2) - (x - start) / _TAU**2

    a = start
    if delta**2 > spread:
        b = log(delta**2 - spread)
    else:
        b = a - _TAU
        while f(b) < 0:
            b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _EPSILON:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)


class RatingHistory(NamedTuple):
    """How the player has done at endless puzzles."""

    ratings: tuple[Rating, ...]  # at the start, and after each first try
    streak: int
    best_streak: int
    best_rating: int = 0  # reached by playing, so never the starting one

    @property
    def rating(self) -> int:
        return round(self.ratings[-1].value)


def rating_history(log: PuzzleLog) -> RatingHistory:
    """Rate the player's first tries in order."""
    return _history(tuple(log.first_tries()))


@lru_cache(maxsize=1)
def _history(tries: tuple[FirstTry, ...]) -> RatingHistory:
    ratings, streaks = [START], [0]
    for each in tries:
        ratings.append(rated(ratings[-1], each.rating, each.solved))
        streaks.append(streaks[-1] + 1 if each.solved else 0)
    best = max((round(rating.value) for rating in ratings[1:]), default=0)
    return RatingHistory(tuple(ratings), streaks[-1], max(streaks), best)


def change_of_rating(log: PuzzleLog, attempt: str) -> int:
    """Return the points that a try gained or cost, which is 0 if it was not rated."""
    tries, ratings = log.first_tries(), rating_history(log).ratings
    for nth in reversed(range(len(tries))):
        if tries[nth].attempt == attempt:
            return round(ratings[nth + 1].value) - round(ratings[nth].value)
    return 0


def solved_count(log: PuzzleLog) -> int:
    """Count the puzzles of every kind that have been solved."""
    return len(log.solved(*KINDS))
