"""Reads and writes records. A record is a game as one line of text: `DEAL` or `DEAL:MOVES`."""

import re
from unicodedata import normalize

from game.engine import refusals as say
from game.engine.cards import DECK, RANK_LETTERS, Card, Deck
from game.engine.deals import CLASSIC_DEALS, LAST_DEAL, OPEN_PASSES, Deal, OpenDeal
from game.engine.history import Game, new_game
from game.engine.rules import MOVES, IllegalMove

MAX_BYTES = 4096

SUIT_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS")
# Soft hyphens, zero-width and direction marks, and the parts of emoji come along with a paste.
_UNSEEN = "[\u00ad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe00-\ufe0f\ufeff]"

_WIDE = "[\uff01-\uff5e\u3000]"  # as an input method types them
_SLASH = "[/\u2044\u2215]"  # and those that other keyboards and word processors give
_CARD = r"(10|[2-9ATJQKatjqk])\s*([CDHScdhs])"
_NUMBER = r"(?i)\s*(?:#\s*)?(ms\s*(?=[0-9]))?([0-9]+(?:[,\s][0-9]+|\.[0-9]{3})*)?\s*"
_GROUPED = r"[0-9]+|[0-9]{1,3}(?:[,.\s][0-9]{3})+"


class RecordError(ValueError):
    """Raised for text that is not a game. The message gives the cause and its place."""


def write_deal(deal: Deal) -> str:
    return str(deal) if isinstance(deal, int | OpenDeal) else " ".join(map(str, deal))


def write_record(game: Game) -> str:
    """Return the record of the deal and the moves now on the table."""
    return write_deal(game.deal) + (f":{game.moves}" if game.moves else "")


def deal_of(record: str) -> str:
    """Return the deal of a record that `write_record` wrote, as it is written."""
    return record.partition(":")[0]


def visible(text: str) -> str:
    """Remove what a player cannot see, and put wide signs and any script's digits in ASCII."""
    if text.isascii():
        return text
    narrow = re.sub(_WIDE, lambda sign: normalize("NFKC", sign[0]), re.sub(_UNSEEN, "", text))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), narrow)


def read_record(text: str) -> Game:
    """Replay a record, as people type or paste it, and return the game. Raises RecordError.

    >>> write_record(read_record(" #00617 : D d "))
    '617:dd'
    """
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RecordError(say.TOO_LONG)
    text = visible(text).translate(SUIT_SYMBOLS)
    if len(text.strip().splitlines()) > 1 and text.count(":") > 1:
        raise RecordError(say.SEVERAL)
    deal, _, moves = text.partition(":")
    game = new_game(_read_deal(deal))
    for column, typed in enumerate(moves, len(deal) + 2):
        if typed.isspace():
            continue
        number = game.cursor + 1
        if typed.lower() not in MOVES:
            raise RecordError(say.not_a_move(number, typed, column))
        try:
            game = game.play(typed.lower())
        except IllegalMove as reason:
            raise RecordError(say.illegal(number, typed.lower(), reason.args[0])) from None
    return game


def _read_deal(text: str) -> Deal:
    closed, *after_slash = re.split(_SLASH, text, maxsplit=1)
    deal = _read_closed_deal(closed)
    if not after_slash:
        return deal
    if not isinstance(deal, int):
        raise RecordError(say.OPEN_DECK)
    return OpenDeal(deal, _read_passes(after_slash[0], len(closed) + 2))


def _read_passes(text: str, column: int) -> int:
    typed = text.strip()
    if not typed:
        raise RecordError(say.NO_PASSES)
    if len(typed.splitlines()) > 1:
        raise RecordError(say.SEVERAL)
    if move := re.match(r"(?i)\s*0*[12]\s*([drw])", text):
        raise RecordError(say.needs_colon(move[1], column + move.start(1)))
    if typed.lstrip("0") not in map(str, OPEN_PASSES):
        raise RecordError(say.wrong_passes(typed[:12]))
    return int(typed.lstrip("0"))


def _read_closed_deal(text: str) -> int | Deck:
    if not text.strip():
        raise RecordError(say.NO_DEAL)
    if text.isascii() and text.isdigit():
        return _in_range(text)
    # '617dd' holds something like a card too, so a deck must start with one or hold many.
    if re.match(_CARD, text.lstrip()) or len(re.findall(_CARD, text)) > 8:
        return _read_deck(text)
    return _read_number(text)


def _read_number(text: str) -> int:
    match = re.match(_NUMBER, text)
    assert match is not None  # every part of the pattern is optional
    prefix, digits = match.groups()
    rest, column = text[match.end() :], match.end() + 1
    if rest:
        if rest.lower().startswith("deal"):
            raise RecordError(say.leave_out(rest[:4], column))
        if digits and rest[0].lower() in MOVES:
            raise RecordError(say.needs_colon(rest[0], column))
        raise RecordError(say.stray(rest[0], column))
    if not digits:
        raise RecordError(say.NO_NUMBER)
    if len(digits.splitlines()) > 1:
        raise RecordError(say.SEVERAL)
    if not re.fullmatch(_GROUPED, digits):
        raise RecordError(say.badly_grouped(digits[:30]))
    deal = _in_range(re.sub(r"\D", "", digits))
    if prefix and deal not in CLASSIC_DEALS:
        raise RecordError(say.other_cards(CLASSIC_DEALS[-1]))
    return deal


def _in_range(digits: str) -> int:
    digits = digits.lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)):
        raise RecordError(say.out_of_range(LAST_DEAL, len(digits)))
    return int(digits)


def _read_deck(text: str) -> Deck:
    cards: list[Card] = []
    card_at, gap_at, at = re.compile(_CARD).match, re.compile(r"[\s,]*").match, 0
    while (gap := gap_at(text, at)) and (at := gap.end()) < len(text):
        number = len(cards) + 1
        match = card_at(text, at)
        if match is None:
            word = re.findall(r"[^\s,]{1,12}", text[at:])[0]
            raise RecordError(say.not_a_card(number, word, at + 1))
        card = Card(RANK_LETTERS.index(match[1].upper().replace("10", "T")) + 1, match[2].upper())
        if card in cards:
            raise RecordError(say.duplicate(number, str(card), cards.index(card) + 1))
        cards.append(card)
        at = match.end()
    if missing := [str(card) for card in DECK if card not in cards]:
        raise RecordError(say.short_deck(len(cards), missing))
    return tuple(cards)
