"""Everything can be done with the mouse alone, the keyboard alone and a gamepad alone."""

import pygame
import pytest

from game.engine.records import read_record
from tests.every_screen import MID_GAME, SCREENS, played
from tests.games import WON

ARROWS = ("dpad_up", "dpad_down", "dpad_left", "dpad_right")


def pad_routes(player):
    """For each control that the d-pad can reach, the presses that reach it."""
    scene = player.app.scene
    start = (player.focus, scene.scroll)
    routes, queue, seen = {start[0]: ()}, [(start, ())], {start}
    for (focus, scroll), route in queue:
        for arrow in ARROWS:
            scene.focus, scene.scroll = focus, scroll
            scene.changed()
            if arrow in ARROWS[2:] and scene.focused.control.adjust:
                continue
            player.pad(arrow)
            state = (player.focus, scene.scroll)
            # Only scrolling on the spot can lead somewhere new from a control already found.
            if state not in seen and (state[0] not in routes or state[0] == focus):
                seen.add(state)
                routes.setdefault(state[0], (*route, arrow))
                queue.append((state, (*route, arrow)))
    scene.focus, scene.scroll = start
    scene.changed()
    return routes


def pad_press(player, *keys):
    for key in keys:
        player.pad(*pad_routes(player)[player.control(key).control.key], "a")
    return player


@pytest.mark.parametrize("size", [(640, 480), (1280, 800)])
@pytest.mark.parametrize(
    "name", [name for name in SCREENS if not name.startswith("help-") or name == "help-rules"]
)
def test_every_control_is_reached_by_tab_and_by_the_d_pad(launch, name, size):
    player = SCREENS[name](launch(size, reduced_motion=True)).settle()
    controls = set(player.controls)
    tabbed = set()
    for _ in controls:
        target = player.press("tab").app.scene.focused
        assert target.visible == target.rect
        tabbed.add(target.control.key)
    assert tabbed == controls
    # In the help, left and right turn to chapters with other sections.
    odd = set(pad_routes(player)) ^ controls
    assert {key for key in odd if not key.startswith("section:")} == set()


def test_a_gamepad_enters_a_deal_number_and_wins_it(player):
    game = read_record(WON)
    pad_press(player, "More", "Choose a deal", *str(game.deal), "Open")
    for move in game.moves:
        if player.game.position.won:
            break
        if move == "w":
            for value in (32767, 0):
                axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
                player.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)
        elif move in "dr":
            player.pad("x")
        else:
            pad_press(player, move)
    assert "You won!" in player.stored().pad("a").text


def test_a_trembling_stick_moves_the_focus_once(player):
    for value in (25000, 19000, 26000, 32000):
        player.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
    assert player.focus == "daily"
    assert player.send(pygame.CONTROLLERDEVICEREMOVED).wait(2).focus == "daily"


def test_prompts_follow_the_device_last_used(player):
    assert "Undo U" in player.open("1").text
    assert "Undo LB" in player.pad("x").text
    assert "Undo U" in player.press("d").text


def test_a_touch_is_a_click(player):
    at = player.open("1").where("d")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.send(kind, pos=at, button=1, touch=True)
    assert player.game.moves == "d"


@pytest.mark.parametrize(
    "scroll",
    [
        lambda p: p.send(pygame.MOUSEWHEEL, y=-2),
        lambda p: p.down((300, 400)).hover((300, 300)).up((300, 300)),
        lambda p: p.press(*["down"] * 6),
        lambda p: p.press("page down"),
        lambda p: p.pad(*["dpad_down"] * 6),
    ],
)
def test_pages_scroll_by_wheel_drag_and_keys(launch, scroll):
    player = launch((640, 480)).press("f1").click("Chapter: Questions")
    assert scroll(player).app.scene.scroll > 0


def test_dragging_a_list_presses_nothing(launch):
    player = launch((640, 480)).click("Settings")
    x, y = player.where("Four-colour suits")
    player.down((x, y)).hover((x, y - 60)).up((x, y - 60))
    assert not player.profile.settings.four_colour


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "change"),
    [
        ('"', pygame.KSCAN_3, 0, "3"),  # AZERTY's top row
        (pygame.K_KP_3, pygame.KSCAN_KP_3, 0, "3"),  # Num Lock off
        (pygame.K_KP_3, pygame.KSCAN_KP_3, pygame.KMOD_NUM, "3"),
        ("d", pygame.KSCAN_D, pygame.KMOD_CAPS, "d"),
        ("в", pygame.KSCAN_D, 0, "d"),  # Russian
        ("я", pygame.KSCAN_Z, pygame.KMOD_LCTRL, "undo"),
        ("z", pygame.KSCAN_Y, pygame.KMOD_LCTRL, "undo"),  # QWERTZ
        ("z", pygame.KSCAN_W, pygame.KMOD_LGUI, "undo"),  # AZERTY, on a Mac
    ],
)
def test_keys_work_on_other_keyboards(player, key, scancode, mod, change):
    game = played(player, MID_GAME).game
    code = ord(key) if isinstance(key, str) else key
    player.send(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode="")
    assert player.game == (game.undo() if change == "undo" else game.play(change))


@pytest.mark.parametrize("redo", ["y", "ctrl+y", "ctrl+shift+z"])
@pytest.mark.parametrize("undo", ["u", "ctrl+z"])
def test_each_undo_and_redo_key(player, undo, redo):
    assert player.open("1").press("d", "d", undo).game.moves == "d"
    assert player.press(redo).game.moves == "dd"
    assert not player.press("ctrl+q").app.running
