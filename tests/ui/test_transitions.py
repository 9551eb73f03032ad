"""From one screen or size to the next, on a machine too slow to paint either in one frame."""

import time

import pygame
import pytest

from game.modes import routes
from game.puzzles.screens import opening
from game.screens import pasting
from game.ui.art.shapes import paint_felt
from game.ui.drawing.screen import Screen, patches_between
from game.ui.frames import draw as draw_frame
from game.ui.frames import marks as marks_of
from game.ui.widgets.box import Picture
from game.ui.widgets.view import Mark
from tests.every_screen import MID_GAME, winning
from tests.runs import in_run


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def hurried_frames(player):
    """Each has time for next to no painting. They go on until the screen is still."""
    frames = []
    while player.wait().app.stale:
        draw_frame(player.app, player.surface, until=time.perf_counter() + 0.001)
        frames.append(pixels(player.surface))
    return frames


def repainted(player):
    player.send(pygame.WINDOWEXPOSED)
    return pixels(player.look())


def test_under_reduced_motion_a_screen_is_never_seen_half_painted(launch):
    player = launch(reduced_motion=True)
    menu = pixels(player.look())
    frames = hurried_frames(player.open(MID_GAME))
    assert frames[0] == menu
    assert set(frames) == {menu, repainted(player)}


def test_a_resized_window_shows_its_last_frame_stretched_until_the_next_is_whole(launch):
    player = launch(reduced_motion=True).open(MID_GAME)
    stretched = pixels(pygame.transform.scale(player.look(), (1600, 900)))
    player.resize((700, 500))  # a drag can pass through a size that is never drawn
    player.resize((1600, 900))
    frames = hurried_frames(player)
    assert frames[0] == stretched != frames[-1]
    assert set(frames) == {stretched, repainted(player)}


def test_the_first_frame_is_complete_and_a_key_can_follow_at_once(launch):
    player = launch(reduced_motion=True).open(MID_GAME)
    assert pixels(player.look()) == repainted(player)
    before = hurried_frames(player) or [pixels(player.surface)]
    assert hurried_frames(player.press("u"))[0] != before[-1]


def test_each_dissolve_starts_from_the_screen_before_it(player):
    """Its copy of the old screen is used again."""
    player.look()
    player.open(MID_GAME).look()
    table = player.wait(2).look().copy()
    player.app.go(routes.ARCADE)  # in other colours
    first, last = player.look().copy(), player.wait(2).look()
    card = table.get_rect().center
    before, during, after = (pygame.Vector3(each.get_at(card).rgb) for each in (table, first, last))
    assert 0 < before.distance_to(during) < during.distance_to(after)


def test_patches_match_a_whole_repaint_through_a_dissolve_and_sparks(player):
    patched, whole = (Screen(player.surface.size) for _ in range(2))
    left, right = player.surface.copy(), player.surface.copy()

    def frames(count):
        for _ in range(count):
            marks = marks_of(player.wait(0.04).app)
            whole.forget()
            patched.show(left, marks, player.app.now)
            whole.show(right, marks, player.app.now)
            assert pixels(left) == pixels(right)

    frames(1)
    line = winning(in_run(player, number=9).app.scene.table.game)
    patched.dissolve(0.5)
    whole.dissolve(0.5)
    for move in line[:24]:
        player.press(move)
        frames(2)


@pytest.mark.parametrize(
    ("way_in", "pages"),
    [
        (lambda app: pasting.open_record(app, "617"), [routes.MENU]),
        (lambda app: opening.open_course(app, "dig-1"), [routes.PUZZLES, routes.MENU]),
    ],
)
def test_going_back_from_a_launch_to_a_table_opens_the_pages_under_it(player, way_in, pages):
    player.app.go_through(routes.MENU)
    way_in(player.app)
    for page in pages:
        assert player.press("escape").app.at(page)


@pytest.mark.parametrize("steps", [["More"], ["How to play", "Back"]])
def test_the_emblem_comes_to_rest_once_the_player_moves_on(launch, steps):
    player = launch((1280, 800))
    player.wait(1).look()
    assert player.app.stale
    player.click(*steps).look()
    for _ in range(3):
        player.wait(0.5).look()
    assert not player.app.stale


def test_a_question_at_launch_has_the_menu_behind_it(player):
    player.open("1").play("d")
    player.app.go_through(routes.MENU)
    assert "Continue" in player.open("617").text
    assert player.click("Keep playing").game.moves == "d"


def test_no_patch_reaches_past_the_window():
    """X11 ends the program if one does while the window is growing."""
    window = pygame.Rect(0, 0, 1920, 1080)
    spilling = Mark((1900, 1060, 100, 100), Picture(paint_felt, (100, 100, "green", "black")))
    patches = patches_between([], [spilling], window)
    assert patches
    assert all(window.contains(patch) for patch in patches)
