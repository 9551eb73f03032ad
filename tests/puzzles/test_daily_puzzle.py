"""The daily puzzle: its one counted try, the streak that it keeps, and its share."""

from datetime import date, timedelta

import pygame
import pytest

from game.engine.deals import daily_deal
from game.i18n import dates
from game.modes import routes
from game.puzzles.daily import daily_puzzle
from game.puzzles.facts import PuzzleLog
from game.puzzles.rating import rating_history
from game.store.store_file import STORE
from tests.every_screen import at_table, slipped, solved
from tests.player import Player
from tests.profiles import counts, fill, result, standing

SATURDAY = date(2026, 3, 14)
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    now = [SATURDAY]
    monkeypatch.setattr(dates, "today", lambda: now[0])
    return now


def opened(player, day=SATURDAY):
    return player.paste(f"Doublets puzzle {day}")


def slip_and_leave(player):
    slipped(opened(player)).press("u", "r", "escape")
    return player.stored()


def test_the_gold_button_leads_from_the_puzzle_to_the_deal_and_back_to_the_page(player):
    assert "Saturday: very tough" in player.click("Daily").text
    assert player.press("return").app.scene.mode.saved.record == daily_puzzle(SATURDAY).record
    assert "Daily streak: 1 day" in solved(player).text
    assert player.press("escape").app.at(routes.DAILY)
    assert "Puzzle solved" in player.control(str(SATURDAY)).control.says
    assert player.press("return").game.deal == daily_deal(SATURDAY)


def test_either_daily_keeps_the_streak_and_no_statistic_or_rating_moves(launch, data_dir):
    earlier = [SATURDAY - nth * DAY for nth in range(1, 7)]
    fill(data_dir, [result(deal=str(daily_deal(day)), day=day) for day in earlier])
    solved(opened(first := launch())).quit()
    player = launch().stored()
    assert "Streak 7" in player.text
    assert "7 days" in player.click("Daily").stored().wait().text
    assert standing(player.profile)["week"].earned
    assert counts(player.profile) == counts(first.profile) == (6, 6)
    assert len(rating_history(player.profile[PuzzleLog]).ratings) == 1


def test_a_solve_after_midnight_keeps_its_stars_but_not_the_streak(player, today):
    opened(player)
    today[0] += DAY
    assert "Its day has passed" in solved(player).text
    assert player.profile[PuzzleLog].daily_stars(SATURDAY) == 3
    assert "0 days" in player.press("escape").text
    assert "Sunday" in player.text


def test_the_page_turns_to_the_new_day_at_midnight(player, today):
    solved(opened(player)).press("escape")
    today[0] += DAY
    assert "1 day" in player.wait(0.1).text
    assert player.click("Solve the puzzle").app.scene.mode.saved.puzzle == "2026-03-15"


def test_a_friends_tomorrow_can_be_solved_and_counts_when_it_comes(player, today):
    solved(opened(player, SATURDAY + DAY))
    assert {"first_try", "sunday"} <= {n for n, at in standing(player.profile).items() if at.earned}
    today[0] += DAY
    assert "1 day" in player.press("escape").text


def test_flying_west_keeps_the_streak(player, today):
    solved(opened(player))
    today[0] -= DAY
    assert "1 day" in player.press("escape").text


def test_leaving_restarting_and_relaunching_wipe_out_no_slip(launch):
    slip_and_leave(launch()).quit()
    player = solved(opened(launch()))
    assert player.profile[PuzzleLog].daily_stars(SATURDAY) == 2
    assert not standing(player.profile)["first_try"].earned


def test_a_second_try_is_practice_and_shares_the_first(player):
    solved(opened(slip_and_leave(player)))
    assert "practice" in opened(player).text
    solved(player).press("s")
    assert "★★☆" in pygame.scrap.get_text()
    assert player.profile[PuzzleLog].solved("daily") == {str(SATURDAY): 2}


def test_a_slip_in_one_window_costs_a_star_in_the_other(launch):
    first, second = launch(), opened(launch())
    slip_and_leave(first)
    solved(second).quit()
    assert launch().profile[PuzzleLog].daily_stars(SATURDAY) == 2


@pytest.mark.parametrize(("slip_first", "stars"), [(True, 2), (False, 3)])
def test_of_two_computers_only_the_earlier_try_counts(launch, tmp_path, slip_first, stars):
    here, there = launch(), Player(tmp_path / "there")
    steps = [lambda: slip_and_leave(there), lambda: solved(opened(here))]
    for step in steps if slip_first else reversed(steps):
        step()
    there.quit()
    here.profile.import_from(tmp_path / "there" / STORE)
    here.quit()
    assert launch().profile[PuzzleLog].daily_stars(SATURDAY) == stars


def test_the_share_gives_moves_to_beat_and_opens_that_day(player, today):
    today[0] -= DAY
    solved(opened(player, today[0]))
    today[0] += DAY
    moves = len(solved(opened(slip_and_leave(player))).app.page.mode.saved.moves)
    assert f"Moves: {moves}" in player.text
    lines = (
        f"Doublets puzzle 2026-03-14\n★★☆ · {moves} moves · Saturday\n"
        "🟨 Slipped · 🟩 No hint · 🔥 2 days"
    )
    player.press("escape", "s")
    assert pygame.scrap.get_text() == lines
    assert player.paste(lines).app.scene.mode.saved.puzzle == "2026-03-14"
    assert f"{moves} moves to beat. 2 stars of 3." in player.text
    assert f"To beat: {moves} moves" in player.wait(20, frame=0.1).text
    assert f"To beat: {moves}" in solved(player).text


def test_a_solved_puzzle_can_be_practised_and_the_notice_of_its_share_stays_behind(player):
    assert "Copied" in solved(opened(player)).press("escape", "s").text
    assert "A day counts if" in player.text
    assert "this try is practice" in player.click("Practise").text
    assert "Copied" not in player.text


def test_an_earlier_day_is_chosen_on_the_calendar_and_resumed(player):
    line = daily_puzzle(date(2026, 3, 2)).line
    at_table(player.click("Daily", "2026-03-02", "Solve the puzzle"), line[:2]).press("escape")
    assert player.click("Continue the puzzle").app.scene.mode.saved.moves == line[:2]


def test_the_page_of_puzzles_opens_after_a_daily_one(player):
    assert "Start the course" in opened(player).press("escape", "escape").click("Puzzles").text


@pytest.mark.parametrize(
    ("day", "message"),
    [
        ("2026-02-30", "no such date as 2026-02-30"),
        ("2026-03-17", "17 March is not out yet"),
        ("1999-12-31", "begin in 2000"),
        ("2026-03", "cut short or changed"),
    ],
)
def test_a_date_that_makes_no_sense_is_named(player, day, message):
    assert message in opened(player, day).text
    assert not player.profile[PuzzleLog].tries
