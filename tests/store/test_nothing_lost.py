"""What the store cannot take waits in a side file, and what nothing can take is asked about.

DOUBLETS_TROUBLES=200 makes the long run.
"""

import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager

import pygame
import pytest

from game.arcade.facts import Run, RunLog
from game.classic.attempt import begin
from game.classic.facts import GameLog
from game.classic.results import ResultRow
from game.cli import main
from game.engine.history import new_game
from game.modes import routes
from game.modes.facts import Earned
from game.puzzles.facts import PuzzleEvent, PuzzleLog, PuzzleTry
from game.store import store_file, unsaved, writer
from game.store.folders import data_folder
from game.store.profile import Profile
from game.store.store_file import STORE
from game.store.values import fresh_id
from game.ui.desktop.window import Window
from tests.games import ROOT, WON
from tests.player import Player
from tests.profiles import (
    WIN,
    counts,
    fill,
    last_saved,
    result,
    stored,
    visit,
    wait_for,
)
from tests.store.test_store import locked, unwritable

TROUBLES = int(os.environ.get("DOUBLETS_TROUBLES", "9"))


@contextmanager
def being_read(folder):
    """Another program holds a read transaction, as a database viewer does."""
    with closing(sqlite3.connect(folder / STORE)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM facts").fetchone()
        yield


@contextmanager
def nowhere_to_write(folder):
    with pytest.MonkeyPatch.context() as patch, unwritable(folder):
        patch.setattr(unsaved, "side_folders", lambda _folder: [folder / STORE / "below a file"])
        yield


@pytest.fixture(autouse=True)
def impatient(monkeypatch, data_dir):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(store_file, "_PATIENCE", 0.01)
    fill(data_dir, [result(deal="5")])


def test_a_win_and_its_achievements_outlast_another_programs_hold(launch, data_dir, capsys):
    with being_read(data_dir):
        player = launch().open(WON.partition(":")[0]).play(WIN.moves)
        player.stored().press("return").wait(2).press("ctrl+q")
        assert not player.app.running
        player.quit()
        assert counts(visit(data_dir)) == (2, 2)
        assert (main(["status", "--json"]), '"wins": 2' in capsys.readouterr().out) == (0, True)
    later = visit(data_dir)
    assert (counts(later), bool(later.fact(Earned, "first_win"))) == ((2, 2), True)
    assert (len(stored(data_dir, ResultRow)), unsaved.waiting(data_dir)) == (2, ([], []))


def test_with_nowhere_to_write_the_trouble_stays_on_show_and_quitting_asks(launch, data_dir):
    with nowhere_to_write(data_dir):
        player = launch().open("617").press("d").stored().wait(60, frame=1)
        assert "Nothing can be saved" in player.text
        for ask in (lambda: player.press("ctrl+q"), lambda: player.send(pygame.QUIT)):
            assert ("Quit without saving?" in ask().text, player.app.running) == (True, True)
            player.click("Keep playing")
    wait_for(lambda: "Nothing can be saved" not in player.wait().text)
    assert not player.press("ctrl+q").app.running
    player.quit()
    assert last_saved(visit(data_dir)).game.moves == "d"


def test_the_player_may_still_quit(launch, data_dir):
    with nowhere_to_write(data_dir):
        player = launch().open("617").press("d", "escape").click("Quit", "Quit anyway")
        assert not player.app.running


def test_settings_apply_once_they_can_be_read(launch, data_dir):
    launch(language="de", muted=True, volume=30).quit()
    with locked(data_dir):
        player = launch(volume=50)
    wait_for(lambda: "Statistik" in player.wait().text)
    assert (player.profile.settings.muted, player.profile.settings.volume) == (True, 50)


def test_the_windows_default_place_is_never_saved_over_its_own(launch, data_dir):
    launch(window_width=700, window_height=500, window_place="20,30").quit()
    with locked(data_dir):
        window = Window(Profile(data_dir))
        window.app.go(routes.MENU)
        window.first_frame()
        window.settle_in()
        window.frame(1, 0)
    wait_for(lambda: (window.frame(0.5, 0), window.window.size)[1] == (700, 500))
    window.app.profile.close()
    window.window.destroy()
    assert visit(data_dir).settings.window_width == 700


def test_a_friends_figure_is_saved_with_the_game(launch):
    launch().paste("Doublets #617\n★★☆ · 98 moves · Par 95").press("d").quit()
    assert "To beat: 98 moves" in launch().click("continue").text


def test_a_window_that_is_not_in_front_catches_up_before_it_acts(launch):
    launch().open("617").press("d").quit()
    front, behind = launch().click("continue"), launch().click("continue")
    behind.stored().send(pygame.WINDOWFOCUSLOST)
    front.press("d", "d").stored()
    stock = behind.where("d")
    behind.send(pygame.WINDOWFOCUSGAINED).down(stock).up(stock)
    assert behind.game.moves == "ddd"
    assert behind.wait(0.5).down(stock).up(stock).game.moves == "dddd"


def test_whatever_is_unfinished_is_read_at_every_launch(data_dir):
    profile = Profile(data_dir)
    profile.note(run := Run(fresh_id(), 7, number=2))
    profile.note(tried := PuzzleTry(fresh_id(), "endless", "x", "5", None, 900, "d"))
    for nth in range(210):
        profile.note(Run(fresh_id(), nth, stage="over"))
        profile.note(PuzzleTry(attempt := fresh_id(), "endless", str(nth), "5", None, 900, "d"))
        profile.note(PuzzleEvent(attempt, "solved", "2026-03-14"))
    profile.close()
    launched = Profile(data_dir, held=True)
    assert launched[RunLog].records.going == [run]
    assert launched[PuzzleLog].unfinished("endless") == [tried]
    launched.close()


def play_in_trouble(trouble, bursts, seed):
    """Play, and report each game's progress once it is safe. Then quit as a player would."""
    import resource

    folder = data_folder()
    if trouble == "unwritable":  # permissions would not stop the superuser
        places = unsaved.side_folders(folder)
        unsaved.side_folders = lambda _folder: [folder / STORE / "below a file", *places[1:]]
    player, attempts, chance = Player(folder), [], random.Random(seed)
    if trouble == "full":
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))

    def report():
        print(*(f"{each.id}={each.game.cursor}" for each in attempts), flush=True)

    report()
    for _ in range(bursts):
        for _ in range(chance.randint(1, 60)):
            if not attempts or attempts[-1].game.position.won:
                attempts.append(begin(player.profile, new_game(WIN.deal)))
            attempts[-1].play(WIN.moves[attempts[-1].game.cursor])
        if not player.profile.secure():
            report()
    if player.press("ctrl+q").app.running:
        assert "Quit without saving?" in player.text
        print("asked", flush=True)
    else:
        report()
    os._exit(0)  # with no last chance to write


@pytest.mark.needs("sh")  # and so a limit on the size of files, which stands in for a full disk
def test_no_trouble_quit_or_kill_loses_or_doubles_what_could_be_written(data_dir):
    chance, reported = random.Random(1), {}
    holds = {"locked": locked, "read": being_read, "unwritable": unwritable, "full": None, "": None}
    for turn in range(TROUBLES):
        trouble, killed = list(holds)[turn % len(holds)], chance.random() < 0.5
        code = f"import {__name__} as m; m.play_in_trouble{trouble, 999 if killed else 12, turn}"
        with ExitStack() as stack:
            if hold := holds[trouble]:
                store_file.put(data_dir, [], None)  # which clears a killed game's journal
                stack.enter_context(hold(data_dir))
            command = [sys.executable, "-c", code]
            with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
                game.stdout.readline()
                if killed:
                    time.sleep(chance.uniform(0, 0.4))
                    game.kill()
                lines = game.stdout.read().split("\n")[:-1]
        assert killed or game.returncode == 0
        assert killed or (lines[-1] == "asked") == (trouble == "full"), (turn, trouble)
        reported |= dict(each.split("=") for line in lines for each in line.split() if "=" in each)

    profile = visit(data_dir)
    wins = [row.attempt for row in stored(data_dir, ResultRow)]
    reached = {saved.attempt: saved.game.cursor for saved in profile[GameLog].unfinished()}
    reached |= dict.fromkeys(wins, WIN.cursor)
    assert [each for each, moves in reported.items() if reached.get(each, 0) < int(moves)] == []
    assert counts(profile) == (len(set(wins)),) * 2 == (len(wins),) * 2
    assert (len(wins) > TROUBLES // 3, profile.notices()) == (True, [])
