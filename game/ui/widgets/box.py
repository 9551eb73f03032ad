"""Defines boxes, which are immutable trees of pictures and controls."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pygame

Painter = Callable[..., pygame.Surface]
Stroke = Callable[..., None]
Area = tuple[int, int, int, int]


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
