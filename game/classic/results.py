"""What is stored of an attempt: a save while it lasts, a result when it ends, and its marks."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Annotated, NamedTuple

from game.engine.history import Game
from game.engine.records import write_deal
from game.engine.score import score
from game.store.facts import Reader, Version
from game.store.values import Day, Id, Moves, Seconds, fresh_id

GRADES = ("easy", "medium", "hard")  # of ordinary deals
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
    unseen: int = 44  # the cards at the bottom of the stock that have never been turned up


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


_Deal = Annotated[str, re.compile("[1-9][0-9]*(/[12])?|[2-9ATJQKCDHS ]{155}").fullmatch]
_Score = Annotated[int, range(10_000)]


class ResultRow(NamedTuple):
    """A result with its attempt, and an id of its own that makes it safe to write twice."""

    id: Id
    attempt: Id
    deal: _Deal
    moves: Moves
    won: bool
    seconds: Seconds
    score: _Score
    assisted: bool
    grade: Annotated[str, (*ALL_GRADES, UNGRADED)]
    day: Day

    @property
    def result(self) -> Result:
        return Result(*self[2:-1], date.fromisoformat(self.day))


def result_row(attempt: str, result: Result) -> ResultRow:
    return ResultRow(fresh_id(), attempt, *result[:-1], result.day.isoformat())


class SaveRow(NamedTuple):
    """An attempt as it last stood. An ended one stays, so that no older copy brings it back."""

    attempt: Id
    deal: _Deal
    line: str
    cursor: Annotated[int, range(10_000)]
    seconds: Seconds
    assisted: bool
    practice: bool
    unseen: Annotated[int, range(45)] = 44
    ended: bool = False


def save_row(saved: Saved) -> SaveRow:
    game = saved.game
    return SaveRow(saved.attempt, write_deal(game.deal), game.line, game.cursor, *saved[2:])


class Place(NamedTuple):
    """Where an attempt is kept, if it is not the ordinary game."""

    attempt: Id
    place: Annotated[str, str.isalpha]
    day: Day | None  # of a daily deal


class Par(NamedTuple):
    """The par that a win was measured against."""

    attempt: Id
    moves: Annotated[int, range(1, 1000)] | None  # None if no fair player wins the deal


class DeadEnd(NamedTuple):
    """The dead end that an attempt stood at when it first took help."""

    attempt: Id
    moves: Moves
    score: _Score


class TakenUp(NamedTuple):
    """An attempt went back from a dead end, which withdraws any loss recorded for it until then."""

    attempt: Id


class Helped(NamedTuple):
    """A deal that the player has had help with."""

    deal: _Deal


class Studied(NamedTuple):
    """The time spent on an open deal since it was last won, which a new attempt starts with."""

    deal: _Deal
    seconds: Seconds


class Played(NamedTuple):
    """A result, with all else that is stored of its attempt."""

    result: Result
    dead_end: DeadEnd | None = None
    par: Par | None = None
    place: Place | None = None
    taken_up: bool = False

    @property
    def first_lost(self) -> Result | None:
        """The loss that this was before help took it on from a dead end to a win, if it did."""
        rescued = self.result.won and self.result.assisted
        return as_lost(self.result, self.dead_end.moves) if rescued and self.dead_end else None


def stands(result: Version[ResultRow], withdrawals: Iterable[Version[TakenUp]]) -> bool:
    """Say whether a result counts. A loss does not, if the player has since gone back from it."""
    return result.fact.won or all(result.at >= taken_up.at for taken_up in withdrawals)


def played(read: Reader) -> Iterator[Played]:
    """Give every stored result that stands, oldest first."""
    dead_ends = {each.fact.attempt: each.fact for each in read(DeadEnd)}
    pars = {each.fact.attempt: each.fact for each in read(Par)}
    places = {each.fact.attempt: each.fact for each in read(Place)}
    withdrawals = {each.fact.attempt: [each] for each in read(TakenUp)}
    for row in read(ResultRow):
        of = row.fact.attempt
        if stands(row, withdrawals.get(of, ())):
            marks = dead_ends.get(of), pars.get(of), places.get(of)
            yield Played(row.fact.result, *marks, taken_up=of in withdrawals)


def as_lost(result: Result, dead_end: str) -> Result:
    """Return an attempt's result as it stood at its dead end, before any help."""
    return result._replace(moves=dead_end, won=False, score=score(dead_end), assisted=False)
