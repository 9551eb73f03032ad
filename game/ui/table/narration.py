"""The table in words, for speech and for the preview."""

from game.coach.policies import fitting
from game.engine.cards import KING, Card, rank_name
from game.engine.history import Game
from game.engine.rules import (
    DRAW,
    FULL_FOUNDATION,
    PASSES,
    PLAYS,
    REDEAL,
    RESERVES,
    WASTE,
    Position,
    legal_moves,
)
from game.engine.words import counted
from game.ui.table.layout import FANNED, STOCK


def seen_refill(position: Position) -> Card | None:
    """The card that a reserve would take, unless the player has yet to see it."""
    return position.refill if position.waste or position.pass_number > 1 else None


def refill_preview(position: Position) -> tuple[str, str]:
    card = seen_refill(position)
    if card is None:
        return "An unseen card", "would refill it"
    if card.rank == KING:
        return "Careful: a King", "would block it for good"
    held = position.holds(card.rank)
    return f"{'Another' if held else 'The'} {rank_name(card.rank)}", "would refill it"


def move_name(position: Position, move: str) -> str:
    """To follow 'you could': 'draw', 'play the 6 from reserve 3'."""
    if move not in PLAYS:
        return "draw" if move == DRAW else "redeal"
    return f"play the {rank_name(position.needed)} from {_place(move)}"


def pile(position: Position, name: str) -> str:
    if name == STOCK:
        if position.stock:
            return f"Stock, {counted(len(position.stock), 'card')}."
        return "Stock, empty. " + (
            "Redeal." if REDEAL in legal_moves(position) else "No redeal left."
        )
    card, place = position.card_at(name), "Waste" if name == WASTE else f"Reserve {name}"
    if card is None:
        return f"{place}, empty."
    if card.rank == KING and name != WASTE:
        return f"{place}, {card.name}, blocked."
    if card.rank != position.needed:
        return f"{place}, {card.name}."
    refill = f" {' '.join(refill_preview(position))}." if name != WASTE and position.refill else ""
    return f"{place}, {card.name}, fits.{refill}"


def move(before: Position, made: str, after: Position) -> str:
    if made == DRAW:
        left = "" if after.stock else " The stock is empty."
        return f"Drew {after.waste[-1].name}.{left}"
    if made == REDEAL:
        return f"Redealt. Pass {after.pass_number} of {PASSES}."
    words = f"Played {after.foundation[-1].name}."
    if made != WASTE and (refill := after.card_at(made)):
        blocked = ", and is blocked" if refill.rank == KING else ""
        words += f" Reserve {made} takes {refill.name}{blocked}."
    if before.waste:
        words += f" Waste shows {after.waste[-1].name}." if after.waste else " The waste is empty."
    return words


def following(position: Position) -> str:
    """The next rank, and where it can be had."""
    if position.won:
        return "The foundation is complete."
    places = " and ".join(_place(move) for move in fitting(position))
    return f"Next: {rank_name(position.needed)}" + (f", in {places}." if places else ".")


def table(game: Game) -> str:
    position = game.position
    reserves = (position.card_at(reserve) for reserve in RESERVES)
    held = "; ".join(
        f"{place}: {rank_name(card.rank) if card else 'empty'}"
        for place, card in enumerate(reserves, 1)
    )
    fan = ", then ".join(card.name for card in reversed(position.waste[-FANNED:]))
    waste = f"{counted(len(position.waste), 'card')}: {fan}" if fan else "empty"
    return (
        f"Foundation: {position.foundation[-1].name}, {len(position.foundation)} of "
        f"{FULL_FOUNDATION}. {following(position)} Reserves, {held}. Waste, {waste}. "
        f"Stock, {counted(len(position.stock), 'card')}. Pass {position.pass_number} of {PASSES}. "
        f"Score {game.score}, moves {game.cursor}."
    )


def _place(play: str) -> str:
    return "the waste" if play == WASTE else f"reserve {play}"
