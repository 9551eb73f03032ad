"""Each mode keeps its own game, a window loses nobody's, and a history can move house."""

import pygame
import pytest

from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.statistics import daily_won, statistics
from game.coach.search.solver import solve
from game.coach.task import finish
from game.engine.deals import daily_deal
from game.engine.records import write_record
from game.i18n import dates
from tests.every_screen import MID_GAME, played, two_games, with_history
from tests.games import LOST
from tests.player import Player
from tests.profiles import counts


def win_it(player):
    return player.play(finish(solve(player.game.position)).line)


def test_the_daily_forfeits_nothing_and_both_games_come_back(launch):
    first = two_games(launch())
    assert write_record(first.game) == f"{daily_deal(dates.today())}:d"
    first.quit()
    player = launch()
    assert "Daily deal" in player.press("return").text
    assert write_record(player.press("escape").click("Your other game").game) == MID_GAME
    assert player.press("escape").click("Daily", "go").game.moves == "d"
    assert counts(player.profile) == (0, 0)


def test_the_menu_says_how_each_game_stands(player):
    played(player, LOST).press("escape", "escape")
    assert "Deal 132 · No moves left" in player.text
    assert "Under way" in player.click("Daily", "go").play("d").press("escape").text


def test_a_new_deal_forfeits_no_daily(player):
    player.click("Daily", "go").play("dd").press("n").play("d").press("escape")
    assert player.click("Daily", "go").game.moves == "dd"
    assert counts(player.profile) == (0, 0)


def test_a_new_deal_from_the_daily_asks_about_the_other_game(player):
    assert "Deal 15795 will count" in two_games(player).press("n").text
    win_it(player.click("Keep playing")).stored().press("return").wait(0.1)
    assert "Deal 15795 will count" in player.click("New deal").text
    player.click("Keep playing").press("escape")
    assert write_record(player.click("Continue").game) == MID_GAME


def test_restarting_the_daily_leaves_the_other_game(player):
    two_games(player).press("r", "return")
    assert (write_record(player.game), counts(player.profile)) == (str(player.game.deal), (1, 0))
    assert write_record(player.press("escape").click("Your other game").game) == MID_GAME


def test_practice_on_the_daily_does_not_take_its_place(player):
    player.click("Daily", "go").play("d").click("More", "Review").think().click("Try it from here")
    assert player.app.profile[Places].current.practice
    win_it(player.press("escape").click("Daily", "go"))
    assert daily_won(player.profile[GameLog].ledger, dates.today())


def test_a_window_left_on_the_menu_writes_over_nothing(launch):
    launch().open("617").play("dd").quit()
    idle, busy = launch(), launch()
    busy.press("return").play("d" * 30).quit()
    idle.quit()
    assert write_record(launch().game) == "617:" + "d" * 32


def test_the_game_of_any_window_resumes_by_its_deal(launch):
    windows = [launch() for _ in range(3)]
    for deal, window in enumerate(windows, 11):
        window.open(str(deal)).play("ddd").quit()
    player = launch()
    for deal in (11, 13, 12):
        assert write_record(player.open(str(deal)).game) == f"{deal}:ddd"
    assert counts(player.profile) == (0, 0)


@pytest.fixture
def copy_from_abroad(tmp_path, data_dir, monkeypatch):
    other = with_history(Player(tmp_path / "abroad"), 5)
    played(other, MID_GAME).press("escape").click("Statistics", "Save a copy to take")
    other.stored().quit()
    (copy,) = (path for path in tmp_path.rglob("*.db") if str(dates.today()) in path.name)
    return copy


def drop(player, path):
    return player.send(pygame.DROPFILE, file=str(path)).stored().wait(0.1)


def test_a_dropped_copy_is_merged_once(launch, copy_from_abroad):
    player = launch().click("Statistics")
    for _ in range(2):
        assert "PLAYED 5" in drop(player, copy_from_abroad).text
    assert write_record(player.press("escape").click("Continue").game) == MID_GAME


def test_a_dropped_file_of_another_kind_changes_nothing(player, tmp_path):
    (tmp_path / "holiday.jpg").write_bytes(b"\xff\xd8 a picture")
    assert "holiday.jpg" in drop(played(player, MID_GAME), tmp_path / "holiday.jpg").text
    assert write_record(player.game) == MID_GAME
    assert statistics(player.profile[GameLog].ledger, dates.today()).played == 0


def test_a_game_played_while_a_copy_is_merged_is_still_there(player, copy_from_abroad):
    player.open("617").send(pygame.DROPFILE, file=str(copy_from_abroad)).stored()
    player.play("dd").press("escape").wait(0.1)
    assert write_record(player.click("Continue").game) == "617:dd"


def test_playing_on_from_the_review_of_a_lost_game_asks_nothing(player):
    played(player, LOST).wait(3, frame=0.1).click("Review").think().press("home")
    assert "Keep playing" not in player.click("Try it from here").labels
    assert (player.app.profile[Places].current.practice, counts(player.profile)) == (True, (1, 0))


@pytest.mark.parametrize(
    "leave",
    [
        lambda p: p.paste("617"),
        lambda p: p.press("r"),
        lambda p: p.press("escape").click("New game", "easy"),
        lambda p: p.press("escape").click("Daily", "go").press("n"),
    ],
)
def test_no_way_out_of_a_lost_game_asks(player, leave):
    leave(played(player, LOST))
    assert "Keep playing" not in player.labels
    assert (player.game.moves, counts(player.profile)) == ("", (1, 0))


def test_a_lost_game_that_is_taken_up_again_is_asked_about(player):
    assert "Keep playing" in played(player, LOST).press(*"u" * 30).paste("617").labels
