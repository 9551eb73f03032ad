"""Reads a line as a player would plan it: as the cards that it takes, one after another."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.search.sketch import Sketch, sketch_of
from game.coach.techniques.policies import fitting
from game.engine.cards import Card
from game.engine.rules import DRAW, PLAYS, REDEAL, Position, apply


class Take(NamedTuple):
    """One play of a line, with the turns of the stock that lead to it."""

    card: Card  # the one that leaves the row
    turns: str
    play: str
    passes_one: bool  # a card of the same rank is on offer sooner in that pass, and is left
    after: Position

    @property
    def draws(self) -> int:
        """The draws before the play, counted from the redeal if there is one."""
        return len(self.turns.rpartition(REDEAL)[2])


def takes_of(position: Position, line: str) -> Iterator[Take]:
    """Yield a line's takes, until it ends or the row is empty."""
    turns, passed = "", list[int]()
    for move in line:
        card = position.refill
        if card is None:
            return
        if move == DRAW and position.waste:
            passed.append(card.rank)
        elif move == REDEAL:
            passed = []
        position = apply(position, move)
        if move in PLAYS:
            yield Take(card, turns, move, card.rank in passed, position)
            turns, passed = "", []
        else:
            turns += move


def rest_of(line: str, start: Position, position: Position) -> str | None:
    """Return what is left of a line from `start` once it reaches a position, if it ever does.

    The player may have made the same takes with other reserves, so the plays are chosen again.
    """
    wanted = _ranks(position)
    for index, move in enumerate(line):
        if _ranks(start) == wanted:
            return _replayed(position, line[index:])
        start = apply(start, move)
    return None


def _ranks(position: Position) -> Sketch:
    sketch = sketch_of(position)
    return sketch._replace(held=bytes(sorted(sketch.held)))


def _replayed(position: Position, line: str) -> str:
    moves = ""
    for move in line:
        moves += fitting(position)[0] if move in PLAYS else move
        position = apply(position, moves[-1])
    return moves
