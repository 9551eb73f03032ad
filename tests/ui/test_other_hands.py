"""The keypad, Caps Lock as Ctrl, the mouse's Back button, and a run's copies and gamepads."""

import pygame
import pytest

from game.modes import routes
from game.ui import frames
from tests.every_screen import MID_GAME, SCREENS, played
from tests.runs import in_run


def keypad(player, digit, mod=0, kind=pygame.KEYDOWN):
    """As SDL reports it, with Num Lock off unless `mod` has it."""
    key, scancode = (getattr(pygame, f"{prefix}_KP_{digit}") for prefix in ("K", "KSCAN"))
    text = str(digit) if mod & pygame.KMOD_NUM else ""
    return player.send(kind, key=key, scancode=scancode, mod=mod, unicode=text)


def mouse_back(player):
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        player.send(kind, pos=(5, 5), button=pygame.BUTTON_X1)
    return player


@pytest.mark.parametrize("name", ["help-strategy", "settings", "review", "more", "choose-deal"])
def test_with_num_lock_off_the_keypad_does_what_its_other_labels_say(launch, name):
    labels = {3: "pagedown", 9: "pageup", 1: "end", 7: "home"}
    labels |= {2: "down", 6: "right", 8: "up", 4: "left"}
    player = SCREENS[name](launch((640, 480))).settle()

    def state():
        return player.focus, [mark.area for mark in frames.marks(player.settle().app)]

    changes = 0
    for digit, label in labels.items():
        before = state()
        keypad(keypad(player, digit), digit, kind=pygame.KEYUP)
        changes += state() != before
        if label in ("end", "home"):
            there = state()
            player.press(label)
            assert state() == there
    assert changes >= 2


def test_a_held_keypad_arrow_repeats_and_num_lock_stops_it(launch):
    player = launch((640, 480)).press("f1").click("Chapter: Strategy", "section:6").press("home")
    assert keypad(player, 3, pygame.KMOD_NUM).app.scene.scroll == 0
    once = keypad(player, 3).app.scene.scroll
    assert 0 < once < player.wait(0.6).app.scene.scroll


@pytest.mark.parametrize("mod", [0, pygame.KMOD_NUM])
def test_the_keypad_plays_reserves_whatever_num_lock_says(player, mod):
    assert keypad(player.open("32000:d"), 1, mod).game.moves == "d1"


def test_caps_lock_held_down_stands_for_ctrl(player):
    """X11's caps:ctrl_modifier reaches the game as a held Caps Lock, with no Ctrl."""
    caps = {"key": pygame.K_CAPSLOCK, "scancode": pygame.KSCAN_CAPSLOCK, "mod": 0, "unicode": ""}
    player.open("4").send(pygame.KEYDOWN, **caps)
    assert player.press("d", "d", "z", "q").game.moves == "d"
    assert player.app.running
    assert player.send(pygame.KEYUP, **caps).press("z").game.moves == "d"
    player.send(pygame.KEYDOWN, **caps).send(pygame.WINDOWFOCUSLOST)
    assert player.send(pygame.WINDOWFOCUSGAINED).press("z").game.moves == "d"


def test_the_back_button_of_a_mouse_is_esc(player):
    assert mouse_back(player.click("Settings")).app.at(routes.MENU)
    assert not mouse_back(played(player, MID_GAME).press("o")).app.scene.floats
    moves = player.game.moves
    mouse_back(player.down("3").hover(player.app.scene.table.layout.foundation))
    player.up(player.app.scene.table.layout.foundation)
    assert (player.app.at(routes.PLAY), player.game.moves) == (True, moves)


@pytest.mark.parametrize(
    "reach",
    [
        *(SCREENS[name] for name in ("run-start", "run", "run-give-up")),
        SCREENS["run-solution"],
        lambda player: in_run(player).press("f1"),
    ],
)
def test_a_run_cannot_be_copied_while_it_is_on(player, reach):
    pygame.scrap.put_text("mine")
    reach(player).press("ctrl+c")
    assert pygame.scrap.get_text() == "mine"
    assert "cannot be copied" in player.text
