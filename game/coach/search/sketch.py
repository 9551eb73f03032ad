"""A sketch is a position reduced to ranks, light enough to play out thousands of times.

There is only ever one choice: *take* the card on offer, or *turn* the stock. Playing a waste card
and playing a reserve of its rank leave the same ranks everywhere, so both are the one take.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from game.engine.cards import KING
from game.engine.rules import PASSES, Position

_ONE = tuple(bytes([rank]) for rank in range(KING + 1))


class Sketch(NamedTuple):
    row: bytes  # the waste from its bottom, then the stock. The game is as good as won without it
    drawn: int  # how many of them are the waste
    held: bytes  # the reserves
    needed: int
    pass_number: int

    @property
    def top(self) -> int:
        """The rank on the waste, or 0."""
        return self.row[self.drawn - 1] if self.drawn else 0

    @property
    def can_turn(self) -> bool:
        return self.drawn < len(self.row) or (self.pass_number < PASSES and bool(self.row))

    def taken(self) -> "Sketch":
        """Return the sketch after a play, which takes one card from the row."""
        row, drawn, held, needed, pass_number = self
        place = drawn - 1 if drawn else 0
        held = held.replace(_ONE[needed], _ONE[row[place]], 1)
        return Sketch(row[:place] + row[place + 1 :], place, held, needed * 2 % KING, pass_number)

    def turned(self) -> "Sketch":
        """Return the sketch after a draw or a redeal."""
        row, drawn, held, needed, pass_number = self
        if drawn < len(row):
            return Sketch(row, drawn + 1, held, needed, pass_number)
        return Sketch(row, 0, held, needed, pass_number + 1)


# Whether to spend the reserve that fits, when the stock could be turned instead.
Habit: TypeAlias = Callable[[Sketch], bool]


def sketch_of(position: Position) -> Sketch:
    row = bytes([card.rank for card in position.waste + position.stock])
    held = bytes([card.rank for card in position.reserves if card])
    return Sketch(row, len(position.waste), held, position.needed, position.pass_number)


def next_choice(sketch: Sketch) -> Sketch | None:
    """Turn the stock until a card fits and return that sketch, or None if none ever will."""
    row, drawn, held, needed, pass_number = sketch
    if needed in held:
        return sketch
    place = row.find(needed, drawn - 1 if drawn else 0)
    if place >= 0:
        return Sketch(row, place + 1, held, needed, pass_number)
    if pass_number < PASSES:
        return Sketch(row, row.index(needed) + 1, held, needed, pass_number + 1)
    return None


def ending(sketch: Sketch, habit: Habit) -> Sketch:
    """Play a habit out and return where it stops. The row is then empty if it has won."""
    while sketch.row and (choice := next_choice(sketch)):
        takes = choice.top == choice.needed or not choice.can_turn or habit(choice)
        sketch = choice.taken() if takes else choice.turned()
    return sketch
