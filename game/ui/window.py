"""Opens the window and runs the loop."""

import gc
import os
import sys
import time
from contextlib import suppress
from random import Random

import pygame

from game.engine.history import Game
from game.profile.crash import write_log
from game.profile.profile import Profile
from game.ui import flow
from game.ui.app import App
from game.ui.art.look import SMALLEST
from game.ui.art.shapes import paint_drawing
from game.ui.gamepads import Gamepads
from game.ui.routes import Page
from game.ui.scenes import load_all

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the first click on an unfocused window is lost
    "SDL_TOUCH_MOUSE_EVENTS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_THINKING_SHARE = 0.5  # of a frame, drawing included; the rest is slack for a long search step


class NoDisplay(Exception):
    pass


def run(
    profile: Profile,
    game: Game | None,
    speech: bool,
    puzzle: str | None = None,
    arcade: bool = False,
) -> int:
    """Play until the player quits. Returns the exit status."""
    app = crash = None
    try:
        window = Window(profile)
        app = window.app
        if speech:
            app.change(speech=True)
        app.go(Page.MENU)
        if game:
            flow.open_game(app, game)
        elif puzzle:
            from game.ui.puzzle_flow import open_course

            open_course(app, puzzle)
        elif arcade:
            flow.open_run(app)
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
            app.places.save()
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
        self.window = _open(profile.settings.window_width, profile.settings.window_height)
        self.app = App(profile, Random())
        self._gamepads: Gamepads | None = None
        self._full_screen = False
        self._minimised = False
        self._size = self.window.size
        self._frame = 1 / max(60, *pygame.display.get_desktop_refresh_rates())
        self._fit()

    def loop(self) -> None:
        self.frame(0, time.perf_counter())
        self.settle_in()
        from game.ui import system

        app, last = self.app, time.perf_counter()
        while app.running:
            now = time.perf_counter()
            had_input = self.frame(now - last, now)
            last = now
            if had_input or app.thinking or (app.stale and not self._minimised):
                time.sleep(max(0, now + self._frame - time.perf_counter()))
            elif self._gamepads and self._gamepads.any_open:
                system.poll_for_event(app.can_rest())  # on a gamepad, SDL's wait polls far faster
            else:
                system.wait_for_event(app.can_rest())

    def settle_in(self) -> None:
        """The set-up that the first frame need not wait for."""
        load_all()
        self.window.set_icon(paint_drawing("icon", 64, 64))
        self._gamepads = Gamepads()
        gc.freeze()  # or each full collection walks every module, in the middle of a frame
        gc.enable()

    def frame(self, seconds: float, began: float) -> bool:
        """`seconds` have passed since the last one. Returns whether there were any events."""
        app = self.app
        # Events fall in the last frame's worth, so what they start has already moved when drawn.
        app.advance(max(0, seconds - self._frame))
        events = pygame.event.get()
        for event, following in zip(events, [*events[1:], None], strict=False):
            if not (following and event.type == following.type == pygame.MOUSEMOTION):
                self._handle(event)
        app.advance(min(seconds, self._frame))
        if app.stale:
            self._fit()
            if not self._minimised and app.draw(self.window.get_surface()):
                self.window.flip()
        app.voice()
        app.think(began + self._frame * _THINKING_SHARE)
        return bool(events)

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWSIZECHANGED:
            self._fit()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimised = False
        if self._gamepads:
            self._gamepads.notice(event)
        self.app.handle(event)

    def _fit(self) -> None:
        """Make the window follow the settings, and the app follow the window."""
        app, window = self.app, self.window
        if app.profile.settings.full_screen != self._full_screen:
            self._full_screen = not self._full_screen
            with suppress(pygame.error):  # some desktops refuse; the window is still usable
                window.set_fullscreen(desktop=True) if self._full_screen else window.set_windowed()
        pixels = window.get_surface().size
        app.resize(pixels, pixels[0] / window.size[0])
        if window.size != self._size:
            self._size = window.size
            from game.ui.system import give_back_memory

            give_back_memory()
            if not self._full_screen:
                app.change(window_width=window.size[0], window_height=window.size[1])
        if app.wants_text != app.text_input:
            # Off elsewhere, or an input method would swallow the table's keys.
            app.text_input = app.wants_text
            pygame.key.start_text_input() if app.text_input else pygame.key.stop_text_input()


def _open(width: int, height: int) -> pygame.Window:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # This ties the window to its desktop entry. pygame has set it to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "doublets"
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display. The text commands still work; see --help.")
        if pygame.display.get_driver() == "x11":
            # X11 shares the pixels directly; going through OpenGL only adds time and memory.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        across, down = pygame.display.get_desktop_sizes()[0]
        if width >= across or height >= down:  # the title bar needs room too
            width, height = min(width, across * 9 // 10), min(height, down * 9 // 10)
        size = (max(width, SMALLEST[0]), max(height, SMALLEST[1]))
        window = pygame.Window("Doublets", size, resizable=True, allow_high_dpi=True)
        window.minimum_size = SMALLEST
        window.get_surface()  # convert_alpha() needs one to exist
    except pygame.error as error:
        raise NoDisplay(error) from error
    pygame.font.init()
    pygame.key.stop_text_input()
    return window
