"""Says why a move is refused, or a record cannot be read."""

from enum import Enum, auto

from game.engine.names import a_rank
from game.i18n.message import _, ngettext, number, sentences


class Refusal(Enum):
    NOT_A_MOVE = auto()
    ALREADY_WON = auto()
    STOCK_EMPTY = auto()
    STOCK_NOT_EMPTY = auto()
    NOTHING_TO_REDEAL = auto()
    LAST_PASS = auto()
    WASTE_EMPTY = auto()
    RESERVE_EMPTY = auto()
    KING_ON_WASTE = auto()
    KING_IN_RESERVE = auto()
    WRONG_RANK = auto()


def refused(reason: Refusal, move: str, needed: int, offered: int) -> str:
    """Put a refusal into words. `offered` is the rank that the move would play, if any."""
    match reason:
        case Refusal.NOT_A_MOVE:
            return _("A move is d, r, w or 1 to 7.")
        case Refusal.ALREADY_WON:
            return _("The game is already won.")
        case Refusal.STOCK_EMPTY:
            return _("The stock is empty.")
        case Refusal.STOCK_NOT_EMPTY:
            return _("The stock still has cards to draw.")
        case Refusal.NOTHING_TO_REDEAL:
            return _("The stock and the waste are both empty.")
        case Refusal.LAST_PASS:
            return _("That was the last pass.")
        case Refusal.WASTE_EMPTY:
            return _("The waste is empty.")
        case Refusal.RESERVE_EMPTY:
            return _("Reserve {reserve} is empty.", reserve=move)
        case Refusal.KING_ON_WASTE:
            return _("A King never fits.")
        case Refusal.KING_IN_RESERVE:
            return _("A King never fits: it blocks its reserve for good.")
        case Refusal.WRONG_RANK:
            return _(
                "The foundation needs {needed}, not {offered}.",
                needed=a_rank(needed),
                offered=a_rank(offered),
            )


TOO_LONG = _("The record is over 4 KB, far longer than any game.")
SEVERAL = _("There are several records here. Open one line at a time.")
NO_DEAL = _("There is no deal here. Start with a deal number or 52 cards.")
NO_NUMBER = _("The deal number is missing after the #.")
NO_PASSES = _("The number of passes is missing after the /. An open deal has 1 or 2.")
OPEN_DECK = _("Only a numbered deal can be open. Leave out the / after the cards.")
NOT_A_DEAL = _("That is not a Doublets deal.")
DAMAGED = _("These shared lines were cut short or changed. Copy them again.")
SEVERAL_SHARES = _("There are several shared games here. Paste one at a time.")
_MOST_MISSING = 6


def not_a_move(nth: int, typed: str, column: int) -> str:
    return _(
        "Move {nth}, {typed} at character {column}, is not d, r, w or 1 to 7.",
        nth=nth,
        typed=repr(typed),
        column=column,
    )


def illegal(nth: int, move: str, why: str) -> str:
    return sentences(_("Move {nth} ({move}) is illegal.", nth=nth, move=move), why)


def leave_out(word: str, column: int) -> str:
    return _("Leave out the word {word} at character {column}.", word=repr(word), column=column)


def needs_colon(typed: str, column: int) -> str:
    return _(
        "{typed} at character {column} needs a colon before it: moves follow the deal as {record}.",
        typed=repr(typed),
        column=column,
        record="617:dd",
    )


def stray(typed: str, column: int) -> str:
    return _(
        "{typed} at character {column} is not part of a deal number or a card.",
        typed=repr(typed),
        column=column,
    )


def wrong_passes(typed: str) -> str:
    return _(
        "An open deal has 1 or 2 passes, not {typed}. For the ordinary game, leave out the /.",
        typed=repr(typed),
    )


def badly_grouped(digits: str) -> str:
    return _(
        "The digits of {digits} are not in groups of three, as in 12,345. "
        "Moves need a colon before them.",
        digits=repr(digits),
    )


def out_of_range(last: int, digits: int) -> str:
    cause = ngettext("This one has {count} digit.", "This one has {count} digits.", digits)
    return sentences(
        _("Deal numbers run from 1 to {last}.", last=number(last)),
        cause if digits else _("There is no deal 0."),
    )


def other_cards(last: int) -> str:
    return _(
        "Above {last}, a number with “ms” before it means other cards than Doublets deals.",
        last=number(last),
    )


def not_a_card(nth: int, word: str, column: int) -> str:
    return _(
        "Card {nth}, {word} at character {column}, is not a card such as 6C or 10H.",
        nth=nth,
        word=repr(word),
        column=column,
    )


def duplicate(nth: int, card: str, first: int) -> str:
    return _("Card {nth}, {card}, is a duplicate of card {first}.", nth=nth, card=card, first=first)


def short_deck(found: int, missing: list[str]) -> str:
    cards = " ".join(missing[:_MOST_MISSING])
    return sentences(
        _("A deck has 52 cards, and this has {found}.", found=found),
        _("Missing: {cards} and more.", cards=cards)
        if len(missing) > _MOST_MISSING
        else _("Missing: {cards}.", cards=cards),
    )
