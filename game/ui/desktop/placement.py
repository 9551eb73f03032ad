"""Keeps the window's size, place, maximising and full screen in step with the settings."""

import math
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect

from game.store.profile import Profile
from game.store.settings import Settings
from game.ui.art.look import SMALLEST
from game.ui.desktop import native
from game.ui.desktop.native import TITLE, Flag

_MARGIN = 8  # around a window that had to be made to fit
_OVERHANG = 16  # one snapped to an edge can reach this far past it
_FARTHEST = 1_000_000


def opening_frame(settings: Settings, areas: Sequence[Rect]) -> Rect:
    """Return where the window was left, as nearly as these monitors allow.

    The main one is first.
    """
    size = settings.window_width, settings.window_height + TITLE
    place = _read_place(settings.window_place)
    if not areas:
        return Rect(place or (0, 0), size)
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
    return max(areas or [frame], key=lambda area: area.clip(frame).w * area.clip(frame).h)


def _read_place(place: str) -> tuple[int, int] | None:
    try:
        x, y = map(int, place.split(","))
    except ValueError:
        return None
    return (x, y) if max(abs(x), abs(y)) < _FARTHEST else None


# A desktop reports one change in several steps, such as a new size and only then "maximised".
_SETTLING = 0.4
_LOOK_EVERY = 1.0  # seconds; SDL has no event for a new resolution, nor on macOS for a monitor
_CHANGES = {pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN}
_CHANGES |= {pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED}


class Placement:
    """Stores where the player puts the window, and refits it when the monitors change.

    The settings hold the ordinary window's size and place, even while it is maximised.
    """

    def __init__(self, window: pygame.Window, profile: Profile) -> None:
        self._window, self._profile = window, profile
        self._driver = pygame.display.get_driver()
        self._full_screen = False
        self._by_the_desktop = False  # it went full screen without being asked
        self._still_for = self._since_look = 0.0
        self._areas = native.usable_areas()  # as last seen
        self._fitted_to = self._areas
        self._has_settings = profile.has_settings
        if not profile.settings.maximised:
            self._bring_into_view()  # on X11 the window was opened before its panels were known

    def notice(self, event: pygame.Event) -> None:
        """Start waiting for the window to be still again, if this event moved or resized it."""
        if event.type in _CHANGES:
            self._still_for = 0.0

    def advance(self, seconds: float) -> bool:
        """Let time pass, and return whether the desktop has switched full screen meanwhile."""
        self._still_for += seconds
        self._watch_monitors(seconds)
        if self._profile.has_settings and not self._has_settings:  # the store was locked at first
            self._has_settings, self._still_for = True, 0.0
            self._put(opening_frame(self._profile.settings, self._areas))
            if self._profile.settings.maximised:
                self._window.maximize()
        if self._still_for < _SETTLING or self._profile.settings.full_screen != self._full_screen:
            return False
        before = self._full_screen
        if self._areas != self._fitted_to and self._is_ordinary():
            self._bring_into_view()
        self.remember()
        self.obey()
        self._still_for = -math.inf if self._full_screen == before else 0.0
        return self._full_screen != before

    def remember(self) -> None:
        """Make the settings follow the window."""
        flags = native.flags(self._window)
        if flags is None or flags & (Flag.MINIMISED | Flag.HIDDEN) or not self._has_settings:
            return
        if (full_screen := Flag.FULL_SCREEN in flags) != self._full_screen:
            self._profile.change(full_screen=full_screen)
            self._by_the_desktop |= full_screen
        frame = self._frame()
        if not full_screen and not self._full_screen:
            self._profile.change(maximised=Flag.MAXIMISED in flags)
        if full_screen or self._full_screen or Flag.MAXIMISED in flags:
            areas = native.usable_areas()
            ordinary, here = opening_frame(self._profile.settings, areas), area_under(frame, areas)
            if area_under(ordinary, areas) != here:  # it has been sent to another monitor
                self._remember_place(centred(ordinary.size, here))
        else:
            width, height = map(max, self._window.size, SMALLEST)
            self._profile.change(window_width=width, window_height=height)
            self._remember_place(frame)

    def obey(self) -> None:
        """Make the window follow the full-screen setting."""
        if self._profile.settings.full_screen == self._full_screen:
            return
        if not self._full_screen and self._still_for > 0:
            self.remember()  # a move that has not settled yet
        self._full_screen, self._still_for = not self._full_screen, 0.0
        with suppress(pygame.error):  # some desktops refuse, and the setting then goes back
            self._fill_the_screen() if self._full_screen else self._leave_full_screen()

    def _fill_the_screen(self) -> None:
        if self._driver == "x11" and self._profile.settings.maximised:
            self._window.maximize()  # SDL may have lost track, and would then not restore it
            self._window.restore()  # or the ordinary window's place is lost
        self._window.set_fullscreen(desktop=True)

    def _leave_full_screen(self) -> None:
        self._window.set_windowed()
        maximised = self._profile.settings.maximised
        if {"windows": maximised, "x11": maximised or self._by_the_desktop}.get(self._driver):
            # SDL has taken the whole screen, or the maximised border, for the ordinary window's.
            self._window.restore()
            self._put(opening_frame(self._profile.settings, native.usable_areas()))
        self._by_the_desktop = False
        if maximised:
            self._window.maximize()

    def _watch_monitors(self, seconds: float) -> None:
        self._since_look += seconds
        if self._since_look >= _LOOK_EVERY:
            self._since_look = 0.0
            if (areas := native.usable_areas()) != self._areas:
                self._areas, self._still_for = areas, 0.0

    def _is_ordinary(self) -> bool:
        """Say whether the game may place the window. In any other state the desktop does."""
        flags = native.flags(self._window) or Flag(0)
        placed = Flag.FULL_SCREEN | Flag.MAXIMISED | Flag.MINIMISED | Flag.HIDDEN
        return not (self._full_screen or flags & placed)

    def _bring_into_view(self) -> None:
        frame, self._fitted_to = self._frame(), self._areas
        # Wayland allows no placing. macOS does it itself, and SDL misses its new monitors.
        may_move = self._areas and self._driver not in ("wayland", "cocoa")
        if may_move and (better := fitted(frame, self._areas)) != frame:
            self._put(better)

    def _frame(self) -> Rect:
        (x, y), (width, height) = self._window.position, self._window.size
        left, top = native.border(self._window)
        return Rect(x - left, y - top, width, height + TITLE)

    def _put(self, frame: Rect) -> None:
        left, top = native.border(self._window)
        self._window.size = frame.w, max(1, frame.h - TITLE)
        self._window.position = frame.x + left, frame.y + top

    def _remember_place(self, frame: Rect) -> None:
        if self._driver != "wayland":  # which tells no window where it is
            self._profile.change(window_place=f"{frame.x},{frame.y}")
