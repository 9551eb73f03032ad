"""Keeps the animation clock."""

from collections.abc import Callable

STEP = 1 / 120
_LONGEST_CATCH_UP = 0.1  # after a longer stall, motion goes on from where it was
_LONGEST_JUMP = 0.5


class Timestep:
    """A clock that advances in fixed steps, and can be read between them."""

    def __init__(self) -> None:
        self._stepped = 0.0
        self._lag = 0.0

    @property
    def now(self) -> float:
        """The time in seconds, interpolated between the last step and the next."""
        return self._stepped + self._lag

    def advance(self, seconds: float, step: Callable[[], object], at_rest: bool) -> None:
        """Let time pass, calling `step` at each step. A long wait is skipped only `at_rest`."""
        if at_rest:  # the loop slept on purpose, and there is no motion to step through
            self._stepped += max(0, min(seconds, _LONGEST_JUMP) - _LONGEST_CATCH_UP)
        lag, self._lag = self._lag + min(seconds, _LONGEST_CATCH_UP), 0.0
        while lag >= STEP:
            lag -= STEP
            self._stepped += STEP
            step()
        self._lag = lag
