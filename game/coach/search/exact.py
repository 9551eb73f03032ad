"""Settles a row either way, by a backtracking search that fills in a timetable.

A *need* is a card that must be taken by a deadline, and a *way* is one way to take it. `proof.py`
meets deadlines in order, so it finds the same late obstacle again under every early choice. Here
every need is looked at before each choice. What all of a need's ways share is written in at once.
The search then branches on the need whose ways are fewest and dearest, or that has often been the
obstacle.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.coach.search.row import Row
from game.coach.search.timetable import Timetable, Way, blank_timetable
from game.coach.task import Task

_LOOKS = 3  # looks over all the needs between yields: about half a millisecond

# These steer the search and cannot change a verdict. Holding a card over a deadline is as dear as
# drawing this many places early; and a way that costs _CHEAP is half as useful as a free one.
_HOLDING = 5
_CHEAP = 10


class _Need(NamedTuple):
    """So many more of some cards must be taken by a deadline."""

    name: int  # the deadline if a rank is due; ~place for a chosen card that has been covered
    deadline: int
    short: int
    cards: list[list[Way]]  # the ways of each card that has any


def settle(row: Row) -> Task[list[int] | None]:
    """Return the places to take for a win, in order, or None when the row is proven lost."""
    trouble = Counter[int]()  # how often each need has been the obstacle
    choices: list[tuple[int, Iterator[Timetable]]] = []
    table: Timetable | None = blank_timetable(row)
    looks = 0
    while table or choices:
        if not table:
            name, untried = choices[-1]
            if not (table := next(untried, None)):
                trouble[name] += 2
                choices.pop()
            continue

        looks += 1
        if looks % _LOOKS == 0:
            yield
        running = table.running_costs()
        needs = []
        for need in _needs(table, running):
            if len(need.cards) < need.short:
                trouble[need.name] += 1
                table = None
                break
            needs.append(need)
        if not table:
            continue
        if not needs:
            return table.takes()
        if not _write_in_forced(table, needs):
            need, ways = _tightest(table, needs, running, trouble)
            choices.append((need.name, _branches(table, need.deadline, ways)))
            table = None
        elif table.overfull:
            table = None
    return None


def _needs(table: Timetable, running: list[int]) -> Iterator[_Need]:
    """Yield every need that a timetable still leaves open."""
    deadlines, taken_by = table.deadlines, table.taken_by
    last = len(deadlines.due)
    for place, deadline in enumerate(taken_by):
        if deadline < last and (ways := table.ways(place, deadline, running)) is not None:
            yield _Need(~place, deadline, 1, [ways] if ways else [])
    for deadline, (cards, count) in enumerate(deadlines.due):
        short = count - (table.gone[deadline] & cards).bit_count()
        if short > 0:
            possible = [
                ways
                for place in deadlines.places[deadlines.wanted[deadline]]
                if taken_by[place] > deadline and (ways := table.ways(place, deadline, running))
            ]
            yield _Need(deadline, deadline, short, possible)


def _write_in_forced(table: Timetable, needs: list[_Need]) -> bool:
    """Write in whatever every win from here shares. Return whether the timetable changed."""
    gone, reach = table.gone, table.reach
    for name, deadline, short, cards in needs:
        if len(cards) == short:  # no card to spare
            for ways in cards:
                place, top, stop, _, _ = ways[0]
                if len(ways) == 1:
                    table.take(place, top, stop)
                elif name >= 0:
                    table.take(place, place, deadline)
        # Drawing on is a card's first way, so its last way draws only if there is no other.
        if far := sorted([ways[-1][-1] for ways in cards])[short - 1]:
            table.draw_on(far, deadline)
    return table.gone is not gone or table.reach is not reach


def _tightest(
    table: Timetable, needs: list[_Need], running: list[int], trouble: Counter[int]
) -> tuple[_Need, list[Way]]:
    """Return the need to branch on, and its ways, cheapest first. Every win uses one of them."""

    def price(way: Way) -> int:
        drawn, held = table.price(way, running)
        return drawn + _HOLDING * held

    best: tuple[int, _Need, list[list[Way]]] | None = None
    for need in needs:
        rated = sorted(
            [(sum([10**6 // (_CHEAP + price(way)) for way in ways]), ways) for ways in need.cards]
        )
        # If two of three cards are needed, then so is one of any two: the easiest can be left out.
        del rated[len(rated) - need.short + 1 :]
        ease = sum([ease for ease, _ in rated]) // (1 + trouble[need.name])
        if best is None or ease < best[0]:
            best = ease, need, [ways for _, ways in rated]
    assert best
    return best[1], sorted((way for ways in best[2] for way in ways), key=price)


def _branches(table: Timetable, deadline: int, ways: list[Way]) -> Iterator[Timetable]:
    """Yield the timetable with each way in turn, barring a card once all its ways have failed."""
    for index, way in enumerate(ways, 1):
        branch = table.copy()
        branch.follow(way)
        if not branch.overfull:
            yield branch
        if ways[index:] and all(other[0] != way[0] for other in ways[index:]):
            table.bar(way[0], deadline)
