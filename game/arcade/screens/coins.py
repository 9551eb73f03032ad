"""Draws the pot as a heap of coins, and coins in flight. Each movement is a function of `t`."""

import math
from collections.abc import Iterator

from game.ui.art import shapes
from game.ui.drawing.timing import ease_both, mix
from game.ui.widgets.box import Box, Placed, centred, faded, group, picture

Spot = tuple[float, float]

_GOLDEN = 0.618  # spreads any number of coins evenly
_STACKS = (0, -1, 1, -2, 2)  # in the order that they are begun
_TALLEST = 8
_FLYING, _RAINING = 14, 36
_STAGGER = 0.5  # the share of the time over which a flight's coins set off


def _drawing(name: str, width: int, height: int) -> Box:
    return picture(width, height, shapes.paint_drawing, f"coins/{name}", width, height)


def coin(size: int) -> Box:
    return _drawing("face", size, size)


def heap(amount: int, width: int, height: int) -> Box:
    """Stack coins in a bowl, in this much room. Each doubling of the amount adds about three."""
    wide = min(width * 2 // 11, round(height * 0.4))
    flat, bowl = (
        _drawing("flat", wide, wide * 3 // 5),
        _drawing("pot", wide * 11 // 2, wide * 6 // 5),
    )
    floor = height - bowl.height - flat.height * 0.75
    step = min(floor / (_TALLEST - 1), flat.height * 0.32)
    places = [(level, side) for level in range(_TALLEST) for side in _STACKS]
    places.sort(key=lambda place: place[0] + 1.6 * abs(place[1]))
    stacked = [
        (round((width - wide) / 2 + side * wide * 0.94), round(floor - level * step), flat)
        for level, side in sorted(places[: round(3 * math.log2(1 + amount / 100))])
    ]
    return group([*stacked, ((width - bowl.width) // 2, height - bowl.height, bowl)], width, height)


def flying(start: Spot, end: Spot, size: int, t: float) -> Iterator[Placed]:
    """Send coins one after another, along arcs, from one place to another."""
    for nth in range(_FLYING):
        own = (t - _STAGGER * nth / _FLYING) / (1 - _STAGGER)
        if 0 < own < 1:
            along, bow = ease_both(own), math.sin(math.pi * own) * size * 4
            x, y = mix(start[0], end[0], along), mix(start[1], end[1], along)
            spread = nth * _GOLDEN % 1
            yield centred(coin(size), x + bow * (spread - 0.5), y + bow * spread * 0.6)


def spilling(start: Spot, fall: float, size: int, t: float) -> Iterator[Placed]:
    """Throw coins up and let them fall away."""
    for nth in range(_FLYING) if 0 < t < 1 else ():
        side, lift = nth * _GOLDEN % 1 - 0.5, 0.5 + nth % 4 / 6
        x, y = start[0] + side * t * fall * 1.4, start[1] + fall * (1.7 * t * t - lift * t)
        yield centred(faded(coin(size), (1 - t) * 3), x, y)


def raining(width: int, height: int, size: int, t: float) -> Iterator[Placed]:
    """Drop coins through the whole window."""
    for nth in range(_RAINING):
        own = (t - 0.6 * nth / _RAINING) / 0.4
        if 0 < own < 1:
            y = mix(-size, height + size, own * own * 0.6 + own * 0.4)
            yield centred(coin(size * (3 + nth % 3) // 4), width * (nth * _GOLDEN % 1), y)
