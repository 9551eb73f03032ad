"""Boxes: immutable trees of pictures and controls, and the ways to arrange them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import pygame

Painter = Callable[..., pygame.Surface]
Stroke = Callable[..., None]
Area = tuple[int, int, int, int]

START, MIDDLE, END = 0.0, 0.5, 1.0


class Picture(NamedTuple):
    """What to paint, not the pixels: two equal pictures look the same."""

    paint: Painter | None  # returns a surface, which is cached
    args: tuple[Any, ...]
    alpha: int = 255
    stretch: tuple[int, int] | None = None  # a passing size, for things in motion
    angle: float = 0
    stroke: Stroke | None = None  # draws straight on the window instead


class Control(NamedTuple):
    """Something that takes the focus."""

    key: str  # its id: never a label, and never twice in a view. Plain text is numbered
    says: str  # for speech
    act: Callable[[], object] | None = None
    radius: int = 0
    adjust: Callable[[int], object] | None = None  # takes left and right, as -1 and 1
    slide: Callable[[float], object] | None = None  # takes the pointer, from 0 to 1


class Box(NamedTuple):
    width: int
    height: int
    parts: tuple[tuple[int, int, "Box"], ...] = ()
    picture: Picture | None = None
    control: Control | None = None
    reach: int | None = None  # set on a box that scrolls: how far it can


Placed = tuple[int, int, Box]
NOTHING = Box(0, 0)


def picture(width: int, height: int, paint: Painter, *args: Any, alpha: int = 255) -> Box:
    return Box(width, height, picture=Picture(paint, args, alpha))


def strokes(width: int, height: int, stroke: Stroke, *args: Any) -> Box:
    return Box(width, height, picture=Picture(None, args, stroke=stroke))


def faded(box: Box, opacity: float) -> Box:
    """A picture or a whole group, partly transparent."""
    if opacity >= 1:
        return box
    width, height, parts, own, control, reach = box  # `_replace` is slow for a hundred sparks
    if own:
        own = Picture(own.paint, own.args, round(own.alpha * max(0, opacity)), *own[3:])
    parts = parts and tuple((x, y, faded(part, opacity)) for x, y, part in parts)
    return Box(width, height, parts, own, control, reach)


def scaled(box: Box, factor: float) -> Box:
    """A picture or a whole group, for a moment: its pictures are stretched, not painted anew."""
    if factor == 1:
        return box
    width, height = (max(1, round(length * factor)) for length in box[:2])
    parts = tuple(
        (round(x * factor), round(y * factor), scaled(p, factor)) for x, y, p in box.parts
    )
    own = box.picture and box.picture._replace(stretch=(width, height))
    return box._replace(width=width, height=height, parts=parts, picture=own)


def warped(box: Box, width: int, height: int, angle: float = 0) -> Box:
    """A single picture, turned about its centre and stretched."""
    assert box.picture is not None
    size = (max(1, width), max(1, height))
    stretch = None if size == (box.width, box.height) else size
    return Box(*size, picture=box.picture._replace(stretch=stretch, angle=angle))


def controlled(box: Box, control: Control) -> Box:
    return Box(box.width, box.height, ((0, 0, box),), control=control)


def group(parts: Iterable[Placed], width: int = 0, height: int = 0) -> Box:
    return Box(width, height, tuple(parts))


def centred(box: Box, x: float, y: float) -> Placed:
    return round(x - box.width / 2), round(y - box.height / 2), box


def within(box: Box, area: Area, across: float = MIDDLE, down: float = MIDDLE) -> Placed:
    x, y, width, height = area
    return x + round((width - box.width) * across), y + round((height - box.height) * down), box


def sized(box: Box, width: int, height: int, across: float = MIDDLE, down: float = MIDDLE) -> Box:
    return Box(width, height, (within(box, (0, 0, width, height), across, down),))


def over(back: Box, *fronts: Box) -> Box:
    """`fronts` centred on `back`, which gives the size."""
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
    """One at each end of a line, or one under the other where they do not fit."""
    room = width - left.width - right.width
    return row([left, right], room) if room >= gap else column([left, right], gap)


def flow(boxes: Iterable[Box], width: int, gap: int, align: float = START) -> Box:
    """Rows that wrap, like words."""
    lines: list[list[Box]] = [[]]
    for box in boxes:
        if lines[-1] and sum(other.width + gap for other in lines[-1]) + box.width > width:
            lines.append([])
        lines[-1].append(box)
    return column((row(line, gap) for line in lines), gap, align)


def grid(boxes: Sequence[Box], across: int, gap: int) -> Box:
    starts = range(0, len(boxes), across)
    return column((row(boxes[at : at + across], gap, START) for at in starts), gap)


def share(width: int, across: int, gap: int) -> int:
    """The width of each of `across` equal boxes in a row."""
    return (width - gap * (across - 1)) // across
