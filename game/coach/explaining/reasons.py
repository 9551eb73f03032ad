"""Finds the reason for a move: the rule of a technique, or what the other move would lead to."""

from typing import NamedTuple

from game.coach.explaining import hint_words as words
from game.coach.explaining.hint_words import Aim, Later, Reason, Why
from game.coach.explaining.losses import first_missed
from game.coach.search.sketch import ending, sketch_of
from game.coach.task import Task
from game.coach.techniques import habits, ladder, policies
from game.coach.techniques.takes import takes_of
from game.engine.cards import KING, Card
from game.engine.rules import DRAW, PASSES, PLAYS, REDEAL, WASTE, Position, apply

_PROOF = 150  # steps to prove that the other move loses
MOST_TAKES = 2  # that one hint names, apart from those of a dig

_DIGGING = Why.DIGS, Why.LAST_CHANCE


class Advice(NamedTuple):
    """A hint: the move (None if there is none to advise), and the sentence that explains it."""

    move: str | None
    why: str
    technique: str | None  # the id of the one that the sentence teaches
    keeps: str  # the plays that fit, and are being kept
    cards: tuple[Card, ...]  # the seen cards of the waste and the stock that the sentence is about
    reason: Reason
    moves: str = ""  # all that the sentence tells the player to do, from `move` on
    line: str = ""  # a proven win that begins with those moves, if one is known

    @property
    def concrete(self) -> bool:
        """Whether it gives a reason, beyond what the search found or failed to find."""
        return self.reason.kind not in (Why.SEARCHED, Why.GUESS)


class Grounds(NamedTuple):
    """The reason for a move before it is put into words, with its technique and its cards."""

    reason: Reason
    technique: str | None = None
    cards: tuple[Card, ...] = ()
    moves: str = ""  # all that the reason asks for, if that is more than the one move


def advice(position: Position, move: str | None, grounds: Grounds) -> Advice:
    """Put a move and its grounds into words."""
    plays = "" if move is None or move in PLAYS else policies.fitting(position)
    keeps = plays.lstrip(WASTE) or plays  # a waste card is covered, not kept, if a reserve fits
    why = words.advised(grounds.reason, move, position.needed, keeps)
    cards = tuple(card for card in policies.seen_cards(position) if card in grounds.cards)
    moves = grounds.moves or move or ""
    return Advice(move, why, grounds.technique, keeps, cards, grounds.reason, moves)


def by_rule(position: Position, move: str) -> Grounds | None:
    """Return the rule that asks for this move, if one does. It reads only seen cards."""
    if not policies.is_choice(position):
        return _forced(position, move)
    if move not in PLAYS:
        return None if WASTE in policies.fitting(position) else _hold(position)
    return _play_waste(position) if move == WASTE else _play_reserve(position)


def _forced(position: Position, move: str) -> Grounds:
    if move in PLAYS:
        return Grounds(Reason(Why.NO_TURN_LEFT if position.waste else Why.FINISH))
    if not policies.has_unseen_cards(position) and (draws := _draws_to(position, position.needed)):
        return Grounds(Reason(Why.NEXT_FIT, position.needed, draws))
    return Grounds(Reason(Why.NOTHING_FITS))


def _draws_to(position: Position, rank: int) -> int:
    return next((at for at, card in enumerate(position.stock, 1) if card.rank == rank), 0)


def _play_waste(position: Position) -> Grounds:
    spare = policies.fitting(position)[1:2]
    reason = Reason(Why.SAVES_RESERVE, number=int(spare)) if spare else Reason(Why.FILLS_GAP)
    return Grounds(reason, ladder.ON_SIGHT.id, position.waste[-1:])


def _play_reserve(position: Position) -> Grounds | None:
    sketch = sketch_of(position)
    gaps = [rank for rank, _ in habits.first_gaps(sketch)]
    if not gaps:
        return Grounds(Reason(Why.ONLY_KINGS), ladder.ON_SIGHT.id, policies.seen_cards(position))
    if habits.lacks(sketch, sketch.top):
        kind = Why.TAKES_FIRST_GAP if sketch.top == gaps[0] else Why.TAKES_NEW_RANK
        return Grounds(Reason(kind, sketch.top), ladder.BE_PATIENT.id, position.waste[-1:])
    place = habits.dig_target(sketch)
    if place is None:
        return None
    card, cover = position.waste[place], sketch.drawn - 1 - place
    chain = ""
    for _ in range(cover + 1):
        chain += policies.fitting(position)[0]
        position = apply(position, chain[-1])
    if card.rank == gaps[0] and habits.mind_the_gap(sketch):
        return Grounds(
            Reason(Why.LAST_CHANCE, card.rank, cover), ladder.MIND_THE_GAP.id, (card,), chain
        )
    return Grounds(Reason(Why.DIGS, card.rank, cover), ladder.DIG.id, (card,), chain)


def _hold(position: Position) -> Grounds | None:
    sketch = sketch_of(position)
    if habits.mind_the_gap(sketch):
        return None
    if position.pass_number == PASSES:
        rank = habits.first_gaps(sketch)[0][0]
        draws = _draws_to(position, rank)
        card = position.stock[draws - 1]
        return Grounds(Reason(Why.GAP_AHEAD, rank, draws), ladder.MIND_THE_GAP.id, (card,))
    if not position.waste:
        return Grounds(Reason(Why.EMPTY_WASTE), ladder.KEEP_KINGS_OUT.id)
    if sketch.top == KING:
        return Grounds(Reason(Why.KING_BLOCKS), ladder.KEEP_KINGS_OUT.id, position.waste[-1:])
    return Grounds(Reason(Why.ALREADY_HELD, sketch.top), ladder.BE_PATIENT.id, position.waste[-1:])


def by_safety(position: Position, move: str) -> Grounds | None:
    """Justify a play that gains nothing, if the simplest way of playing wins with it."""
    sketch, refill = sketch_of(position), position.refill
    if move not in PLAYS or refill is None or not habits.keep_kings_out(sketch):
        return None
    if ending(sketch, habits.keep_kings_out).row:
        return None
    if position.pass_number == PASSES:
        return Grounds(Reason(Why.SAFE_ON_SIGHT, refill.rank), ladder.ON_SIGHT.id, (refill,))
    return Grounds(Reason(Why.SAFE_WITHOUT_KINGS, refill.rank), ladder.KEEP_KINGS_OUT.id, (refill,))


def by_contrast(position: Position, line: str) -> Task[Grounds]:
    """Justify a winning line's first move by what goes wrong after the other move.

    The position must be a choice. This reads the whole stock.
    """
    move = line[0]
    other = apply(position, policies.other_move(position, move))
    stall = ending(sketch_of(other), habits.dig)
    further = habits.left_by_dig(sketch_of(apply(position, move))) < len(stall.row)
    yield
    if missed := (yield from first_missed(other, _PROOF)):
        reason = Reason(Why.OTHER_LOSES, missed.rank, missed.after)
    elif stall.row:  # this move wins, so it gets further than that
        plays = len(other.waste + other.stock) - len(stall.row)
        reason = Reason(Why.OTHER_STALLS, stall.needed, plays)
    else:
        return Grounds(Reason(Why.SEARCHED))
    reason = reason._replace(held=position.holds(reason.rank))
    wanted = tuple(card for card in policies.seen_cards(position) if card.rank == reason.rank)
    return Grounds(reason, ladder.TRY_BOTH.id if further else None, wanted)


def explain_move(position: Position, line: str) -> Task[Advice]:
    """Explain the first move of a line that is known to win.

    Whatever else the sentence tells the player to do comes from that line too.
    """
    if not line:
        return advice(position, None, Grounds(Reason(Why.WON)))
    move = line[0]
    grounds = by_rule(position, move)
    if grounds and grounds.moves:  # a dig, which is no reason unless the line finishes it
        chain = line[: len(grounds.moves)]
        grounds = grounds._replace(moves=chain) if set(chain) <= set(PLAYS) else None
    grounds = grounds or by_safety(position, move) or (yield from by_contrast(position, line))
    if not policies.has_unseen_cards(position):
        line = _with_every_draw(position, line)
        grounds = _with_takes(position, line, grounds)
    return advice(position, move, grounds)._replace(line=line)


def _with_every_draw(position: Position, line: str) -> str:
    """Draw each card before it is taken, as a hint words it. The first move stays as it is.

    With the waste empty, a line may save that draw by refilling a reserve from the stock.
    """
    spelled = ""
    for move in line:
        if spelled and move in PLAYS and position.stock and not position.waste:
            spelled += DRAW
        spelled += move
        position = apply(position, move)
    return spelled


def _with_takes(position: Position, line: str, grounds: Grounds) -> Grounds:
    """Name the card that a wait is for, and the take after it if no habit would win from there."""
    takes, reason = takes_of(position, line), grounds.reason
    first, second = next(takes, None), next(takes, None)
    if first is None or reason.kind in _DIGGING or first.turns.count(REDEAL) > 1:
        return grounds
    named, technique = [first], grounds.technique
    if first.turns:
        draws = 0 if REDEAL in first.turns else first.draws
        counted = first.draws if first.passes_one else 0
        lacked = habits.lacks(sketch_of(position), first.card.rank)
        at_hand = not position.waste and first.turns == DRAW and first.play != WASTE
        if at_hand:  # waiting gains nothing, so there is no reason to give for it
            reason = Reason(Why.AT_HAND)
        reason = reason._replace(aim=Aim(first.card.rank, draws, counted, lacked))
    if second and REDEAL not in second.turns and not ladder.lowest_habit(sketch_of(first.after)):
        later = Later(second.card.rank, first.after.needed, second.draws, second.passes_one)
        reason = reason._replace(later=later)
        if (
            first.turns and technique != ladder.TRY_BOTH.id
        ):  # the words name cards, and teach no rule
            technique = None
        named.append(second)
    moves = "".join(take.turns + take.play for take in named)
    # Only the cards to take are lit, so that they cannot be mistaken.
    cards = tuple(take.card for take in named) if len(moves) > 1 else grounds.cards
    return Grounds(reason, technique, cards, moves)
