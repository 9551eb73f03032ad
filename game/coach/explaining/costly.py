"""Finds moves that broke a technique's rule and made the game harder, without losing it."""

from typing import NamedTuple

from game.coach.explaining.loss_words import Cost, Slip, cost
from game.coach.search.row import spell
from game.coach.search.shortest import short_beam, turns_in
from game.coach.search.sketch import sketch_of
from game.coach.task import Task
from game.coach.techniques import habits
from game.coach.techniques.policies import fitting, is_choice, other_move, seen_cards
from game.engine.cards import KING, Card
from game.engine.history import Game
from game.engine.rules import PLAYS, WASTE, Position, apply

_MOST = 3


class Costly(NamedTuple):
    move: int  # its index in the game's line
    why: str
    cards: tuple[Card, ...]  # on the strip of the position before it
    reason: Cost


def costly_moves(game: Game, before: int) -> Task[tuple[Costly, ...]]:
    """Return up to three costly moves among the first `before`, in the order they were made.

    A move's harm is how much further the Dig technique gets after the other move. The worst of each
    kind is chosen first, since three alike would teach only one thing.
    """
    found = []
    for index, move in enumerate(game.line[:before]):
        position = game.positions[index]
        if not is_choice(position) or (slip := slip_in(position, move)) is None:
            continue
        reason, card = slip
        harm = _cards_left(position, move) - _cards_left(position, other_move(position, move))
        if harm > 0 or (harm == 0 and reason.kind is Slip.KING_LET_IN):
            cards = (card,) if card in seen_cards(position) else ()
            found.append((-harm, Costly(index, cost(reason), cards, reason)))
        yield
    ranked = [costly for _, costly in sorted(found)]
    worst = {costly.reason.kind: costly for costly in reversed(ranked)}
    ranked.sort(key=lambda costly: costly is not worst[costly.reason.kind])
    return tuple(sorted(ranked[:_MOST]))


def _cards_left(position: Position, move: str) -> int:
    return habits.left_by_dig(sketch_of(apply(position, move)))


def slip_in(position: Position, move: str) -> tuple[Cost, Card] | None:
    """Return how a move at a choice breaks Dig's rules, and the card it took or passed, or None."""
    sketch, card, play = sketch_of(position), position.refill, fitting(position)[0]
    assert card is not None  # the stock can be turned
    if (move in PLAYS) == (play == WASTE or habits.dig(sketch)):
        return None
    if move in PLAYS:
        if card.rank == KING:
            return Cost(Slip.KING_LET_IN, KING), card
        wasted = card.rank != position.needed and position.holds(card.rank)
        return (Cost(Slip.RESERVE_WASTED, card.rank), card) if wasted else None
    if play == WASTE:
        return Cost(Slip.FIT_PASSED, card.rank), card
    if habits.lacks(sketch, sketch.top):
        return Cost(Slip.NEW_RANK_PASSED, card.rank), card
    if (place := habits.dig_target(sketch)) is None:
        return None
    card = position.waste[place]
    return Cost(Slip.DIG_MISSED, card.rank), card


_WIDTH = 16  # of the search at each choice; a game has about fifty


class Detour(NamedTuple):
    """A choice where the other move leads to a shorter win than any found after the player's."""

    move: int  # its index in the game's line
    cost: int  # how many moves shorter
    line: str  # that win, from just before the move
    why: str  # the rule that the move broke


def detours(game: Game) -> Task[tuple[Detour, ...]]:
    """Return up to three slips that cost a won game the most moves, in the order they were made.

    Going back from the end, each choice is measured against the best win found after it.
    """
    found, best = [], game.moves
    for index in reversed(range(game.cursor)):
        position = game.positions[index]
        if not is_choice(position):
            continue
        other = other_move(position, game.line[index])
        then, limit = apply(position, other), turns_in(best[index:]) - turns_in(other)
        takes, _ = yield from short_beam(then, _WIDTH, limit)
        yield
        if takes is not None and len(line := other + spell(then, takes)) < len(best) - index:
            if slip := slip_in(position, game.line[index]):  # or the player could not use it
                found.append(Detour(index, len(best) - index - len(line), line, cost(slip[0])))
            best = game.moves[:index] + line
    return tuple(sorted(sorted(found, key=lambda detour: -detour.cost)[:_MOST]))
