"""The seen cards, Skip, and the other ways to draw on."""

from random import Random

import pygame
import pytest

from game.classic.places import Places
from game.coach.techniques.ladder import EXAMPLES
from game.engine.cards import CYCLE, KING, rank_label
from game.engine.history import new_game
from game.store import words as saving
from game.ui import dispatch, frames
from game.ui.art.shapes import paint_glow
from game.ui.art.theme import THEMES
from game.ui.art.tiles import paint_tile, type_size
from game.ui.desktop import speech
from game.ui.table import narration
from game.ui.table.dial import rank_area
from tests.colours import contrast
from tests.every_screen import MID_GAME, SECOND_PASS, SIZES, on_dial, played, tile
from tests.player import key_event

ALL_SEEN = "617:" + "d" * 44 + "r"


def tiles(player):
    """What the strip draws, in the order of reading."""
    table = player.settle().app.scene.table
    area = pygame.Rect(table.layout.strip)
    marks = (m for m in player.app.scene.view.marks if m.picture.paint is paint_tile)
    return sorted(
        (mark for mark in marks if area.colliderect(mark.area)),
        key=lambda mark: (mark.area[1] + mark.area[3] > area.centery + 10, mark.area[0]),
    )


def ranks(player):
    return [mark.picture.args[0] for mark in tiles(player)]


def ringed(player):
    """A ringed tile stands higher than its place."""
    table = player.settle().app.scene.table
    where = table.strip.slots(table.layout, table.game.position)
    tops = {where.rect(card).top + slip for card in where.spots for slip in (-1, 0, 1)}
    return [mark.picture.args[0] for mark in tiles(player) if mark.area[1] not in tops]


def labels(cards):
    return [rank_label(card.rank) for card in cards]


def test_it_shows_the_waste_and_then_the_stock_once_that_is_known(player):
    position = played(player, MID_GAME).game.position
    assert ranks(player) == labels(position.waste) + [""] * len(position.stock)
    position = player.play("d" * len(position.stock) + "rdd").game.position
    assert ranks(player) == labels(position.waste + position.stock)


def test_nothing_shown_or_said_depends_on_an_unseen_card(launch, monkeypatch):
    monkeypatch.setattr(speech.Speech, "flush", lambda *_: "")  # or a notice of no voice comes
    start = new_game(617).position
    dealt = [*start.reserves, *start.foundation, *start.stock[:9]]
    seen = []
    for seed in range(3):
        deck = dealt + Random(seed).sample(start.stock[9:], 35)
        player = launch().open(" ".join(map(str, deck)) + ":" + "d" * 9)
        player.app.change(speech=True)
        views = [player.app.scene.describe().partition("Foundation")[2]]
        below_header = 70  # a grade is of the whole deal
        for point in [tile(player, 9), tile(player, 30), *(on_dial(player, r) for r in (1, 8, 9))]:
            player.hover(point).down(point).up(point).settle()
            views += [[m for m in player.app.scene.view.marks if m.area[1] > below_header]]
        player.app.scene.move_focus("strip")
        views += [player.press("right").settle().control("strip").control.says for _ in range(44)]
        assert player.game.cursor == 9
        seen.append(views)
        player.app.profile[Places].leave(player.app.profile[Places].current)
        player.quit()
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("text_size", [100, 150])
def test_all_44_tiles_fit_and_are_legible(launch, size, text_size):
    player = launch(size=size, text_size=text_size).open(ALL_SEEN + "ddd")
    for theme in THEMES:
        player.app.change(theme=theme)
        marks, area = tiles(player), pygame.Rect(player.app.scene.table.layout.strip)
        rects = [pygame.Rect(mark.area) for mark in marks]
        assert len(rects) == 44
        assert all(area.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)
        for _, width, height, finish in (mark.picture.args for mark in marks):
            assert type_size(width, height) >= 13
            assert contrast(pygame.Color(finish.ink), pygame.Color(finish.fill)) >= 4.5


def test_pointing_says_what_a_take_would_do(player):
    played(player, SECOND_PASS)
    assert "This uses up a pass. Draw 14 cards." in player.hover(tile(player, 4)).text
    assert "Draw 3 cards. Play your 10, and this 8 takes" in player.hover(tile(player, 11)).text


def test_pointing_at_the_dial_lights_a_rank_and_counts_it(player):
    played(player, SECOND_PASS).hover(on_dial(player, 4))
    assert "2 left. 1 held, 1 in the waste." in player.text
    assert ringed(player) == ["4"]
    player.app.scene.move_focus("dial")
    assert "The 7: 2 left" in player.pad("dpad_right").text
    assert ringed(player) == ["7", "7"]


def test_a_double_click_takes_a_tile_once(player):
    before = played(player, SECOND_PASS).game
    point = tile(player, 14)
    player.down(point).up(point).down(point).up(point)
    assert player.game == before.play("d" * 6 + "7")


def test_a_gamepad_goes_along_the_tiles_and_takes_one(player):
    before = player.open("11/1").game
    assert player.pad("dpad_right", "a").game == before.play("d" * 6 + "w")


def test_a_hint_names_its_technique_and_lights_its_cards(player):
    assert "Be patient" in played(player, SECOND_PASS).press("h").think().text
    assert ringed(player) == ["A"]  # the card to wait for


def test_the_strip_is_no_help_and_a_setting_hides_it(player):
    point = tile(played(player, SECOND_PASS), 14)
    assert not player.down(point).up(point).press("f").app.profile[Places].current.assisted
    small = player.app.scene.table.layout.card
    player.click("More", "Settings", "Seen cards").press("escape")
    assert "strip" not in player.controls
    assert player.app.scene.table.layout.card > small


def right_click(player, place):
    return player.send(pygame.MOUSEBUTTONDOWN, pos=player.where(place), button=3)


def left_trigger(player):
    for value in (30000, 0):
        axis = pygame.CONTROLLER_AXIS_TRIGGERLEFT
        player.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)


@pytest.mark.parametrize(
    "skip",
    [
        lambda p: p.press("f"),
        lambda p: right_click(p, "d"),
        left_trigger,
        lambda p: p.click("Skip"),
    ],
)
def test_skip_draws_once_then_on_while_nothing_fits_and_never_redeals(player, skip):
    game = player.open("617").game
    while game.position.stock:
        game = game.play("d")
        while game.position.stock and game.position.waste[-1].rank != game.position.needed:
            game = game.play("d")
        skip(player)
        assert player.game == game
    skip(player)
    assert (player.game, "The stock is empty. Next, redeal." in player.text) == (game, True)


def test_enter_takes_the_move_that_a_hint_points_at(player):
    before = played(player, MID_GAME).game
    assert "Hint: time to play" in player.press("h").think().text
    assert len(player.press("return").game.position.foundation) > len(before.position.foundation)


def test_a_run_of_draws_says_what_it_passed(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.speech, "say", lambda words, _: heard.append(words))
    player.open("617").press("f")
    assert heard[-1].startswith("Passed 7, Ace, 5, 3, 5. Drew 8 of")


def test_a_held_space_stops_at_a_waste_card_that_fits(player):
    dispatch.handle(player.open("617").app, key_event("space"))
    assert player.wait(3).game.moves == "d" * 6
    assert player.press("space").game.cursor == 7


def test_the_king_warning_needs_no_pointing(player):
    position = played(player, EXAMPLES["kings"]).game.position
    assert (position.refill.rank, "Lets a King in" in player.text) == (KING, True)
    assert "Lets a King in" in player.pad("dpad_up").text
    assert "Careful: a King" in narration.following(position)
    assert "Lets a King in" not in player.press("d").text


@pytest.mark.parametrize(
    "cancel", [lambda p: right_click(p, "3"), lambda p: p.press("escape"), lambda p: p.pad("b")]
)
def test_any_way_of_cancelling_a_drag_puts_the_card_back_and_stays(player, cancel):
    before, scene = played(player, MID_GAME).game, player.app.scene
    cancel(player.down("3").hover(scene.table.layout.foundation))
    assert (player.up(scene.table.layout.foundation).game, player.app.scene) == (before, scene)


@pytest.mark.parametrize("size", [*SIZES, (1920, 1080)])
@pytest.mark.parametrize("text_size", [100, 150])
def test_a_notice_covers_nothing_that_the_player_needs(launch, size, text_size):
    player = played(launch(size=size, text_size=text_size), MID_GAME).settle()
    for message in ("Record copied", saving.repaired("damaged-2026-12-25.db", True)):
        player.app.notify(message)
        scene = player.settle().app.scene  # the table may have made way
        needed = [target.rect for target in player.controls.values()]
        needed += [rank_area(scene.table.layout, player.game.position, rank) for rank in CYCLE]
        added = frames.marks(player.app)[1 + len(scene.view.marks) + len(scene.highlights()) :]
        solid = [mark for mark in added if mark.picture.paint is not paint_glow]
        assert solid
        assert all(pygame.Rect(mark.area).collidelist(needed) < 0 for mark in solid)
