"""Double or Quits, as a player meets it."""

import gc
import re
from itertools import pairwise

import pygame
import pytest

from game.arcade import run as playing
from game.arcade import shares
from game.arcade.facts import DECIDING, LOST, PICKING, PLAYING, Run, RunLog
from game.arcade.screens import table_notes
from game.arcade.screens.opening import open_seed
from game.arcade.screens.stage import RunStage
from game.arcade.shares import Challenge
from game.arcade.twists import FOG, WILD_TWISTS
from game.coach.techniques.policies import fitting
from game.engine.cards import KING
from game.i18n.languages import LANGUAGES
from game.store import store_file
from game.store.values import fresh_id
from game.ui import dispatch, frames
from game.ui.art.cards import paint_face
from game.ui.art.shapes import paint_symbol
from game.ui.art.theme import ARCADE, THEMES
from game.ui.art.tiles import paint_tile
from game.ui.desktop import speech
from tests.every_screen import MID_GAME, played
from tests.player import key_event
from tests.profiles import counts, last_saved, sample_store, spoil
from tests.runs import (
    clear,
    give_up,
    going,
    in_run,
    play,
    refuse,
    rest,
    seated,
    winning_line,
    with_runs,
)

KINGS = ("bc", "bd", "bh", "bs")  # the ids of the buttons that burn them


def clock(player):
    return player.app.scene.mode.run.seconds


def position(player):
    return player.app.scene.table.game.position


def shows_cards(player):
    return any(mark.picture.paint in (paint_face, paint_tile) for mark in frames.marks(player.app))


def listen(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.app.speech, "say", lambda words, _: said.append(words))
    return said


def test_a_whole_run_is_won_and_opens_the_next_stake(launch):
    player = launch((640, 480)).click("arcade")
    assert player.control("go").visible == player.control("go").rect
    assert "Win a run at Copper" in player.click("stake:2").text
    player.wait(9, frame=0.1).click("go")
    for number in range(1, 10):
        assert f"Table {number} of 10" in player.text
        clear(player).press("d" if number < 4 else "q", "1")
    assert "You won the run!" in clear(player).text
    (run,) = player.profile[RunLog].best("normal")
    assert (run.highest, run.lives, run.pot, counts(player.profile)) == (8, 3, 0, (0, 0))
    assert going(player.press("return").click("Play for Bronze")).stake == 2


@pytest.mark.parametrize(
    ("answer", "doubles"),
    [
        (lambda p: p.press("q"), False),
        (lambda p: p.press("d"), True),
        (lambda p: p.click("quits"), False),
        (lambda p: p.click("double"), True),
        (lambda p: p.pad("a"), False),
        (lambda p: p.pad("y"), False),
        (lambda p: p.pad("dpad_right", "a"), True),
    ],
)
def test_double_or_quits_by_any_hand_is_saved_at_once(launch, answer, doubles):
    player = clear(in_run(launch())).settle()
    asked = going(player)
    assert all(words in player.text for words in (f"{asked.pot:,}", "Safe", "Bold", "Wild"))
    answer(player).stored()
    run = going(launch())
    bank, pot = (2150, asked.pot) if doubles else (2150 + asked.pot, 0)
    assert (run.stage, run.banked, run.pot, run.multiplier) == (
        PICKING,
        bank,
        pot,
        4 if doubles else 1,
    )


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize(
    "hammer",
    [
        *(lambda p, key=key: p.press(key) for key in ("d", "1", "space", "return")),
        lambda p: p.pad("x"),
        lambda p: p.pad("a"),
        lambda p: p.down((1000, 280)).up((1000, 280)),
    ],
)
def test_a_rush_at_the_end_of_a_table_never_answers(launch, hammer, still):
    player = in_run(launch(reduced_motion=still))
    play(player, winning_line(going(player)))
    for _ in range(20):
        hammer(player.think()).wait(0.4, frame=0.1)
    assert going(player).stage == DECIDING
    assert going(player.wait(1).press("d")).multiplier == 4


def test_a_held_key_and_a_rush_after_a_loss_choose_nothing(player):
    dispatch.handle(in_run(player, seconds=0.3).app, key_event("d"))
    player.wait(3).think()
    for _ in range(12):
        player.press("2").wait(0.4, frame=0.1)
    assert going(player).stage == PICKING
    assert going(player.wait(1).press("2")).kind == "bold"


def test_a_table_cannot_be_picked_before_the_question_is_answered(player):
    assert "First choose" in clear(in_run(player)).press("2").text
    assert going(player).stage == DECIDING


def test_a_click_on_a_table_says_to_answer_first_until_that_is_done(player):
    assert "First choose" in clear(in_run(player)).click("bold").text
    assert "First choose" not in player.press("d").wait(0.5).text


def test_double_foresees_about_what_the_next_clear_brings(player):
    text = clear(in_run(player)).text
    low, high = map(int, re.findall(r"(\d+)–(\d+)", text.replace(",", ""))[-1])
    assert low * 0.8 < going(clear(player.press("d", "2"))).pot < high * 1.2


def test_both_answers_give_the_pot_after_a_clear_and_after_a_loss(player):
    pot = going(clear(in_run(player))).pot
    for answer, kept in (("quits", f"{pot:,}"), ("double", "0")):
        says = player.control(answer).control.says
        assert re.search(rf"If you clear: \+[\d,]+–[\d,]+\. If you lose: \+{kept}\.", says)
    assert player.text.count("If you clear") == player.text.count("If you lose") == 2
    assert "your bank of 2,150 is safe" in player.text


@pytest.mark.parametrize(("held", "warned"), [("B", False), ("BX", True)])
def test_the_wild_table_says_when_there_is_no_room_for_its_tool(player, held, warned):
    clear(in_run(player, tools=held))
    for words in (player.text, player.control("wild").control.says):
        assert ("pays points instead" in words) is warned


def test_the_last_wild_table_promises_no_tool(player):
    assert "Also wins" not in clear(in_run(player, number=9)).text
    assert "Also wins" not in player.control("wild").control.says


def test_ending_a_run_at_a_table_is_not_said_to_cost_a_life(player):
    table = in_run(player).app.scene
    player.press("p").click("End the run", "yes")
    assert "costs a life" not in table.describe()


def test_the_tally_is_counted_alone_while_the_offers_are_still_being_found(player):
    play(in_run(player, tool="B"), winning_line(going(player)))
    while "Cards played" not in player.text:
        player.wait(0.1)
    seen = [mark.picture.args[0] for mark in frames.marks(player.app) if mark.picture.alpha]
    assert "Table 3 cleared!" in seen
    assert not {"question", "You won a tool: Burn"} & set(map(str, seen))


def test_the_answers_come_in_from_the_pot_so_that_no_edge_cuts_them(player):
    play(in_run(player), winning_line(going(player)))
    while "quits" not in player.controls:
        player.wait(1 / 60)
    left, right = player.control("quits").rect.left, player.control("double").rect.right
    areas = (pygame.Rect(mark.area) for mark in frames.marks(player.wait(0.05).app))
    panels = [area for area in areas if area.size == player.control("quits").rect.size]
    assert left < min(area.left for area in panels) < max(area.right for area in panels) < right


def test_each_table_on_offer_shows_its_risk(player):
    marks = frames.marks(clear(in_run(player)).settle().app)
    signs = (mark for mark in marks if mark.picture.paint is paint_symbol)
    skulls = [mark.area for mark in signs if mark.picture.args[0] == "skull"]
    for kind, risk in (("safe", 2), ("bold", 3)):
        assert len(player.control(kind).rect.collidelistall(skulls)) == risk
        assert f"Risk: {risk} of 5" in player.control(kind).control.says


@pytest.mark.parametrize("twist", WILD_TWISTS, ids=lambda twist: twist.id)
@pytest.mark.parametrize("first_run", [True, False])
def test_the_whole_choice_is_in_sight_in_the_smallest_window(launch, twist, first_run):
    player = launch((640, 480))
    number = 4 if twist is FOG else 7
    seed, run = seated(number, twist.id).seed, {"tool": "T", "rival": "5 60 7000"}
    run["tools"] = "" if first_run else "B"  # which leaves no room for the wild table's
    in_run(player if first_run else with_runs(player), number=number - 1, seed=seed, **run)
    for step in (clear, lambda p: p.press("d"), lambda p: give_up(p.press("1"))):
        step(player)
        for code in LANGUAGES:
            player.app.change(language=code)
            assert player.settle().app.scene.view.reach == 0, code


def test_a_tool_that_is_won_is_named(player):
    assert "You won a tool: Swap" in clear(in_run(player, tool="X")).text


def test_ending_between_tables_banks_the_pot_and_fails_no_table(player):
    assert "is banked" in clear(in_run(player)).click("End the run").text
    (run,) = player.click("yes").profile[RunLog].best("normal")
    assert playing.clears_of(run) == [True] * 3


def test_a_run_ended_between_tables_names_the_last_that_was_played(player):
    clear(in_run(player)).click("End the run", "yes").wait(2)
    (run,) = player.profile[RunLog].best("normal")
    for said in (player.text, player.app.scene.describe(), shares.of_seed(run)):
        assert "Table 3" in said and "table 4" not in said.lower()
    assert "Copper · Table 3" in player.press("return", "escape").text


def test_an_extra_pass_is_confirmed_by_its_key_and_counted(player):
    in_run(player, tools="R").press(*"d" * (len(position(player).stock) + 1))
    assert "Pass 2 of 2" in player.text
    assert "Pass 2 of 3" in player.press("j", "j").text


def test_a_card_that_would_let_a_king_in_too_soon_is_marked_and_unlit(player, monkeypatch):
    scene, lit = in_run(player, twist="no_kings").app.scene, []
    while not any(scene.mode.objection(play) for play in fitting(position(player))):
        player.press((fitting(position(player)) if position(player).waste else "")[:1] or "d")
    player.hover(fitting(position(player))[0])
    assert "Not allowed" in player.text
    assert "Lets a King in" not in player.text
    assert "Careful" not in player.text
    monkeypatch.setattr(RunStage, "cards", lambda *args: lit.extend(args[3]) or ())
    scene.build()
    assert lit == []


def test_an_answer_scrolls_to_the_tables_in_a_small_window(launch):
    player = clear(in_run(launch((640, 480), text_size=150))).press("d").settle()
    assert player.control("safe").visible == player.control("safe").rect


def test_the_question_comes_back_after_leaving(launch):
    clear(in_run(launch())).press("escape").quit()
    assert "Double or Quits?" in launch().click("arcade", "go").settle().text


def test_a_clear_at_the_top_multiplier_banks_by_itself(player):
    assert "banks by itself" in clear(in_run(player, multiplier=8)).settle().text
    assert (going(player).pot, going(player).multiplier) == (0, 1)


@pytest.mark.parametrize("lose", [give_up, lambda p: rest(p.wait(9, frame=0.1))])
def test_a_lost_table_costs_a_life_and_the_pot(player, lose):
    assert "The pot of 1,480 is lost" in lose(in_run(player, seconds=8)).text
    run = going(player.press("3"))
    assert (run.number, run.lives, run.banked, run.pot, run.kind) == (4, 2, 2150, 0, "wild")


def test_no_tool_lets_a_king_in_too_soon(player):
    in_run(player, twist="no_kings", tools="X").press("d")
    while position(player).waste[-1].rank != KING:
        player.press("d")
    reserves = position(player).reserves
    player.press("j")
    assert player.app.scene.table.note.text.startswith("No King may enter")
    player.press("return")
    assert (position(player).reserves, going(player).tools) == (reserves, "X")


def test_a_bounty_counts_its_plays_and_says_when_it_is_won(player):
    line, seen = winning_line(going(in_run(player, twist="bounty"))), set()
    for move in line[: line.rindex("d") + 1]:
        seen.update(re.findall(r"In a row: \d", play(player, move).text))
    assert {"In a row: 0", "In a row: 1"} <= seen
    mode = player.app.scene.mode
    mode.run = mode.run._replace(moves="1" * 8 + "d")
    assert table_notes.standing_note(mode, False).footnote == "The prize is doubled."


def test_a_first_run_teaches_and_a_later_one_does_not(player):
    assert "Each card doubles the last" in player.click("arcade", "go").text
    assert "Each card doubles the last" in player.press("d").text
    assert "Only the bank is safe" in clear(player).text
    player.click("End the run", "yes").wait(1).press("return", "n")
    assert "Table 1 of 10" in player.text
    assert "Each card doubles" not in player.text


@pytest.mark.parametrize(
    "burn",
    [
        lambda p: p.press("j", "return"),
        lambda p: p.pad("leftshoulder", "dpad_right", "a"),
        lambda p: p.click("Burn").click(next(key for key in p.controls if key in KINGS)),
    ],
)
def test_burn_takes_a_king_out_by_any_hand(player, burn):
    before = position(in_run(player, tools="B").settle())
    after = position(burn(player).settle())
    assert [card.rank for card in set(before.stock) - set(after.stock)] == [KING]
    assert going(player).tools == ""


def test_a_king_in_the_strip_burns_there_and_not_on_a_reserve(player):
    in_run(player, tools="B").settle().press("j", "return").wait(0.1)
    flames = [mark.area for mark in frames.marks(player.app) if mark.picture.args[:1] == ("flame",)]
    strip = pygame.Rect(player.app.scene.table.layout.strip)
    assert len(strip.collidelistall(flames)) == len(flames) > 0


def test_swap_waits_for_its_reserve_and_can_be_put_back(player):
    assert "Swap needs a card" in in_run(player, tools="X").press("j").text
    before = position(player.press("d", "j", "d", "escape"))
    assert (going(player).tools, going(player).moves) == ("X", "d")
    assert position(player.press("j", "3")).waste == (before.reserves[2],)


def test_a_dead_end_waits_for_a_tool_and_the_table_resumes_after_one(launch):
    player = in_run(launch(), tools="R")
    while not player.app.scene.mode.stuck:
        player.press("d" if position(player).stock or position(player).pass_number < 3 else "w")
        for key in playing.allowed_moves(playing.table_of(going(player)), position(player)).strip(
            "dr"
        )[:1]:
            if position(player).pass_number == 3 and not position(player).stock:
                player.press(key)
    assert "Use a tool" in player.press("d").wait(0.1).text
    assert "drops to 0:20" in player.press("j", "d").text
    after = position(player.press("return", "d"))
    assert clock(player) == 20
    player.quit()
    assert position(launch().click("arcade", "go").press("p")) == after


def test_fog_hides_the_stock_from_the_strip_from_speech_and_from_burn(launch, monkeypatch):
    monkeypatch.setattr(speech, "open_voice", lambda: lambda *words: None)
    player = in_run(launch(speech=True), twist="fog", tools="B").settle()
    stock = position(player).stock
    tiles = [mark for mark in frames.marks(player.app) if mark.picture.paint is paint_tile]
    assert sum(not mark.picture.args[0] for mark in tiles) == len(stock) - 3
    said = listen(player, monkeypatch)
    player.app.scene.focus = "strip"
    player.press(*["right"] * len(stock))
    assert sum("Face down" in words for words in said) == len(stock) - 3
    kings = [f"b{card.suit.lower()}" for card in stock[:3] if card.rank == KING]
    assert [key for key in player.press("j").controls if key in KINGS] == kings


def test_a_lost_table_can_be_seen_won_and_the_run_goes_on(player):
    give_up(in_run(player)).click("How to win it").think().press("end")
    assert player.app.scene.table.game.position.won
    assert "Table 3 of 10" in player.text
    assert "SCORE" not in player.text.upper()
    assert "cannot be copied" in player.press("ctrl+c").text
    assert going(player.press("escape", "1")).stage == PLAYING


def test_only_time_at_the_table_counts(player):
    whole = clock(player.click("arcade", "go"))
    player.wait(5, frame=0.5).wait(600, frame=600)  # a sleep
    player.press("p").wait(20, frame=0.5).press("p")
    player.press("f1").wait(20, frame=0.5).press("escape").wait(20, frame=0.5).press("escape")
    assert clock(player) == whole - 5


@pytest.mark.parametrize("key", ["p", "escape", "n", "o"])
def test_whatever_stops_the_clock_hides_the_cards(player, key):
    assert shows_cards(in_run(player))
    assert not shows_cards(player.press(key))
    assert shows_cards(player.press("escape"))


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_leaving_the_window_pauses(player, event):
    left = clock(in_run(player))
    assert "Paused" in player.send(event).wait(9, frame=0.1).text
    assert clock(player.send(pygame.WINDOWFOCUSGAINED).press("p")) == left


def test_a_notice_never_shifts_the_table(launch):
    player = in_run(launch((640, 480))).settle()
    before = player.app.scene.table.layout
    assert "cannot be copied" in player.press("ctrl+c").wait(0.1).text
    assert player.app.scene.table.layout == before


def test_a_refused_card_costs_time_but_an_empty_pile_does_not(player):
    assert clock(in_run(player, seconds=50).press("w")) == 50
    assert "That cost 3 seconds" in refuse(player).text
    assert clock(player) == 47


def test_there_is_no_help_and_the_light_stays_off(launch):
    player = in_run(launch(winnable_light=True)).press("d", "u", "y", "h", "b", "r", "e").think()
    assert "no undo, hints or restart" in player.text
    assert "winnable" not in player.text
    assert going(player).moves == "d"


def test_a_run_comes_back_paused_beside_the_other_games(launch):
    player = played(launch(), "617:dd").press("escape").click("arcade", "go").press("d", "d")
    left = clock(player.wait(3.4, frame=0.1))
    player.press("p").quit()
    again = launch().click("arcade")
    assert "3 lives · Bank: 0 · Pot: 0" in again.text
    again.click("Continue your run")
    assert "Paused" in again.text
    assert (again.press("return").app.scene.table.game.moves, clock(again)) == ("dd", left)
    assert last_saved(again.profile).game.moves == "dd"


@pytest.mark.parametrize(
    ("damage", "stage", "moves"),
    [
        ({"moves": "ddrd"}, PLAYING, "dd"),
        ({"moves": "dX9B"}, PLAYING, "d"),
        ({"record": "0:?"}, PICKING, ""),
        ({"twist": "what"}, PICKING, ""),
    ],
)
def test_a_damaged_run_goes_on_with_its_bank(launch, data_dir, damage, stage, moves):
    in_run(launch()).quit()
    spoil(data_dir / store_file.STORE, "run", **damage)
    run = going(launch().click("arcade", "go").settle())
    assert (run.stage, run.moves, run.banked) == (stage, moves, 2150)


def test_a_run_and_the_ten_best_of_the_last_release_go_on(launch, data_dir):
    sample_store(data_dir / store_file.STORE, 2)
    player = launch().click("arcade")
    assert "24,290" not in player.text
    assert "24,290" in player.click("old").text
    player.click("go")
    assert all(words in player.text for words in ("Table 3", "2 lives", "1:36"))
    assert "Double or Quits?" in clear(player.press("p")).text
    player.click("End the run", "yes").quit()
    log = launch().profile[RunLog]
    assert (going(player), log.ended, log.best_score("relaxed") > 21_450) == (None, 1, True)


def test_an_untouched_run_is_not_counted_and_gives_way_to_another_pace(player):
    player.click("arcade", "go").press("p").click("Save and leave", "pace:relaxed", "Start a run")
    (run,) = player.profile[RunLog].unfinished()
    assert (run.pace, run.seconds, player.profile[RunLog].ended) == ("relaxed", 3 * run.clock, 0)


def test_a_seed_played_before_stays_out_of_the_ten_best(player):
    for again in (False, True):
        open_seed(player.app, Challenge(12), paused=True)
        assert ("played this seed before" in player.text) is again
        clear(player.press("p")).click("End the run", "yes").wait(1)
    assert "played this seed before" in player.text
    assert (player.profile[RunLog].ended, len(player.profile[RunLog].best("normal"))) == (2, 1)


def test_a_shared_run_opens_its_seed_and_spares_the_run_under_way(player):
    own = going(in_run(player).press("d"))
    theirs = Run(fresh_id(), "relaxed", 99, 3, LOST, 3, banked=700, scores="450 1900 700")
    assert "Friend after table 1: 450 · Relaxed" in player.paste(shares.of_seed(theirs)).text
    assert "To beat: 700" in player.text
    assert "Friend after table 2: 1,900" in clear(player.press("p", "d")).press("q", "1").text
    assert going(player)[2:4] == (99, 3)
    assert "You beat your friend's 700!" in player.press("p").click("End the run", "yes").text
    assert going(player).attempt == own.attempt


def test_each_pace_keeps_its_own_ten_best(player):
    rest(in_run(with_runs(player), pace="relaxed", seconds=0.2, lives=1)).press("escape")
    assert "2,150" not in player.text
    assert "2,150" in player.click("pace:relaxed").text


def last_breath(player, **changes):
    return in_run(player, seconds=0.2, lives=1, **changes)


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
    enter(rest(last_breath(launch()))).quit()
    again = rest(last_breath(launch(), seed=1))
    assert [run.initials for run in again.profile[RunLog].best("normal")] == [initials] * 2


def test_the_next_player_types_over_the_initials_offered(player):
    rest(last_breath(player)).type("bob").press("return")
    rest(last_breath(player, seed=1)).type("a").type("n")
    assert {run.initials for run in player.profile[RunLog].best("normal")} == {"BOB", "AN"}


def test_keys_that_were_racing_the_clock_type_nothing_and_start_nothing(player):
    last_breath(player).wait(1.9).type("dw3").press("return", "return")
    for _ in range(8):
        player.wait(0.3).type("d")
    assert "Game over" in player.text
    assert player.profile[RunLog].initials == ""


def test_a_letter_is_not_offered_as_a_shortcut_while_it_is_an_initial(player):
    assert "Play again Share" in rest(last_breath(player)).text
    assert "Play again N Share S" in player.press("return").text


def test_frames_leave_nothing_for_the_garbage_collector(player):
    in_run(player).settle().look()
    gc.collect()
    gc.disable()
    try:
        player.press("d").wait(0.1).look()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_ending_a_run_in_a_window_left_behind_spares_the_table_cleared_in_another(launch):
    in_run(launch()).quit()
    ahead, behind = (launch().click("arcade", "go").press("p") for _ in range(2))
    clear(ahead)
    behind.press("d", "p").click("End the run").press("return").stored()
    assert going(launch()).number == 4


def test_the_last_seconds_tick_are_spoken_and_never_strobe(launch, monkeypatch):
    monkeypatch.setattr(speech, "open_voice", lambda: lambda *words: None)
    player, beats = in_run(launch(speech=True, show_clock=False), seconds=12), []
    said = listen(player, monkeypatch)
    monkeypatch.setattr(
        player.app.sounds, "play", lambda name: name == "tick" and beats.append(player.app.now)
    )
    assert "0:12" not in player.text
    assert "0:10" in player.wait(2.1).text
    refuse(refuse(player.wait(0.5)).wait(0.02)).wait(2)
    assert "10 seconds left" in said
    assert min(later - sooner for sooner, later in pairwise(beats)) > 1 / 3


def test_the_question_and_the_three_tables_are_spoken(launch, monkeypatch):
    monkeypatch.setattr(speech, "open_voice", lambda: lambda *words: None)
    player = in_run(launch(speech=True))
    said = listen(player, monkeypatch)
    clear(player).look()
    assert all(
        words in " ".join(said)
        for words in ("Double or Quits?", "Risk: 3 of 5", "Wild", "Bank the pot")
    )


@pytest.mark.parametrize(
    "moment",
    [
        lambda p: in_run(p, tools="B", seconds=5.9).press("j", "return"),
        lambda p: clear(in_run(p)).press("d"),
        lambda p: clear(in_run(p)).press("q"),
        lambda p: in_run(p).press("n", "return").think(),
        lambda p: play(in_run(p, number=10), winning_line(going(p))),
    ],
)
def test_reduced_motion_stills_every_effect(launch, moment):
    player = moment(launch(reduced_motion=True))
    first = frames.marks(player.wait(0.05).stored().wait(0.02).app)
    player.app.redraw()
    assert frames.marks(player.wait(0.1).app) == first


def test_the_arcade_has_its_own_table_unless_contrast_is_wanted(launch):
    player = launch()
    assert player.click("arcade").app.look.theme is ARCADE
    assert player.press("escape").app.look.theme is THEMES["emerald"]
    assert launch(theme="contrast").click("arcade").app.look.theme is THEMES["contrast"]


def test_music_builds_with_the_multiplier_and_stops_for_the_question(launch):
    player, music = launch(volume=0, music_volume=50), pygame.mixer.music
    assert played(player, MID_GAME).app.sounds.track == ""
    assert in_run(player).wait().app.sounds.track == "level2"
    assert (music.get_busy(), music.get_volume()) == (True, 0.25)
    for key, heard in (("p", False), ("p", True), ("m", False), ("m", True)):
        player.press(key).wait()
        assert music.get_busy() == heard
    assert clear(player).app.sounds.track == ""
    assert player.press("d").wait().app.sounds.track == "level3"
