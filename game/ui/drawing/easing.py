"""Makes values move smoothly over time. Each curve takes a `t` from 0 to 1."""

from typing import NamedTuple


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
