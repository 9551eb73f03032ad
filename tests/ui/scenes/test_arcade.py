"""Double or Quits, as a player meets it."""

import gc
from functools import partial
from itertools import pairwise

import pygame
import pytest

from bench import arcade as bench
from game.coach.grades import grade
from game.coach.techniques.policies import eager, patient
from game.engine.deals import opening
from game.engine.records import read_record
from game.modes.arcade import rules
from game.modes.arcade.mode import saved_run
from game.profile.store import store_file
from game.ui.art.cards import paint_face
from game.ui.art.theme import ARCADE, THEMES
from game.ui.art.tiles import paint_tile
from game.ui.desktop import speech
from tests.games import LOST, WON
from tests.profiles import Stored, counts, sql
from tests.screens import MID_GAME, at_table, in_run, played, run_through, winning, with_runs


def run(player):
    return saved_run(player.profile.runs)


def clock(player):
    return player.app.scene.mode.run.seconds


def shows_cards(player):
    return any(mark.picture.paint in (paint_face, paint_tile) for mark in player.app.marks())


def clear(player):
    return at_table(player, winning(player.app.scene.table.game)).stored().wait(3, frame=0.1)


def test_the_first_screen_gives_the_rules_and_a_run_starts_with_one_press(launch):
    player = launch((640, 480)).click("arcade")
    assert all(words in player.text for words in ("5:00", "doubles", "Three lives", "3 seconds"))
    assert player.control("go").visible == player.control("go").rect
    player.press("return", "d")
    assert run(player)[2:5] == (1, 3, 0)
    assert run(player).moves == "d"


def test_each_clear_doubles_the_points_and_shrinks_the_clock(player):
    player.click("arcade", "go")
    banked, grades, clocks = 0, [], []
    for level in range(1, 6):
        before = run(player)
        grades.append(grade(opening(before.deal)))
        clocks.append(before.seconds)
        game = read_record(f"{before.deal}:{winning(player.app.scene.table.game)}")
        banked += (game.score + 10 * before.seconds) * 2 ** (level - 1)
        assert f"Level {level} cleared!" in clear(player).settle().text
        assert f"{banked:,.0f}" in player.text
        assert run(player)[2:5] == (level + 1, 3, banked)
        player.press("return")
    assert grades[:4] == ["easy", "medium", "medium", "medium"]
    assert clocks == [300, 234, 183, 142, 111]
    assert counts(player.profile) == (0, 0)


def test_only_time_at_the_table_counts_and_only_from_the_first_move(player):
    player.click("arcade", "go").wait(5, frame=0.5)
    assert clock(player) == 300
    player.press("d").wait(5, frame=0.5).wait(600, frame=600)  # a sleep
    player.press("p").wait(20, frame=0.5).press("p")
    player.press("f1").wait(20, frame=0.5).press("escape").wait(20, frame=0.5).press("escape")
    assert clock(player) == 295


@pytest.mark.parametrize("key", ["p", "escape", "n", "o"])
def test_whatever_stops_the_clock_hides_the_cards(player, key):
    assert shows_cards(in_run(player))
    assert not shows_cards(player.press(key))
    assert shows_cards(player.press("escape"))


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_leaving_the_window_pauses_and_drops_a_dragged_card(player, event):
    left = clock(in_run(player).settle())
    player.down("3").hover((600, 300)).send(event).wait(9, frame=0.1)
    assert "Paused" in player.text
    assert not shows_cards(player)
    player.send(pygame.WINDOWFOCUSGAINED).press("p").up(player.app.scene.table.layout.foundation)
    assert (run(player).moves, clock(player)) == (MID_GAME.partition(":")[2], left)


def test_a_refused_card_costs_time_but_an_empty_pile_or_a_double_click_does_not(player):
    in_run(player, "15795").press("w")
    assert clock(player) == 95.5
    player.press("1")
    assert clock(player) == 92.5
    assert "That cost 3 seconds" in player.text
    player.press("d").click("5", "5", deliberate=False)
    assert (run(player).moves, clock(player)) == ("d5", 92.5)
    player.hover((0, 0)).down((0, 0)).up((0, 0)).click("1", "1", deliberate=False)
    assert clock(player) == 89.5


def test_there_is_no_help_and_the_light_stays_off(launch):
    player = in_run(launch(winnable_light=True)).press("u", "y", "h", "b", "r").think()
    assert "no undo, hints or restart" in player.text
    assert "winnable" not in player.text
    assert run(player).moves == MID_GAME.partition(":")[2]


@pytest.mark.parametrize("give_up", [False, True])
def test_a_lost_deal_costs_a_life_and_keeps_its_points(player, give_up):
    record = MID_GAME if give_up else LOST
    in_run(player).press("n", "return") if give_up else run_through(player, LOST)
    assert "1 life left" in player.text
    after = run(player.press("return"))
    assert after[2:5] == (3, 1, 21_450 + 4 * read_record(record).score)
    assert (after.moves, after.seconds) == ("", 183)
    assert player.app.scene.table.game.deal == after.deal != read_record(record).deal


@pytest.mark.parametrize(
    "end",
    [
        lambda p: run_through(p, LOST, lives=1),
        lambda p: in_run(p, seconds=2).wait(4, frame=0.1),
        lambda p: in_run(p, seconds=2).press("1", "3").wait(2, frame=0.1),
        lambda p: in_run(p).press("p").click("End the run").press("return"),
    ],
)
def test_a_run_ends_once_and_for_good(launch, end):
    player = end(launch())
    assert "Game over" in player.text
    player.quit()
    again = launch()
    (ended,) = again.profile.runs.best("normal")
    assert (run(again), ended.level) == (None, 3)
    assert f"{ended.score:,}" in again.click("arcade").text


def test_a_run_comes_back_paused_beside_the_other_games(launch):
    player = played(launch(), "617:dd").press("escape").click("arcade", "go").press("d", "d")
    left = clock(player.wait(3.4, frame=0.1))
    player.press("p").quit()
    again = launch().click("arcade", "Continue your run")
    assert "Paused" in again.text
    assert (again.press("return").app.scene.table.game.moves, clock(again)) == ("dd", left)
    assert again.profile.saved.game.moves == "dd"


def test_a_run_with_an_illegal_move_resumes_from_before_it(launch, data_dir):
    in_run(launch(), "617:ddd").quit()
    sql(data_dir / store_file.STORE, "UPDATE runs SET moves = 'ddrd'")
    assert launch().click("arcade", "go").press("p").app.scene.table.game.moves == "dd"


def test_a_run_that_was_never_touched_is_not_counted_and_gives_way_to_another_pace(player):
    player.click("arcade", "go").press("p").click("Save and leave", "pace:relaxed", "Start a run")
    assert (run(player).pace, run(player).seconds, player.profile.runs.ends) == ("relaxed", 900, {})


def test_each_pace_keeps_its_own_ten_best(player):
    with_runs(player, 12)
    in_run(player, pace="relaxed", seconds=0.2).wait(2, frame=0.1).press("escape")
    scores = [end.score for end in player.profile.runs.best("normal")]
    assert (len(scores), min(scores)) == (10, 12_680)
    assert "24,290" not in player.text
    assert "24,290" in player.click("pace:relaxed").text


@pytest.mark.parametrize(
    ("enter", "initials"),
    [
        (lambda p: p.type("a").type("b").type("c").type("d"), "ABD"),
        (lambda p: p.type(" e\u0301ż\n💥я!"), "ÉŻЯ"),
        (lambda p: p.paste("=1+'x"), "1X"),
        (lambda p: p.type("ab").press("backspace"), "A"),
        (lambda p: p.pad("dpad_up", "dpad_right", "dpad_down"), "A9"),
        (lambda p: p.click("initial:1", "initial:1"), " A"),
    ],
)
def test_initials_by_any_hand_are_kept_and_offered_again(launch, enter, initials):
    player = enter(in_run(launch(), seconds=0.2).wait(3, frame=0.1))
    player.quit()
    again = in_run(launch(), seconds=0.2).wait(3, frame=0.1)
    assert [end.initials for end in again.profile.runs.best("normal")] == [initials] * 2


def test_the_next_player_types_over_the_initials_offered(player):
    in_run(player, seconds=0.2).wait(3, frame=0.1).type("bob").press("return")
    in_run(player, seconds=0.2).wait(3, frame=0.1).type("a").type("n")
    assert "Game over" in player.text
    assert {end.initials for end in player.profile.runs.best("normal")} == {"BOB", "AN"}


def test_keys_that_were_racing_the_clock_type_nothing_and_start_nothing(player):
    in_run(player, seconds=0.2).wait(1.2).type("dw3").press("return", "return")
    for _ in range(8):
        player.wait(0.3).type("d")
    assert "Game over" in player.text
    assert player.profile.runs.initials == ""


def test_a_letter_is_not_offered_as_a_shortcut_while_it_is_an_initial(player):
    in_run(player, seconds=0.2).wait(3, frame=0.1)
    assert "Play again Share" in player.text
    assert "Play again N Share S" in player.press("return").text


def test_frames_leave_nothing_for_the_garbage_collector(player):
    in_run(player).settle().look()
    gc.collect()
    gc.disable()
    try:
        player.press("3").wait(0.1).look()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_the_header_agrees_with_the_panel_over_it(player):
    run_through(with_runs(player, 4), WON).settle()
    assert player.text.count(f"{run(player).banked:,}") == 2
    assert "A new best!" in player.text
    assert "To beat: 25,220" in in_run(player).text


def test_a_dead_end_can_be_reviewed_and_the_run_goes_on(player):
    assert "It jams here" in run_through(player, LOST).click("Review").think().press("end").text
    player.press("escape").click("Deal again").press("d")
    assert (run(player).lives, run(player).moves) == (1, "d")


def test_two_windows_that_end_the_same_run_keep_the_higher_score(launch, data_dir):
    in_run(launch()).quit()
    windows = [launch().click("arcade", "go").press("p") for _ in range(2)]
    windows[1].press("3")
    for window in reversed(windows):
        window.press("p").click("End the run").press("return").stored()
    log = Stored(data_dir).runs
    assert [end.score for end in log.best("normal")] == [24_610]


def test_ending_a_run_in_a_window_left_behind_spares_the_level_cleared_in_another(launch):
    in_run(launch()).quit()
    ahead, behind = (launch().click("arcade", "go").press("p") for _ in range(2))
    clear(ahead)
    behind.press("3", "p").click("End the run").press("return").stored()
    assert run(launch()).level == 4


def test_the_last_seconds_tick_are_spoken_and_never_strobe(launch, monkeypatch):
    said, beats = [], []
    monkeypatch.setattr(speech, "open_voice", lambda: lambda *words: None)
    player = in_run(launch(speech=True, show_clock=False), seconds=12)
    monkeypatch.setattr(player.app.speech, "say", lambda words, _: said.append(words))
    monkeypatch.setattr(
        player.app.sounds, "play", lambda name: name == "tick" and beats.append(player.app.now)
    )
    assert "0:12" not in player.text
    assert "0:10" in player.wait(2.1).text
    player.wait(0.5).press("1").wait(0.02).press("1").wait(2)
    assert "10 seconds left" in said
    assert min(later - sooner for sooner, later in pairwise(beats)) > 1 / 3


def test_reduced_motion_stills_every_effect(launch):
    player = in_run(launch(reduced_motion=True), WON[:-9], seconds=5.9)
    for move in [*WON[-9:], ""]:
        first = at_table(player, move).wait(0.05).stored().wait(0.02).app.marks()
        player.app.redraw()
        assert player.wait(0.02).app.marks() == first
    assert "cleared!" in player.text


def test_the_arcade_has_its_own_table_unless_contrast_is_wanted(launch):
    player = launch()
    assert player.click("arcade").app.look.theme is ARCADE
    assert player.press("escape").app.look.theme is THEMES["emerald"]
    assert launch(theme="contrast").click("arcade").app.look.theme is THEMES["contrast"]


def test_music_plays_only_in_a_run_builds_with_the_level_and_has_its_own_volume(launch):
    player, music = launch(volume=0, music_volume=50), pygame.mixer.music
    assert played(player, MID_GAME).app.sounds.track == ""
    assert in_run(player).wait().app.sounds.track == "level3"
    assert (music.get_busy(), music.get_volume()) == (True, 0.25)
    for key, playing in (("p", False), ("p", True), ("m", False), ("m", True)):
        player.press(key).wait()
        assert music.get_busy() == playing
    assert in_run(player, level=7).wait().app.sounds.track == "level4"
    player.press("p").click("Save and leave").wait()
    assert not music.get_busy()


def test_thought_pays_and_mashing_keys_does_not():
    """The benchmark, with fewer runs."""
    sight, thought = (
        bench.summary(partial(bench.thinking, policy, 1.5), 25) for policy in (eager, patient)
    )
    assert bench.summary(bench.cycling, 5).score < sight.score <= thought.score / 3
    assert 5 <= thought.minutes <= 12
    assert bench.summary(partial(bench.thinking, patient, 2.5), 20).first_level >= 0.9
    assert rules.allowance(20, "normal") < rules.REFUSAL_COST + 1  # so every run ends
