"""Searches for a short win, by a beam search like that of `beam.py`.

Every win has the same number of plays, so only the draws and redeals are counted.
"""

from array import array
from collections import defaultdict
from functools import partial
from itertools import chain

from game.coach.search.beam import PLACES, STEP, BeamAnswer, Takes, retrace
from game.coach.search.row import needed_at, row_of
from game.coach.task import Task
from game.engine.rules import DRAW, PASSES, REDEAL, Position

# Weights against the lateness of the cards taken, as in the beam for any win. A card in the stock
# will cost a turn; one in the waste will cost another unless it is dug out in this pass.
_TURN_COST = 6
_WASTE_COST = 8


def short_beam(position: Position, width: int, limit: int) -> Task[BeamAnswer]:
    """Search for the win with the fewest turns of the stock, which must be fewer than `limit`."""
    start = row_of(position)
    # Ranks, due, pass, cards in the waste, lateness, turns made.
    layer = [(start.ranks, start.due, start.pass_number, len(position.waste), 0, 0)]
    trail: list[Takes] = []
    complete = True
    work = 0
    for play in range(len(start.ranks)):
        size, needed = len(start.ranks) - play, needed_at(start, play)
        by_cost: defaultdict[int, Takes] = defaultdict(partial(array, "I"))
        for index, (ranks, due, pass_number, waste, lateness, turns) in enumerate(layer):
            held = not due >> play & 1
            for place in range(max(waste - 1, 0) if pass_number == PASSES else 0, size):
                if not held and ranks[place] != needed:
                    continue
                made = turns + _turns_to(place, waste, size, held)
                if made < limit:
                    bits = due & start.turns[ranks[place]]
                    cost = _TURN_COST * (made + size - place) + _WASTE_COST * place
                    cost += lateness + (bits & -bits).bit_length()
                    by_cost[cost].append(index * PLACES + place)
            work += 3 * size if held else size
            if work > STEP:
                work = 0
                yield
        parents, layer = layer, []
        trail.append(array("I"))
        seen: set[tuple[bytes, int, int]] = set()
        for take in chain.from_iterable(by_cost[cost] for cost in sorted(by_cost)):
            work += 10
            if work > STEP:
                work = 0
                yield
            ranks, due, pass_number, waste, lateness, turns = parents[take // PLACES]
            place = take % PLACES
            rest = ranks[:place] + ranks[place + 1 :]
            pass_number += place < waste - 1
            if (rest, pass_number, place) in seen:  # and with no more turns, since it cost less
                continue
            if len(layer) == width:
                complete = False
                break
            seen.add((rest, pass_number, place))
            turns += _turns_to(place, waste, size, not due >> play & 1)
            bits = due & start.turns[ranks[place]]
            bit = bits & -bits
            layer.append((rest, due ^ bit, pass_number, place, lateness + bit.bit_length(), turns))
            trail[-1].append(take)
        if not layer:
            return BeamAnswer(None, complete)
    return BeamAnswer(retrace(trail, 0), complete)


def _turns_to(place: int, waste: int, size: int, held: bool) -> int:
    """Count the draws and redeals before this place can be taken."""
    turns = 0
    if place < waste - 1:
        turns, waste = size - waste + 1, 0
    if held and place == waste == 0:  # a reserve refills straight from the stock
        return turns
    return turns + place + 1 - waste


def turns_in(line: str) -> int:
    """Count a line's draws and redeals, which are all that one win can have fewer of."""
    return line.count(DRAW) + line.count(REDEAL)
