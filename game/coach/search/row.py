"""Describes a position as the searches see it: one row of cards, each rank due at known plays.

The waste, from its bottom, and then the stock make one row whose order never changes. Every play
takes exactly one card from that row, to the foundation or as the refill, and the game is won when
the row is empty. So a line is just the order of the *takes*.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine import rules
from game.engine.cards import KING, double


class Row(NamedTuple):
    ranks: bytes
    # Bit k is set when play k from now needs a card that is still in the row; the reserves cover
    # the other plays. The Kings in the row have the bits after the last play.
    due: int
    turns: tuple[int, ...]  # for each rank, the bits of the plays that need it
    # The first place that this pass can still reach: the waste's top card, if there is one.
    top: int
    pass_number: int


def row_of(position: rules.Position) -> Row:
    ranks = bytes(card.rank for card in position.waste + position.stock)
    held = [card.rank for card in position.reserves if card]
    plays = rules.FULL_FOUNDATION - len(position.foundation)
    turns = [0] * (KING + 1)
    due = turns[KING] = (1 << ranks.count(KING)) - 1 << plays
    rank = position.needed
    for play in range(plays):
        turns[rank] |= 1 << play
        if rank in held:
            held.remove(rank)
        else:
            due |= 1 << play
        rank = double(rank)
    return Row(ranks, due, tuple(turns), max(len(position.waste) - 1, 0), position.pass_number)


def needed_at(row: Row, play: int) -> int:
    """Return the rank that the foundation takes this many plays from now."""
    return next(rank for rank, bits in enumerate(row.turns) if bits >> play & 1)


def spell(position: rules.Position, takes: Iterable[int]) -> str:
    """Return the moves that take these places of the shrinking row in turn, and finish the game.

    Each move goes through the engine, so a wrong line raises IllegalMove.
    """
    line = ""
    for place in takes:
        held = [card and card.rank for card in position.reserves]
        reserve = rules.RESERVES[held.index(position.needed)] if position.needed in held else ""
        # With the waste empty a reserve refills from the stock, which saves a draw.
        while len(position.waste) != place + 1 and (position.waste or place or not reserve):
            line += rules.stock_move(position)
            position = rules.apply(position, line[-1])
        fits = position.waste and position.waste[-1].rank == position.needed
        line += rules.WASTE if fits else reserve
        position = rules.apply(position, line[-1])
    return line + rules.finishing_moves(position)
