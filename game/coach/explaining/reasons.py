"""Finds the reason for a move: the rule of a technique, or what the other move would lead to."""

from typing import NamedTuple

from game.coach.explaining.losses import first_missed
from game.coach.search.sketch import ending, sketch_of
from game.coach.task import Task
from game.coach.techniques import habits
from game.coach.techniques.ladder import (
    BE_PATIENT,
    DIG,
    KEEP_KINGS_OUT,
    MIND_THE_GAP,
    ON_SIGHT,
    TRY_BOTH,
)
from game.coach.techniques.policies import (
    fitting,
    has_unseen_cards,
    is_choice,
    other_move,
    seen_cards,
)
from game.engine.cards import KING, Card
from game.engine.rules import DRAW, PASSES, PLAYS, REDEAL, WASTE, Position, apply
from game.text import advice as words
from game.text.advice import Aim, Reason, Why

_PROOF = 150  # steps to prove that the other move loses


class Advice(NamedTuple):
    """A hint: the move (None if there is none to advise), and the sentence that explains it."""

    move: str | None
    why: str
    technique: str | None  # the id of the one that the sentence teaches
    keeps: str  # the plays that fit, and are being kept
    cards: tuple[Card, ...]  # the seen cards of the waste and the stock that the sentence is about
    reason: Reason

    @property
    def concrete(self) -> bool:
        """Whether it gives a reason, beyond what the search found or failed to find."""
        return self.reason.kind not in (Why.SEARCHED, Why.GUESS)


class Grounds(NamedTuple):
    """The reason for a move before it is put into words, with its technique and its cards."""

    reason: Reason
    technique: str | None = None
    cards: tuple[Card, ...] = ()


def advice(position: Position, move: str | None, grounds: Grounds) -> Advice:
    """Put a move and its grounds into words."""
    plays = "" if move is None or move in PLAYS else fitting(position)
    keeps = plays.lstrip(WASTE) or plays  # a waste card is covered, not kept, if a reserve fits
    why = words.advised(grounds.reason, move, position.needed, keeps)
    cards = tuple(card for card in seen_cards(position) if card in grounds.cards)
    return Advice(move, why, grounds.technique, keeps, cards, grounds.reason)


def by_rule(position: Position, move: str) -> Grounds | None:
    """Return the rule that asks for this move, if one does. It reads only seen cards."""
    if not is_choice(position):
        return _forced(position, move)
    if move not in PLAYS:
        return None if WASTE in fitting(position) else _hold(position)
    return _play_waste(position) if move == WASTE else _play_reserve(position)


def _forced(position: Position, move: str) -> Grounds:
    if move in PLAYS:
        return Grounds(Reason(Why.NO_TURN_LEFT if position.waste else Why.FINISH))
    if not has_unseen_cards(position) and (draws := _draws_to(position, position.needed)):
        card = position.stock[draws - 1]
        return Grounds(Reason(Why.NEXT_FIT, card.rank, draws), cards=(card,))
    return Grounds(Reason(Why.NOTHING_FITS))


def _draws_to(position: Position, rank: int) -> int:
    return next((at for at, card in enumerate(position.stock, 1) if card.rank == rank), 0)


def _play_waste(position: Position) -> Grounds:
    spare = fitting(position)[1:2]
    reason = Reason(Why.SAVES_RESERVE, number=int(spare)) if spare else Reason(Why.FILLS_GAP)
    return Grounds(reason, ON_SIGHT.id, position.waste[-1:])


def _play_reserve(position: Position) -> Grounds | None:
    sketch = sketch_of(position)
    gaps = [rank for rank, _ in habits.first_gaps(sketch)]
    if not gaps:
        return Grounds(Reason(Why.ONLY_KINGS), ON_SIGHT.id, seen_cards(position))
    if habits.lacks(sketch, sketch.top):
        kind = Why.TAKES_FIRST_GAP if sketch.top == gaps[0] else Why.TAKES_NEW_RANK
        return Grounds(Reason(kind, sketch.top), BE_PATIENT.id, position.waste[-1:])
    place = habits.dig_target(sketch)
    if place is None:
        return None
    card, cover = position.waste[place], sketch.drawn - 1 - place
    if card.rank == gaps[0] and habits.mind_the_gap(sketch):
        return Grounds(Reason(Why.LAST_CHANCE, card.rank, cover), MIND_THE_GAP.id, (card,))
    return Grounds(Reason(Why.DIGS, card.rank, cover), DIG.id, (card,))


def _hold(position: Position) -> Grounds | None:
    sketch = sketch_of(position)
    if habits.mind_the_gap(sketch):
        return None
    if position.pass_number == PASSES:
        rank = habits.first_gaps(sketch)[0][0]
        draws = _draws_to(position, rank)
        card = position.stock[draws - 1]
        return Grounds(Reason(Why.GAP_AHEAD, rank, draws), MIND_THE_GAP.id, (card,))
    if not position.waste:
        return Grounds(Reason(Why.EMPTY_WASTE), KEEP_KINGS_OUT.id)
    if sketch.top == KING:
        return Grounds(Reason(Why.KING_BLOCKS), KEEP_KINGS_OUT.id, position.waste[-1:])
    return Grounds(Reason(Why.ALREADY_HELD, sketch.top), BE_PATIENT.id, position.waste[-1:])


def by_safety(position: Position, move: str) -> Grounds | None:
    """Justify a play that gains nothing, if the simplest way of playing wins with it."""
    sketch, refill = sketch_of(position), position.refill
    if move not in PLAYS or refill is None or not habits.keep_kings_out(sketch):
        return None
    if ending(sketch, habits.keep_kings_out).row:
        return None
    if position.pass_number == PASSES:
        return Grounds(Reason(Why.SAFE_ON_SIGHT, refill.rank), ON_SIGHT.id, (refill,))
    return Grounds(Reason(Why.SAFE_WITHOUT_KINGS, refill.rank), KEEP_KINGS_OUT.id, (refill,))


def by_contrast(position: Position, line: str) -> Task[Grounds]:
    """Justify a winning line's first move by what goes wrong after the other move.

    The position must be a choice. This reads the whole stock.
    """
    move = line[0]
    other = apply(position, other_move(position, move))
    aim, lit = _aim(position, line)
    stall = ending(sketch_of(other), habits.dig)
    further = len(ending(sketch_of(apply(position, move)), habits.dig).row) < len(stall.row)
    yield
    if missed := (yield from first_missed(other, _PROOF)):
        reason = Reason(Why.OTHER_LOSES, missed.rank, missed.after, aim)
    elif stall.row:  # this move wins, so it gets further than that
        plays = len(other.waste + other.stock) - len(stall.row)
        reason = Reason(Why.OTHER_STALLS, stall.needed, plays, aim)
    else:
        return Grounds(Reason(Why.SEARCHED, aim=aim), None, lit)
    reason = reason._replace(held=position.holds(reason.rank))
    wanted = tuple(card for card in seen_cards(position) if card.rank == reason.rank)
    return Grounds(reason, TRY_BOTH.id if further else None, lit + wanted)


def _aim(position: Position, line: str) -> tuple[Aim | None, tuple[Card, ...]]:
    """Return the card that a line's next chain is after, if the line begins with a wait."""
    turns = line[: len(line) - len(line.lstrip(DRAW + REDEAL))]
    if not turns or has_unseen_cards(position) or turns.count(REDEAL) > 1:
        return None, ()
    then, taken = position, []
    for index, move in enumerate(line):
        if move in PLAYS and then.refill:
            taken.append(then.refill)
        elif index >= len(turns):
            break
        then = apply(then, move)
    lacked = [card for card in taken if card.rank != KING and not position.holds(card.rank)]
    card = lacked[0] if lacked and taken[0].rank != position.needed else taken[0]
    return Aim(card.rank, 0 if REDEAL in turns else len(turns)), (card,)


def explain_move(position: Position, line: str) -> Task[Advice]:
    """Explain the first move of a line that is known to win."""
    if not line:
        return advice(position, None, Grounds(Reason(Why.WON)))
    move = line[0]
    grounds = by_rule(position, move) or by_safety(position, move)
    return advice(position, move, grounds or (yield from by_contrast(position, line)))
