"""Draws marks on the window, repainting only where they differ from the last frame's."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from itertools import takewhile, zip_longest
from operator import eq

import pygame

from game.ui.easing import progress
from game.ui.widgets.box import Picture
from game.ui.widgets.view import Mark

# What the caches may hold, in windowfuls of pixels.
_KEPT, _PASSING = 3.5, 0.6
_HEAD_START = 1 / 60  # so that even the first frame of a dissolve has changed
_MOST_PATCHES = 40  # beyond this, one large patch is quicker than sorting out small ones


class _Cache:
    """Surfaces up to a number of pixels; the least recently used go first."""

    def __init__(self, pixels: float) -> None:
        self._room = pixels
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = make()
        self._room -= surface.width * surface.height
        while self._room < 0 and len(self._surfaces) > 1:
            _, old = self._surfaces.popitem(last=False)
            self._room += old.width * old.height
        return surface


class Screen:
    """The painter for one window size."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._kept = _Cache(size[0] * size[1] * _KEPT)
        self._passing = _Cache(size[0] * size[1] * _PASSING)
        self._shown: list[Mark] | None = None
        self._dissolve_for = 0.0
        self._old: tuple[pygame.Surface, float, float] | None = None  # with its start and seconds

    def forget(self) -> None:
        """Repaint everything next time."""
        self._shown = None

    def dissolve(self, seconds: float) -> None:
        """Let what is shown now fade away over the coming frames."""
        self._dissolve_for = seconds if self._shown else 0

    @property
    def dissolving(self) -> bool:
        return self._old is not None

    def show(self, surface: pygame.Surface, marks: list[Mark], now: float = 0) -> bool:
        """Bring `surface` up to date. False if it already was."""
        if self._dissolve_for:
            self._old, self._dissolve_for = (
                (surface.copy(), now - _HEAD_START, self._dissolve_for),
                0,
            )
        if self._old is None:
            return self._patch(surface, marks)
        self.forget()
        self._patch(surface, marks)
        old, began, seconds = self._old
        if (done := progress(now, began, seconds)) < 1:
            old.set_alpha(round(255 * (1 - done)))
            surface.blit(old)
        else:
            self._old = None
        return True

    def _patch(self, surface: pygame.Surface, marks: list[Mark]) -> bool:
        patches = [surface.get_rect()] if self._shown is None else _changes(self._shown, marks)
        self._shown = marks
        areas = [mark.area for mark in marks]
        for patch in patches:
            for index in patch.collidelistall(areas):
                area, picture, clip = marks[index]
                surface.set_clip(patch.clip(clip) if clip else patch)
                self._draw(surface, pygame.Rect(area), picture)
        surface.set_clip(None)
        return bool(patches)

    def _draw(self, surface: pygame.Surface, area: pygame.Rect, picture: Picture) -> None:
        paint, args, alpha, stretch, angle, stroke = picture
        if stroke:
            stroke(surface, area, *args)
            return
        assert paint is not None
        source = image = self._kept.get((paint, args), lambda: paint(*args))
        if stretch or angle:
            key = (paint, args, stretch, angle)
            image = self._passing.get(key, lambda: _warp(source, stretch, angle))
        place = image.get_rect(center=area.center)
        if alpha == 255:
            surface.blit(image, place)
        else:
            image.set_alpha(alpha)
            surface.blit(image, place)
            image.set_alpha(255)


def _changes(old: list[Mark], new: list[Mark]) -> list[pygame.Rect]:
    """Patches, none overlapping another, that cover every difference between two frames."""
    alike = sum(takewhile(bool, map(eq, old, new)))  # the table under a dragged card, say
    old, new = old[alike:], new[alike:]
    changed = set(old) ^ set(new)
    stayed = ([mark for mark in marks if mark not in changed] for marks in (old, new))
    for before, after in zip_longest(*stayed):
        if before != after:  # the same marks, stacked in another order
            changed.add(before or after)
    rects = [pygame.Rect(mark.area) for mark in changed]
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches


def _warp(image: pygame.Surface, stretch: tuple[int, int] | None, angle: float) -> pygame.Surface:
    across, down = (stretch[0] / image.width, stretch[1] / image.height) if stretch else (1, 1)
    if angle:
        # Turning smooths only inside a picture, so its edge needs a clear margin of its own colour.
        edge = image.get_at((image.width // 2, min(1, image.height - 1)))
        framed = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
        framed.fill((edge.r, edge.g, edge.b, 0))
        framed.blit(image, (2, 2))
        image = pygame.transform.rotozoom(framed, angle, 1)
    if stretch:
        size = (round(image.width * across), round(image.height * down))
        image = pygame.transform.smoothscale(image, size)
    return image
