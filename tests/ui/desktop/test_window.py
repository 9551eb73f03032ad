"""The loop itself, on SDL's dummy display."""

import ctypes
import gc
import subprocess
import sys
import threading
import time
import weakref
from unittest.mock import Mock

import pygame
import pytest

from game.classic.places import Places
from game.classic.screens import opening
from game.engine.history import new_game
from game.modes import routes
from game.store.profile import Profile
from game.store.settings import CHOICES
from game.ui import dispatch, frames
from game.ui.desktop import live_resize, native, system
from game.ui.desktop.system import poll_for_event, sdl
from game.ui.desktop.window import Window
from game.ui.input.bindings import Do
from game.ui.input.controls import Controls
from game.ui.input.gamepads import Gamepads
from tests.games import ROOT
from tests.player import display, key_event


@pytest.fixture
def window(data_dir):
    display()
    profile = Profile(data_dir)
    profile.change(window_width=9000, window_height=9000)
    window = Window(profile)
    window.app.go(routes.MENU)
    threshold = gc.get_threshold()
    yield window
    gc.set_threshold(*threshold)
    window.app.sounds.wait()
    window.window.destroy()
    profile.close()


def test_a_saved_window_larger_than_the_screen_is_made_to_fit(window):
    screen = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    assert screen.contains((0, 0), window.window.size)


def test_a_key_changes_the_very_next_frame(window):
    pygame.event.post(key_event("return"))
    for _ in range(20):
        window.frame(0.1, 0)
    before = pygame.image.tobytes(window.window.get_surface(), "RGB")
    pygame.event.post(key_event("d"))
    window.frame(1 / 60, 0)
    assert pygame.image.tobytes(window.window.get_surface(), "RGB") != before


def test_the_desktop_is_sent_every_change_but_not_the_whole_window(window, monkeypatch):
    surface, areas = window.window.get_surface(), []
    desktop = surface.copy()

    def flip(_window, patches):
        desktop.blits((surface, patch, patch) for patch in patches)
        areas.append(sum(patch.width * patch.height for patch in patches))

    monkeypatch.setattr(system, "flip", flip)
    opening.start(window.app, new_game(1))
    for key in ("d", "d", "escape", "escape", "u"):
        pygame.event.post(key_event(key))
        pygame.event.post(key_event(key, pygame.KEYUP))
        for _ in range(12):
            window.frame(0.05, time.perf_counter())
            assert pygame.image.tobytes(desktop, "RGB") == pygame.image.tobytes(surface, "RGB")
    assert min(areas) < surface.width * surface.height / 4


def test_garbage_waits_for_a_still_frame_but_not_for_ever(window):
    class Garbage:
        def __init__(self):
            self.circle = self

    def survives(objects):
        gc.collect()
        garbage = weakref.ref(Garbage())
        more = [Garbage() for _ in range(objects)]
        return more and garbage() is not None

    def collects_after(seconds):
        window.frame(seconds, 0)
        return not survives(2000)

    opening.start(window.app, new_game(1))
    for _ in range(2):
        pygame.event.post(key_event("d"))
        pygame.event.post(key_event("d", pygame.KEYUP))
        assert not collects_after(1 / 60)
        assert not survives(50_000)
        assert any(collects_after(0.1) for _ in range(30))


def test_the_next_deal_is_looked_for_only_with_time_to_spare(player):
    for _ in range(2000):
        frames.think(player.app, until=0)
    assert all(grade in player.app.jobs for grade in CHOICES["difficulty"])
    assert not player.think().app.jobs


def test_play_goes_on_while_an_idle_sound_device_closes(window, monkeypatch):
    drained, closed_on, close = threading.Event(), [], pygame.mixer.quit

    def close_slowly():
        closed_on.append(threading.current_thread())
        drained.wait(5)
        close()

    def draw():
        pygame.event.post(key_event("d"))
        window.frame(1 / 60, 0)

    monkeypatch.setattr(pygame.mixer, "quit", close_slowly)
    opening.start(window.app, new_game(1))
    draw()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    for _ in range(100):
        window.frame(0.25, 0)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    draw()
    drained.set()
    window.app.sounds.wait()
    assert closed_on not in ([], [threading.main_thread()])
    assert not pygame.mixer.get_init()
    draw()
    assert window.app.profile[Places].current.game.moves == "ddd"
    assert pygame.mixer.get_init()


def test_a_key_pressed_while_the_loop_polls_is_not_lost(window):
    window.frame(0, 0)
    pygame.event.clear()
    threading.Timer(0.05, pygame.event.post, [key_event("return")]).start()
    poll_for_event(30)
    window.frame(0, 0)
    assert window.app.at(routes.TUTORIAL)


def test_a_gamepad_is_plugged_in_and_pulled_mid_game(player):
    """With one of SDL's virtual devices, which goes through its whole controller layer."""
    library, pads = sdl(), Gamepads()
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    library.SDL_JoystickOpen.restype = ctypes.c_void_p

    def pump():
        for event in pygame.event.get() + pygame.event.get():
            pads.notice(event)
            dispatch.handle(player.app, event)

    player.open("1")
    for moves in ("d", "dd"):
        index = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        pump()
        stick = ctypes.c_void_p(library.SDL_JoystickOpen(index))
        library.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_X, 1)
        pump()
        library.SDL_JoystickDetachVirtual(index)  # with the button still down
        pump()
        assert player.wait(1).game.moves == moves


@pytest.mark.parametrize(
    ("key", "mod", "types", "does", "typed"),
    [
        ("return", pygame.KMOD_LALT, "\r", Do.FULL_SCREEN, ""),
        ("return", pygame.KMOD_RALT, "\r", Do.FULL_SCREEN, ""),
        ("return", pygame.KMOD_RALT | pygame.KMOD_LCTRL, "\r", Do.FULL_SCREEN, ""),
        ("f", pygame.KMOD_LCTRL | pygame.KMOD_LGUI, "f", Do.FULL_SCREEN, ""),
        ("space", pygame.KMOD_RALT, "", Do.NOTHING, ""),  # Windows' own menu
        ("d", pygame.KMOD_LALT, "d", Do.NOTHING, ""),
        ("3", pygame.KMOD_RALT | pygame.KMOD_LCTRL, "#", Do.NOTHING, "#"),  # AltGr on AZERTY
        ("n", pygame.KMOD_MODE, "ń", Do.NOTHING, "ń"),
        ("q", pygame.KMOD_LALT | pygame.KMOD_LCTRL, "@", Do.NOTHING, ""),  # Windows' other AltGr
    ],
)
def test_keys_with_alt(key, mod, types, does, typed):
    display()
    event = key_event(key)
    event.mod, event.unicode = mod, types
    action = Controls().read(event, 0, 1)
    assert ((action.name, action.text) if action else (Do.NOTHING, "")) == (does, typed)


def test_a_gamepad_in_use_holds_off_the_screensaver(window, monkeypatch):
    monkeypatch.setattr("gc.freeze", Mock())
    window.settle_in()
    pygame.display.set_allow_screensaver(True)

    def allowed_after(seconds, kind=pygame.USEREVENT, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        window.frame(0, 0)
        window.frame(seconds, 0)
        return pygame.display.get_allow_screensaver()

    stick = {"kind": pygame.CONTROLLERAXISMOTION, "axis": pygame.CONTROLLER_AXIS_RIGHTX}
    assert allowed_after(1, **stick, value=900), "a drifting stick is nobody"
    assert not allowed_after(500, **stick, value=-30000)
    assert not allowed_after(500, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_B)
    assert allowed_after(200)
    for leaving in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
        assert not allowed_after(1, **stick, value=30000)
        assert allowed_after(0, leaving)


def test_the_dock_gets_one_large_icon_before_any_frame(data_dir, monkeypatch):
    icons = []

    class Watched(pygame.Window):
        def set_icon(self, icon):
            icons.append(icon.size)

    display()
    monkeypatch.setattr(pygame, "Window", Watched)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr("gc.freeze", Mock())
    window = Window(profile := Profile(data_dir))
    at_once = list(icons)
    window.settle_in()
    window.window.destroy()
    profile.close()
    assert at_once == icons == [(512, 512)]


def test_windows_timer_draws_in_a_drag_and_an_error_waits_for_its_end(monkeypatch):
    timers = []
    user32 = Mock(
        SetTimer=lambda _window, _id, after, call: timers.append((after, call)),
        KillTimer=lambda *_: timers.clear(),
    )
    monkeypatch.setattr(live_resize, "Library", lambda _name: user32)
    draw = Mock(side_effect=[None, None, ZeroDivisionError])
    live = live_resize.LiveResize(1, draw)
    with live.watching(0.25):
        assert timers[0][0] > 250, "it must not wake a loop that is only resting"
    assert not timers
    with pytest.raises(ZeroDivisionError), live.watching(0):
        while timers:
            timers[0][1](None, 0, 0, 0)
    assert draw.call_count == 3


def test_the_game_plays_where_sdl_cannot_be_reached(window, monkeypatch):
    for module in (native, system):
        monkeypatch.setattr(module, "sdl", Mock(side_effect=OSError))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr("gc.freeze", Mock())
    window.settle_in()
    pygame.event.post(key_event("return"))
    window.frame(1, 0)
    assert window.app.at(routes.TUTORIAL)


def test_a_script_can_take_main_from_the_launcher_and_keep_its_collector():
    script = "import gc; from main import main; print(gc.isenabled()); main(['--version'])"
    said = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert said.split()[0] == "True"


def test_moves_are_saved_from_the_first_frame_on(data_dir, launch):
    script = (
        "import os, time; from game.cli import main; from game.ui.desktop.window import Window\n"
        "def play(self):\n"
        "    self.first_frame(); self.app.scene.hand.take('d')\n"
        "    while not self.app.profile.caught_up: time.sleep(0.01)\n"
        "    os._exit(0)\n"
        "Window.loop = play; main(['--deal', '617'])"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, timeout=30)
    assert launch().game.moves == "d"


def test_an_unexpected_error_saves_the_game_and_names_its_log(data_dir, launch):
    script = (
        "import sys; from game.cli import main; from game.ui.desktop.window import Window\n"
        "def fail(self): self.app.scene.hand.take('d'); raise ZeroDivisionError('a bug')\n"
        "Window.loop = fail; sys.exit(main(['--deal', '617']))"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    (log,) = (data_dir / "logs").iterdir()
    assert run.returncode == 1
    assert str(log) in run.stderr
    assert "Traceback" not in run.stderr
    assert "a bug" in log.read_text()
    assert launch().game.moves == "d"
