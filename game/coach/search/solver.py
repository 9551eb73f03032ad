"""Decides whether a position can be won, knowing the whole stock.

Three searches take turns. The beam (`beam.py`) looks for a win, and starts again wider each time
that it fails. The proof (`proof.py`) looks for a quick proof of loss. If neither answers in the
first few steps, the exact search (`exact.py`), which settles both, takes over from the proof.
"""

from collections import deque
from enum import StrEnum
from typing import NamedTuple

from game.coach.search.beam import beam
from game.coach.search.exact import settle
from game.coach.search.proof import refute
from game.coach.search.row import Row, row_of, spell
from game.coach.task import Task
from game.engine.rules import Position

# Effort is counted in steps of about half a millisecond, so an answer never depends on a clock.
DEFAULT = 4_000
THOROUGH = 1_000_000

# The beam and the proof answer most positions within these steps, sooner than the exact search can.
_OPENING = 16
_EXACT_SHARE = 4  # from then on, the exact search's steps for each of the beam's
_WIDEST = 2**17  # keeps the memory small. The default effort ends at a width of 2,048


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    line: str | None  # the moves that win, when it is winnable


def solve(position: Position, effort: int = DEFAULT) -> Task[Solution]:
    """Return a position's verdict and a winning line. It is UNKNOWN after `effort` steps."""
    if position.won:
        return Solution(Verdict.WINNABLE, "")
    row = row_of(position)
    seek_win = _seek_win(position, row)
    searches = deque([seek_win, _seek_loss(row)])
    for step in range(effort):
        if step == _OPENING:
            searches = deque([_settle(position, row)] * _EXACT_SHARE)
            searches.append(seek_win)
        search = searches.popleft()
        try:
            next(search)
            searches.append(search)
        except StopIteration as end:
            solution: Solution | None = end.value
            if solution:
                return solution
        yield
    return Solution(Verdict.UNKNOWN, None)


def _seek_win(position: Position, row: Row) -> Task[Solution | None]:
    width = 2
    while width <= _WIDEST:
        takes, complete = yield from beam(row, width)
        yield
        if takes is not None:
            return Solution(Verdict.WINNABLE, spell(position, takes))
        if complete:
            return Solution(Verdict.LOST, None)
        width *= 4
    return None


def _seek_loss(row: Row) -> Task[Solution | None]:
    lost = yield from refute(row)
    return Solution(Verdict.LOST, None) if lost else None


def _settle(position: Position, row: Row) -> Task[Solution | None]:
    takes = yield from settle(row)
    if takes is None:
        return Solution(Verdict.LOST, None)
    return Solution(Verdict.WINNABLE, spell(position, takes))
