"""Explains why a position is lost, by the first gap that no way of playing can fill in time."""

from typing import NamedTuple

from game.coach.search.exact import settle
from game.coach.search.proof import refute
from game.coach.search.row import Row, row_of
from game.coach.search.sketch import ending, sketch_of
from game.coach.task import Task, metered, within
from game.coach.techniques.gaps import Gap, gaps
from game.coach.techniques.habits import dig
from game.coach.techniques.policies import has_unseen_cards, seen_cards
from game.engine.cards import Card
from game.engine.rules import PASSES, Position, apply
from game.text.losses import Lies, Loss, lost

EFFORT = 800
_QUICK_PROOF = 16


class Explanation(NamedTuple):
    why: str  # its counts are those of the position after the move
    cards: tuple[Card, ...]  # the seen cards of the waste and the stock that it is about
    rank: int
    unseen: bool  # the move was made before the whole stock had been seen
    reason: Loss


def why_lost(position: Position, move: str) -> Task[Explanation | None]:
    """Explain why no win is left after this move. Return None if no one gap is proven to blame."""
    then = apply(position, move)
    gap = yield from first_missed(then, EFFORT)
    if gap is None:
        return None
    unseen = has_unseen_cards(position)
    if unseen:
        loss = Loss(Lies.UNSEEN, *gap)
        cards = tuple(card for card in seen_cards(then) if card.rank == gap.rank)
    else:
        loss, places = _where(then, gap)
        loss = loss._replace(redeals=PASSES - then.pass_number)
        cards = tuple(seen_cards(then)[place] for place in sorted(places))
    return Explanation(lost(loss), cards, gap.rank, unseen, loss)


def first_missed(position: Position, effort: int) -> Task[Gap | None]:
    """Bisect for the earliest gap that no line fills, or None. This reads the whole stock."""
    row = row_of(position)
    made = len(row.ranks) - len(ending(sketch_of(position), dig).row)
    open_gaps = [gap for gap in gaps(position) if made <= gap.after < len(row.ranks)]
    low, high = 0, len(open_gaps)
    while low < high:
        middle = (low + high) // 2
        # Until there is an answer, some effort is kept for a later gap, which may be easier.
        share = effort if high < len(open_gaps) or middle + 1 == high else effort * 2 // 3
        search = within(share, _can_be_won(_only_until(row, open_gaps[middle])))
        filled, steps = yield from metered(search)
        effort -= steps
        if filled is False:
            high = middle
        else:
            low = middle + 1
    return open_gaps[high] if high < len(open_gaps) else None


def _can_be_won(row: Row) -> Task[bool]:
    if (yield from within(_QUICK_PROOF, refute(row))):
        return False
    return (yield from settle(row)) is not None


def _only_until(row: Row, gap: Gap) -> Row:
    """Return a row that is won by filling this gap: every later deadline is put off to the end."""
    late = row.due >> gap.after + 1 << gap.after + 1
    delay = len(row.ranks)
    turns = tuple(bits | (bits & late) << delay for bits in row.turns)
    return row._replace(due=row.due ^ late | late << delay, turns=turns)


def _where(position: Position, gap: Gap) -> tuple[Loss, list[int]]:
    """Return where the gap's cards lie, and the places in the row to point at."""
    row, drawn = sketch_of(position)[:2]
    places = [place for place, rank in enumerate(row) if rank == gap.rank]
    if position.pass_number < PASSES:
        nearest = min(places, key=lambda place: abs(place - drawn + 1))
        if nearest < drawn:
            return Loss(Lies.IN_WASTE, *gap, drawn - 1 - nearest), places
        return Loss(Lies.IN_STOCK, *gap, nearest + 1 - drawn), places

    earlier = [other for other in gaps(position) if other.after < gap.after]
    # Earlier turns of the same rank use up its best placed cards.
    place = places[-1 - sum(other.rank == gap.rank for other in earlier)]
    cover = drawn - 1 - place
    if cover > gap.after:
        return Loss(Lies.BURIED, *gap, cover), [place]
    # For each earlier gap, the first card that is not already too deep.
    stops = [row.find(rank, max(drawn - 1 - after, 0)) for rank, after in earlier]
    stop = max((stop for stop in stops if row[stop] != gap.rank), default=-1)
    if stop > places[-1] and stop >= drawn:
        return Loss(Lies.BEFORE_RIVAL, *gap, stop - place, row[stop]), [place, stop]
    if places[-1] >= drawn:
        return Loss(Lies.AHEAD, *gap, places[-1] + 1 - drawn), places
    return Loss(Lies.IN_WASTE, *gap, drawn - 1 - places[-1]), places
