"""Writes dates in words. `strftime` would follow the C library's language, not the game's.

The `translations` task takes each language's forms, and the weeks' first days, from CLDR.
"""

import json
import sys
import time
from datetime import date

from game.i18n.message import pgettext
from game.resources import ASSETS

WEEK_STARTS = ASSETS / "locale" / "week-starts.json"
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
# The English of each form, by its name in CLDR. Each month has a message of its own in each form,
# since in many languages its name changes after a number.
FORMS = {
    "MMMMd": "{day} %s",
    "yMMMMd": "{day} %s {year}",
    "MMMd": "{day} %.3s",
    "yMMMd": "{day} %.3s {year}",
    "yMMMM": "%s {year}",
}


def dated(day: date, today: date, short: bool = False) -> str:
    """Write a date, with its year unless that is the current one.

    >>> dated(date(2026, 12, 25), date(2026, 1, 1)), dated(date(2026, 12, 25), date.min, True)
    ('25 December', '25 Dec 2026')
    """
    return _written(day, "y" * (day.year != today.year) + ("MMMd" if short else "MMMMd"))


def short_day(day: date) -> str:
    return dated(day, day, short=True)


def month_and_year(day: date) -> str:
    return _written(day, "yMMMM")


def weekday_initials() -> tuple[str, ...]:
    """Return the short names of the weekdays, from Monday."""
    return (
        pgettext("short weekday", "Mo"),
        pgettext("short weekday", "Tu"),
        pgettext("short weekday", "We"),
        pgettext("short weekday", "Th"),
        pgettext("short weekday", "Fr"),
        pgettext("short weekday", "Sa"),
        pgettext("short weekday", "Su"),
    )


def first_weekday(region: str) -> int:
    """Return the day on which a week starts in a region, where Monday is 0.

    >>> first_weekday("BR"), first_weekday("DE")
    (6, 0)
    """
    return int(json.loads(WEEK_STARTS.read_bytes()).get(region, 0))


def today() -> date:
    """Return the local date. Outside Windows it follows a change of time zone since the launch."""
    if sys.platform != "win32":
        time.tzset()
    return date.fromtimestamp(time.time())


def _written(day: date, form: str) -> str:
    first = day.day == 1 and "MMMM" in form
    number = pgettext("the first day of a month", "1") if first else day.day
    return pgettext(form, FORMS[form] % MONTHS[day.month - 1], day=number, year=day.year)
