"""One table of a run, and the moves that it allows: the ordinary ones, its twist and the tools."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.arcade.tools import TOOLS, used, uses
from game.arcade.twists import TWISTS
from game.coach.search.sketch import sketch_of
from game.engine.records import read_record
from game.engine.rules import PASSES, PLAYS, IllegalMove, Position, apply, legal_moves

_USE = re.compile(f"[{''.join(TOOLS)}].")


class Table(NamedTuple):
    kind: str  # safe, bold or wild. A deal that 1.1 saved has none
    record: str  # the game that leads to its first position
    twist: str  # an id
    clock: int  # seconds, at the normal pace
    prize: int  # points, before the multiplier
    tool: str  # the letter of the tool that a clear wins, if any

    @property
    def opening(self) -> Position:
        return _opening(self.record)

    @property
    def cards(self) -> int:
        return len(self.opening.waste + self.opening.stock)

    @property
    def passes(self) -> int:
        return PASSES + 1 - self.opening.pass_number


@lru_cache(maxsize=32)  # a run has thirty offers
def _opening(record: str) -> Position:
    return read_record(record).position


def split(moves: str) -> list[str]:
    """Take a table's moves apart.

    >>> split("dwX33")
    ['d', 'w', 'X3', '3']
    """
    return re.findall(f"{_USE.pattern}|.", moves, re.DOTALL)


def without_tools(moves: str) -> str:
    """Leave out the uses of tools, which neither score nor break a chain."""
    return _USE.sub("", moves)


def record_so_far(table: Table, moves: str) -> str:
    """Write the table as an ordinary record, up to the first tool used."""
    deal, _, lead = table.record.partition(":")
    return f"{deal}:{lead}{_USE.split(moves)[0]}".removesuffix(":")


def allowed_moves(table: Table, position: Position) -> str:
    """List the legal moves that the twist allows too."""
    moves = legal_moves(position)
    return moves.lstrip(PLAYS) if _is_barred(table, position) else moves


def allowed_uses(table: Table, position: Position, held: str) -> list[str]:
    """List the uses of the tools with these letters that the twist allows."""
    every = uses(position, held)
    return [use for use in every if not _breaks_the_twist(table, position, used(position, use))]


def after(table: Table, position: Position, move: str) -> Position:
    """Return the position after one move, or one use of a tool. Raises IllegalMove."""
    following = used(position, move) if move[:1] in TOOLS else apply(position, move)
    if _breaks_the_twist(table, position, following):
        raise IllegalMove(TWISTS[table.twist].description)
    return following


def _breaks_the_twist(table: Table, position: Position, following: Position) -> bool:
    return _is_barred(table, position) and position.refill in following.reserves


def _is_barred(table: Table, position: Position) -> bool:
    bars = TWISTS[table.twist].bars
    return bars is not None and bars(sketch_of(position))
