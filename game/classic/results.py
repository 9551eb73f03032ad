"""What is kept of an attempt: a save while it lasts, and a result when it ends."""

import os
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from game.engine.history import Game
from game.engine.records import write_deal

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


class ResultRow(NamedTuple):
    """How an attempt ended."""

    id: str
    attempt: str
    deal: str
    moves: str
    move_count: int
    won: int
    seconds: float
    score: int
    assisted: int
    grade: str
    day: str


class SaveRow(NamedTuple):
    """An attempt as it last stood. An ended one stays, so that no older copy brings it back."""

    attempt: str
    deal: str
    line: str
    cursor: int
    seconds: float
    assisted: int
    practice: int
    ended: int = False


def fresh_id() -> str:
    """Make a random id for an attempt or a result."""
    return os.urandom(8).hex()


def save_row(saved: Saved) -> SaveRow:
    game = saved.game
    deal = write_deal(game.deal)
    return SaveRow(
        saved.attempt, deal, game.line, game.cursor, saved.seconds, saved.assisted, saved.practice
    )


def result_row(recorded: Recorded) -> ResultRow:
    result = recorded.result
    fields = result._asdict()
    fields["day"] = result.day.isoformat()
    return ResultRow(recorded.id, recorded.attempt, move_count=len(result.moves), **fields)


def recorded_of(row: ResultRow) -> Recorded:
    return Recorded(row.id, row.attempt, to_result([getattr(row, f) for f in Result._fields]))


def to_result(row: Sequence[Any]) -> Result:
    """Make a result from the columns that are named as its fields."""
    raw = Result._make(row)
    if not str.isprintable(raw.deal + raw.moves):  # SQL's checks stop reading at a zero byte
        raise ValueError("This is not a record.")
    return raw._replace(
        won=flag(raw.won),
        seconds=seconds(raw.seconds),
        score=int(raw.score),
        assisted=flag(raw.assisted),
        grade=grade(raw.grade),
        day=date.fromisoformat(str(raw.day)),
    )


def flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError(f"{value!r} is neither yes nor no.")
    return bool(value)


def seconds(value: float) -> float:
    if not 0 <= value <= 1e9:
        raise ValueError(f"{value!r} is not a time.")
    return value


def grade(value: str) -> str:
    if value not in (*ALL_GRADES, UNGRADED):
        raise ValueError(f"{value!r} is not a grade.")
    return value
