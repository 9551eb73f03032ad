"""The daily deal's page, its streak and medals, and Share."""

from datetime import date, timedelta

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arcade import shares as run_share
from game.arcade.facts import Run
from game.classic import shares
from game.classic.places import Places
from game.engine.deals import daily_deal, last_daily
from game.engine.records import read_record
from game.i18n import dates
from game.i18n.languages import LANGUAGES
from game.i18n.message import shown
from game.modes.shares import read_share
from game.store.values import fresh_id
from game.ui.desktop import language
from tests.every_screen import daily_win, played, puzzle, solved, winning, won
from tests.games import LOST, WON
from tests.profiles import counts, end, fill, result
from tests.pseudo import pseudo_language
from tests.runs import give_up, in_run

TODAY = date(2026, 3, 14)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    now = [TODAY]
    monkeypatch.setattr(dates, "today", lambda: now[0])
    return now


def daily(ago, late=0):
    day = TODAY - timedelta(days=ago)
    return result(deal=str(daily_deal(day)), day=day + timedelta(days=late))


@given(st.dates(date(2000, 1, 1), date(2080, 1, 1)))
def test_a_daily_deal_leads_back_to_its_day(day):
    assert last_daily(daily_deal(day), day) == day


def test_the_streak_counts_dailies_won_on_their_day_and_follows_midnight(launch, data_dir, today):
    fill(data_dir, [daily(1), daily(2), daily(3, late=1), daily(4), daily(5), daily(6), result()])
    player = launch()
    assert "Streak 2" in player.text
    assert "2 days" in player.click("Daily").text
    assert "3 days" in player.text
    today[0] += timedelta(days=1)
    assert "15 March" in player.wait(0.1).text
    assert "0 days" in player.text


@pytest.mark.parametrize(
    ("count", "words"),
    [(9, "1 more day for bronze."), (10, "Bronze medal. 10 more"), (28, "Gold medal")],
)
def test_a_months_medal_counts_its_deals_won_on_any_day(launch, data_dir, count, words):
    fill(data_dir, [daily(14 + nth, late=nth) for nth in range(count)])
    assert words in launch().click("Daily", "earlier").text


def test_a_result_knows_its_date_and_the_calendar_gets_its_stars(player):
    player.click("Daily", "2026-03-01", "go").press("d", "r", "return")
    assert "1 March" in player.text
    player.play(winning(player.game)).think().stored().press("return").stored().wait()
    assert "1 March: won!" in player.text
    assert "Try 2 · " in player.text
    assert "Without help · Daily streak: 0 days" in player.text
    stars = player.app.profile[Places].current.stars
    player.click("Calendar").stored().wait()
    assert player.control("2026-03-01").control.says == f"1 March. {stars} stars of 3."


def test_share_spoils_nothing_and_opens_the_same_day_in_any_language(launch):
    player = daily_win(launch(), TODAY).press("s")
    lines, game = pygame.scrap.get_text(), player.game
    head, facts, *passes = lines.splitlines()
    assert head == "Doublets 2026-03-14"
    assert f"{game.cursor} moves" in facts
    assert len(passes) == game.position.pass_number
    assert "⬛" not in passes[-1]
    assert game.moves[:8] not in lines
    assert "won!" in player.text

    player.app.language = pseudo_language()
    player.app.change()
    player.click("daily").stored().wait().press("s")
    assert pygame.scrap.get_text() != lines
    player.press("ctrl+v")
    assert (player.app.profile[Places].current.day, player.game) == (TODAY, game.at(0).play(""))


@pytest.mark.parametrize(
    "dress",
    [
        "{}".format,
        "Beat this!\r\n\r\n{}\r\n".format,
        "\ufeff[21:04] Me: {} ".format,
        lambda text: "\n".join(f"> {line}" for line in text.splitlines()),
        lambda text: text.replace("Doublets ", "**Doublets**\u00a0").replace("-", "\u2011"),
        lambda text: " ".join(text.upper().split()),
    ],
)
def test_shared_lines_are_read_however_a_chat_dresses_them(dress):
    game = read_record(WON)
    assert read_share(dress(shares.of_win(game, TODAY, 2, 90))).opens == TODAY
    assert read_share(dress(shares.of_win(game, None, 2, 90))).opens.deal == game.deal


@pytest.mark.parametrize("text", ["Doublets 2026-13-45", "Doublets #0", "Doublets dig-999"])
def test_broken_shared_lines_say_so_and_change_nothing(player, text):
    played(player, "617:d").paste(text)
    assert "not a Doublets deal" in player.text or "no puzzle dig-999" in player.text
    assert player.game.moves == "d"


def test_a_win_a_puzzle_and_a_run_are_each_shared_and_opened(player):
    won(player).click("Share").click("Menu", "Choose a deal").press("ctrl+v")
    assert (player.game.deal, player.game.moves) == (read_record(WON).deal, "")
    solved(puzzle(player, "dig-2")).press("s", "escape", "escape", "ctrl+v")
    assert player.app.scene.mode.saved.puzzle == "dig-2"
    give_up(in_run(player, lives=1)).click("Share")
    assert "1,200" in pygame.scrap.get_text()
    assert player.press("escape", "escape", "ctrl+v").app.scene.run.seed == 7


def test_a_friends_win_is_tried_or_watched_and_is_never_yours(player):
    played(player, "617:d").paste(WON)
    assert "You won" not in player.text
    player.click("Watch").wait(400, frame=0.1)
    assert player.app.scene.table.game.moves == read_record(WON).moves
    assert (player.game.deal, counts(player.profile)) == (617, (0, 0))
    player.paste(WON).click("Try it", "leave")
    assert (player.game.moves, player.app.profile[Places].current.assisted) == ("", True)


def test_a_friends_loss_is_tried_or_watched_too(player):
    player.paste(LOST).wait(0.1)
    assert "Watch" in player.labels
    assert (player.click("Try it").game.moves, player.app.profile[Places].current.practice) == (
        "",
        False,
    )


def test_a_win_in_another_window_reaches_the_page(launch):
    first, second = launch(), launch()
    end(second.profile, fresh_id(), daily(0))
    second.stored()
    assert "1 day" in first.click("Daily").stored().wait().text


@pytest.mark.parametrize("code", LANGUAGES)
def test_pasted_lines_tell_what_there_is_to_beat(player, code):
    end = Run(fresh_id(), 5, stage="over", score=1_024_290, tables=(1_024_290,))
    lines = (
        shares.of_win(read_record(WON), TODAY + timedelta(days=1), 2, 90),
        run_share.of_run(end),
    )
    win, run = (shown(text, language.load(code)) for text in lines)
    assert "93 moves to beat. It is the daily deal of 15 March." in player.paste(win).text
    assert "To beat: 1,024,290" in player.wait(20, frame=0.1).paste(run).text


def test_a_friends_moves_stay_above_that_deal_only(player):
    player.paste(shares.of_win(read_record(WON), TODAY, 2, 90)).wait(20, frame=0.1)
    assert "To beat: 93 moves" in player.press("d").text
    assert "To beat" not in player.open("617").text


def test_the_menu_names_an_earlier_daily_by_its_date(player):
    assert "1 March" in player.click("Daily", "2026-03-01", "go").press("d", "escape").text


def test_leaving_one_daily_for_another_names_both_days(player):
    player.click("Daily", "2026-03-01", "go").press("d", "escape").open("617").press("escape")
    assert "deal of 1 March will count" in player.click("Daily", "2026-03-02", "go").text
    assert player.click("Open 2 March").app.profile[Places].current.day == date(2026, 3, 2)
