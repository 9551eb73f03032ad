"""The local calendar. Call it as `days.today()`, so that a test can set the date."""

import sys
import time
from datetime import date


def today() -> date:
    """The local date. The C library would keep the time zone that it found at launch."""
    if sys.platform == "win32":
        import ctypes

        now = (ctypes.c_ushort * 8)()  # a SYSTEMTIME: year, month, weekday, day, ...
        ctypes.windll.kernel32.GetLocalTime(now)
        return date(now[0], now[1], now[3])
    time.tzset()
    return date.fromtimestamp(time.time())
