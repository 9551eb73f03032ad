"""What goes wrong in other solitaires, tried in the dailies, open deals, a puzzle and a run.

The ordinary game has these in `test_table.py`, `test_store.py` and `test_repair.py`.
"""

import os
from datetime import date

import pygame
import pytest

from game.arcade.facts import RunLog
from game.arcade.screens.opening import open_by_seed
from game.classic.facts import GameLog
from game.classic.screens import opening
from game.coach.techniques.policies import fitting
from game.engine.cards import KING
from game.engine.rules import RESERVES, WASTE
from game.puzzles.facts import SOLVED, PuzzleLog
from game.puzzles.screens.opening import open_daily_puzzle
from game.store import store_file, writer
from game.ui import dispatch
from game.ui.table.layout import top_card
from tests.every_screen import puzzle, winning
from tests.player import faces, key_event
from tests.profiles import counts, wait_for
from tests.runs import ended, in_run
from tests.store.test_store import locked


class DailyMode:
    def enter(self, player):
        opening.open_daily(player.app, date(2026, 3, 1))

    def wins(self, profile):
        return counts(profile)[1]


class Expert:
    deal, grade = "4/2", "expert"

    def enter(self, player):
        player.open(self.deal)

    def wins(self, profile):
        return sum(
            tally.wins for tally in profile[GameLog].ledger.totals if tally.grade == self.grade
        )


class Master(Expert):
    deal, grade = "11/1", "master"


class Puzzle:
    def enter(self, player):
        puzzle(player)

    def wins(self, profile):
        return sum(
            profile[PuzzleLog].happened(attempt, SOLVED) for attempt in profile[PuzzleLog].tries
        )


class DailyPuzzle(Puzzle):
    def enter(self, player):
        open_daily_puzzle(player.app, date(2026, 3, 1))


class Run:
    def enter(self, player):
        if player.profile[RunLog].records.saved:
            open_by_seed(player.app, None)
        else:
            in_run(player, number=5)

    def wins(self, profile):
        return sum(run.number - 5 for run in profile[RunLog].records.going)


@pytest.fixture(params=[DailyMode, Expert, Master, Puzzle, DailyPuzzle, Run])
def mode(request):
    return request.param()


def at(mode, player):
    mode.enter(player)
    return player.stored().think()


def game(player):
    return player.app.scene.table.game


def play(player, until=lambda position: False):
    """A win, by keys 15 ms apart, as far as a position that is wanted."""
    scene = player.app.scene
    for move in winning(scene.mode.game):
        if scene.mode.over or until(scene.mode.game.position):
            break
        player.press("d" if move == "r" else move).wait(0.015, frame=0.015)
    return player


def reserve_that_fits(position):
    return next((pile for pile in fitting(position) if pile in RESERVES), None)


def begun(mode, player):
    start = game(at(mode, player)).cursor
    play(player, lambda _: game(player).cursor == start + 3)
    assert game(player).cursor == start + 3
    return player


def test_fast_keys_all_count_and_a_win_counts_once_however_it_is_left(launch, mode):
    first = play(at(mode, launch())).stored()  # and it never quits, nor shows the result
    assert mode.wins(first.profile) == mode.wins(launch().profile) == 1


def test_minimising_during_the_win_still_shows_the_result(player, mode):
    play(at(mode, player)).stored().think().send(pygame.WINDOWMINIMIZED).wait(5, frame=0.1)
    player.send(pygame.WINDOWRESTORED).think().wait(15, frame=0.1)
    assert "Share" in player.text or "Pick a charm" in player.text


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_click_plays_one_card_and_is_not_scolded(player, mode, clicks):
    play(at(mode, player), reserve_that_fits).think().wait(0.5)
    before = game(player)
    pile = reserve_that_fits(before.position)
    for _ in range(clicks):
        player.click(pile, deliberate=False).wait(0.1)
    assert game(player).moves == before.moves + pile
    assert "The foundation needs" not in player.text


def test_a_held_space_never_redeals(player, mode):
    before = game(at(mode, player))
    draws = "d" * len(before.position.stock)
    table = player.app.scene.table  # one pass can end in a dead end, whose result covers it
    dispatch.handle(player.press(*draws[1:]).app, key_event("space"))
    player.wait(5)
    made = table.game.moves.removeprefix(before.moves)
    assert made and draws.startswith(made)  # a puzzle stops at the draw that loses it


@pytest.mark.parametrize(
    "interruption",
    [
        lambda p: p.press("f1", "escape"),
        lambda p: (p.resize((900, 700)), p.resize((1280, 800))),
        lambda p: p.send(pygame.WINDOWFOCUSLOST).wait(0.1).send(pygame.WINDOWFOCUSGAINED),
        lambda p: p.hover((-40, 900)).up((-40, 900)),
    ],
)
def test_an_interrupted_drag_sends_the_card_home(player, mode, interruption):
    play(at(mode, player), reserve_that_fits).settle()
    before, places, dial = game(player), faces(player), player.app.scene.table.layout.foundation
    assert faces(player.down(reserve_that_fits(before.position)).hover(dial)) != places
    interruption(player)
    player.up(dial)
    if player.app.scene.floats:  # a run has paused
        player.press("p")
    assert game(player) == before
    assert faces(player.send(pygame.WINDOWLEAVE).settle()) == places


@pytest.mark.parametrize("hand", ["press", "click", "drag"])
def test_every_pile_that_cannot_be_played_says_why(player, mode, hand):
    before = game(at(mode, player))
    for pile in set(WASTE + RESERVES) - set(fitting(before.position)):
        getattr(player.wait(0.5), hand)(pile)
        card = top_card(before.position, pile)
        reason = "empty" if not card else "King" if card.rank == KING else "foundation needs"
        assert reason in player.text
    assert game(player) == before


def test_looking_without_moving_counts_for_nothing(launch, mode):
    at(mode, launch()).wait(2).quit()
    profile = launch().profile
    assert (profile[GameLog].ledger.totals, ended(profile[RunLog].records), mode.wins(profile)) == (
        (),
        0,
        0,
    )


def test_a_damaged_store_is_set_aside_and_the_game_comes_back(launch, data_dir, mode):
    first = begun(mode, launch())
    first.quit()
    os.truncate(data_dir / store_file.STORE, 1)
    second = launch()
    assert len(second.profile.notices()) == len(list(data_dir.glob("damaged-*.db"))) == 1
    assert game(at(mode, second)).moves == game(first).moves


def test_with_nowhere_to_save_play_goes_on_and_saving_resumes(launch, data_dir, monkeypatch, mode):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.1)
    player = begun(mode, launch()).stored()
    with locked(data_dir):
        play(player).stored().wait()
        assert "keep trying" in player.text
    wait_for(lambda: mode.wins(launch().profile) == 1)


def test_two_windows_on_one_game_keep_its_win(launch, data_dir, mode):
    first = begun(mode, launch()).stored()
    second = at(mode, launch())
    play(first).quit()
    second.press("d").wait(1).quit()
    store_file.check(data_dir)
    assert mode.wins(launch().profile) == 1
