"""Two copies of the same progress, on two computers or in two windows, as a player meets them."""

import json
import shutil
from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from game.arcade.facts import RunLog
from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.screens import opening
from game.classic.statistics import statistics
from game.cli import main
from game.engine.deals import daily_deal
from game.engine.records import read_record
from game.i18n import dates
from game.modes import routes
from game.puzzles.course import COURSE
from game.puzzles.facts import PuzzleLog
from game.puzzles.rating import rating_history
from game.puzzles.screens import opening as opening_puzzles
from game.puzzles.solving import begin
from game.store.store_file import STORE
from game.store.values import fresh_id
from tests import runs
from tests.games import LOST, WON
from tests.player import Player
from tests.profiles import DAY, WIN, counts, dump, end, result, standing, visit
from tests.runs import ended

PUZZLE = COURSE["dig-1"]
DEAD_END = read_record(LOST)


@pytest.fixture
def computer(tmp_path):
    """Starts the game on the computer of that name."""
    players = []

    def start(name):
        players.append(Player(tmp_path / name, reduced_motion=True))
        return players[-1]

    yield start
    for player in players:
        player.profile.close()


@pytest.fixture
def carry(tmp_path, monkeypatch, capsys):
    """Imports one computer's store into another's, and returns what the command counted."""

    def run(source, to):
        monkeypatch.setenv("DOUBLETS_DATA_DIR", str(tmp_path / to))
        assert main(["import", "--json", str(tmp_path / source / STORE)]) == 0
        return {key: n for key, n in json.loads(capsys.readouterr().out).items() if n}

    return run


SEED = 7
RUN_LINE = runs.winning_line(runs.seated(number=1))


def keys(player, moves):
    return player.press(*moves.replace("r", "d"))


def in_a_run(player):
    player.app.random = SimpleNamespace(randrange=lambda *_: SEED)
    player.app.go(routes.RUN(None))
    return player


def at_puzzle(player, puzzle=PUZZLE, kind="course"):
    opening_puzzles.go(player.app, routes.SOLVE(begin(player.profile, kind, puzzle)))
    return player


def comes_to_the_front(player):
    player.send(pygame.WINDOWFOCUSGAINED).stored().wait()
    return player


def going(player):
    return player.profile[RunLog].records.going[0]


def test_an_import_says_when_it_keeps_both_lines(computer, tmp_path, monkeypatch, capsys):
    computer("a").open("617").play("dd").quit()
    computer("b").open("617").play("ddd").quit()
    monkeypatch.setenv("DOUBLETS_DATA_DIR", str(tmp_path / "a"))
    assert main(["import", str(tmp_path / "b" / STORE)]) == 0
    assert "both lines are kept" in capsys.readouterr().out


def test_a_game_played_differently_on_each_keeps_both_lines(computer, carry, tmp_path):
    computer("a").open(str(WIN.deal)).play("dw").quit()
    assert carry("a", "b") == {"saves": 1}
    computer("a").click("continue").play("3").quit()
    computer("b").click("continue").play("dd").quit()
    assert carry("b", "a") == {"saves": 1}
    once = dump(tmp_path / "a" / STORE)
    assert (carry("b", "a"), dump(tmp_path / "a" / STORE)) == ({}, once)
    assert computer("a").click("continue").game.line == "dwdd"
    assert computer("a").click("Your games", f"Deal {WIN.deal}, line 2").game.line == "dw3"


def test_a_line_that_was_undone_elsewhere_does_not_come_back(computer, carry):
    computer("a").open(str(WIN.deal)).play("dwd").quit()
    carry("a", "b")
    computer("b").click("continue").press("u").play("3").quit()
    for source, to in ("ab", "ba"):
        carry(source, to)
        assert [game.game.line for game in computer(to).app.profile[Places].unfinished()] == ["dw3"]


def test_the_further_run_and_puzzle_are_kept(computer, carry):
    keys(at_puzzle(keys(in_a_run(computer("a")), RUN_LINE[:3])), PUZZLE.line[:1]).quit()
    carry("a", "b")
    keys(at_puzzle(keys(in_a_run(computer("b")), RUN_LINE[3:9])), PUZZLE.line[1:4]).quit()
    assert carry("b", "a") == {"puzzles": 1, "runs": 1}
    back = computer("a")
    assert going(back).moves == RUN_LINE[:9]
    assert back.profile[PuzzleLog].unfinished("course")[0].moves == PUZZLE.line[:4]


def test_an_untouched_run_or_game_hides_nothing(computer, carry):
    keys(in_a_run(computer("a").open("4").play("dd")), RUN_LINE[:3]).quit()
    in_a_run(computer("b").open("5")).quit()
    assert carry("b", "a") == {}
    back = computer("a")
    assert [each.game.deal for each in back.app.profile[Places].unfinished()] == [4, 5]
    assert back.click("continue").game.line == "dd"
    assert in_a_run(back).app.scene.mode.game.moves == RUN_LINE[:3]


def test_a_run_opened_in_a_second_window_hides_nothing(computer):
    first, second = computer("a"), computer("a")
    keys(in_a_run(first), RUN_LINE[:3]).quit()
    in_a_run(second).quit()
    assert going(computer("a")).moves == RUN_LINE[:3]


@pytest.mark.parametrize("focused", [True, False], ids=["after a look", "before any"])
def test_the_older_state_of_a_run_never_wins(computer, focused):
    keys(in_a_run(computer("a")), "d").quit()
    first, second = in_a_run(computer("a")), in_a_run(computer("a"))
    second.send(pygame.WINDOWFOCUSLOST)
    for _ in range(2):
        runs.give_up(first).press("1")
    first.quit()
    comes_to_the_front(second) if focused else second.press("d")
    assert "Table 3" in second.stored().wait().text
    second.quit()
    assert [(run.lives, run.moves) for run in computer("a").profile[RunLog].records.going] == [
        (1, "")
    ]


def test_a_run_that_has_ended_neither_comes_back_nor_counts_twice(computer):
    keys(in_a_run(computer("a")), RUN_LINE[:3]).quit()
    windows = [in_a_run(computer("a")).press("escape").click("runs") for _ in range(2)]
    for window in windows:
        window.click("end").quit()
    records = computer("a").profile[RunLog].records
    assert (ended(records), records.going, len(records.best)) == (1, [], 1)


@pytest.mark.parametrize("left", [1, 40], ids=["one move", "many"])
def test_help_in_one_window_counts_in_a_win_in_the_other(computer, tmp_path, left):
    finishing = WIN.cursor - 7  # the last plays make themselves
    computer("a").open(str(WIN.deal)).play(WIN.moves[: finishing - left]).quit()
    first, second = computer("a").click("continue"), computer("a").click("continue")
    first.press("h").think().quit()
    second.play(WIN.moves[finishing - left :]).stored().wait()
    assert second.app.profile[Places].current.stars == 1
    second.quit()
    assert (
        statistics(visit(tmp_path / "a")[GameLog].ledger, dates.today(), unassisted=True).wins == 0
    )


def test_a_hint_in_one_window_lowers_the_rating_that_the_other_shows(computer):
    at_puzzle(computer("a"), kind="endless").quit()
    first, second = (at_puzzle(computer("a"), kind="endless") for _ in range(2))
    first.app.scene.mode.note("hint")
    first.quit()
    keys(second, PUZZLE.line).stored().wait(3).settle()
    stored = rating_history(computer("a").profile[PuzzleLog])
    assert (rating_history(second.profile[PuzzleLog]), stored.streak) == (stored, 0)
    assert f"{stored.rating:,}" in second.text


def test_a_window_follows_moves_made_in_the_other(computer):
    computer("a").open("4").play("d").quit()
    first, second = computer("a").click("continue"), computer("a").click("continue")
    first.play("dd").stored()
    assert comes_to_the_front(second).app.scene.table.game.line == "ddd"
    assert "caught up" in second.text


def test_puzzles_on_two_computers_end_in_one_rating(computer, carry):
    easy, hard = COURSE["patience-1"], COURSE["dig-2"]
    keys(at_puzzle(computer("a"), easy, "endless"), easy.line).quit()
    at_puzzle(computer("b"), hard, "endless").click("Give up", "Give up").quit()
    carry("a", "b"), carry("b", "a")
    here, there = (rating_history(computer(name).profile[PuzzleLog]) for name in "ab")
    assert (here, len(here.ratings)) == (there, 3)


@pytest.mark.parametrize("record", ["4", "4:d"], ids=["counted", "practice"])
def test_a_game_given_up_on_one_is_not_offered_on_the_other(computer, carry, record):
    computer("a").open(record).play("dd").quit()
    carry("a", "b")
    leaving = computer("b")
    opening.deal(leaving.app)
    leaving.quit()
    carry("a", "b"), carry("b", "a")
    for name in "ab":
        assert computer(name).app.profile[Places].of_deal(4) is None


def test_an_import_that_counts_nothing_does_not_claim_that_all_was_here(computer, carry, tmp_path):
    computer("a").open("4").play("dd").quit()
    carry("a", "b")
    computer("b").click("continue").press("h").think().quit()
    player = computer("a").send(pygame.DROPFILE, file=str(tmp_path / "b" / STORE)).stored().wait()
    assert "now up to date" in player.text


def test_statistics_says_how_to_import_and_offers_the_copies_that_it_finds(computer, tmp_path):
    player = computer("a")
    player.app.go(routes.STATS)
    assert "Drop that file on this window" in player.click("Import").text
    there = computer("b").open(str(WIN.deal)).play(WIN.moves)
    there.profile.export_copy()
    there.quit()
    shutil.copy(next((tmp_path / "b").glob("doublets-history-*")), tmp_path / "a")
    player.press("escape").click("Import").press("return").stored().wait()
    assert counts(player.profile) == (1, 1)


# A copy of a puzzle, made with Ctrl+C.


@pytest.mark.parametrize("key", "hb")
def test_help_with_the_copy_of_a_puzzle_is_help_with_the_puzzle(player, key):
    at_puzzle(player, kind="endless").press("ctrl+c", "ctrl+v", key).think()
    keys(at_puzzle(player, kind="endless"), PUZZLE.line)
    assert rating_history(player.profile[PuzzleLog]).streak == 0
    assert player.profile[PuzzleLog].solved("endless") == {PUZZLE.id: 2}


# Dead ends, and days.


def standing_of(player):
    player.profile.look_for_news()
    return standing(player.stored().profile)


def test_a_game_at_a_dead_end_counts_as_lost_until_it_is_taken_up(launch):
    player = launch().open(str(WIN.deal)).play(WIN.moves)
    opening.start(player.app, DEAD_END.at(0).play(""), place="daily", day=date(2026, 3, 1))
    player.play(DEAD_END.moves)
    opening.start(player.app, WIN.at(0).play(""))
    player.play(WIN.moves).profile.look_for_news()
    assert (
        counts(player.profile),
        player.stored().profile[GameLog].honours.most_wins_in_a_row,
    ) == (
        (3, 2),
        1,
    )
    player.quit()
    again = launch()
    assert counts(again.profile) == (3, 2)
    again.click("Your last game").wait().click("Go back").stored()
    assert counts(again.profile) == (2, 2)
    again.press(*"y" * 48, "n").stored()
    assert counts(again.profile) == counts(launch().profile) == (3, 2)


def test_second_look_is_for_a_win_after_a_dead_end_and_not_after_a_restart(player):
    player.open(str(WIN.deal)).play("d").press("r", "return").play(WIN.moves)
    assert not standing_of(player)["second_look"].earned
    opening.start(player.app, WIN.at(0).play(""))
    player.play("d" * 44 + "r" + "d" * 44 + "r" + "d" * 44)
    while player.game.position.status == "playing":
        player.play(next(m for m in "w1234567" if not player.app.scene.mode.objection(m)))
    player.app.change(undo_warned=True)
    player.press(*"u" * player.game.cursor).play(WON.partition(":")[2])
    assert standing_of(player)["second_look"].earned


def test_time_traveller_is_earned_however_long_ago_the_day_was(player):
    opening.start(player.app, WIN.at(0).play(""), place="daily", day=date(2003, 1, 1))
    assert standing_of(player.play(WIN.moves))["archive"].earned


def test_a_daily_won_tomorrow_keeps_its_streak_and_stars(launch, monkeypatch):
    player = launch()
    end(player.profile, fresh_id(), result(deal=str(daily_deal(DAY))))
    player.quit()
    monkeypatch.setattr(dates, "today", lambda: date(2026, 3, 13))
    landed = launch().click("daily").stored().wait()
    assert "1 day Win the deal or the puzzle on its day to keep your streak" in landed.text
    assert "Daily streak: 1 day" in landed.app.look.words(landed.app.scene.describe())
    assert "2 stars of 3" in landed.control(DAY.isoformat()).control.says
    assert statistics(landed.profile[GameLog].ledger, dates.today()).current_streak == 1
