"""Moves that broke a technique's rule and made the game harder, though they did not lose it."""

from typing import NamedTuple

from game.coach.search.sketch import ending, sketch_of
from game.coach.task import Task
from game.coach.techniques import habits
from game.coach.techniques.policies import fitting, is_choice, other_move, seen_cards
from game.engine.cards import KING, Card
from game.engine.history import Game
from game.engine.rules import FULL_FOUNDATION, PLAYS, WASTE, Position, apply
from game.text.losses import Cost, Slip, cost

_MOST = 3


class Costly(NamedTuple):
    move: int  # its index in the game's line
    why: str
    cards: tuple[Card, ...]  # on the strip of the position before it
    reason: Cost


def costly_moves(game: Game, before: int) -> Task[tuple[Costly, ...]]:
    """The most telling among the first `before` moves, in the order they were made.

    A move tells by how much further digging gets after the other one. The worst of each kind
    comes first, since three alike teach one thing.
    """
    found = []
    for index, move in enumerate(game.line[:before]):
        position = game.positions[index]
        if not is_choice(position) or (slip := slip_in(position, move)) is None:
            continue
        reason, card = slip
        harm = _left(position, move) - _left(position, other_move(position, move))
        if harm > 0 or (harm == 0 and reason.kind is Slip.KING_LET_IN):
            cards = (card,) if card in seen_cards(position) else ()
            found.append((-harm, Costly(index, cost(reason), cards, reason)))
        yield
    ranked = [costly for _, costly in sorted(found)]
    worst = {costly.reason.kind: costly for costly in reversed(ranked)}
    ranked.sort(key=lambda costly: costly is not worst[costly.reason.kind])
    return tuple(sorted(ranked[:_MOST]))


def _left(position: Position, move: str) -> int:
    return len(ending(sketch_of(apply(position, move)), habits.dig).row)


def slip_in(position: Position, move: str) -> tuple[Cost, Card] | None:
    """How a choice departs from digging, and the card that it took or passed by."""
    sketch, card, play = sketch_of(position), position.refill, fitting(position)[0]
    assert card is not None  # the stock can be turned
    if (move in PLAYS) == (play == WASTE or habits.dig(sketch)):
        return None
    if move in PLAYS:
        if card.rank == KING:
            to_play = FULL_FOUNDATION - len(position.foundation) - 1
            return Cost(Slip.KING_LET_IN, KING, move, to_play), card
        wasted = card.rank != position.needed and position.holds(card.rank)
        return (Cost(Slip.RESERVE_WASTED, card.rank, move), card) if wasted else None
    if play == WASTE:
        return Cost(Slip.FIT_PASSED, card.rank), card
    if habits.lacks(sketch, sketch.top):
        return Cost(Slip.NEW_RANK_PASSED, card.rank, play), card
    if (place := habits.dig_target(sketch)) is None:
        return None
    card = position.waste[place]
    return Cost(Slip.DIG_MISSED, card.rank, play, sketch.drawn - 1 - place), card
