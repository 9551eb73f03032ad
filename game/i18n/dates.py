"""Writes dates in words. `strftime` would follow the C library's language, not the game's."""

import sys
import time
from datetime import date

from game.i18n.message import pgettext

# The regions whose week does not start on Monday, from CLDR, by `date.weekday`'s number.
_WEEK_STARTS = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO "
    "MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def day_and_month(day: date) -> str:
    """Write a date without its year.

    >>> day_and_month(date(2026, 12, 25))
    '25 December'
    """
    # Whole, since in many languages a month's name changes after a number.
    n = _ordinal(day)
    return (
        pgettext("date", "{day} January", day=n),
        pgettext("date", "{day} February", day=n),
        pgettext("date", "{day} March", day=n),
        pgettext("date", "{day} April", day=n),
        pgettext("date", "{day} May", day=n),
        pgettext("date", "{day} June", day=n),
        pgettext("date", "{day} July", day=n),
        pgettext("date", "{day} August", day=n),
        pgettext("date", "{day} September", day=n),
        pgettext("date", "{day} October", day=n),
        pgettext("date", "{day} November", day=n),
        pgettext("date", "{day} December", day=n),
    )[day.month - 1]


def _ordinal(day: date) -> str:
    return pgettext("the first day of a month", "1") if day.day == 1 else str(day.day)


_SHORT_MONTHS = (
    pgettext("short month", "Jan"),
    pgettext("short month", "Feb"),
    pgettext("short month", "Mar"),
    pgettext("short month", "Apr"),
    pgettext("short month", "May"),
    pgettext("short month", "Jun"),
    pgettext("short month", "Jul"),
    pgettext("short month", "Aug"),
    pgettext("short month", "Sep"),
    pgettext("short month", "Oct"),
    pgettext("short month", "Nov"),
    pgettext("short month", "Dec"),
)
_MONTHS = (
    pgettext("month", "January"),
    pgettext("month", "February"),
    pgettext("month", "March"),
    pgettext("month", "April"),
    pgettext("month", "May"),
    pgettext("month", "June"),
    pgettext("month", "July"),
    pgettext("month", "August"),
    pgettext("month", "September"),
    pgettext("month", "October"),
    pgettext("month", "November"),
    pgettext("month", "December"),
)


def dated(day: date, today: date, short: bool = False) -> str:
    """Write a date, with its year unless that is the current one."""
    text = short_day(day) if short else day_and_month(day)
    if day.year == today.year:
        return text
    if short:
        return pgettext("a short date with its year", "{date} {year}", date=text, year=day.year)
    return pgettext("a date with its year", "{date} {year}", date=text, year=day.year)


def short_day(day: date) -> str:
    return pgettext("short date", "{day} {month}", day=day.day, month=_SHORT_MONTHS[day.month - 1])


def month_and_year(day: date) -> str:
    return pgettext("calendar", "{month} {year}", month=_MONTHS[day.month - 1], year=day.year)


def first_weekday(region: str) -> int:
    """Return the day on which a week starts in a region, where Monday is 0.

    >>> first_weekday("BR"), first_weekday("DE")
    (6, 0)
    """
    return next((day for day, regions in _WEEK_STARTS.items() if region in regions.split()), 0)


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


if sys.platform == "win32":
    import ctypes


def today() -> date:
    """Return the local date, even if the time zone has changed since the launch."""
    if sys.platform == "win32":
        now = (ctypes.c_ushort * 8)()  # a SYSTEMTIME: year, month, weekday, day, ...
        ctypes.windll.kernel32.GetLocalTime(now)
        return date(now[0], now[1], now[3])
    time.tzset()
    return date.fromtimestamp(time.time())
