"""Explains why a position is lost, by the first gap that no way of playing can fill in time."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.explaining.costly import slip_in
from game.coach.explaining.loss_words import UNSEEN, Lies, Loss, cost, lost
from game.coach.search.exact import settle
from game.coach.search.proof import refute
from game.coach.search.row import Row, row_of, spell
from game.coach.search.sketch import sketch_of
from game.coach.task import Task, metered, within
from game.coach.techniques.habits import left_by_dig
from game.coach.techniques.policies import Gap, gaps, has_unseen_cards, is_choice, seen_cards
from game.engine.cards import CYCLE, Card
from game.engine.rules import PASSES, Position, apply
from game.i18n.message import sentences

EFFORT = 800
_QUICK_PROOF = 16
_FEW, _FEW_EFFORT = 3, 120  # more gaps than this are too many to name
_LINE_EFFORT = 200


class Explanation(NamedTuple):
    """Why a move lost the game."""

    why: str
    cards: tuple[Card, ...]  # the seen cards of the waste and the stock that it is about
    rank: int
    unseen: bool  # the move was made before the whole stock had been seen
    reason: Loss
    line: str = ""  # the best line left after the move, up to where it jams, if `why` speaks of it


def why_lost(position: Position, move: str) -> Task[Explanation | None]:
    """Explain why no win is left after this move. Return None if no one gap is proven to blame."""
    then = apply(position, move)
    gap = yield from first_missed(then, EFFORT)
    if gap is None:
        return None
    if has_unseen_cards(position):
        loss = Loss(Lies.ELSEWHERE, *gap)
        cards = tuple(card for card in seen_cards(then) if card.rank == gap.rank)
        return Explanation(sentences(lost(loss), UNSEEN), cards, gap.rank, True, loss)
    loss, places = _where(then, gap)
    line = ""
    cards = tuple(seen_cards(then)[place] for place in sorted(places))
    if loss.kind is Lies.ELSEWHERE:
        if few := (yield from within(_FEW_EFFORT, _few_gaps(then, gap))):
            loss = loss._replace(together=few)
            cards = tuple(card for card in seen_cards(then) if card.rank in few)
        else:
            line = (yield from within(_LINE_EFFORT, _line_to(then, gap))) or ""
    slip = slip_in(position, move) if is_choice(position) else None
    why = sentences(cost(slip[0]) if slip else "", lost(loss))
    return Explanation(why, cards, gap.rank, False, loss, line)


def _few_gaps(position: Position, missed: Gap) -> Task[tuple[int, ...]]:
    """Return the ranks of a few gaps that cannot all be filled, or () if it takes more.

    Each must be a rank that no reserve holds, at its next turn, or its name would mislead.
    """
    row = row_of(position)
    kept = [gap for gap in gaps(position) if gap.after <= missed.after]
    for gap in kept[-2::-1]:
        fewer = [other for other in kept if other != gap]
        if not (yield from _can_be_won(_only(row, fewer))):
            kept = fewer
        elif len(kept) - kept.index(gap) > _FEW:
            return ()
        yield
    soon = all(gap.after < len(CYCLE) and not position.holds(gap.rank) for gap in kept)
    return tuple(gap.rank for gap in kept) if soon else ()


def _line_to(position: Position, missed: Gap) -> Task[str]:
    """Return a line that makes every play before this gap, or "" if there is none."""
    earlier = [gap for gap in gaps(position) if gap.after < missed.after]
    takes = yield from settle(_only(row_of(position), earlier))
    return spell(position, takes[: missed.after]) if takes else ""


def first_missed(position: Position, effort: int) -> Task[Gap | None]:
    """Bisect for the earliest gap that no line fills, or None. This reads the whole stock."""
    row = row_of(position)
    made = len(row.ranks) - left_by_dig(sketch_of(position))
    open_gaps = [gap for gap in gaps(position) if made <= gap.after < len(row.ranks)]
    low, high = 0, len(open_gaps)
    while low < high:
        middle = (low + high) // 2
        # Until there is an answer, some effort is kept for a later gap, which may be easier.
        share = effort if high < len(open_gaps) or middle + 1 == high else effort * 2 // 3
        so_far = [gap for gap in gaps(position) if gap.after <= open_gaps[middle].after]
        search = within(share, _can_be_won(_only(row, so_far)))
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


def _only(row: Row, kept: Iterable[Gap]) -> Row:
    """Return a row that is won by filling these gaps, with every other deadline put off."""
    late = row.due & ~sum(1 << gap.after for gap in kept)
    delay = len(row.ranks)
    turns = tuple(bits | (bits & late) << delay for bits in row.turns)
    return row._replace(due=row.due ^ late | late << delay, turns=turns)


def _where(position: Position, gap: Gap) -> tuple[Loss, list[int]]:
    """Return where the gap's cards lie, and the places in the row to point at."""
    row, drawn = sketch_of(position)[:2]
    places = [place for place, rank in enumerate(row) if rank == gap.rank]
    if position.pass_number < PASSES:
        return Loss(Lies.ELSEWHERE, *gap), places

    earlier = [other for other in gaps(position) if other.after < gap.after]
    # Earlier turns of the same rank use up its best placed cards.
    place = places[-1 - sum(other.rank == gap.rank for other in earlier)]
    cover = drawn - 1 - place
    if cover > gap.after:
        return Loss(Lies.BURIED, *gap), [place]
    # For each earlier gap, the first card that is not already too deep.
    stops = [row.find(rank, max(drawn - 1 - after, 0)) for rank, after in earlier]
    stop = max((stop for stop in stops if row[stop] != gap.rank), default=-1)
    if stop > places[-1] and stop >= drawn:
        return Loss(Lies.BEFORE_RIVAL, *gap, row[stop]), [place, stop]
    return Loss(Lies.ELSEWHERE, *gap), places
