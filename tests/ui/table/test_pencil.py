"""The pencil, and the warning that help costs stars."""

import pygame
import pytest

from game.classic.facts import GameLog
from game.classic.places import Places
from game.coach.planned_line import takeable
from game.coach.techniques.takes import takes_of
from game.engine.cards import rank_label
from game.engine.records import read_record
from game.modes import routes
from game.puzzles.facts import HINT, SLIP, SOLVED
from game.puzzles.screens.opening import open_course
from game.ui import dispatch, frames
from game.ui.art.tiles import Finish, paint_numbered_tile, paint_tile
from game.ui.scenes.pencil import PencilScene
from game.ui.table.tiles import slots
from tests.colours import contrast
from tests.every_screen import MID_GAME, played
from tests.games import LOST, WON
from tests.player import key_event
from tests.ui.table.test_planned import drawn

ALL_DRAWN = "617:" + "d" * 44
SECOND_PASS = ALL_DRAWN + "r"


def line(player):
    return player.app.scene.mode.line


def click_tile(player, card):
    table = player.settle().app.scene.table
    at = slots(table.look, table.layout.strip, line(player).start).rect(card).center
    return player.down(at).up(at)


def last_pass_of(player, record):
    """Play a game up to its last redeal, and return the moves that are left."""
    cut = record.rindex("r") + 1
    played(player, record[:cut])
    return record[cut:]


def keys(moves):
    return moves.replace("r", "d")


def test_before_every_card_is_seen_it_says_why_not(player):
    unseen = len(played(player, MID_GAME).game.position.stock)
    assert "Pencil" not in player.labels
    assert f"{unseen} are still to be drawn" in player.press("e").text
    assert not isinstance(player.app.scene, PencilScene)


def test_the_strip_grows_smoothly_and_the_toolbar_does_not(player):
    table = played(player, ALL_DRAWN[:-1]).settle().app.scene.table
    before, controls = table.layout, len(player.controls)
    player.press("d").look()
    heights = [table.layout.strip[3] for _ in range(40) if player.wait().look()]
    assert heights == sorted(heights) and len(set(heights)) > 8
    assert table.layout.strip[3] > before.strip[3] and table.layout.card < before.card
    assert "Pencil" in player.labels and len(player.controls) == controls
    assert "You have seen every card" in player.text


def test_nothing_is_saved_until_enter_and_it_is_not_help(launch):
    player = played(launch(), SECOND_PASS)
    game, attempt = player.game, player.app.profile[Places].current
    seconds = attempt.seconds
    player.press("e", "e", "e", "d", "h", "b", "u").wait(2)
    assert len(line(player).takes) == 2 and not player.app.scene.jobs
    assert attempt.seconds == pytest.approx(seconds + 2)
    assert player.profile[GameLog].unfinished()[-1].game == game
    assert player.press("escape").app.at(routes.PLAY) and player.game == game
    moves = line(player.press("e", "e", "e")).moves
    player.press("return").quit()  # before the table has caught up
    saved = launch().profile[GameLog].unfinished()[-1]
    assert (saved.game.moves, saved.assisted) == (game.moves + moves, False)


def test_the_clock_of_an_open_deal_runs_before_the_first_move(player):
    assert player.open("617/2").press("e").wait(3).app.profile[Places].current.seconds > 2


def test_a_tile_is_taken_through_a_redeal_and_rubbed_out_whole(player):
    position = played(player, ALL_DRAWN).game.position
    card = takeable(position)[0]
    click_tile(player.click("Pencil"), card)
    assert line(player).takes == (card,) and line(player).moves.startswith("r")
    assert drawn(player) == [(rank_label(c.rank), 1 if c == card else None) for c in position.waste]
    assert line(player.press("backspace")).moves == ""


def test_a_tile_that_cannot_be_taken_says_why(player):
    position = played(player, SECOND_PASS).press("e").game.position
    click_tile(player, next(card for card in position.stock if card not in takeable(position)))
    assert line(player).moves == "" and "No reserve can take it" in player.text


def test_a_line_that_stops_says_for_want_of_what(player):
    rest = last_pass_of(player, LOST)
    player.press("e", *keys(rest))
    assert line(player).wanted == read_record(LOST).position.needed
    assert "The line stops for want of" in player.text


@pytest.mark.parametrize("hands", ["mouse", "keys", "pad"])
def test_a_win_is_planned_by_tiles_and_played(player, hands):
    rest = last_pass_of(player, WON)
    start, pad = player.game.position, hands == "pad"
    player.pad("leftstick") if pad else player.press("e")
    for take in takes_of(start, rest):
        if hands == "mouse":
            click_tile(player, take.card)
            continue
        for _ in range(44):
            if player.app.scene.table.strip.focused("strip", line(player).end) != take.card:
                player.pad("dpad_right") if pad else player.press("right")
        player.pad("a") if pad else player.press("e")
    assert "This line wins" in player.text and player.game.position == start
    player.pad("start") if pad else player.press("return")
    assert player.game.position.won and not player.app.profile[Places].current.assisted
    table, shown = player.app.scene.table, set()
    for _ in range(60):
        shown.add(player.wait(0.1, frame=0.1) and table.game.cursor)
    assert len(shown) > 5


@pytest.mark.parametrize("calm", [False, True])
def test_a_key_during_the_line_is_not_lost_and_a_second_enter_moves_nothing(launch, calm):
    player = played(launch(reduced_motion=calm), SECOND_PASS)
    before, moves = player.game.moves, line(player.press("e", "e", "e")).moves
    assert player.press("return", "d").game.moves == before + moves + "d"
    assert player.app.scene.table.game == player.game
    before, moves = player.game.moves, line(player.press("e", "e")).moves
    assert player.press("return", "return").game.moves == before + moves


def test_enter_acts_on_a_pile_that_the_keys_have_gone_to(player):
    played(player, SECOND_PASS).press("e")
    while player.focus != "d":
        player.press("tab")
    assert line(player.press("return")).moves == "d"


def test_it_speaks_each_take_and_how_to_go_on(player, monkeypatch):
    said = []
    player = played(player, SECOND_PASS).press("e")
    monkeypatch.setattr(player.app.speech, "say", lambda words, _interrupt: said.append(words))
    assert "E takes it, and Enter plays the line" in player.app.scene.describe()
    player.press("e").wait(0.5)
    assert "Take 1: the 8." in " ".join(said)


def test_another_window_s_move_drops_the_line(launch):
    one = played(launch(), SECOND_PASS).stored().press("e", "e")
    launch().press("return").press("d").stored()
    for _ in range(5):
        one.send(pygame.WINDOWFOCUSGAINED).stored().wait(0.2)
    assert one.app.at(routes.PLAY) and one.game.moves.endswith("rd")


def test_in_a_puzzle_only_a_played_line_is_judged(player):
    open_course(player.app, "dig-1")
    scene = player.app.scene
    solving = scene.mode
    player.press("e", *"e" * 44).think()  # the nearest tile each time, as on sight
    assert line(player).wanted and not solving.happened(SLIP)
    player.press("return").think().wait(8, frame=0.1).think()
    assert solving.slip and scene.table.game == solving.game and "Take it back" in player.labels
    assert player.press("e").app.scene is scene
    player.press("r").press("e", *keys(solving.line), "return")
    assert solving.happened(SOLVED) and not solving.happened(HINT)


# The warning.


@pytest.mark.parametrize(("key", "setting"), [("u", "undo_warned"), ("h", "hint_warned")])
def test_help_is_warned_of_once_and_no_rush_gets_past(launch, key, setting):
    player = played(launch(**{setting: False}), MID_GAME)
    attempt, moves = player.app.profile[Places].current, player.game.moves
    for _ in range(12):
        player.press(key).wait(0.2)
    assert "costs stars" in player.text and "pencil" not in player.text
    player.press(key, "d").wait(1)  # gone before it could be read
    assert (
        player.game.moves == moves + "d"
        and not player.press(key).app.profile[Places].current.assisted
    )
    assert getattr(player.wait(1).profile.settings, setting)
    assert player.press(key) and attempt.assisted


def test_a_held_undo_stops_at_the_warning_which_offers_the_pencil(launch):
    player = played(launch(undo_warned=False), SECOND_PASS)
    dispatch.handle(player.app, key_event("u"))
    assert not player.wait(3).app.profile[Places].current.assisted
    dispatch.handle(player.app, key_event("u", pygame.KEYUP))
    assert isinstance(player.click("offered pencil").app.scene, PencilScene)


def test_help_that_costs_nothing_is_not_warned_of(launch):
    player = launch(undo_warned=False).open("617:dd")  # practice
    assert player.press("u").game.moves == "d" and not player.profile.settings.undo_warned


def test_a_puzzle_warns_before_a_hint_takes_a_star(launch):
    player = launch(hint_warned=False)
    open_course(player.app, "dig-1")
    solving = player.app.scene.mode
    assert "costs stars" in player.press("h").think().text and not solving.happened(HINT)
    assert player.wait(1).press("h").think() and solving.happened(HINT)


def test_every_tile_can_be_read(player):
    marks = frames.marks(player.open("617/2").press("e", *"e" * 14).settle().app)
    pictures = [m.picture for m in marks if m.picture.paint in (paint_tile, paint_numbered_tile)]
    finishes = [arg for picture in pictures for arg in picture.args if isinstance(arg, Finish)]
    assert min(contrast(*map(pygame.Color, (f.fill, f.ink))) for f in finishes) >= 4.5


def test_the_rewind_key_warns_before_it_costs_stars(launch):
    player = launch(hint_warned=False).open("617").play("d").press("b").think()
    assert ("Rewind costs stars" in player.text, player.app.profile[Places].current.assisted) == (
        True,
        False,
    )
    assert player.wait(1).press("b").app.profile[Places].current.assisted
