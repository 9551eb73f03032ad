"""Says where the cards that the player has seen lie, and which ranks are gaps."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.names import a_rank, rank_name
from game.engine.rules import DRAW, REDEAL, RESERVES, Position
from game.i18n.message import _, joined, labelled, ngettext, pgettext, sentences


def in_waste(rank: int, cover: int) -> str:
    name = rank_name(rank)
    if not cover:
        return _("This {rank} is on top of the waste.", rank=name)
    return ngettext(
        "This {rank} lies under {count} card.",
        "This {rank} lies under {count} cards.",
        cover,
        rank=name,
    )


def in_stock(rank: int, draws: int) -> str:
    return ngettext(
        "This {rank} is {count} draw away.",
        "This {rank} is {count} draws away.",
        draws,
        rank=rank_name(rank),
    )


def taken(rank: int, can_go_back: bool) -> str:
    if can_go_back:
        return _("Taken. Choose it again to go back to before this {rank}.", rank=rank_name(rank))
    return _("This {rank} has been taken.", rank=rank_name(rank))


def take(position: Position, card: Card, moves: str) -> str:
    """Say what taking a tile would do, by these moves."""
    draws, rank = moves.count(DRAW), rank_name(card.rank)
    if moves[-1] not in RESERVES:
        last = _("Play this {rank}.", rank=rank)
    else:
        last = _(
            "Play your {mine}, and this {rank} takes its place.",
            mine=rank_name(position.needed),
            rank=rank,
        )
    return sentences(
        _("This uses up a pass.") if REDEAL in moves else "",
        ngettext("Draw {count} card.", "Draw {count} cards.", draws) if draws else "",
        last,
    )


def unseen(draws: int) -> str:
    return ngettext("Face down: {count} draw away.", "Face down: {count} draws away.", draws)


def left(rank: int, held: int, waste: int, stock: int, hidden: int) -> str:
    """Say how many cards of a rank are still to play, and where they are."""
    name = pgettext("a rank", "The {rank}", rank=rank_name(rank))
    total = held + waste + stock + hidden
    if not total:
        return sentences(labelled(name, _("all played")))
    places = (
        held and ngettext("{count} held", "{count} held", held),
        waste and ngettext("{count} in the waste", "{count} in the waste", waste),
        stock and ngettext("{count} in the stock", "{count} in the stock", stock),
        hidden and ngettext("{count} not seen yet", "{count} not seen yet", hidden),
    )
    count = ngettext("{count} left", "{count} left", total)
    return sentences(labelled(name, count), joined(", ", (place for place in places if place)))


def gaps(ranks: Sequence[int]) -> str:
    if not ranks:
        return pgettext("the reserves hold every rank still needed", "No gap is left.")
    if len(ranks) == 1:
        return _("The only gap is {first}.", first=a_rank(ranks[0]))
    return _(
        "The first gap is {first}, then {second}.", first=a_rank(ranks[0]), second=a_rank(ranks[1])
    )
