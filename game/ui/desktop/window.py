"""Opens the window and runs the loop."""

import gc
import math
import os
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib import import_module
from pkgutil import walk_packages
from random import Random

import pygame

from game.coach.task import Task, finish
from game.features import FEATURES
from game.i18n.message import _
from game.modes import routes
from game.modes.routes import Route
from game.resources import ASSETS
from game.store.folders import write_log
from game.store.profile import Profile
from game.store.settings import Settings
from game.store.words import nothing_saved
from game.ui import dispatch, frames
from game.ui.app import App
from game.ui.art.look import SMALLEST
from game.ui.art.shapes import paint_drawing
from game.ui.desktop import native, system
from game.ui.desktop.clipboard import take_drops
from game.ui.desktop.live_resize import LiveResize
from game.ui.desktop.native import TITLE
from game.ui.desktop.placement import Placement, opening_frame
from game.ui.input.gamepads import Gamepads
from game.ui.jobs import Jobs

_ICON, _DOCK_ICON = 64, 512
_PAINTING_TIME = 0.005  # seconds into a frame, for the pictures of a new screen
# New objects that start a collection. It can take a whole frame, so it waits for a still one.
_GARBAGE_STILL, _GARBAGE_MOVING = 700, 15_000
_THINKING_SHARE = 0.5  # of a frame, drawing included; the rest is slack for a long search step
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the first click on an unfocused window is lost
    "SDL_TOUCH_MOUSE_EVENTS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class NoDisplay(Exception):
    """Raised when no window can be opened."""


def run(profile: Profile, first: Route, speech: bool) -> int:
    """Play, from the `first` screen, until the player quits. Return the exit status."""
    app = crash = None
    try:
        window = Window(profile)
        app = window.app
        if speech:
            app.change(speech=True)
        if first != routes.MENU:
            app.go_through(routes.MENU)
        app.go(first)
        window.loop()
    except NoDisplay as error:
        print(f"doublets: cannot open a window: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    except Exception as error:
        crash = write_log(error)
    finally:
        if app:
            app.sounds.wait()
            if app.running and (cause := profile.secure()):  # there was no chance to ask
                print(nothing_saved(cause), file=sys.stderr)
        profile.close()
    if crash:
        print(crash, file=sys.stderr)
        with suppress(pygame.error):
            pygame.display.message_box("Doublets", app.look.words(crash) if app else crash, "error")
    pygame.quit()
    return 1 if crash else 0


class Window:
    """Joins the app to a real window: its events, its size and its clock."""

    def __init__(self, profile: Profile) -> None:
        self.window = _open(profile.settings)
        self.app = App(profile, Random())
        self._gamepads: Gamepads | None = None
        self._placement: Placement | None = None
        self._taking_events: Callable[[float], AbstractContextManager[object]] = nullcontext
        self._settling = Jobs()
        self._down_before: set[int] = set()  # keys held since before the focus came
        self._minimised = False
        self._frame = 1 / max([60, *pygame.display.get_desktop_refresh_rates()])
        if profile.settings.full_screen:  # the first frame should not be an ordinary window's
            self._place()
        self._fit()

    def loop(self) -> None:
        """Show frames until the player quits, and sleep whenever nothing is happening."""
        self.first_frame()
        app, last = self.app, time.perf_counter()
        while app.running:
            now = time.perf_counter()
            had_input = self.frame(now - last, now)
            last = now
            if (
                had_input
                or self._settling
                or frames.thinking(app)
                or (app.stale and not self._minimised)
            ):
                time.sleep(max(0, now + self._frame - time.perf_counter()))
            else:
                self._rest(frames.can_rest(app))
        self._place().remember()

    def _rest(self, seconds: float) -> None:
        with self._taking_events(seconds):
            if self._gamepads and self._gamepads.any_open:
                system.poll_for_event(seconds)  # on a gamepad, SDL's wait polls far faster
            else:
                system.wait_for_event(seconds)

    def first_frame(self) -> None:
        """Draw the first frame, and leave the rest of the set-up to the following ones."""
        self._settling.start("set up", self._set_up(), lambda _: None)
        pygame.event.pump()  # for the window's true size; each event would lay the scene out again
        self._listen()
        self._draw()
        self.app.profile.release()

    def settle_in(self) -> None:
        """Finish the set-up at once, for tests and benchmarks."""
        finish(self._set_up())

    def _set_up(self) -> Task[None]:
        self._place()
        yield
        if pygame.display.get_driver() != "cocoa":
            self.window.set_icon(paint_drawing("icon", _ICON, _ICON))
        if pygame.display.get_driver() == "windows":
            self._taking_events = LiveResize(self.window.handle, self._draw).watching
        yield
        self._gamepads = Gamepads()
        yield
        yield from self.app.sounds.get_ready(self.app.profile.settings, self.app.now)
        self.app.go(routes.SHUFFLING)
        yield from _loading()

    def frame(self, seconds: float, began: float) -> bool:
        """Handle events, advance by `seconds` and draw. Return whether there were any events."""
        app = self.app
        gc.set_threshold(_GARBAGE_MOVING)
        # Events fall in the last frame's worth, so what they start has already moved when drawn.
        frames.advance(app, max(0, seconds - self._frame))
        events = self._events()
        if self._gamepads:
            self._gamepads.advance(seconds)
        for event, following in zip(events, [*events[1:], None], strict=False):
            if not (following and event.type == following.type == pygame.MOUSEMOTION):
                self._handle(event)
        if self._down_before:
            self._down_before &= native.keys_down()
        frames.advance(app, min(seconds, self._frame))
        if self._placement and self._placement.advance(seconds):
            app.change()
        if app.stale:
            if self._placement:
                self._placement.obey()
            self._listen()
            self._draw(began + _PAINTING_TIME)
        else:
            gc.set_threshold(_GARBAGE_STILL)
        frames.voice(app)
        until = began + self._frame * _THINKING_SHARE
        if not self._settling:
            frames.think(app, until)
        elif time.perf_counter() < began + self._frame:
            self._settling.work(until)
        return bool(events)

    def _events(self) -> list[pygame.Event]:
        with self._taking_events(0):
            drops = take_drops()
        if drops is None:
            self.app.notify(_("What you dropped cannot be read: its name or text is not in UTF-8."))
        return pygame.event.get(pump=False) + (drops or [])

    def _handle(self, event: pygame.Event) -> None:
        # A key that closed another window is repeated to this one as a fresh press.
        typed = event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)
        if typed and self._down_before and native.keys_down() <= self._down_before:
            return
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._down_before = native.keys_down()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._fit()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimised = False
        if self._gamepads:
            self._gamepads.notice(event)
        if self._placement:
            self._placement.notice(event)
        dispatch.handle(self.app, event)

    def _place(self) -> Placement:
        if not self._placement:
            self._placement = Placement(self.window, self.app.profile)
            self._placement.obey()
        return self._placement

    def _draw(self, until: float = math.inf) -> None:
        self._fit()
        if not self._minimised and frames.draw(self.app, self.window.get_surface(), until):
            system.flip(self.window, self.app.screen.patches)

    def _fit(self) -> None:
        """Make the app follow the window."""
        pixels = self.window.get_surface().size
        self.app.resize(pixels, pixels[0] / self.window.size[0])

    def _listen(self) -> None:
        app = self.app
        if app.wants_text != app.text_input:
            # Off elsewhere, or an input method would swallow the table's keys.
            app.text_input = app.wants_text
            pygame.key.start_text_input() if app.text_input else pygame.key.stop_text_input()


def _open(settings: Settings) -> pygame.Window:
    _set_hints()
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display. The text commands still work; see --help.")
        if pygame.display.get_driver() == "x11":
            # X11 shares the pixels directly; going through OpenGL only adds time and memory.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        window = _new_window(settings)
    except pygame.error as error:
        raise NoDisplay(error) from error
    pygame.font.init()
    pygame.key.stop_text_input()
    return window


def _new_window(settings: Settings) -> pygame.Window:
    driver, icon = pygame.display.get_driver(), None
    frame = opening_frame(settings, _areas())
    size = frame.w, max(1, frame.h - TITLE)
    place = frame.topleft if driver == "x11" else (frame.x, frame.y + TITLE)
    if driver == "cocoa":  # ready beforehand, since a new window puts pygame's icon in the Dock
        icon = pygame.image.load_sized_svg(ASSETS / "icon.svg", (_DOCK_ICON, _DOCK_ICON))
    window = pygame.Window("Doublets", size, place, resizable=True, allow_high_dpi=True)
    if icon:
        window.set_icon(icon)
    density = window.get_surface().width / window.size[0]  # convert_alpha() needs a surface too
    # A small screen, scaled up, has fewer points than the smallest table, but enough pixels.
    width, height = (
        max(min(least, side), math.ceil(least / density))
        for least, side in zip(SMALLEST, size, strict=True)
    )
    window.minimum_size = width, height
    if settings.maximised:
        window.maximize()
    return window


def _areas() -> list[pygame.Rect]:
    sizes = pygame.display.get_desktop_sizes()
    if pygame.display.get_driver() == "x11" and len(sizes) == 1:
        return [pygame.Rect((0, 0), sizes[0])]  # quicker; `Placement` then allows for the panels
    return native.usable_areas()


def _set_hints() -> None:
    """Set the environment variables that SDL reads when its video starts."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # This ties the window to its desktop entry. pygame has set it to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "doublets"


def _loading() -> Task[None]:
    """Import the rest of the game between frames, so that no screen is slow to open."""
    for package in ("coach", "modes", "ui", *FEATURES, "screens"):
        for module in walk_packages(import_module(f"game.{package}").__path__, f"game.{package}."):
            yield
            import_module(module.name)
