"""Defines boxes, which are immutable trees of pictures and controls, and ways to arrange them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import pygame

Painter = Callable[..., pygame.Surface]
Stroke = Callable[..., None]
Area = tuple[int, int, int, int]

START, MIDDLE, END = 0.0, 0.5, 1.0


class Picture(NamedTuple):
    """Says what to paint, and holds no pixels. Two equal pictures look the same."""

    paint: Painter | None  # returns a surface, which is cached
    args: tuple[Any, ...]
    alpha: int = 255
    stretch: tuple[int, int] | None = None  # a passing size, for things in motion
    angle: float = 0
    stroke: Stroke | None = None  # draws straight on the window instead


class Control(NamedTuple):
    """Makes a box take the focus, and says what it speaks and does."""

    key: str  # its id: never a label, and never twice in a view. Plain text is numbered
    says: str  # for speech
    act: Callable[[], object] | None = None
    radius: int = 0
    adjust: Callable[[int], object] | None = None  # takes left and right, as -1 and 1
    slide: Callable[[float], object] | None = None  # takes the pointer, from 0 to 1


class Box(NamedTuple):
    """A piece of a screen, with a size and perhaps a picture, a control and boxes inside it."""

    width: int
    height: int
    parts: tuple[tuple[int, int, "Box"], ...] = ()
    picture: Picture | None = None
    control: Control | None = None
    reach: int | None = None  # set on a box that scrolls: how far it can


Placed = tuple[int, int, Box]
NOTHING = Box(0, 0)


def picture(width: int, height: int, paint: Painter, *args: Any, alpha: int = 255) -> Box:
    """Make a box whose picture is painted by `paint(*args)`, and cached."""
    return Box(width, height, picture=Picture(paint, args, alpha))


def strokes(width: int, height: int, stroke: Stroke, *args: Any) -> Box:
    """Make a box that `stroke` draws straight onto the window, with no cache."""
    return Box(width, height, picture=Picture(None, args, stroke=stroke))


def faded(box: Box, opacity: float) -> Box:
    """Make a picture or a whole group partly transparent."""
    if opacity >= 1:
        return box
    width, height, parts, own, control, reach = box  # `_replace` is slow for a hundred sparks
    if own:
        own = Picture(own.paint, own.args, round(own.alpha * max(0, opacity)), *own[3:])
    parts = parts and tuple((x, y, faded(part, opacity)) for x, y, part in parts)
    return Box(width, height, parts, own, control, reach)


def scaled(box: Box, factor: float) -> Box:
    """Stretch a picture or a group. Nothing is painted anew, so this suits only a brief effect."""
    if factor == 1:
        return box
    width, height = (max(1, round(length * factor)) for length in box[:2])
    parts = tuple(
        (round(x * factor), round(y * factor), scaled(p, factor)) for x, y, p in box.parts
    )
    own = box.picture and box.picture._replace(stretch=(width, height))
    return box._replace(width=width, height=height, parts=parts, picture=own)


def warped(box: Box, width: int, height: int, angle: float = 0) -> Box:
    """Stretch a single picture, and turn it about its centre."""
    assert box.picture is not None
    size = (max(1, width), max(1, height))
    stretch = None if size == (box.width, box.height) else size
    return Box(*size, picture=box.picture._replace(stretch=stretch, angle=angle))


def controlled(box: Box, control: Control) -> Box:
    return Box(box.width, box.height, ((0, 0, box),), control=control)


def group(parts: Iterable[Placed], width: int = 0, height: int = 0) -> Box:
    """Make one box from boxes that have already been placed."""
    return Box(width, height, tuple(parts))


def centred(box: Box, x: float, y: float) -> Placed:
    """Place a box with its centre on a point."""
    return round(x - box.width / 2), round(y - box.height / 2), box


def within(box: Box, area: Area, across: float = MIDDLE, down: float = MIDDLE) -> Placed:
    """Place a box in an area. `across` and `down` go from 0 at the top left to 1."""
    x, y, width, height = area
    return x + round((width - box.width) * across), y + round((height - box.height) * down), box


def sized(box: Box, width: int, height: int, across: float = MIDDLE, down: float = MIDDLE) -> Box:
    """Put a box inside an empty one of this size."""
    return Box(width, height, (within(box, (0, 0, width, height), across, down),))


def over(back: Box, *fronts: Box) -> Box:
    """Centre `fronts` on `back`, which gives the size."""
    area = (0, 0, back.width, back.height)
    return Box(back.width, back.height, tuple(within(box, area) for box in (back, *fronts)))


def padded(box: Box, across: int, down: int) -> Box:
    return sized(box, box.width + 2 * across, box.height + 2 * down)


def row(boxes: Iterable[Box], gap: int = 0, align: float = MIDDLE) -> Box:
    shown = [box for box in boxes if box is not NOTHING]
    height = max((box.height for box in shown), default=0)
    parts, x = [], 0
    for box in shown:
        parts.append((x, round((height - box.height) * align), box))
        x += box.width + gap
    return Box(max(0, x - gap), height, tuple(parts))


def column(boxes: Iterable[Box], gap: int = 0, align: float = START) -> Box:
    shown = [box for box in boxes if box is not NOTHING]
    width = max((box.width for box in shown), default=0)
    parts, y = [], 0
    for box in shown:
        parts.append((round((width - box.width) * align), y, box))
        y += box.height + gap
    return Box(width, max(0, y - gap), tuple(parts))


def spread(left: Box, right: Box, width: int, gap: int) -> Box:
    """Put one box at each end of a line, or one under the other if they do not fit."""
    room = width - left.width - right.width
    return row([left, right], room) if room >= gap else column([left, right], gap)


def flow(boxes: Iterable[Box], width: int, gap: int, align: float = START) -> Box:
    """Arrange boxes in rows that wrap, like words."""
    lines: list[list[Box]] = [[]]
    for box in boxes:
        if lines[-1] and sum(other.width + gap for other in lines[-1]) + box.width > width:
            lines.append([])
        lines[-1].append(box)
    return column((row(line, gap) for line in lines), gap, align)


def grid(boxes: Sequence[Box], across: int, gap: int) -> Box:
    """Arrange boxes in rows of `across`."""
    starts = range(0, len(boxes), across)
    return column((row(boxes[at : at + across], gap, START) for at in starts), gap)


def share(width: int, across: int, gap: int) -> int:
    """Return the width of each of `across` equal boxes in a row."""
    return (width - gap * (across - 1)) // across
