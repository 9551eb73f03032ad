"""Says why the rules refuse a move."""

from enum import Enum, auto

from game.text.cards import a_rank
from game.text.message import _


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
