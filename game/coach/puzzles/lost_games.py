"""Finds a puzzle in a game that was lost."""

from game.coach.explaining.lesson import last_taught_win
from game.coach.puzzles.making import puzzle_of, rated_puzzle
from game.coach.puzzles.puzzle import Puzzle
from game.coach.puzzles.study import (
    LEVELS,
    estimate,
    level_of,
    study,
)
from game.coach.search.sketch import sketch_of
from game.coach.search.solver import Verdict, solve
from game.coach.task import Task
from game.coach.techniques.plans import line_of, plan
from game.engine.history import Game

_STUDY = 300  # steps
_USUAL_HALVINGS = 0.5  # for each card, where there are too many lines to weigh


def turning_point(game: Game) -> Task[Puzzle | None]:
    """Make a puzzle of a lost game's last choice, with every card seen, from which Dig wins.

    Failing that, it is the last from which Try both wins. Return None if there is neither, or if
    the game can still be won.
    """
    found = yield from last_taught_win(game, seen=True)
    if found is None or (yield from solve(game.position)).verdict is Verdict.WINNABLE:
        return None
    game = game.at(found[0])
    sketch = sketch_of(game.position)
    level, row = (yield from level_of(sketch, LEVELS)), len(sketch.row)
    assert level is not None
    if studied := (yield from study(sketch, level, _STUDY)):
        return puzzle_of(game, studied)
    line = yield from line_of(game.position, (yield from plan(game.position)))
    return rated_puzzle(game, level, estimate(level, row, row * _USUAL_HALVINGS), line)
