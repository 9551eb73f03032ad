"""Draws while Windows keeps the loop waiting, as it does until a dragged edge is let go.

A timer does it, since Windows calls one on this thread and between messages. SDL's event watch
would be called from its other threads too, holding a lock while it waits for Python's.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import c_size_t, c_uint, c_void_p

if sys.platform == "win32":
    from ctypes import WINFUNCTYPE as FUNCTYPE
    from ctypes import WinDLL as Library
else:  # so that it can be imported, and tested, anywhere
    from ctypes import CDLL as Library
    from ctypes import CFUNCTYPE as FUNCTYPE

_TIMER = 1
_LATE_MS, _EVERY_MS = 30, 15
_Callback = FUNCTYPE(None, c_void_p, c_uint, c_size_t, c_uint)


class LiveResize:
    """Calls a drawing function from a timer while Windows holds the loop up."""

    def __init__(self, handle: int, draw: Callable[[], None]) -> None:
        self._handle, self._draw = c_void_p(handle), draw
        self._user32 = Library("user32")
        self._callback = _Callback(self._fire)
        self._error: BaseException | None = None

    @contextmanager
    def watching(self, seconds: float) -> Iterator[None]:
        """Keep drawing if the enclosed call, which takes events, is not back in `seconds`."""
        self._set(round(seconds * 1000) + _LATE_MS)
        try:
            yield
        finally:
            self._stop()
        if self._error:
            raise self._error

    def _fire(self, *_message: object) -> None:
        self._stop()
        try:
            self._draw()
        except BaseException as error:  # it cannot pass through Windows, so it is raised after
            self._error = error
        else:
            self._set(_EVERY_MS)

    def _set(self, milliseconds: int) -> None:
        self._user32.SetTimer(self._handle, c_size_t(_TIMER), milliseconds, self._callback)

    def _stop(self) -> None:
        self._user32.KillTimer(self._handle, c_size_t(_TIMER))
