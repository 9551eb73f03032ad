"""Describes the table in few words, for a player who has chosen terse speech.

It leaves out suits, which never matter, and whatever the player has just done or been told.
"""

from collections.abc import Sequence

from game.engine import move_events
from game.engine.cards import KING, Card
from game.engine.rules import WASTE, Position
from game.text.cards import rank_name
from game.text.message import _, labelled, pgettext, sentences
from game.ui.table import narration
from game.ui.table.layout import STOCK


def move(happened: Sequence[move_events.Event], position: Position) -> str:
    """Say what a move has changed. A draw is only its rank, and whether that fits."""
    match happened:
        case [move_events.Drew(card, last)]:
            drawn = _with_fit(rank_name(card.rank), card, position)
            return sentences(drawn, _("The stock is empty.") if last else "")
    return sentences(*map(_event, happened), narration.following(position))


def pile(position: Position, name: str) -> str:
    """Say what is on top of a pile that has taken the focus."""
    if name == STOCK:
        return narration.pile(position, name)
    card = position.card_at(name)
    words = _with_fit(labelled(_("Waste") if name == WASTE else name, _rank(card)), card, position)
    if card is None or name == WASTE:
        return sentences(words)
    if card.rank == KING:
        return sentences(words, _("Blocked"))
    refills = card.rank == position.needed and position.refill
    return sentences(words, narration.refill_warning(position) if refills else "")


def _event(event: move_events.Event) -> str:
    match event:
        case move_events.Redealt():
            return narration.told([event])
        case move_events.Refilled(reserve, card):
            return _("{reserve} takes {rank}.", reserve=reserve, rank=rank_name(card.rank))
        case move_events.Uncovered(top):
            return labelled(_("Waste"), _rank(top))
    return ""


def _rank(card: Card | None) -> str:
    return rank_name(card.rank) if card else pgettext("a pile", "empty")


def _with_fit(words: str, card: Card | None, position: Position) -> str:
    fits = card is not None and card.rank == position.needed
    return _("{card}, fits.", card=words) if fits else words
