"""Proves a loss by a depth-first search of an easier game: get just the due cards in time.

The beam must try every card that a reserve could take, and in a lost position those choices
multiply. Here a choice is made only when a card falls due: which card of that rank, and when it
was taken, which may be in the past. Every real win gives such a plan, so no plan means no win.
A plan proves nothing, since it ignores some of the order.

Sets of cards are bit masks over the row's places; sets of plays, over the plays from now.
"""

from typing import TypeAlias

from game.coach.search.row import Row
from game.coach.task import Task
from game.engine.cards import KING
from game.engine.rules import PASSES

STEP = 200  # plans between yields: about half a millisecond

# The plays up to a deadline, the cards of the rank then due, and how many of them may be left.
Demand: TypeAlias = tuple[int, int, int]
# A stop is where the drawing paused: the cards in the waste then, those passed on the way to the
# next stop, and the plays that come before that next stop's deadline.
Stop: TypeAlias = tuple[int, int, int]
# Demands met, cards left, plays free, earlier stops (latest first), cards drawn in this pass, pass.
Plan: TypeAlias = tuple[int, int, int, tuple[Stop, ...], int, int]


def refute(row: Row) -> Task[bool]:
    """Return True if the row is proven lost. False does not mean that it can be won."""
    demands = _demands(row)
    whole = (1 << len(row.ranks)) - 1
    plans: list[Plan] = [(0, whole, whole, (), (2 << row.top) - 1, row.pass_number)]
    work = 0
    while plans:
        work += 1
        if work % STEP == 0:
            yield
        met, left, free, stops, drawn, pass_number = plans.pop()
        while met < len(demands):
            in_time, cards, spare = demands[met]
            met += 1
            cards &= left
            if cards.bit_count() > spare:
                break  # otherwise a card dug out on the way has met this demand
        else:
            return False
        if not free & in_time:
            continue
        while cards:
            card = 1 << cards.bit_length() - 1
            cards ^= card

            # Draw on to it, through a redeal if it has gone by.
            if card > drawn or pass_number < PASSES:
                passed = card - 1 & ~drawn if card > drawn else card - 1 | whole ^ drawn
                rest = free ^ 1 << (free & in_time).bit_length() - 1
                later = ((drawn, passed, in_time), *stops) if rest & in_time else ()
                plans.append(
                    (met, left ^ card, rest, later, 2 * card - 1, pass_number + (card <= drawn))
                )

            # Or take it at a stop already made, with the cards that covered it there.
            tried = 0
            for waste, passed, before in ((drawn, 0, in_time), *stops):
                usable = free & before
                if not usable or tried == card:
                    break
                dug = card if card & passed else left & waste & -card
                # The same cards at an earlier stop would only use up scarcer plays.
                if not dug or dug == tried or dug.bit_count() > usable.bit_count():
                    continue
                tried = dug
                for _ in range(dug.bit_count()):  # the latest free plays are the cheapest
                    usable ^= 1 << usable.bit_length() - 1
                plans.append((met, left ^ dug, free & ~before | usable, stops, drawn, pass_number))
    return True


def _demands(row: Row) -> list[Demand]:
    """List what the foundation needs from the row before the row is empty, soonest first."""
    cards = [0] * (KING + 1)
    for place, rank in enumerate(row.ranks):
        cards[rank] |= 1 << place
    demands = []
    for rank, turns in enumerate(row.turns):
        due = row.due & turns
        while due:
            turn = due & -due
            due ^= turn
            if turn.bit_length() < len(row.ranks):
                demands.append((2 * turn - 1, cards[rank], due.bit_count()))
    return sorted(demands)
