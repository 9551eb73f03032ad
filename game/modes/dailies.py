"""Where a player stands with the daily deal and puzzle: the streak, and each month's medal."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from game.classic.statistics import DAYS_AHEAD, Ledger, daily_won, streaks
from game.engine.deals import FIRST_DAY
from game.i18n.dates import dated
from game.i18n.message import _, pgettext
from game.puzzles.facts import PuzzleLog

DAILY = pgettext("the daily deal and puzzle", "Daily")

_WEEKDAYS = (
    (pgettext("weekday", "Monday"), _("the week's easiest")),
    (pgettext("weekday", "Tuesday"), _("gentle")),
    (pgettext("weekday", "Wednesday"), _("a step up")),
    (pgettext("weekday", "Thursday"), _("tricky")),
    (pgettext("weekday", "Friday"), _("tough")),
    (pgettext("weekday", "Saturday"), _("very tough")),
    (pgettext("weekday", "Sunday"), _("the week's hardest")),
)


def weekday(day: date) -> str:
    return _WEEKDAYS[day.weekday()][0]


def strength(day: date) -> str:
    """Say how hard a day's puzzle is.

    >>> strength(date(2026, 3, 1))
    "Sunday: the week's hardest"
    """
    name, how_hard = _WEEKDAYS[day.weekday()]
    return _("{weekday}: {how_hard}", weekday=name, how_hard=how_hard)


def not_out_yet(day: date, today: date) -> str:
    return _("The daily puzzle of {date} is not out yet.", date=dated(day, today))


def no_such_day(typed: str) -> str:
    return _("There is no such date as {date}.", date=typed)


def too_early(first: date) -> str:
    return _("The daily puzzles begin in {year}.", year=first.year)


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
        return too_early(FIRST_DAY)
    return not_out_yet(day, today) if (day - today).days > DAYS_AHEAD else ""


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
