"""When each technique spends a reserve. Each builds on the one before, and none reads the stock
until it has been seen."""

from game.coach.search.sketch import Sketch, ending, next_choice
from game.coach.task import Task
from game.engine.cards import KING
from game.engine.rules import PASSES

_FINISHING_PLAYS = 3  # the reserves that are not Kings once the row is empty
_TRIES_A_STEP = 4


def lacks(sketch: Sketch, rank: int) -> bool:
    return 0 < rank < KING and rank not in sketch.held


def first_gaps(sketch: Sketch) -> list[tuple[int, int]]:
    """The first two of `gaps.gaps`, quickly: no rank comes round twice before the second."""
    found, rank, held = [], sketch.needed, sketch.held
    for after in range(len(sketch.row) + _FINISHING_PLAYS):
        if rank not in held:
            found.append((rank, after))
            if len(found) == 2:
                break
        rank = rank * 2 % KING
    return found


def keep_kings_out(sketch: Sketch) -> bool:
    return sketch.pass_number == PASSES or 0 < sketch.top < KING


def patience(sketch: Sketch) -> bool:
    return sketch.pass_number == PASSES or lacks(sketch, sketch.top)


def mind_the_gap(sketch: Sketch) -> bool:
    if lacks(sketch, sketch.top):
        return True
    if sketch.pass_number < PASSES:
        return False
    gaps = first_gaps(sketch)
    return not gaps or sketch.row.find(gaps[0][0], sketch.drawn) < 0


def dig_target(sketch: Sketch) -> int | None:
    """The place in the waste of a card for one of the first two gaps that the run can reach."""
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
    return mind_the_gap(sketch) or dig_target(sketch) is not None


def _by_habit(sketch: Sketch) -> tuple[Sketch, Sketch]:
    """Where digging goes from a choice, and where the other move does."""
    if sketch.top == sketch.needed or dig(sketch):
        return sketch.taken(), sketch.turned()
    return sketch.turned(), sketch.taken()


def _left(sketch: Sketch) -> int:
    return len(ending(sketch, dig).row)


def takes_by_trying(sketch: Sketch) -> bool:
    """Whichever leaves fewer cards when played out by digging; on a tie, what digging does."""
    usual, other = _by_habit(sketch)
    left = _left(usual)
    best = other if left and _left(other) < left else usual
    return len(best.row) < len(sketch.row)


def wins_by_trying(sketch: Sketch) -> Task[bool]:
    """Whether `takes_by_trying` at every choice wins. The usual move's ending is already known."""
    left, tries = _left(sketch), 0
    while left and (choice := next_choice(sketch)):
        if not choice.can_turn:
            sketch = choice.taken()
            continue
        sketch, other = _by_habit(choice)
        if (fewer := _left(other)) < left:
            sketch, left = other, fewer
        tries += 1
        if tries % _TRIES_A_STEP == 0:
            yield
    return not left
