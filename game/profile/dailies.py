"""Where a player stands with the daily deal: the streak, and each month's medal."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date

from game.profile.statistics import Ledger, daily_won, streaks


def streak(ledger: Ledger, today: date) -> tuple[int, int]:
    """Return the streak of daily deals won on their day, and the best so far."""
    return streaks(ledger.on_their_day, today)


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
