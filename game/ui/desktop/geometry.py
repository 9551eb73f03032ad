"""Works out where a window can go.

Lengths are in the desktop's points. A frame is the window with its title bar, and an area is the
usable part of a monitor.
"""

from collections.abc import Sequence

from pygame import Rect

from game.profile.settings import Settings

TITLE = 32  # a title bar's height, for before there is one to measure
_MARGIN = 8  # around a window that had to be made to fit
_OVERHANG = 16  # one snapped to an edge can reach this far past it
_FARTHEST = 1_000_000


def opening_frame(settings: Settings, areas: Sequence[Rect]) -> Rect:
    """Return where the window was left, as nearly as these monitors allow.

    The main one is first.
    """
    size = settings.window_width, settings.window_height + TITLE
    place = _read_place(settings.window_place)
    return fitted(Rect(place, size), areas) if place else centred(size, areas[0])


def fitted(frame: Rect, areas: Sequence[Rect]) -> Rect:
    """Return the frame unchanged if it all shows, even across monitors, or else moved onto one."""
    inner = frame.inflate(-2 * _OVERHANG, -2 * _OVERHANG)
    corners = inner.topleft, inner.topright, inner.bottomleft, inner.bottomright
    if all(any(area.collidepoint(corner) for area in areas) for corner in corners):
        return frame
    area = area_under(frame, areas)
    shrunk = centred(frame.size, area)
    return Rect(frame.topleft, shrunk.size).clamp(area) if frame.colliderect(area) else shrunk


def centred(size: tuple[int, int], area: Rect) -> Rect:
    """Return a frame of this size in the middle of an area, shrunk if it would not fit."""
    frame = Rect(0, 0, min(size[0], area.w - 2 * _MARGIN), min(size[1], area.h - 2 * _MARGIN))
    return frame.move_to(center=area.center)


def area_under(frame: Rect, areas: Sequence[Rect]) -> Rect:
    """Return the area that holds most of the frame, or the main one if none holds any."""
    return max(areas, key=lambda area: area.clip(frame).w * area.clip(frame).h)


def _read_place(place: str) -> tuple[int, int] | None:
    try:
        x, y = map(int, place.split(","))
    except ValueError:
        return None
    return (x, y) if max(abs(x), abs(y)) < _FARTHEST else None
