"""The coach as a player meets it: hints, the light, rewind, review, solution and tutorial."""

import time
from datetime import date

import pytest

from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.statistics import statistics
from game.classic.tutorial import STEPS
from game.coach.explaining.review import examine, shortest_win
from game.coach.search.solver import Verdict, solve
from game.coach.task import finish
from game.engine.records import read_record, write_record
from game.i18n import dates
from game.modes import routes
from game.ui import frames
from tests.every_screen import MID_GAME, MOMENTS, played, reviewing, third_win, tile, won
from tests.games import LOST, WON


def verdict(position):
    return finish(solve(position)).verdict


def test_taking_every_hint_on_the_table_wins(player):
    player.open("4")
    while not player.game.position.won:
        scene = player.press("h").think().app.scene
        assert scene.table.note.text in player.text
        player.play(scene.table.advice.move)
    assert player.profile[GameLog].ledger.latest[0].assisted


def test_a_hint_that_comes_after_another_move_never_shows(player):
    player.open("4").think().press("h", "d")
    assert not frames.thinking(player.app)
    assert player.think().app.scene.table.advice is None


def test_a_search_gives_the_frame_back(player):
    played(player, LOST).think().click("Review")
    frames.think(player.app, time.perf_counter())
    assert frames.thinking(player.app)
    assert not frames.thinking(player.think().app)


def test_with_no_win_left_the_hint_offers_the_rewind(player):
    assert "No win is left" in played(player, LOST[:-3]).press("h").think().text
    game = player.press("return").think().game
    assert verdict(game.position) is Verdict.WINNABLE
    assert game.cursor == finish(examine(read_record(LOST[:-3]))).lesson.move


def test_the_light_is_off_until_asked_for_and_marks_the_game_assisted(player):
    played(player, LOST[:-3]).think()
    assert "No win left" not in player.text
    assert not player.app.profile[Places].current.assisted
    player.click("More", "Settings", "Winnable light", "Back")
    assert "Not sure" in player.text
    assert "No win left" in player.think().text
    assert player.app.profile[Places].current.assisted
    assert "Still winnable" in player.press("b").think().text


def test_rewind_leaves_a_winnable_position_alone(player):
    assert "can still be won" in played(player, MID_GAME).press("b").think().text
    assert write_record(player.game) == MID_GAME


def test_a_slow_rewind_shows_progress(player):
    before = MOMENTS["rewinding"](player).game
    assert 0 < player.app.scene.table.note.progress < 1
    player.think()
    assert player.game.cursor < before.cursor
    assert verdict(player.game.position) is Verdict.WINNABLE


@pytest.mark.parametrize("route", ["Show solution", "Review"])
def test_a_restart_after_seeing_the_answer_is_assisted(player, route):
    deal, moves = WON.split(":")
    player.open(deal).play("d").click("More", route).think().press("escape", "r", "return")
    text = player.play(moves).stored().press("return").text
    assert ("Won with help" in text, "New record" in text) == (True, False)


def test_reviewing_a_loss_leaves_it_among_the_unassisted_games(player):
    reviewing(player).press("escape", "n")
    assert statistics(player.profile[GameLog].ledger, dates.today(), unassisted=True)[:2] == (1, 0)


def test_a_deal_that_cannot_be_won_says_so(player):
    assert "Cannot be won" in player.open("20978").text
    assert "This deal cannot be won" in player.think().text
    assert "Hard" not in player.text


def test_the_result_shows_the_stars_the_figures_and_one_next_step(player):
    deal = WON.partition(":")[0]
    short = finish(shortest_win(read_record(WON))).line
    scene = player.open(deal).think().play(short).stored().press("return").settle().app.scene
    assert f"MOVES {player.game.cursor} PAR 93" in player.text
    assert "3 stars of 3" in scene.describe()
    assert player.focus == "new"
    assert f"SCORE {player.game.score:,}" in player.text
    player.click("Menu", "Statistics").stored().wait()
    player.app.change(speech=True)
    assert any(t.control.says.startswith("Easy. 3 stars.") for t in player.controls.values())


def test_after_three_clean_wins_the_next_step_is_the_next_grade(player):
    assert "Try a harder deal: Medium" in third_win(player).text
    assert player.press("return").app.profile[Places].current.grade == "medium"


def test_the_review_steps_scrubs_and_plays_on_as_practice(player):
    review = played(player, LOST).click("Review").think().app.scene
    assert player.press("home", "y", "y", "u").app.scene.table.game.cursor == 1
    bar = player.controls["timeline"].rect
    player.down(bar.midleft).hover(bar.center).up(bar.center)
    assert review.table.game.cursor == round(len(review.table.game.line) / 2)
    player.click("Try it from here")
    assert player.game.line == review.table.game.moves
    assert player.app.profile[Places].current.practice


def test_a_solution_plays_pauses_steps_and_is_never_recorded(player):
    scene = played(player, MID_GAME).click("More", "Show solution").think().app.scene
    start = scene.table.game.cursor
    assert "a rank that you do not hold" in player.think().text
    player.wait(5)
    assert 2 <= scene.table.game.cursor - start <= 8
    paused = player.press("space").app.scene.table.game.cursor
    assert player.wait(3).press("right").app.scene.table.game.cursor == paused + 1
    assert player.press("space").wait(200, frame=0.1).app.scene.table.game.position.won
    assert write_record(player.press("escape").game) == MID_GAME
    assert player.profile[GameLog].ledger.latest == ()
    assert player.app.profile[Places].current.assisted


@pytest.mark.parametrize("level", ["Easy", "Medium", "Hard"])
def test_a_new_game_has_its_grade_can_be_won_and_the_choice_is_remembered(launch, level):
    player = launch().click("New game")
    assert player.focus == "easy"
    assert level in player.click(level).text
    assert verdict(player.game.position) is Verdict.WINNABLE
    player.quit()
    assert launch().click("New game").focus == level.lower()


def test_the_daily_deal_follows_midnight_and_says_when_it_is_won(player, monkeypatch):
    monkeypatch.setattr(dates, "today", lambda: date(2026, 12, 25))
    assert "25 Dec Puzzle and deal" in player.wait(1.1).text
    assert player.click("Daily", "go").game.deal == 28184
    player.play(finish(solve(player.game.position)).line).stored().press("escape", "escape")
    assert "Streak 1 Deal won" in player.text
    monkeypatch.setattr(dates, "today", lambda: date(2026, 12, 26))
    assert "26 Daily Streak 1 Puzzle and deal" in player.wait(1.1).text


def test_the_tutorial_has_the_player_make_each_move_and_records_nothing(player):
    scene = player.click("Tutorial").app.scene
    for step in STEPS:
        assert step.text in player.text
        before = scene.table.game
        assert "For now" in player.press("6").text
        assert scene.table.game == before
        where = (
            tile(player, step.move.count("d") - 1) if step.move[1:] else step.move.replace("r", "d")
        )
        player.wait(0.4).down(where).up(where)
    assert "You won!" in player.stored().wait(15, frame=0.1).text
    assert (scene.table.game.position.won, "par here is" in player.text) == (True, True)
    assert len(scene.table.game.moves.rpartition("d")[2]) > 30, "it ends in one long chain"
    assert player.app.profile[Places].current is None
    assert player.click("Play a game").app.at(routes.PLAY)


@pytest.mark.parametrize(
    ("shown", "word"), [("SCORE", "score"), ("Pass 1", "Redeal"), ("Draw 7 cards", "strip")]
)
def test_the_tutorial_shows_nothing_before_it_is_explained(player, shown, word):
    player.click("Tutorial")
    for step in STEPS:
        assert (shown in player.wait(2, frame=0.1).text) == (word in step.text)
        if word in step.text:
            break
        player.press("return")
    assert shown in player.text


def test_the_tutorial_leaves_the_menu_once_a_game_is_played_but_stays_in_the_help(player):
    assert "Tutorial" not in won(player).click("Menu").labels
    assert player.click("How to play", "Tutorial").app.at(routes.TUTORIAL)
    assert player.press("escape").app.at(routes.HELP)


def test_only_a_first_launch_offers_the_tutorial_first(launch):
    player = launch()
    assert player.press("return").app.at(routes.TUTORIAL)
    assert player.press("escape").focus == "play"
    player.quit()
    assert launch().focus == "play"
