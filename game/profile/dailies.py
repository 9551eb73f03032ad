"""Where a player stands with the daily deal and puzzle: the streak, and each month's medal."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from game.engine.deals import FIRST_DAY
from game.profile.facts.puzzle_log import PuzzleLog
from game.profile.statistics import DAYS_AHEAD, Ledger, daily_won, streaks
from game.text import dailies as say


def daily_streak(ledger: Ledger, puzzles: PuzzleLog, today: date) -> tuple[int, int]:
    """Return the streak of days on which either daily was won, and the best so far."""
    return _streaks(ledger.on_their_day, puzzles, puzzles.version, today)


@lru_cache(maxsize=1)
def _streaks(
    deals: frozenset[date], puzzles: PuzzleLog, _version: int, today: date
) -> tuple[int, int]:
    return streaks(deals | puzzles.on_their_day, today)


def why_no_puzzle(day: date, today: date) -> str:
    """Say why a day's puzzle cannot be played, if so. A friend's date can be a little ahead."""
    if day < FIRST_DAY:
        return say.too_early(FIRST_DAY)
    return say.not_out_yet(day, today) if (day - today).days > DAYS_AHEAD else ""


def days_of(month: date) -> Iterable[date]:
    """List the days of the month that this date is in."""
    return (month.replace(day=day + 1) for day in range(monthrange(month.year, month.month)[1]))


def won_in(ledger: Ledger, month: date, today: date) -> int:
    """Count a month's daily deals that have been won. A missed one can be made up later."""
    come = (day for day in days_of(month) if day <= today or day in ledger.on_their_day)
    return sum(daily_won(ledger, day) for day in come)


def medal_goals(month: date) -> dict[str, int]:
    """Return how many wins each of a month's medals takes."""
    return {"bronze": 10, "silver": 20, "gold": monthrange(month.year, month.month)[1]}


def medal(won: int, month: date) -> str | None:
    """Return the best medal that this many wins earn in a month."""
    return next((m for m, goal in reversed(medal_goals(month).items()) if won >= goal), None)
