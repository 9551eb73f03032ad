"""Works out the exact chance of winning a short row by flipping a coin at every choice."""

from typing import TypeAlias

from game.coach.search.sketch import Sketch, next_choice
from game.coach.task import Task
from game.coach.techniques.habits import first_gaps
from game.engine.rules import PASSES

# By the row, the size of the waste and the pass. The reserves follow from those.
Odds: TypeAlias = dict[tuple[bytes, int, int], float]

_CHOICES_A_STEP = 80


def odds_from(start: Sketch) -> Task[Odds]:
    """Return the chance of a win from every choice that can follow `start`."""
    odds: Odds = {}
    yield from _explore(start, odds)
    return odds


def chance(odds: Odds, sketch: Sketch) -> float:
    """Look up the chance of a win, which is 0 only if the sketch is lost.

    The sketch must be the start of `odds`, or one move on from a winnable position in it.
    """
    if not sketch.row:
        return 1.0
    choice = next_choice(sketch)
    return odds[choice.row, choice.drawn, choice.pass_number] if choice else 0.0


def _explore(sketch: Sketch, odds: Odds) -> Task[float]:
    if not sketch.row:
        return 1.0
    choice = next_choice(sketch)
    if choice is None:
        return 0.0
    key = choice.row, choice.drawn, choice.pass_number
    found = odds.get(key)
    if found is None:
        found = 0.0
        if not has_buried_gap(choice):
            found = yield from _explore(choice.taken(), odds)
            if choice.can_turn:
                found = (found + (yield from _explore(choice.turned(), odds))) / 2
        odds[key] = found
        if len(odds) % _CHOICES_A_STEP == 0:
            yield
    return found


def has_buried_gap(sketch: Sketch) -> bool:
    """Return whether, on the last pass, a gap's card lies too deep to be dug out in time."""
    if sketch.pass_number == PASSES:
        for rank, after in first_gaps(sketch):
            if sketch.drawn - 1 - sketch.row.rfind(rank) > after:
                return True
    return False
