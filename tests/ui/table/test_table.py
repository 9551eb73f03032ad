"""Playing at the table: clicks, drags, keys, and the ways that hands go wrong."""

import tempfile
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings

from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.statistics import statistics
from game.engine.cards import DECK
from game.engine.records import read_record, write_deal, write_record
from game.i18n import dates
from game.modes import routes
from game.store.values import fresh_id
from game.ui import dispatch, frames
from game.ui.drawing.timing import STEP
from tests.every_screen import MID_GAME, played, won
from tests.games import LOST, WON, all_cards, games
from tests.player import Player, faces, key_event
from tests.profiles import end, result


def stats(player):
    return statistics(player.profile[GameLog].ledger, dates.today())


def by_enter(player, pile):
    while player.focus != pile:
        player.press("tab")
    player.press("return")


def by_gamepad(player, pile):
    player.app.scene.move_focus(pile)
    player.pad("a")


WAYS = [
    lambda player, pile: player.press(pile),
    lambda player, pile: player.click(pile),
    lambda player, pile: player.drag(pile),
    by_enter,
    by_gamepad,
]


@settings(max_examples=8)
@given(games(most=70))
def test_every_way_of_making_a_move_gives_the_same_position(game):
    for way in WAYS:
        with tempfile.TemporaryDirectory() as folder:
            player = Player(Path(folder)).open(write_deal(game.deal))
            for move in game.moves.replace("r", "d"):
                way(player, move)
            player.quit()
        assert player.game == game


def test_the_table_shows_what_a_player_needs(player):
    text = played(player, MID_GAME).settle().text
    for part in ("Deal 15795", "Easy", "Pass 1 of 3", "Stock 18", "Waste 5", "22 of 48", "710"):
        assert part in text
    assert "4 × 2 = 8" in text
    assert "Blocked" in text
    assert "8 × 2 = 16 16 − 13 = 3" in player.press("3").text


@pytest.mark.parametrize(
    ("record", "pile", "reason"),
    [
        ("1", "w", "The waste is empty."),
        ("1", "2", "The foundation needs a Queen, not a 3."),
        (MID_GAME, "1", "A King never fits"),
        (LOST, "d", "last pass"),
    ],
)
@pytest.mark.parametrize("way", WAYS)
def test_a_refused_move_says_why(player, record, pile, reason, way):
    player.open(record).wait()
    way(player, pile)
    assert reason in player.text
    assert write_record(player.game) == record


def test_pointing_at_a_reserve_shows_its_refill_but_never_an_unseen_card(player):
    assert "The 5 would refill it" in played(player, MID_GAME).hover("3").text
    assert "would refill" not in player.hover("2").text
    player.open("32000").press("return")
    assert "An unseen card" in player.hover("1").text
    assert player.game.position.stock[0] not in {
        m.picture.args[0] for m in frames.marks(player.app)
    }


def test_pointing_warns_of_a_king(player):
    player.click("Tutorial").press(*["return"] * 8)
    assert "Careful: a King" in player.hover("5").text


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_click_plays_one_card_though_its_refill_fits(player, clicks):
    played(player, "15795:d52dddddddw7d25461wddw3dwddddw3")
    for _ in range(clicks):
        player.click("4", deliberate=False).wait(0.1)
    assert player.game.moves.endswith("w34")
    assert player.wait(0.4).click("4").game.moves.endswith("w344")


def test_a_double_click_on_a_button_does_not_reach_the_next_scene(player):
    at = player.settle().where("New game")
    player.down(at).up(at).wait(0.1)
    assert player.app.scene.view.target_at(at)
    before = player.text
    assert player.down(at).up(at).text == before


def test_each_click_on_the_stock_draws(player):
    assert player.open("1").click("d", "d", "d").game.moves == "ddd"


def test_a_held_space_stops_at_the_end_of_the_stock(player):
    dispatch.handle(player.open("1:" + "d" * 40).app, key_event("space"))
    assert player.wait(8).game.moves == "d" * 44
    dispatch.handle(player.app, key_event("space", pygame.KEYUP))
    assert player.press("space").game.moves[-1] == "r"


def test_a_held_undo_goes_back_to_the_start_and_every_card_settles(player):
    start = faces(player.open("15795").settle())
    dispatch.handle(played(player, MID_GAME).app, key_event("u"))
    assert player.wait(6).game.cursor == 0
    assert faces(player.settle()) == start


@pytest.mark.parametrize(
    "interruption",
    [
        lambda p: p.press("u", "y"),
        lambda p: p.press("d", "u"),
        lambda p: p.press("n", "escape"),
        lambda p: (p.resize((900, 700)), p.resize((1280, 800))),
        lambda p: p.send(pygame.WINDOWFOCUSLOST),
        lambda p: p.hover((-40, 900)).up((-40, 900)),
    ],
)
def test_an_interrupted_drag_sends_the_card_home(player, interruption):
    before = faces(played(player, MID_GAME).settle())
    dial = player.app.scene.table.layout.foundation
    assert faces(player.down("3").hover(dial)) != before
    interruption(player)
    player.up(dial)
    assert write_record(player.game) == MID_GAME
    assert faces(player.settle()) == before


@pytest.mark.parametrize("key", ["d", "3", "u"])
def test_a_move_is_made_at_once_and_then_animated(player, key):
    played(player, MID_GAME).settle().press(key)
    assert player.game.cursor != read_record(MID_GAME).cursor
    faces(player)
    assert faces(player.wait(0.15)) != faces(player.settle())


def test_reduced_motion_puts_cards_straight_in_place(launch):
    player = played(launch(reduced_motion=True), MID_GAME).settle().press("3")
    assert faces(player) == faces(player.settle())


def test_motion_takes_the_same_time_at_any_frame_rate(launch):
    seen = []
    for rate in (30, 60, 144):
        player = launch().open("1:d").settle().press("d")
        faces(player)
        seen.append(faces(player.wait(1 / 6, frame=1 / rate)))
        assert seen[-1] != faces(player.settle())
    assert seen[0] == seen[1] == seen[2]


def test_a_long_stall_causes_no_burst_of_steps(player, monkeypatch):
    steps = []
    monkeypatch.setattr(player.open("1").app.scene.scheduler, "step", lambda: steps.append(1))
    frames.advance(player.app, 30)
    assert 0 < len(steps) * STEP <= 0.11


def test_nothing_is_drawn_at_an_untouched_table_or_a_settled_menu(player):
    for _ in range(2):
        player.settle().look()
        player.wait(0.5).look()
        assert not frames.draw(player.wait(0.2).app, player.surface)
        player.open("1")


def test_the_clock_runs_only_at_the_table(player):
    attempt = player.open("1").wait(2).app.profile[Places].current
    assert attempt.seconds == 0
    player.press("d").wait(1)
    player.press("escape").wait(2).press("return")
    player.press("o").wait(2).press("escape")
    player.send(pygame.WINDOWFOCUSLOST).wait(2).send(pygame.WINDOWFOCUSGAINED)
    frames.advance(player.app, 3600)  # the machine slept
    player.press("u").wait(1.5)
    assert attempt.seconds == pytest.approx(2.5)
    assert "0:02" in player.text
    player.app.change(show_clock=False)
    assert "0:02" not in player.text


def test_continue_gives_back_the_position_its_history_and_the_clock(launch):
    first = played(launch(), MID_GAME).press("u", "u")
    first.quit()
    second = launch()
    assert second.focus == "continue"
    second.press("return")
    assert second.game == first.game
    assert second.app.profile[Places].current.seconds == pytest.approx(1.5)
    assert write_record(second.press("y", "y").game) == MID_GAME


def test_a_win_waits_a_moment_for_the_store_but_not_for_ever(player, monkeypatch):
    monkeypatch.setattr(type(player.profile), "settled", False)
    player.open(str(read_record(WON).deal)).play(read_record(WON).moves).press("return")
    assert "You won!" not in player.wait(0.5).text
    assert "New deal" in player.wait(1).labels


def test_a_win_shows_its_figures_and_records_and_counts_once(player):
    end(player.profile, fresh_id(), result(deal="1", seconds=500.0))
    text = won(player).settle().text
    for part in ("You won!", "MOVES 93", "SCORE 3,840", "New record", "Fastest win"):
        assert part in text
    assert "hortest" in text or "Best found" in text
    player.press("u", "n")
    assert player.game.cursor == 0
    assert stats(player)[:2] == (2, 2)


def test_the_last_cards_are_committed_at_once_and_fly_afterwards(player):
    game = read_record(WON)
    emptied = next(i for i, p in enumerate(game.positions) if not p.stock and not p.waste)
    player.open(str(game.deal)).play(game.moves[:emptied])
    assert player.game.position.won
    assert "48 of 48" not in player.text
    player.press("3").click("2", deliberate=False)  # still playing by hand
    assert "48 of 48" in player.wait(0.6).text
    assert not player.app.scene.floats


@pytest.mark.parametrize(
    "skip", [lambda p: p.press("space"), lambda p: p.down((5, 5)), lambda p: p.pad("a")]
)
def test_any_input_skips_the_celebration(player, skip):
    played(player, WON).stored().wait(1)
    assert "New deal" not in player.labels
    assert "New deal" in skip(player).labels


@pytest.mark.parametrize("after", [0.1, 2.5])
@pytest.mark.parametrize("key", ["d", "w", "f", "3"])
def test_no_card_key_skips_the_celebration(player, key, after):
    deal, moves = WON.split(":")
    player.open(deal).play(moves).stored().wait(after).press(key).wait(0.1)
    assert not player.app.scene.floats


def test_a_dead_end_offers_undo_restart_and_a_new_deal(player):
    played(player, LOST).press("space")
    assert {"Go back", "Review", "New deal"} <= set(player.labels)
    assert player.click("Undo").game.position.status == "playing"
    player.press("y", "r")
    assert write_record(player.game) == LOST.partition(":")[0]
    assert stats(player.stored())[:2] == (1, 0)


@pytest.mark.parametrize(
    "leave",
    [
        lambda p: p.press("n"),
        lambda p: p.press("r"),
        lambda p: p.paste("617"),
        lambda p: p.open("617"),
        lambda p: p.press("escape").click("New game", "Hard"),
    ],
)
def test_leaving_a_game_in_progress_asks_first(player, leave):
    leave(played(player, MID_GAME)).click("Keep playing")
    assert (write_record(player.game), stats(player).played) == (MID_GAME, 0)
    leave(player).press("return")
    assert (player.game.cursor, stats(player).played) == (0, 1)
    assert all_cards(player.game.position) == sorted(DECK)


def test_a_stray_key_while_drawing_does_not_throw_the_game_away(player):
    assert player.open("617").press("space", "r", "space", "space").game.moves == "d"


def test_a_result_can_be_copied(player):
    won(player).press("ctrl+c")
    assert pygame.scrap.get_text() == write_record(player.game)


def test_leaving_without_a_move_neither_asks_nor_counts(player):
    assert player.open("1").press("n").game.deal != 1
    assert stats(player).played == 0


def test_opening_the_saved_deal_resumes_it(player):
    played(player, MID_GAME).press("escape").open("15795")
    assert write_record(player.game) == MID_GAME
    assert player.app.at(routes.PLAY)


def test_copy_gives_the_record(player):
    played(player, MID_GAME).press("ctrl+c")
    assert pygame.scrap.get_text() == MID_GAME


@pytest.mark.parametrize(
    ("size", "density"), [((640, 480), 1), ((800, 1200), 1), ((2560, 1600), 2)]
)
def test_clicks_land_on_any_screen(launch, size, density):
    player = played(launch(size, density), MID_GAME)
    assert player.click("3", "d", "Undo").game.moves.endswith("5243")
