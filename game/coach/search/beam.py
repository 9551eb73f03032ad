"""Searches for a win by beam search.

Each layer holds rows with the same number of cards taken. Every legal take from a layer is given a
cost, and only the cheapest few go on to the next. It finds most wins quickly, but proves a loss
only when no layer had to be cut.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeAlias

from game.coach.search.row import Row, needed_at
from game.coach.task import Task
from game.engine.rules import PASSES

# A row's cost is the time used, plus how late each card taken so far is due. Cheap is promising.
PASS_COST = 120
# Work between yields, in takes looked at: about half a millisecond.
STEP = 2500
_PARENT_WORK, _CHILD_WORK = 5, 6

# Ranks, due, pass, top (all as in Row), and the lateness so far. A plain tuple, for speed.
State: TypeAlias = tuple[bytes, int, int, int, int]
# Takes, each as `index of the state * PLACES + place`. An array is small and is freed at once.
Takes: TypeAlias = "array[int]"
PLACES = 64


class BeamAnswer(NamedTuple):
    takes: list[int] | None  # the places that win, in order
    complete: bool  # nothing was cut for width, so finding no win proves that there is none


def beam(start: Row, width: int) -> Task[BeamAnswer]:
    """Search for a win, keeping at most `width` rows after each take."""
    layer: list[State] = [(start.ranks, start.due, start.pass_number, start.top, 0)]
    trail: list[Takes] = []
    complete = True
    work = 0
    for play in range(len(start.ranks)):
        ranked, work = yield from _sorted_takes(start, layer, play, work)
        parents, layer = layer, []
        trail.append(array("I"))
        # Equal rows differ only in time, so the first to come is the earliest, and the best.
        seen: set[bytes] = set()
        for take in ranked:
            work += _CHILD_WORK
            if work > STEP:
                work = 0
                yield
            ranks, due, pass_number, top, lateness = parents[take // PLACES]
            place = take % PLACES
            rest = ranks[:place] + ranks[place + 1 :]
            if rest in seen:
                continue
            if len(layer) == width:
                complete = False
                break
            seen.add(rest)
            turn = due & start.turns[ranks[place]]
            turn &= -turn
            due ^= turn
            pass_number += place < top
            top = place - 1 if place else 0
            layer.append((rest, due, pass_number, top, lateness + turn.bit_length()))
            trail[-1].append(take)
        if not layer:
            return BeamAnswer(None, complete)
    return BeamAnswer(retrace(trail, 0), complete)


def _sorted_takes(
    start: Row, layer: list[State], play: int, work: int
) -> Task[tuple[Iterator[int], int]]:
    """Return a layer's legal takes, cheapest first, and the work since the last yield."""
    turns, needed = start.turns, needed_at(start, play)
    size = len(start.ranks) - play
    times = [PASS_COST * max(place - 1, 0) // size for place in range(size)]
    # Costs are small whole numbers, so buckets do the work of a sort that could not be paused.
    by_cost: defaultdict[int, Takes] = defaultdict(partial(array, "I"))
    work += 2 * size
    for index, (ranks, due, pass_number, top, lateness) in enumerate(layer):
        this_pass = lateness + PASS_COST * pass_number
        next_pass = this_pass + PASS_COST
        first = top if pass_number == PASSES else 0
        take = index * PLACES
        if due >> play & 1:  # no reserve fits, so only a card of the needed rank will do
            place = ranks.find(needed, first)
            while place >= 0:
                cost = (next_pass if place < top else this_pass) + times[place] + play + 1
                by_cost[cost].append(take + place)
                place = ranks.find(needed, place + 1)
        else:
            for place in range(first, size):
                turn = due & turns[ranks[place]]
                cost = (next_pass if place < top else this_pass) + times[place]
                by_cost[cost + (turn & -turn).bit_length()].append(take + place)
            work += size - first
        work += _PARENT_WORK
        if work > STEP:
            work = 0
            yield
    return chain.from_iterable(by_cost[cost] for cost in sorted(by_cost)), work


def retrace(trail: list[Takes], index: int) -> list[int]:
    """Return the places taken on the way to this state of the last layer."""
    places = []
    for takes in reversed(trail):
        index, place = divmod(takes[index], PLACES)
        places.append(place)
    return places[::-1]
