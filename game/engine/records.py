"""Records: a game as one line of text, `DEAL` or `DEAL:MOVES`, read as people type it."""

import re

from game.engine.cards import DECK, RANK_LETTERS, Card, Deck
from game.engine.deals import LAST_DEAL, Deal
from game.engine.history import Game, new_game
from game.engine.rules import MOVES, IllegalMove

MAX_BYTES = 4096

SUIT_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS")
# Byte-order marks, zero-width spaces, direction marks and emoji selectors come along with a paste.
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f"), " ")

_CARD = re.compile(r"(10|[2-9ATJQKatjqk])\s*([CDHScdhs])")
_GAP = re.compile(r"[\s,]*")
_WORD = re.compile(r"[^\s,]{1,12}")
_NUMBER = re.compile(r"\s*(?:#\s*)?([0-9]+(?:[,\s][0-9]+)*)?\s*")
_GROUPED = re.compile(r"[0-9]+|[0-9]{1,3}(?:[,\s][0-9]{3})+")


class RecordError(ValueError):
    """Text that is not a game. The message gives the cause and its place."""


def write_deal(deal: Deal) -> str:
    return str(deal) if isinstance(deal, int) else " ".join(map(str, deal))


def write_record(game: Game) -> str:
    """The deal and the moves now on the table."""
    return write_deal(game.deal) + (f":{game.moves}" if game.moves else "")


def read_record(text: str) -> Game:
    """Replay a record. Raises RecordError.

    >>> write_record(read_record(" #00617 : D d "))
    '617:dd'
    """
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RecordError("The record is over 4 KB, far longer than any game.")
    text = text.translate(_UNSEEN).translate(SUIT_SYMBOLS)
    if len(text.strip().splitlines()) > 1 and text.count(":") > 1:
        raise RecordError("There are several records here. Open one line at a time.")
    deal, _, moves = text.partition(":")
    game = new_game(_read_deal(deal))
    for column, typed in enumerate(moves, len(deal) + 2):
        if typed.isspace():
            continue
        number = game.cursor + 1
        if typed.lower() not in MOVES:
            raise RecordError(
                f"Move {number}, {typed!r} at character {column}, is not d, r, w or 1 to 7."
            )
        try:
            game = game.play(typed.lower())
        except IllegalMove as reason:
            raise RecordError(f"Move {number} ({typed.lower()}) is illegal. {reason}") from None
    return game


def _read_deal(text: str) -> Deal:
    if not text.strip():
        raise RecordError("There is no deal here. Start with a deal number or 52 cards.")
    # '617dd' holds something like a card too, so a deck must start with one or hold many.
    if _CARD.match(text.lstrip()) or len(_CARD.findall(text)) > 8:
        return _read_deck(text)
    return _read_number(text)


def _read_number(text: str) -> int:
    match = _NUMBER.match(text)
    assert match is not None  # every part of the pattern is optional
    digits, rest = match[1], text[match.end() :]
    if rest:
        place = f"{rest[0]!r} at character {match.end() + 1}"
        if rest.lower().startswith("deal"):
            raise RecordError(f"Leave out the word {rest[:4]!r} at character {match.end() + 1}.")
        if digits and rest[0].lower() in MOVES:
            raise RecordError(f"{place} needs a colon before it: moves follow the deal as 617:dd.")
        raise RecordError(f"{place} is not part of a deal number or a card.")
    if not digits:
        raise RecordError("The deal number is missing after the #.")
    if not _GROUPED.fullmatch(digits):
        raise RecordError(
            f"The digits of {digits[:30]!r} are not in groups of three, as in 12,345. "
            "Moves need a colon before them."
        )
    digits = re.sub(r"\D", "", digits).lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)):
        cause = f"This one has {len(digits)} digits." if digits else "There is no deal 0."
        raise RecordError(f"Deal numbers run from 1 to {LAST_DEAL:,}. {cause}")
    return int(digits)


def _read_deck(text: str) -> Deck:
    cards: list[Card] = []
    at = 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        number = len(cards) + 1
        match = _CARD.match(text, at)
        if match is None:
            word = _WORD.findall(text, at)[0]
            raise RecordError(
                f"Card {number}, {word!r} at character {at + 1}, is not a card such as 6C or 10H."
            )
        card = Card(RANK_LETTERS.index(match[1].upper().replace("10", "T")) + 1, match[2].upper())
        if card in cards:
            first = cards.index(card) + 1
            raise RecordError(f"Card {number}, {card}, is a duplicate of card {first}.")
        cards.append(card)
        at = match.end()
    if missing := [str(card) for card in DECK if card not in cards]:
        some = " ".join(missing[:6]) + (" and more" if len(missing) > 6 else "")
        raise RecordError(f"A deck has 52 cards, and this has {len(cards)}. Missing: {some}.")
    return tuple(cards)
