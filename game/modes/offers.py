"""What a mode offers the player once its game is over. A scene makes each offer a button."""

from enum import Enum, auto
from typing import NamedTuple

from game.text.message import pgettext


class Next(Enum):
    """What an offer leads to."""

    NEW_DEAL = auto()
    HARDER_DEAL = auto()
    RESTART = auto()
    REWIND = auto()
    UNDO = auto()
    REVIEW = auto()
    SOLUTION = auto()
    COURSE_PUZZLE = auto()
    ENDLESS_PUZZLE = auto()
    OWN_PUZZLE = auto()
    DAILY_DEAL = auto()
    SHARE = auto()
    CALENDAR = auto()
    SEE_TABLE = auto()
    CLOSE = auto()  # as SEE_TABLE, but it is also what going back does
    LEAVE = auto()


class Offer(NamedTuple):
    """One choice on a result. Those that come after the fourth are under More."""

    leads_to: Next
    text: str
    detail: str = ""  # a second line
    primary: bool = False
    which: str = ""  # the grade or the puzzle, where `leads_to` needs one


SHARE = Offer(Next.SHARE, pgettext("a result", "Share"))
