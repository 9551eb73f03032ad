"""The words of the daily puzzle, and what is said of a day that has none."""

from datetime import date

from game.text.dates import dated
from game.text.message import _, pgettext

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
