"""Where a player stands with puzzles. It all follows from the log, and needs no search."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.coach.puzzles.rating import START, Rating, rated
from game.profile.facts.puzzle_log import COURSE, ENDLESS, OWN, PuzzleLog


class RatingHistory(NamedTuple):
    """At endless puzzles."""

    ratings: tuple[Rating, ...]  # at the start, and after each first try
    streak: int
    best_streak: int

    @property
    def rating(self) -> int:
        return round(self.ratings[-1].value)


def rating_history(log: PuzzleLog) -> RatingHistory:
    return _form(log, log.version)


def solved_count(log: PuzzleLog) -> int:
    return len(log.solved(COURSE, ENDLESS, OWN))


@lru_cache(maxsize=1)
def _form(log: PuzzleLog, _version: int) -> RatingHistory:
    tries, ratings = log.first_tries(), [START]
    for each in tries:
        ratings.append(rated(ratings[-1], each.rating, each.solved))
    runs = [len(list(run)) * solved for solved, run in groupby(each.solved for each in tries)]
    return RatingHistory(tuple(ratings), runs[-1] if runs else 0, max(runs, default=0))
