"""A planned line: some moves from a position, seen as the cards that they take from the strip."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.coach.techniques.policies import fitting
from game.coach.techniques.takes import takes_of
from game.engine.cards import Card
from game.engine.rules import DRAW, PASSES, REDEAL, Position, apply


class PlannedLine(NamedTuple):
    """Moves that start from a position. Each play among them takes one card off the strip."""

    start: Position
    moves: str = ""

    @property
    def end(self) -> Position:
        return _positions(self)[-1]

    @property
    def takes(self) -> tuple[Card, ...]:
        """The cards that the line takes from the waste or the stock, in order."""
        return _takes(self)

    @property
    def wanted(self) -> int | None:
        """The rank for want of which the line stops, or None if it wins or can go on."""
        end = self.end
        return None if end.won or fitting(end) or takeable(end) else end.needed

    def passes_through(self, position: Position) -> bool:
        return position in _positions(self)


def way_to(position: Position, card: Card) -> str | None:
    """Return the draws, with any redeal, that put a card on top of the waste. None if none do."""
    if card in position.stock:
        return DRAW * (position.stock.index(card) + 1)
    if card in position.waste[-1:]:
        return ""
    if card in position.waste and position.pass_number < PASSES:
        return DRAW * len(position.stock) + REDEAL + DRAW * (position.waste.index(card) + 1)
    return None


def takeable(position: Position) -> tuple[Card, ...]:
    """Return the cards that can be taken next: those that fit, or any if a reserve fits."""
    held = position.holds(position.needed)
    cards = (c for c in position.waste + position.stock if held or c.rank == position.needed)
    return tuple(card for card in cards if way_to(position, card) is not None)


@lru_cache(maxsize=2)
def _takes(line: PlannedLine) -> tuple[Card, ...]:
    return tuple(take.card for take in takes_of(*line))


@lru_cache(maxsize=8)
def _positions(line: PlannedLine) -> tuple[Position, ...]:
    return tuple(accumulate(line.moves, apply, initial=line.start))
