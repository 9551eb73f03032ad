"""The window opens where it can be seen, and comes back as it was left."""

import time
from unittest.mock import Mock

import pygame
import pytest
from pygame import Rect

from bench.desktop import GAME, PATIENCE, Desktop, wait_for
from game.store.profile import Profile
from game.store.settings import Settings
from game.ui.desktop import native
from game.ui.desktop.native import TITLE
from game.ui.desktop.placement import Placement, opening_frame
from game.ui.desktop.window import Window
from tests.player import display
from tests.profiles import Stored

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-1280, 200, 1280, 720)


def opened(place, *areas):
    return opening_frame(Settings(window_width=800, window_height=600, window_place=place), areas)


@pytest.mark.parametrize("place", ["100,50", "-1200,220", "-400,220", "-7,0"])
def test_a_window_in_view_keeps_its_place_even_across_two_monitors(place):
    assert opened(place, MAIN, LEFT) == (*map(int, place.split(",")), 800, 600 + TITLE)


@pytest.mark.parametrize("place", ["-1200,220", "", "7", "1,2,3", "x,y", "1e3,0", "9" * 30 + ",0"])
def test_with_its_monitor_gone_or_no_place_it_opens_in_the_middle(place):
    assert opened(place, MAIN).center == MAIN.center


def test_one_that_hangs_over_an_edge_stays_on_its_monitor():
    assert opened("-1200,700", MAIN, LEFT).bottomleft == (-1200, LEFT.bottom)


@pytest.mark.parametrize(("size", "scale"), [((1280, 672), 1.5), ((960, 492), 2), ((683, 336), 2)])
def test_the_first_window_fits_a_scaled_desktop(data_dir, monkeypatch, size, scale):
    """Windows at 150% and 200%, where the desktop's size is in pixels and a window's in points."""
    display()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", "0,0,{},{}".format(*size))

    class Dense(pygame.Window):
        def get_surface(self):
            return pygame.transform.scale_by(super().get_surface(), scale)

    monkeypatch.setattr(pygame, "Window", Dense)
    window = Window(profile := Profile(data_dir)).window
    seen = Rect(window.position, window.size)
    window.destroy()
    profile.close()
    assert Rect(0, TITLE, size[0], size[1] - TITLE).contains(seen)


def test_a_maximised_window_sent_to_another_monitor_comes_back_there(data_dir, monkeypatch):
    display()
    monkeypatch.setattr(native, "usable_areas", lambda: [MAIN, LEFT])
    monkeypatch.setattr(native, "flags", lambda _window: native.Flag.MAXIMISED)
    profile = Profile(data_dir)
    profile.change(window_width=800, window_height=600, window_place="100,50", maximised=True)
    window = pygame.Window(size=LEFT.size, position=LEFT.topleft)
    Placement(window, profile).remember()
    window.destroy()
    profile.close()
    frame = opening_frame(profile.settings, [MAIN, LEFT])
    assert (frame.center, frame.width) == (LEFT.center, 800)


@pytest.mark.parametrize("state", ["ORDINARY", "FULL_SCREEN", "MAXIMISED", "MINIMISED"])
def test_the_window_fits_what_is_left_when_its_monitor_is_unplugged(data_dir, monkeypatch, state):
    display()
    monitors, flags = [MAIN, LEFT], [native.Flag(0)]
    monkeypatch.setattr(native, "usable_areas", lambda: list(monitors))
    monkeypatch.setattr(native, "flags", lambda _window: flags[-1])
    window = Mock(size=(800, 600), position=(-640, 260))
    profile = Profile(data_dir)
    placement = Placement(window, profile)

    def seen():
        for _ in range(12):
            placement.advance(0.25)
        return Rect(window.position, window.size)

    def become(flag):
        flags.append(flag)
        placement.notice(pygame.Event(pygame.WINDOWSIZECHANGED))
        seen()

    assert seen() == (-640, 260, 800, 600)
    become(native.Flag.__members__.get(state, native.Flag(0)))
    monitors.remove(LEFT)
    assert MAIN.contains(seen()) == (state == "ORDINARY")
    become(native.Flag(0))
    assert MAIN.contains(seen())

    window.position = (-640, 260)  # the player may push it half out of sight
    become(native.Flag(0))
    profile.close()
    assert seen() == (-640, 260, 800, 600)


SCREEN, PANEL = Rect(0, 0, 1100, 760), 90
OPENBOX = f"""
<margins><bottom>{PANEL}</bottom></margins>
<theme><animateIconify>no</animateIconify></theme>
<keyboard>
  <keybind key="F7"><action name="ToggleMaximize"/></keybind>
  <keybind key="F8"><action name="ToggleFullscreen"/></keybind>
</keyboard>
"""


class Sitter:
    """Someone at a real desktop, where F7 maximises and F8 fills the screen."""

    def __init__(self, desktop, folder):
        self.desktop, self.folder = desktop, folder

    def open(self):
        self.window = self.desktop.open(GAME, DOUBLETS_DATA_DIR=self.folder)

    def reopen(self):
        self.window.keys("ctrl+q")
        assert self.window.process.wait(PATIENCE) == 0
        self.open()

    def sees(self, rect=None, **settings):
        def so():
            stored = Stored(self.folder).settings
            return stored == stored._replace(**settings) and rect in (None, self.window.rect)

        wait_for(so, f"{rect} with {settings}")
        return self.window.rect


@pytest.fixture
def sitter(data_dir, request):
    with Desktop(getattr(request, "param", SCREEN.size)) as desktop:
        desktop.start_window_manager(OPENBOX)
        yield Sitter(desktop, data_dir)
    assert [log.read_text() for log in data_dir.glob("logs/*")] == []


@pytest.mark.needs("Xvfb", "xdotool", "openbox")
def test_a_real_window_is_followed_whoever_changes_it_and_comes_back(sitter):
    sitter.open()
    wait_for(lambda: sitter.window.rect.bottom <= SCREEN.bottom - PANEL, "room for the panel")
    assert SCREEN.contains(sitter.window.rect)
    sitter.window.resize((700, 500))
    sitter.desktop.xdotool("windowmove", sitter.window.id, 150, 60)
    kept = {"window_width": 700, "window_height": 500, "window_place": "150,60"}
    ordinary = sitter.sees(**kept)

    sitter.window.keys("F8")
    sitter.sees(SCREEN, full_screen=True, **kept)
    sitter.window.keys("alt+Return")
    sitter.sees(ordinary, full_screen=False, **kept)

    sitter.window.keys("F7")
    maximised = sitter.sees(maximised=True, **kept)
    sitter.desktop.xdotool("windowminimize", "--sync", sitter.window.id)
    sitter.desktop.xdotool("windowactivate", "--sync", sitter.window.id)
    time.sleep(0.8)  # long enough for it to be taken, wrongly, for an ordinary window
    sitter.window.keys("F11")
    sitter.sees(SCREEN, full_screen=True, maximised=True, **kept)

    sitter.reopen()
    sitter.sees(SCREEN)
    sitter.window.keys("F8")
    sitter.sees(maximised, full_screen=False, maximised=True, **kept)
    time.sleep(0.8)  # the setting is stored while the game is still putting the window back
    sitter.window.keys("F7")
    sitter.sees(ordinary, maximised=False, **kept)
    sitter.reopen()
    sitter.sees(ordinary, **kept)


@pytest.mark.needs("Xvfb", "xdotool", "openbox", "xrandr")
@pytest.mark.parametrize("sitter", [(1600, 760)], indirect=True)
def test_a_real_window_leaves_full_screen_onto_the_monitor_that_is_left(sitter):
    first, second = Rect(0, 0, 800, 760), Rect(800, 0, 800, 760)
    sitter.desktop.run("xrandr", "--setmonitor", "first", "800/1x760/1+0+0", "screen")
    sitter.desktop.run("xrandr", "--setmonitor", "second", "800/1x760/1+800+0", "none")
    profile = Profile(sitter.folder)
    profile.change(window_width=640, window_height=480, window_place="900,60")
    profile.close()
    sitter.open()
    sitter.window.keys("F11")
    sitter.sees(second, full_screen=True)
    sitter.desktop.run("xrandr", "--delmonitor", "second")
    sitter.window.keys("F11")
    wait_for(lambda: sitter.window.size == (640, 480), "the ordinary window")
    border = (-2, -2)
    wait_for(lambda: first.contains(sitter.window.rect.inflate(border)), "a window that fits")
