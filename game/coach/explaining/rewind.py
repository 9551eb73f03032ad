"""Finds the last point at which a game could still be won.

Every position before a winnable one is winnable, and every one after a lost one is lost. So the
search bisects the game's choices, and gives the solver more steps in each round.
"""

from collections.abc import Generator
from typing import NamedTuple

from game.coach.grades import UNWINNABLE
from game.coach.search.solver import Solution, Verdict, solve
from game.coach.task import Task, metered, within
from game.coach.techniques.policies import choices_and_end
from game.engine.history import Game

EFFORT = 1_700
# A quick look everywhere comes first, so that one hard position cannot hold up the first answer.
_LOOKS = (20, 100, 300, 500, EFFORT)


class Rewind(NamedTuple):
    cursor: int | None  # the last that is proven winnable
    line: str | None  # a win from there
    lost: int | None  # the first cursor that is proven lost
    proven: bool  # no position is left undecided
    progress: float  # from 0 to 1


def rewind(game: Game) -> Generator[Rewind, None, Rewind]:
    """Find the last winnable point. Yield what is known after each step, and return the answer."""
    if game.deal in UNWINNABLE:  # some of these take far more than the effort to prove
        return Rewind(None, None, 0, True, 1.0)
    # A forced move changes no verdict, so only the choices and the end need one.
    points = choices_and_end(game)
    low, high = -1, len(points)  # the last point proven winnable, and the first proven lost
    found, spent = Rewind(None, None, None, False, 0.0), 0
    searches: dict[int, Task[Solution]] = {}  # each look goes on from where the last one stopped
    for look in _LOOKS:
        undecided: list[int] = []
        while spent < EFFORT and (point := _bisect(low, high, undecided, len(points))) is not None:
            search = searches.setdefault(point, solve(game.positions[points[point]], EFFORT))
            looking = metered(within(min(look, EFFORT - spent), search))
            try:
                while True:
                    next(looking)
                    spent += 1
                    yield found._replace(progress=min(spent / EFFORT, 1.0))
            except StopIteration as end:
                solution: Solution | None = end.value[0]
            if solution is None or solution.verdict is Verdict.UNKNOWN:
                undecided.append(point)
            elif solution.verdict is Verdict.WINNABLE:
                low, found = point, found._replace(cursor=points[point], line=solution.line)
            else:
                high, found = point, found._replace(lost=points[point - 1] + 1 if point else 0)
    return found._replace(proven=high - low == 1, progress=1.0)


def _bisect(low: int, high: int, undecided: list[int], count: int) -> int | None:
    """Choose the next point to solve, on either side of the undecided ones, which are slow."""
    if low + 1 < high == count and count - 1 not in undecided:
        return count - 1  # the end often settles the whole game at once
    inside = sorted(point for point in undecided if low < point < high)
    spans = [(low, inside[0]), (inside[-1], high)] if inside else [(low, high)]
    return next(((start + end) // 2 for start, end in spans if end - start > 1), None)
