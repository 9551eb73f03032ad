"""Can this position be won? The solver knows the whole stock."""

from enum import StrEnum
from typing import NamedTuple

from game.coach.beam import beam
from game.coach.proof import refute
from game.coach.row import Row, row_of, spell
from game.coach.task import Task
from game.engine.rules import Position

# Effort is counted in steps of about half a millisecond, so an answer never depends on a clock.
DEFAULT = 4_000
THOROUGH = 1_000_000

_WIDEST = 2**19  # bounds the memory, whatever the effort


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    line: str | None  # the moves that win, when it is winnable


def solve(position: Position, effort: int = DEFAULT) -> Task[Solution]:
    """Seek a win and a proof of loss by turns, until one is found or the effort is spent."""
    if position.won:
        return Solution(Verdict.WINNABLE, "")
    row = row_of(position)
    searches = [_seek_win(position, row), _seek_loss(row)]
    for _ in range(effort):
        if not searches:
            break
        search = searches.pop(0)
        try:
            next(search)
            searches.append(search)
        except StopIteration as end:
            solution: Solution = end.value
            if solution.verdict is not Verdict.UNKNOWN:
                return solution
        yield
    return Solution(Verdict.UNKNOWN, None)


def _seek_win(position: Position, row: Row) -> Task[Solution]:
    width = 2
    while width <= _WIDEST:
        takes, complete = yield from beam(row, width)
        yield
        if takes is not None:
            return Solution(Verdict.WINNABLE, spell(position, takes))
        if complete:
            return Solution(Verdict.LOST, None)
        width *= 4
    return Solution(Verdict.UNKNOWN, None)


def _seek_loss(row: Row) -> Task[Solution]:
    lost = yield from refute(row)
    return Solution(Verdict.LOST if lost else Verdict.UNKNOWN, None)
