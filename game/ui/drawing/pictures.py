"""Paints pictures into surfaces, and caches them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import TIMEOUT_MAX, Thread
from time import perf_counter

import pygame

from game.ui.widgets.box import Picture

# What the caches may hold, in windowfuls of pixels.
_KEPT, _PASSING = 2.6, 0.5


class _Cache:
    """Keeps surfaces up to a number of pixels. The least recently used go first."""

    def __init__(self, pixels: float) -> None:
        self._room = pixels
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._room -= surface.width * surface.height
        while self._room < 0 and len(self._surfaces) > 1:
            _, old = self._surfaces.popitem(last=False)
            self._room += old.width * old.height
        return surface


class Pictures:
    """Holds the surfaces that have been painted for one window size."""

    def __init__(self, size: tuple[int, int]) -> None:
        windowful = max(size[0] * size[1], 1_000_000)  # a small window's panels cover more of it
        self._kept, self._passing = _Cache(windowful * _KEPT), _Cache(windowful * _PASSING)
        self._aside: dict[Hashable, tuple[Thread, list[pygame.Surface]]] = {}

    def paint_aside(self, picture: Picture) -> None:
        """Start painting on another thread. Only the felt may, as it shares no surface or font."""
        paint, args = key = picture.paint, picture.args
        if paint is None or key in self._kept or key in self._aside:
            return
        painted: list[pygame.Surface] = []

        def work() -> None:
            with suppress(Exception):  # `image` will try again, and raise it
                painted.append(paint(*args))

        thread = Thread(target=work)
        self._aside = {key: (thread, painted)}
        thread.start()

    def ready(self, picture: Picture, until: float) -> bool:
        """Say whether a picture is painted, painting it if `perf_counter` is short of `until`."""
        paint, args, _, stretch, angle, stroke = picture
        if stroke:
            return True
        if aside := self._aside.get((paint, args)):
            aside[0].join(min(max(0, until - perf_counter()), TIMEOUT_MAX))
            return not aside[0].is_alive()
        if perf_counter() < until:
            self.image(picture)
            return True
        if stretch or angle:
            return (paint, args, stretch, angle) in self._passing
        return (paint, args) in self._kept

    def image(self, picture: Picture) -> pygame.Surface:
        """Return a picture's surface, and paint it first if need be."""
        paint, args, _, stretch, angle, _ = picture
        assert paint is not None
        source = self._kept.get((paint, args), lambda: self._collect((paint, args)) or paint(*args))
        if not (stretch or angle):
            return source
        return self._passing.get((paint, args, stretch, angle), lambda: self._warp(picture, source))

    def _warp(self, picture: Picture, source: pygame.Surface) -> pygame.Surface:
        if not picture.stretch:
            return _turn(source, picture.angle)
        turned = self.image(picture._replace(stretch=None))  # a bouncing card meets an angle again
        across, down = picture.stretch[0] / source.width, picture.stretch[1] / source.height
        size = round(turned.width * across), round(turned.height * down)
        return pygame.transform.smoothscale(turned, size)

    def _collect(self, key: Hashable) -> pygame.Surface | None:
        if key not in self._aside:
            return None
        thread, painted = self._aside.pop(key)
        thread.join()
        return painted[0] if painted else None


def _turn(image: pygame.Surface, angle: float) -> pygame.Surface:
    # Turning smooths only inside a picture, so its edge needs a clear margin of its own colour.
    edge = image.get_at((image.width // 2, min(1, image.height - 1)))
    framed = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    framed.fill((edge.r, edge.g, edge.b, 0))
    framed.blit(image, (2, 2))
    return pygame.transform.rotozoom(framed, angle, 1)
