"""Works out par: the fewest moves in which one of the game's own fair players wins a deal."""

from functools import reduce

from game.coach.explaining.hints import hinted_line
from game.coach.task import Task
from game.coach.techniques.ladder import LADDER, ON_SIGHT
from game.coach.techniques.policies import walk
from game.engine.rules import Position, apply


def par(opening: Position) -> Task[int | None]:
    """Return the length of the shortest win by a technique or by the hints, or None if all lose."""
    wins = []
    for technique in (ON_SIGHT, *LADDER):
        line, end = yield from walk(opening, technique.policy)
        if end.won:
            wins.append(len(line))
    line = yield from hinted_line(opening)
    if reduce(apply, line, opening).won:
        wins.append(len(line))
    return min(wins, default=None)


def open_par(opening: Position) -> Task[int | None]:
    """Return an open deal's par, which is one move more than the shortest fair win.

    With every card seen the hints often find the shortest win there is, so nobody could beat it.
    """
    moves = yield from par(opening)
    return None if moves is None else moves + 1
