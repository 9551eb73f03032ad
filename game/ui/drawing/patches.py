"""Finds the patches: the rectangles in which a frame differs from the one before."""

from itertools import takewhile
from operator import eq

import pygame

from game.ui.widgets.box import Area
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
