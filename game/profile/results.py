"""What is kept of an attempt: a save while it lasts, and a result when it ends."""

import os
from datetime import date
from typing import NamedTuple

from game.engine.history import Game

GRADES = ("easy", "medium", "hard")  # of the deals that the eight statistics count
OPEN_GRADES = ("expert", "master")
ALL_GRADES = (*GRADES, *OPEN_GRADES)
UNGRADED = "open"  # an open deal that a technique wins, or that is not proven winnable


class Saved(NamedTuple):
    """An unfinished attempt."""

    attempt: str
    game: Game  # with the moves that redo would bring back
    seconds: float
    assisted: bool
    practice: bool


class Result(NamedTuple):
    """How an attempt ended."""

    deal: str  # as in a record
    moves: str
    won: bool
    seconds: float
    score: int
    assisted: bool
    grade: str
    day: date

    @property
    def record(self) -> str:
        return f"{self.deal}:{self.moves}" if self.moves else self.deal


class Recorded(NamedTuple):
    """A result with its attempt, and an id of its own that makes it safe to write twice."""

    id: str
    attempt: str
    result: Result


def fresh_id() -> str:
    """Make a random id for an attempt or a result."""
    return os.urandom(8).hex()
