"""Flattens a tree of boxes into what is drawn where and what can be pressed where."""

import math
from typing import NamedTuple

import pygame

from game.ui.widgets.box import Area, Box, Control, Picture


class Mark(NamedTuple):
    """One picture at one place in the window."""

    area: Area
    picture: Picture
    clip: Area | None = None


class Target(NamedTuple):
    """One control at one place in the window."""

    rect: pygame.Rect
    control: Control
    clip: Area | None  # the window onto a scrolling box, for a control inside one

    @property
    def visible(self) -> pygame.Rect:
        return self.rect.clip(self.clip) if self.clip else self.rect


class View(NamedTuple):
    """A flattened screen: its marks from back to front, its targets, and the part that scrolls."""

    marks: list[Mark]
    targets: dict[str, Target]
    port: pygame.Rect | None  # a view has at most one scrolling box
    reach: int

    def target_at(self, point: tuple[int, int]) -> Target | None:
        return next((t for t in self.targets.values() if t.visible.collidepoint(point)), None)


def flatten(root: Box) -> View:
    marks: list[Mark] = []
    targets: dict[str, Target] = {}
    ports: list[tuple[pygame.Rect, int]] = []
    _visit(0, 0, root, None, marks, targets, ports)
    port, reach = ports[-1] if ports else (None, 0)
    return View(marks, targets, port, reach)


def _visit(
    x: int,
    y: int,
    box: Box,
    clip: Area | None,
    marks: list[Mark],
    targets: dict[str, Target],
    ports: list[tuple[pygame.Rect, int]],
) -> None:
    """Add a box and its parts to the lists. As a closure, it would make a reference cycle."""
    width, height, parts, picture, control, scrolls = box
    area = (x, y, width, height)
    if picture and (clip is None or clip[1] - height < y < clip[1] + clip[3]):
        marks.append(Mark(_turned(area, picture.angle) if picture.angle else area, picture, clip))
    if control:
        if not control.key:
            control = control._replace(key=f"text:{len(targets)}")
        if control.key in targets:
            raise ValueError(f"Two controls have the id {control.key!r}.")
        targets[control.key] = Target(pygame.Rect(area), control, clip)
    if scrolls is not None:
        clip = area
        ports.append((pygame.Rect(area), scrolls))
    for dx, dy, part in parts:
        _visit(x + dx, y + dy, part, clip, marks, targets, ports)


def _turned(area: Area, degrees: float) -> Area:
    """Return the room that an area needs once it is turned about its centre."""
    x, y, width, height = area
    sin, cos = abs(math.sin(math.radians(degrees))), abs(math.cos(math.radians(degrees)))
    across = math.ceil((width * cos + height * sin - width) / 2) + 3
    down = math.ceil((width * sin + height * cos - height) / 2) + 3
    return x - across, y - down, width + 2 * across, height + 2 * down
