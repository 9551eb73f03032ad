"""Draws marks on the window, repainting only where they differ from the last frame's."""

import math
from contextlib import suppress
from itertools import takewhile
from operator import eq
from threading import Thread
from time import perf_counter

import pygame

from game.ui.art.shapes import lay_felt
from game.ui.drawing.pictures import Pictures
from game.ui.drawing.timing import progress
from game.ui.widgets.box import Area, Picture
from game.ui.widgets.view import Mark

_BANDS = 9  # a patch keeps within one, or a few cards in the air would join up to fill the window
_NEAR = 32  # pixels between two changes that are quicker to repaint than to leave out


def patches_between(old: list[Mark], new: list[Mark], window: pygame.Rect) -> list[pygame.Rect]:
    """Return rectangles that cover every difference. None overlap, or a shadow would double."""
    changes = [pygame.Rect(area) for area in sorted(_changes(old, new))]
    strokes = any(mark.picture.stroke for mark in new)  # each patch would draw them anew
    height = window.height // (1 if strokes else _BANDS) + 1
    patches: list[pygame.Rect] = []
    for top in range(0, window.height, height):
        band = pygame.Rect(0, top, window.width, height).clip(window)
        row: list[pygame.Rect] = []
        for change in band.collideobjectsall(changes):
            if row and change.left <= row[-1].right + _NEAR:
                row[-1].union_ip(change.clip(band))
            else:
                row.append(change.clip(band))
        patches += row
    return patches


def _changes(old: list[Mark], new: list[Mark]) -> set[Area]:
    """Return the areas of the marks that have come, gone, or moved in the stack."""
    alike = sum(takewhile(bool, map(eq, old, new)))  # the table under a dragged card, say
    places: dict[Mark, list[int]] = {}
    for place, mark in enumerate(old[alike:], alike):
        places.setdefault(mark, []).append(place)
    changed, highest = set(), -1
    for mark in new[alike:]:
        if (was := places.get(mark)) and (place := was.pop(0)) > highest:
            highest = place
        else:
            changed.add(mark.area)
    return changed | {mark.area for mark, left in places.items() if left}


_HEAD_START = 1 / 60  # so that even the first frame of a dissolve has changed
_OVERTIME = 0.004  # seconds past the time for painting that still leave room to blend a frame
# Seconds more for painting during a dissolve. Cards in flight need new pictures in every frame,
# and its last frame must paint all that is left.
_CATCHING_UP = 0.007
_LONGEST_WAIT = 12  # frames for a new screen's pictures, since a moving one always has more


class Screen:
    """Draws the frames for one window size. The first mark is always the felt, or background."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._pictures = Pictures(size)
        self._shown: list[Mark] = []
        self._shown_on: pygame.Surface | None = None  # the window, or in a dissolve `_new`
        self.patches: list[pygame.Rect] = []  # where the last frame changed the window
        self._dissolve_for: float | None = 0  # None unless a new screen is on its way
        self._waited = 0
        self._old = self._new = pygame.Surface((0, 0))  # the two sides of a dissolve
        self._fading: tuple[float, float] | None = None  # its start and seconds
        self._before_resize: pygame.Surface | None = None
        self._blank = True

    def resized(self, size: tuple[int, int]) -> "Screen":
        """Return the screen that takes over at a new size. This one cannot be used again."""
        screen = Screen(size)
        screen._before_resize = self._before_resize
        if self._shown:
            screen._before_resize = frame = self._pictures.image(self._shown[0].picture)
            self._paint(frame, self._shown[1:], [frame.get_rect()])
        return screen

    def stretch(self, surface: pygame.Surface) -> bool:
        """Fill a window that has just been resized with its last frame. False at any other time."""
        if not (self._blank and self._before_resize):
            return False
        pygame.transform.scale(self._before_resize, surface.size, surface)
        self._blank, self.patches = False, [surface.get_rect()]
        return True

    def forget(self) -> None:
        """Repaint everything next time."""
        self._shown_on = None

    def dissolve(self, seconds: float) -> None:
        """Fade out what is shown now over the coming frames, or with 0 seconds cut from it."""
        self._dissolve_for = seconds if self._shown else 0

    @property
    def dissolving(self) -> bool:
        return self._fading is not None or self._waited > 0

    def show(
        self, surface: pygame.Surface, marks: list[Mark], now: float = 0, until: float = math.inf
    ) -> bool:
        """Bring `surface` up to date. False if it has not changed.

        A new screen has more pictures than one frame can paint. So while the old one still hides
        it, painting stops at the `perf_counter` time `until`, and the rest join in later frames.
        """
        if self._blank and marks and not self._before_resize:
            self._show_first(surface, marks)
            return True
        if self._dissolve_for is not None:
            until = math.inf if self._blank else until
            if not self._prepare(surface, marks, until) and self._waited < _LONGEST_WAIT:
                self._waited += 1
                return False
            if self._dissolve_for:
                self._fading = now - _HEAD_START, self._dissolve_for
                self._old.blit(surface)
            self._dissolve_for = self._before_resize = None
            self._waited, self._blank = 0, False
        if self._fading is None:
            self.patches = self._patch(surface, marks)
            return bool(self.patches)
        done = progress(now, *self._fading)
        self._patch(self._new, self._painted(marks, until + _CATCHING_UP) if done < 1 else marks)
        self.patches = [surface.blit(self._new)]
        if done < 1:
            self._old.set_alpha(round(255 * (1 - done)))
            surface.blit(self._old)
        else:
            self._fading, self._shown_on = None, surface
            self._old = self._new = pygame.Surface((0, 0))
        return True

    def _show_first(self, surface: pygame.Surface, marks: list[Mark]) -> None:
        """Draw the launch's frame, with the felt laid straight on the window: a copy is slow."""
        felt, *others = marks

        def lay() -> None:
            with suppress(Exception):  # painting the copy will raise it
                lay_felt(surface, *felt.picture.args[2:])

        thread = Thread(target=lay)
        thread.start()
        try:
            self._painted(marks, math.inf)
        finally:
            thread.join()
        self.patches = [surface.get_rect()]
        self._paint(surface, others, self.patches)
        self._shown, self._shown_on, self._blank = marks, surface, False
        self._waited = 1  # for that copy, as a cut would

    def _prepare(self, surface: pygame.Surface, marks: list[Mark], until: float) -> bool:
        """Paint for a new screen. A dissolve can start with the felt alone; a cut needs it all."""
        if not marks:
            return True
        felt = marks[0].picture
        self._pictures.paint_aside(felt)
        if self._dissolve_for:
            if not self._waited and perf_counter() >= until:  # laying it out took the whole frame
                return False
            if self._old.size != surface.size:
                self._old = pygame.Surface(surface.size, pygame.SRCALPHA)  # it blends quicker so
                self._new = pygame.Surface(surface.size, 0, surface)
        painted = self._painted(marks, until)
        if not self._pictures.ready(felt, until):
            return False
        if not self._dissolve_for:
            return len(painted) == len(marks)
        if self._shown_on is self._new:
            return True
        self._patch(self._new, painted)
        return perf_counter() < until + _OVERTIME

    def _painted(self, marks: list[Mark], until: float) -> list[Mark]:
        """Return the felt, and those of the other marks that can be painted by `until`."""
        return [*marks[:1], *(m for m in marks[1:] if self._pictures.ready(m.picture, until))]

    def _patch(self, surface: pygame.Surface, marks: list[Mark]) -> list[pygame.Rect]:
        whole, intact = surface.get_rect(), surface is self._shown_on
        patches = patches_between(self._shown, marks, whole) if intact else [whole]
        self._shown, self._shown_on = marks, surface
        self._paint(surface, marks, patches)
        return patches

    def _paint(
        self, surface: pygame.Surface, marks: list[Mark], patches: list[pygame.Rect]
    ) -> None:
        for area, picture, clip in marks:
            rect = pygame.Rect(area)
            if hits := rect.collideobjectsall(patches):
                self._draw(surface, rect, picture, [h.clip(clip) for h in hits] if clip else hits)
        surface.set_clip(None)

    def _draw(
        self, surface: pygame.Surface, area: pygame.Rect, picture: Picture, clips: list[pygame.Rect]
    ) -> None:
        if picture.stroke:
            for clip in clips:
                surface.set_clip(clip)
                picture.stroke(surface, area, *picture.args)
            return
        image = self._pictures.image(picture)
        place = image.get_rect(center=area.center)
        if faded := picture.alpha < 255:
            image.set_alpha(picture.alpha)
        for clip in clips:
            surface.set_clip(clip)
            surface.blit(image, place)
        if faded:
            image.set_alpha(255)
