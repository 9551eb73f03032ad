"""Taking a tile, skipping, and going back and forth by takes. A take is a play with its draws."""

from functools import lru_cache

from game.coach.techniques.policies import fitting, has_unseen_cards
from game.engine.cards import KING, Card
from game.engine.history import Game
from game.engine.rules import DRAW, PASSES, PLAYS, REDEAL, WASTE, Position


def moves_to_take(position: Position, card: Card) -> str | None:
    """Return the moves that draw on to a card and take it, or None if it cannot be taken next."""
    if card in position.stock:
        way = DRAW * (position.stock.index(card) + 1)
    elif card in position.waste[-1:]:
        way = ""
    elif card in position.waste and position.pass_number < PASSES:
        way = DRAW * len(position.stock) + REDEAL + DRAW * (position.waste.index(card) + 1)
    else:
        return None
    if card.rank == position.needed:
        return way + WASTE
    if not (reserve := fitting(position).lstrip(WASTE)[:1]):
        return None
    # With no waste, a reserve takes the stock's first card, which saves a draw.
    first = way.endswith(REDEAL + DRAW) or (way == DRAW and not position.waste)
    return (way[:-1] if first else way) + reserve


@lru_cache(maxsize=4)
def takes_on_offer(position: Position, known: tuple[Card, ...]) -> dict[Card, str]:
    """Return the moves to take each card that can be had without turning up an unknown one."""
    takes = {card: moves for card in known if (moves := moves_to_take(position, card))}
    blind = len(known) < len(position.waste + position.stock)
    return {card: moves for card, moves in takes.items() if not (blind and REDEAL in moves)}


def draws_to_skip(position: Position) -> int:
    """Count the draws that Skip makes: on to a card that fits or is worth taking, or to the end.

    A card is worth taking while a reserve fits, if no reserve holds its rank and it is no King.
    """
    can_take = position.holds(position.needed)
    for nth, card in enumerate(position.stock, 1):
        if card.rank == position.needed or (can_take and is_lacked(position, card.rank)):
            return nth
    return max(1, len(position.stock))


def is_lacked(position: Position, rank: int) -> bool:
    return rank != KING and not position.holds(rank)


def turns_up_a_card(game: Game, move: int) -> bool:
    """Say whether a move of the line, counted from 0, showed a card that had not been seen."""
    before, after = game.positions[move : move + 2]
    return has_unseen_cards(before) and len(after.stock) < len(before.stock)


def free_from(game: Game) -> int:
    """Return the point after the last move that showed a new card. Undo is free that far."""
    return next((at + 1 for at in reversed(range(game.cursor)) if turns_up_a_card(game, at)), 0)


def stops(game: Game, first: int) -> list[int]:
    """List the points of the line from `first` that a player goes between: after each take."""
    plays = (at for at, move in enumerate(game.line, 1) if at > first and move in PLAYS)
    return sorted({first, game.cursor, *plays, len(game.line)})


def undo_to(game: Game, first: int) -> int:
    """Return where Undo goes: back over one whole take since `first`, or else over one move."""
    if game.cursor > first and game.moves[-1] in PLAYS:
        return max(at for at in stops(game, first) if at < game.cursor)
    return game.cursor - 1


def redo_to(game: Game) -> int:
    """Return where Redo goes: on over one whole take once every card is seen, or else one move."""
    plays = (at for at, move in enumerate(game.line, 1) if at > game.cursor and move in PLAYS)
    return game.cursor + 1 if has_unseen_cards(game.position) else next(plays, game.cursor + 1)
