"""Finds the gaps: ranks that the foundation will need, and no reserve holds for that turn."""

from typing import NamedTuple

from game.engine.cards import double
from game.engine.rules import FULL_FOUNDATION, Position


class Gap(NamedTuple):
    rank: int
    after: int  # how many plays come before it: 0 when it is needed now


def gaps(position: Position) -> list[Gap]:
    """List the gaps, soonest first, from the face-up cards alone. A chain stops at the first."""
    held = [card.rank for card in position.reserves if card]
    found, rank = [], position.needed
    for play in range(FULL_FOUNDATION - len(position.foundation)):
        if rank in held:
            held.remove(rank)
        else:
            found.append(Gap(rank, play))
        rank = double(rank)
    return found
