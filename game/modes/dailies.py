"""Where a player stands with the daily deal and puzzle: the streak, and each month's medal."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from game.engine.deals import FIRST_DAY
from game.features import gathered
from game.i18n.dates import dated
from game.i18n.message import _, ngettext, pgettext
from game.store.logs import Logs

DAILY = pgettext("the daily deal and puzzle", "Daily")

DAYS_AHEAD = 2  # time zones span 26 hours, so a traveller's win can be dated this far ahead

BRONZE = 10  # days of a month with a daily deal or puzzle won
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


def days_won(logs: Logs) -> frozenset[date]:
    """Return the days on which a daily of any feature was won."""
    return frozenset().union(*(days(logs) for days in gathered("facts", "DAYS_WON")))


def daily_streak(logs: Logs, today: date) -> tuple[int, int]:
    """Return the streak of days on which any daily was won, and the best so far."""
    return _streaks(days_won(logs), today)


def why_no_puzzle(day: date, today: date) -> str:
    """Say why a day's puzzle cannot be played, if so. A friend's date can be a little ahead."""
    if day < FIRST_DAY:
        return _("The daily puzzles begin in {year}.", year=FIRST_DAY.year)
    early = _("The daily puzzle of {date} is not out yet.", date=dated(day, today))
    return early if (day - today).days > DAYS_AHEAD else ""


def days_of(month: date) -> Iterable[date]:
    """List the days of the month that this date is in."""
    return (month.replace(day=day + 1) for day in range(monthrange(month.year, month.month)[1]))


def medal_goals(month: date) -> dict[str, int]:
    """Return how many wins each of a month's medals takes."""
    return {"bronze": BRONZE, "silver": 20, "gold": monthrange(month.year, month.month)[1]}


def medal(won: int, month: date) -> str | None:
    """Return the best medal that this many wins earn in a month."""
    return next((m for m, goal in reversed(medal_goals(month).items()) if won >= goal), None)


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """Return the streak of days that today can still add to, and the longest ever."""
    so_far: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in days):
        so_far[day] = so_far.get(day - 1, 0) + 1
    current = max(so_far.get(today.toordinal() + ahead, 0) for ahead in range(-1, DAYS_AHEAD + 1))
    return current, max(so_far.values(), default=0)


def day_count(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


_streaks = lru_cache(maxsize=1)(streaks)  # the menu asks in every frame that moves
