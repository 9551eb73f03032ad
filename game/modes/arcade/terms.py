"""What a table is asked to be, before its cards are found. Twists and stakes change these."""

from enum import IntEnum
from typing import NamedTuple


class Need(IntEnum):
    """The simplest way of playing that clears a table."""

    ON_SIGHT = 0
    BE_PATIENT = 1
    DIG = 2
    TRY_BOTH = 3


class Terms(NamedTuple):
    cards: int  # in the row
    need: Need
    passes: int = 2
    kings: int = 0  # in the reserves at the start
    clock: int = 100  # per cent of the usual time for that many cards
