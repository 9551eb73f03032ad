"""The player's rating and streak at endless puzzles, which follow from the log of tries."""

from itertools import takewhile
from operator import is_
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.coach.puzzles.rating import START, Rating, rated
from game.profile.facts.puzzle_log import KINDS, FirstTry, PuzzleLog


class RatingHistory(NamedTuple):
    """How the player has done at endless puzzles."""

    ratings: tuple[Rating, ...]  # at the start, and after each first try
    streak: int
    best_streak: int
    best_rating: int = 0  # reached by playing, so never the starting one

    @property
    def rating(self) -> int:
        return round(self.ratings[-1].value)


class _Worked(NamedTuple):
    """What has been worked out for one log, so that only later tries need rating."""

    version: int
    tries: list[FirstTry]
    steps: list[tuple[int, int, int]]  # the streak and the two bests, beside each rating
    history: RatingHistory


_NOTHING_YET = _Worked(-1, [], [(0, 0, 0)], RatingHistory((START,), 0, 0))
_WORKED: WeakKeyDictionary[PuzzleLog, _Worked] = WeakKeyDictionary()


def rating_history(log: PuzzleLog) -> RatingHistory:
    """Rate the player's first tries in order. Only those after the first change are rated anew."""
    before = _WORKED.get(log, _NOTHING_YET)
    if before.version == log.version:
        return before.history
    tries = log.first_tries()
    same = sum(takewhile(bool, map(is_, tries, before.tries)))
    ratings, steps = list(before.history.ratings[: same + 1]), before.steps[: same + 1]
    for each in tries[same:]:
        ratings.append(rated(ratings[-1], each.rating, each.solved))
        streak, best_streak, best_rating = steps[-1]
        streak = streak + 1 if each.solved else 0
        steps.append((streak, max(streak, best_streak), max(round(ratings[-1].value), best_rating)))
    history = RatingHistory(tuple(ratings), *steps[-1])
    _WORKED[log] = _Worked(log.version, tries, steps, history)
    return history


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
