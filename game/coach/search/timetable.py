"""A timetable says by which deadline each card is taken, and how far the drawing is by each.

Before each deadline the player first digs in the waste and then draws on, taking cards as they go
by. A timetable holds only what is known so far, so filling it in makes cards earlier and the
drawing further on, never the reverse.

Deadlines are numbered from the soonest. The drawing's *reach* counts places on through the
redeals, so place 3 of the next pass is `len(row) + 3`. A *tally* is a small count for every
deadline, packed into one integer so that a single addition or test serves them all.
"""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from game.coach.search.row import Row, needed_at
from game.engine.cards import KING
from game.engine.rules import PASSES, RESERVES

_BITS = 10  # for each count of a tally; the highest is its flag
_FLAG = 1 << _BITS - 1
_ALL = (1 << _BITS) - 1
_NO_ROOM = len(RESERVES) + 1  # the cost of a card at a deadline that it may not be taken by

# One way to take a card: its place, and the place of the highest card to be dug off it (its own if
# none); the deadline they are taken by, and the first that this way stands for; and the reach that
# it draws on to, or 0. A plain tuple, for speed.
Way: TypeAlias = tuple[int, int, int, int, int]


class Deadlines(NamedTuple):
    """The facts about a row's deadlines that no choice changes."""

    ranks: bytes
    places: list[list[int]]  # of each rank's cards
    due: list[tuple[int, int]]  # each deadline's cards as a mask, and how many it needs gone
    wanted: list[int]  # each deadline's rank
    end: int  # the reach at which the last pass is over
    since: list[int]  # for each deadline, a tally of 1 at it and at every later one
    before: list[int]  # a tally is less than this when it is 0 from that deadline on
    flags: int


class Timetable:
    """A partly filled timetable. It is no dataclass, since importing those slows the launch."""

    __slots__ = ("barred", "costs", "deadlines", "gone", "held", "reach", "supplied", "taken_by")

    def __init__(
        self,
        deadlines: Deadlines,
        taken_by: list[int],  # each card's deadline, or one past the last
        gone: list[int],  # for each deadline, the cards taken by it, as a mask
        reach: list[int],  # at the start, and then at each deadline
        supplied: list[int],  # each rank's tally, flagged where enough of its cards are gone
        barred: list[int],  # each card's tally: _NO_ROOM where it has to be still in the row
        costs: list[int],  # each card's tally: 1 where taking it would add a card to the reserves
        held: int,  # a tally of the cards taken early, flagged where they outnumber the spare plays
    ) -> None:
        self.deadlines, self.taken_by, self.gone, self.reach = deadlines, taken_by, gone, reach
        self.supplied, self.barred, self.costs, self.held = supplied, barred, costs, held

    def copy(self) -> "Timetable":
        # `gone` and `reach` are replaced and never changed, so they can be shared.
        lists = self.supplied[:], self.barred[:], self.costs[:]
        return Timetable(self.deadlines, self.taken_by[:], self.gone, self.reach, *lists, self.held)

    @property
    def overfull(self) -> bool:
        """Whether some deadline has more cards to take than there are plays before it."""
        return bool(self.held & self.deadlines.flags)

    def running_costs(self) -> list[int]:
        """Return the cost of the cards below each place, so a dig's cost is one subtraction."""
        return [0, *accumulate(self.costs)]

    def ways(self, place: int, deadline: int, running: list[int]) -> list[Way] | None:
        """List the ways to take a card by a deadline.

        Return None if it is already clear and taken.
        """
        ranks, _, _, _, end, _, before, flags = self.deadlines
        reach, gone, size = self.reach, self.gone, len(ranks)
        held = self.held - running[place]
        overflow = held + running[place + 1] & flags
        if overflow >= before[deadline]:
            return []
        # The start of the pass in which the card last went by, and where it next comes up.
        start = (reach[deadline] - place) // size * size
        again = start + place + size
        if again <= reach[deadline + 1]:
            return None if self.taken_by[place] <= deadline else [(place, place, deadline, 0, 0)]
        ways = [(place, place, deadline, 0, again)] if again < end else []
        if start < 0:
            return ways

        # Go back through the stops of that pass. Each has less on the card, but is earlier.
        stop = deadline if reach[deadline] < start + size else bisect_left(reach, start + size) - 1
        while stop >= 0 and overflow < before[stop]:
            top = reach[stop] - start
            if top > place:
                top = ((2 << top) - 1 & ~gone[stop]).bit_length() - 1
            if top <= place:
                if stop < deadline:
                    return [*ways, (place, place, stop, 0, 0)]
                return None if self.taken_by[place] <= stop else [(place, place, stop, 0, 0)]
            first = bisect_left(reach, start + top)
            if held + running[top + 1] & flags < before[stop]:
                ways.append((place, top, stop, first, 0))
            stop = first - 1
        return ways

    def price(self, way: Way, running: list[int]) -> tuple[int, int]:
        """Return the places drawn and the cards held early by a way, summed over the deadlines."""
        place, top, deadline, _, far = way
        drawn = 0
        if far:
            behind = self.reach[deadline + 1 : bisect_left(self.reach, far)]
            drawn = far * len(behind) - sum(behind)
        # As with casting out nines, the remainder is the sum of the counts.
        return drawn, (running[top + 1] - running[place] >> _BITS * deadline) % _ALL

    def follow(self, way: Way) -> None:
        """Write a way into the timetable."""
        place, top, deadline, first, far = way
        if first:
            self.bar(place, first - 1)
        self.take(place, top, deadline)
        if far:
            self.draw_on(far, deadline)

    def take(self, place: int, top: int, deadline: int) -> None:
        """Write in that the cards from `place` up to `top` are taken by a deadline."""
        ranks, places, _, _, _, since, _, flags = self.deadlines
        taken_by, costs = self.taken_by, self.costs
        for card in range(place, top + 1):
            if taken_by[card] > deadline:
                rank = ranks[card]
                self.held += costs[card] & since[deadline] * _ALL
                self.supplied[rank] += since[deadline] - since[taken_by[card]]
                taken_by[card] = deadline
                spare = (self.supplied[rank] & flags) >> _BITS - 1
                for other in places[rank]:
                    costs[other] = spare & ~since[taken_by[other]] | self.barred[other]
        cards = (2 << top) - (1 << place)
        self.gone = self.gone[:deadline] + [gone | cards for gone in self.gone[deadline:]]

    def draw_on(self, far: int, deadline: int) -> None:
        """Write in that the drawing reaches this far by a deadline."""
        reach = self.reach
        behind = bisect_left(reach, far) - deadline - 1
        if behind > 0:
            self.reach = reach[: deadline + 1] + [far] * behind + reach[deadline + 1 + behind :]

    def bar(self, place: int, deadline: int) -> None:
        """Write in that a card, which is not yet taken by a deadline, must stay until after it."""
        since = self.deadlines.since
        self.barred[place] |= (since[0] - since[deadline + 1]) * _NO_ROOM
        self.costs[place] |= self.barred[place]

    def takes(self) -> list[int]:
        """Return the places to take for a win, once every card has a clear way in time."""
        size = len(self.taken_by)
        left = list(range(size))
        takes = []
        for deadline, reach in enumerate(self.reach):
            top = reach % max(size, 1)
            dug = []
            for card in reversed(left):
                if card <= top:
                    if self.taken_by[card] > deadline:
                        break
                    dug.append(card)
            rest = [card for card in left if self.taken_by[card] == deadline and card not in dug]
            for card in dug + sorted(rest, key=lambda card: card <= top):
                takes.append(left.index(card))
                left.remove(card)
        return takes


def blank_timetable(row: Row) -> Timetable:
    """Return a timetable of a row's deadlines, with nothing chosen yet."""
    size = len(row.ranks)
    # The last take needs no deadline: the one card left can only be the right one.
    plays = [play for play in range(size - 1) if row.due >> play & 1]
    wanted = [needed_at(row, play) for play in plays]
    places: list[list[int]] = [[] for _ in range(KING + 1)]
    masks = [0] * (KING + 1)
    for place, rank in enumerate(row.ranks):
        places[rank].append(place)
        masks[rank] |= 1 << place

    before = [1 << _BITS * deadline for deadline in range(len(plays) + 1)]
    since = [(before[-1] - unit) // _ALL for unit in before]
    flags = since[0] * _FLAG
    supplied, due, held = [flags] * (KING + 1), [], 0
    for deadline, (play, rank) in enumerate(zip(plays, wanted, strict=True)):
        supplied[rank] -= since[deadline]
        due.append((masks[rank], wanted[: deadline + 1].count(rank)))
        held += (_FLAG - 1 - (play - deadline)) * before[deadline]
    end = (PASSES - row.pass_number + 1) * size
    return Timetable(
        Deadlines(row.ranks, places, due, wanted, end, since, before, flags),
        taken_by=[len(plays)] * size,
        gone=[0] * len(plays),
        reach=[row.top] * (len(plays) + 1),
        supplied=supplied,
        barred=[0] * size,
        costs=[(supplied[rank] & flags) >> _BITS - 1 for rank in row.ranks],
        held=held,
    )
