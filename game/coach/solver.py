"""Can this position be won? The solver knows the whole stock."""

from enum import StrEnum
from typing import NamedTuple

from game.coach.beam import beam
from game.coach.row import row_of, spell
from game.coach.task import Task
from game.engine.rules import Position

DEFAULT = 8_000_000
THOROUGH = 2_000_000_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    line: str | None  # the moves that win, when it is winnable


def solve(position: Position, effort: int = DEFAULT) -> Task[Solution]:
    row = row_of(position)
    width = 2
    while effort > 0:
        takes, complete, work = yield from beam(
            row, position.pass_number, max(len(position.waste) - 1, 0), width, effort
        )
        if takes is not None:
            return Solution(Verdict.WINNABLE, spell(position, takes))
        if complete:
            return Solution(Verdict.LOST, None)
        effort -= work
        width *= 4
    return Solution(Verdict.UNKNOWN, None)
