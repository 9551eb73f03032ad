"""Values that move over time."""

from typing import NamedTuple


def progress(now: float, began: float, seconds: float) -> float:
    """From 0 to 1. A movement that takes no time is already over."""
    return max(0.0, min(1.0, (now - began) / seconds)) if seconds else 1.0


def ease_out(t: float) -> float:
    """Quick off the mark, so that a move is seen in its first frame."""
    return 1 - (1 - t) ** 3


def ease_both(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """From 0 to a little over 1, and back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def mix(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


class Glide(NamedTuple):
    start: float
    end: float
    began: float = 0
    seconds: float = 0

    def at(self, now: float) -> float:
        t = progress(now, self.began, self.seconds)
        return self.end if t == 1 else mix(self.start, self.end, ease_out(t))

    def toward(self, end: float, now: float, seconds: float) -> "Glide":
        """A new end, reached from wherever the value is now."""
        return self if end == self.end else Glide(self.at(now), end, now, seconds)
