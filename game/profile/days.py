"""Tells the local date. Call it as `days.today()`, so that a test can set the date."""

import sys
import time
from datetime import date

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
