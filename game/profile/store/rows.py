"""Turns results and saved games into rows and back. A senseless row raises ValueError."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from game.engine.records import write_deal
from game.profile.facts.games import ResultRow, SaveRow
from game.profile.results import ALL_GRADES, UNGRADED, Recorded, Result, Saved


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
