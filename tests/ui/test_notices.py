"""A notice is read beside what the player was looking at, and never on top of it."""

from itertools import product

import pygame
import pytest

from game.ui import frames
from game.ui.art.text import paint_text
from tests.every_screen import MID_GAME, SCREENS, SIZES, played
from tests.ui.test_screens import TOOLTIPS, faults, lettered

SHORT = "Sound off"
SHARED = "Copied. A friend can paste it into Doublets, and try to beat it."
LONG = (
    "Speech is on, but no screen reader or system voice answers. "
    "Turn on VoiceOver, or choose a voice under Accessibility in System Settings."
)


def covered(player, message):
    """What the notice hides of the scenes under it."""
    app, window = player.app, player.surface.get_rect()
    marks = frames.marks(app)
    views = [scene.view for scene in app.visible()]
    under = sum(len(view.marks) for view in views) + len(app.scene.highlights()) + 1
    words = [mark for mark in marks[under:] if mark.picture.paint is paint_text]
    assert " ".join(mark.picture.args[0] for mark in words).split() == message.split()
    assert all(window.contains(mark.area) for mark in words)
    panel = pygame.Rect(marks[marks.index(words[0], under) - 1].area)
    assert all(panel.contains(mark.area) for mark in words)
    for view in views:
        yield from (key for key, each in view.targets.items() if panel.colliderect(each.visible))
        for mark, text, rect in lettered(view.marks):
            if panel.colliderect(rect.clip(mark.clip or window)):
                yield text


@pytest.mark.parametrize("name", SCREENS)
def test_a_notice_covers_no_control_and_no_words(player, name):
    SCREENS[name](player).settle()
    found = []
    for size, text_size in product(SIZES, (100, 150)):
        player.app.resize(size)
        player.surface = pygame.Surface(size, depth=8)  # only its size is looked at
        player.app.change(text_size=text_size)
        player.settle()
        for message in SHORT, LONG:
            player.app.notices._until.clear()  # waiting for it to go would change the screen
            frames.marks(player.app)
            player.app.notify(message)
            hidden = [*covered(player, message), *faults(player, name in TOOLTIPS)]
            found += [f"{size} {text_size}% {len(message)}: {each}" for each in hidden]
    assert found == []


def test_a_notice_moves_aside_for_the_next_screen(player):
    SCREENS["daily-won"](player).settle().press("s").look()
    assert list(covered(player.click("Calendar"), SHARED)) == []
    assert list(covered(player.press("f1"), SHARED)) == []


def test_a_notice_that_has_room_moves_no_card(player):
    before = played(player, MID_GAME).settle().app.scene.table.layout
    assert "Record copied" in player.press("ctrl+c").text
    assert player.app.scene.table.layout == before


def test_a_crowded_page_gets_its_room_back(launch):
    player = launch((640, 480), text_size=150).click("Settings").settle()
    before = player.app.scene.view.port
    player.app.notify(LONG)
    assert list(covered(player, LONG)) == []
    assert "VoiceOver" not in player.wait(15, frame=0.1).text
    assert player.app.scene.view.port == before
