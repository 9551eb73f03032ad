"""Keeps the time for animation: its clock, its easing curves and its timers."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

STEP = 1 / 120
_LONGEST_CATCH_UP = 0.1  # after a longer stall, motion goes on from where it was
_LONGEST_JUMP = 1.1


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


Steps: TypeAlias = Iterator[float]


class Scheduler:
    """Keeps the sequences that are waiting, and steps each when it is due."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._due: dict[Steps, float] = {}

    def run(self, steps: Steps, delay: float = 0) -> Steps:
        """Start a sequence after `delay` seconds, and return it so that it can be cancelled."""
        self._due[steps] = self._now() + delay
        return steps

    def after(self, seconds: float, do: Callable[[], object]) -> Steps:
        """Call `do` in so many seconds, and return a sequence that can be cancelled."""

        def once() -> Steps:
            do()
            yield from ()

        return self.run(once(), seconds)

    def cancel(self, steps: Steps | None) -> None:
        if steps is not None:
            self._due.pop(steps, None)

    def clear(self) -> None:
        self._due.clear()

    @property
    def next_due(self) -> float:
        return min(self._due.values(), default=math.inf)

    def step(self) -> bool:
        """Do all that is due, soonest first. True if there was anything."""
        did = False
        while self.next_due <= self._now():
            steps, did = min(self._due, key=self._due.__getitem__), True
            wait = next(steps, None)
            if wait is None:
                self.cancel(steps)
            elif steps in self._due:  # unless it has cancelled itself
                self._due[steps] = self._now() + wait
        return did


def progress(now: float, began: float, seconds: float) -> float:
    """Return how far a movement has got, from 0 to 1. One that takes no time is already over."""
    return max(0.0, min(1.0, (now - began) / seconds)) if seconds else 1.0


def ease_out(t: float) -> float:
    """Start fast and slow down, so that a move is seen in its first frame."""
    return 1 - (1 - t) ** 3


def ease_both(t: float) -> float:
    """Start and end slowly."""
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Go from 0 to a little over 1, and settle back on 1."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def mix(a: float, b: float, t: float) -> float:
    """Return the value `t` of the way from `a` to `b`."""
    return a + (b - a) * t


class Glide(NamedTuple):
    """A number on its way from one value to another."""

    start: float
    end: float
    began: float = 0
    seconds: float = 0

    def at(self, now: float) -> float:
        t = progress(now, self.began, self.seconds)
        return self.end if t == 1 else mix(self.start, self.end, ease_out(t))

    def toward(self, end: float, now: float, seconds: float) -> "Glide":
        """Return a glide to a new end, from wherever the value is now."""
        return self if end == self.end else Glide(self.at(now), end, now, seconds)
