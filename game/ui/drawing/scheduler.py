"""Does things later, on the animation clock.

A sequence is a generator that yields the seconds to wait before it goes on:

    def deal() -> Steps:
        for card in cards:
            fly(card)
            yield 0.06
"""

import math
from collections.abc import Callable, Iterator
from typing import TypeAlias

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
