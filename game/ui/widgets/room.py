"""Finds room on a screen for something that must cover nothing else."""

import math
from collections.abc import Iterator, Sequence

import pygame


def nearest_room(
    wanted: pygame.Rect, window: pygame.Rect, taken: Sequence[pygame.Rect]
) -> pygame.Rect | None:
    """Return the place closest to `wanted`, and of its size, that touches nothing taken.

    >>> Rect = pygame.Rect
    >>> nearest_room(Rect(40, 0, 20, 10), Rect(0, 0, 100, 15), [Rect(0, 0, 70, 10)])
    Rect(70, 0, 20, 10)
    """
    tops = {wanted.top, window.top, *(rect.bottom for rect in taken)}
    tops |= {rect.top - wanted.height for rect in taken}
    rows = (pygame.Rect(window.left, top, window.width, wanted.height) for top in sorted(tops))
    places = (
        wanted.clamp(gap)
        for row in rows
        if window.contains(row)
        for gap in _gaps(row, taken)
        if gap.width >= wanted.width
    )
    return min(places, key=lambda place: math.dist(place.topleft, wanted.topleft), default=None)


def _gaps(row: pygame.Rect, taken: Sequence[pygame.Rect]) -> Iterator[pygame.Rect]:
    """Yield the free stretches of a row, from left to right."""
    left = row.left
    across = sorted((taken[nth].left, taken[nth].right) for nth in row.collidelistall(taken))
    for start, end in (*across, (row.right, row.right)):
        if start > left:
            yield pygame.Rect(left, row.top, min(start, row.right) - left, row.height)
        left = max(left, end)
