"""The techniques as habits: quick functions that say whether to play the reserve that fits.

Each habit builds on the one before, and none reads the stock until the player has seen it.
"""

from game.coach.search.sketch import Sketch, ending, next_choice
from game.coach.task import Task
from game.engine.cards import KING
from game.engine.rules import PASSES

_FINISHING_PLAYS = 3  # the reserves that are not Kings once the row is empty
_TRIES_A_STEP = 4


def lacks(sketch: Sketch, rank: int) -> bool:
    """Return whether this is a playable rank (not a King, nor 0) that no reserve holds."""
    return 0 < rank < KING and rank not in sketch.held


def first_gaps(sketch: Sketch) -> list[tuple[int, int]]:
    """Return the first two gaps, each as its rank and the number of plays before it.

    This is quicker than `gaps.gaps`, since no rank comes round twice before the second gap.
    """
    found, rank, held = [], sketch.needed, sketch.held
    for after in range(len(sketch.row) + _FINISHING_PLAYS):
        if rank not in held:
            found.append((rank, after))
            if len(found) == 2:
                break
        rank = rank * 2 % KING
    return found


def on_sight(_sketch: Sketch) -> bool:
    """Play whatever fits."""
    return True


def keep_kings_out(sketch: Sketch) -> bool:
    """Play if the refill is a waste card other than a King, and always on the last pass."""
    return sketch.pass_number == PASSES or 0 < sketch.top < KING


def patience(sketch: Sketch) -> bool:
    """Play if the refill is a rank that the reserves lack, and always on the last pass."""
    return sketch.pass_number == PASSES or lacks(sketch, sketch.top)


def mind_the_gap(sketch: Sketch) -> bool:
    """Play as `patience` does, but on the last pass wait if the first gap's card is to come."""
    if lacks(sketch, sketch.top):
        return True
    if sketch.pass_number < PASSES:
        return False
    gaps = first_gaps(sketch)
    return not gaps or sketch.row.find(gaps[0][0], sketch.drawn) < 0


def dig_target(sketch: Sketch) -> int | None:
    """Find a waste card that fills one of the first two gaps and that a chain can dig down to.

    Return its place in the row, or None. Before the last pass, a dig may not take a King.
    """
    row, drawn = sketch.row, sketch.drawn
    gaps = first_gaps(sketch)
    for index, (rank, _after) in enumerate(gaps):
        # The first gap's card need only be uncovered, since it then fits. The other must be taken.
        reach = gaps[0][1] + (index == 0)
        place = row.rfind(rank, max(drawn - reach, 0), drawn)
        if place >= 0 and (sketch.pass_number == PASSES or KING not in row[place:drawn]):
            return place
    return None


def dig(sketch: Sketch) -> bool:
    """Play as `mind_the_gap` does, and also whenever a chain can dig out a card for a gap."""
    return mind_the_gap(sketch) or dig_target(sketch) is not None


def _usual_and_other(sketch: Sketch) -> tuple[Sketch, Sketch]:
    """Return the sketch after the move that `dig` makes, and the sketch after the other move."""
    if sketch.top == sketch.needed or dig(sketch):
        return sketch.taken(), sketch.turned()
    return sketch.turned(), sketch.taken()


def left_by_dig(sketch: Sketch) -> int:
    """Count the cards still in the row once `dig` has played to the end."""
    return len(ending(sketch, dig).row)


def takes_by_trying(sketch: Sketch) -> bool:
    """Play both moves out with `dig`, and play if that leaves fewer cards. A tie follows `dig`."""
    usual, other = _usual_and_other(sketch)
    left = left_by_dig(usual)
    best = other if left and left_by_dig(other) < left else usual
    return len(best.row) < len(sketch.row)


def wins_by_trying(sketch: Sketch) -> Task[bool]:
    """Return whether following `takes_by_trying` at every choice wins.

    Only the other move is played out at each choice, since the usual move's ending is known.
    """
    left, tries = left_by_dig(sketch), 0
    while left and (choice := next_choice(sketch)):
        if not choice.can_turn:
            sketch = choice.taken()
            continue
        sketch, other = _usual_and_other(choice)
        if (fewer := left_by_dig(other)) < left:
            sketch, left = other, fewer
        tries += 1
        if tries % _TRIES_A_STEP == 0:
            yield
    return not left
