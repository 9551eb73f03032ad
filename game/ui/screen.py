"""Draws marks on the window, repainting only where they differ from the last frame's."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from itertools import takewhile, zip_longest
from operator import eq
from time import perf_counter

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

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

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
        self._put_off = False
        self._old: tuple[pygame.Surface, float, float] | None = None  # with its start and seconds

    def forget(self) -> None:
        """Repaint everything next time."""
        self._shown = None

    def dissolve(self, seconds: float) -> None:
        """Let what is shown now fade away over the coming frames."""
        self._dissolve_for = seconds if self._shown else 0

    @property
    def dissolving(self) -> bool:
        return self._old is not None or self._put_off

    def show(
        self, surface: pygame.Surface, marks: list[Mark], now: float = 0, until: float = math.inf
    ) -> bool:
        """Bring `surface` up to date. False if it already was.

        A new screen has more pictures than one frame can paint. So while the old one still hides
        it, painting stops at the `perf_counter` time `until`, and the rest join in later frames.
        """
        if self._dissolve_for and marks:
            self._ready(marks[0].picture, until)  # the felt, by far the slowest
        # If that and laying it out have used this frame up, the dissolve starts in the next.
        self._put_off = bool(self._dissolve_for) and not self._put_off and perf_counter() > until
        if self._put_off:
            return False
        if self._dissolve_for:
            self._old = surface.copy(), now - _HEAD_START, self._dissolve_for
            self._dissolve_for = 0
        if self._old is None:
            return self._patch(surface, marks)
        old, began, seconds = self._old
        if (done := progress(now, began, seconds)) < 1:
            marks = [mark for mark in marks if self._ready(mark.picture, until)]
        self.forget()
        self._patch(surface, marks)
        if done < 1:
            old.set_alpha(round(255 * (1 - done)))
            surface.blit(old)
        else:
            self._old = None
        return True

    def _ready(self, picture: Picture, until: float) -> bool:
        paint, args, _, stretch, angle, stroke = picture
        if not stroke and perf_counter() < until:
            self._image(picture)
            return True
        if stretch or angle:
            return (paint, args, stretch, angle) in self._passing
        return bool(stroke) or (paint, args) in self._kept

    def _image(self, picture: Picture) -> pygame.Surface:
        paint, args, _, stretch, angle, _ = picture
        assert paint is not None
        source = self._kept.get((paint, args), lambda: paint(*args))
        if not (stretch or angle):
            return source
        key = (paint, args, stretch, angle)
        return self._passing.get(key, lambda: _warp(source, stretch, angle))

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
        if picture.stroke:
            picture.stroke(surface, area, *picture.args)
            return
        image, alpha = self._image(picture), picture.alpha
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
