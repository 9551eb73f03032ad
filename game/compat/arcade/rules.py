"""The rules of Double or Quits, as plain functions of a run."""

import math
from typing import NamedTuple

from game.compat.arcade.stored import LIVES, NORMAL, RELAXED, Run, is_touched
from game.engine.history import Game, new_game
from game.engine.score import points, score
from game.profile.results import GRADES

FIRST_ALLOWANCE = 300  # seconds
SHRINKING = 0.78
REFUSAL_COST = 3  # seconds
SECOND_POINTS = 10
STRETCH = {NORMAL: 1, RELAXED: 3}
_LAST_MEDIUM = 4


class Tally(NamedTuple):
    """What a cleared deal pays, before the multiplier."""

    plays: int
    win: int
    spare_passes: int
    time: int


def allowance(level: int, pace: str) -> int:
    """Return the seconds that a deal allows at this level.

    >>> [allowance(level, NORMAL) for level in (1, 2, 3)]
    [300, 234, 183]
    """
    return max(1, round(FIRST_ALLOWANCE * STRETCH[pace] * SHRINKING ** (level - 1)))


def grades_at(level: int) -> tuple[str, ...]:
    """Return the grades dealt at this level. Easy ones later would reward playing on sight."""
    return ("easy",) if level == 1 else ("medium",) if level <= _LAST_MEDIUM else GRADES


def multiplier(level: int) -> int:
    return 1 << (level - 1)


def new_run(attempt: str, pace: str, deal: int) -> Run:
    return Run(attempt, pace, 1, LIVES, 0, deal, "", allowance(1, pace))


def game_of(run: Run) -> Game:
    return new_game(run.deal).play(run.moves)


def score_of(run: Run) -> int:
    return run.banked + score(run.moves) * multiplier(run.level)


def ticking(run: Run) -> bool:
    """Whether the deal's clock has started, which its first move or refusal does."""
    return bool(run.moves) or run.seconds < allowance(run.level, run.pace)


def has_begun(run: Run) -> bool:
    return ticking(run) or is_touched(run)


def tally(run: Run) -> Tally:
    return Tally(*points(run.moves), SECOND_POINTS * math.ceil(run.seconds))


def after_clear(run: Run, deal: int) -> Run:
    banked = run.banked + sum(tally(run)) * multiplier(run.level)
    closest = run.seconds if run.closest is None else min(run.closest, run.seconds)
    return _dealt(run._replace(level=run.level + 1, banked=banked, closest=closest), deal)


def after_loss(run: Run, deal: int) -> Run:
    """Return the run with a life less and a fresh deal. It keeps its points."""
    return _dealt(run._replace(lives=run.lives - 1, banked=score_of(run)), deal)


def _dealt(run: Run, deal: int) -> Run:
    return run._replace(deal=deal, moves="", seconds=allowance(run.level, run.pace))
