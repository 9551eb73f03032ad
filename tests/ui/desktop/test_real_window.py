"""The game in a real window under Xvfb, played by xdotool.

With DOUBLETS_COMMAND set, these play that command instead of the checkout. DOUBLETS_SCALE tells
the winning tests that it runs on a hi-DPI desktop, with that many pixels to the point.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from bench.desktop import GAME, PATIENCE, Desktop, status, wait_for
from game.classic.results import ResultRow
from game.engine.records import read_record
from game.engine.rules import DRAW, PLAYS, REDEAL, finishing_moves
from game.modes.taking import free_from, undo_to
from game.puzzles.course import COURSE
from game.store.settings import Settings
from game.ui.art.look import look_for
from game.ui.table.layout import STOCK, layout_for
from tests.games import ROOT, WON
from tests.profiles import Stored, stored
from tests.runs import winning_line

needs = pytest.mark.needs
pytestmark = needs("Xvfb", "xdotool")

SCALE = int(os.environ.get("DOUBLETS_SCALE", "1"))

WIN = read_record(WON)
DEAL = str(WIN.deal)
# From here the last cards play themselves.
LAST = next(count for count, position in enumerate(WIN.positions) if finishing_moves(position))
HALF = next(at for at in range(LAST * 3 // 4, LAST) if WIN.line[at - 1] in PLAYS)


class Table:
    """A player at the real window, who follows the game through its store."""

    def __init__(self, desktop, folder):
        self.desktop, self.folder = desktop, folder

    def open(self, *arguments, command=GAME, **env):
        env["DOUBLETS_DATA_DIR"] = self.folder
        self.window = self.desktop.open([*command, *arguments], self.folder.parent, **env)
        self.wait_for_felt()
        time.sleep(0.5)  # a key that is down as the game hears of the focus does nothing

    @property
    def stored(self):
        return Stored(self.folder)

    def wait_for_felt(self):
        width, height = self.desktop.size
        points = [(width * step // 20, height * step // 20) for step in range(5, 15)]

        def drawn():
            return any(max(rgb[1:]) > rgb[0] + 15 for rgb in self.desktop.pixels(points))

        wait_for(drawn, "the table's green, or the arcade's violet")

    def wait_for_moves(self, moves):
        def reached():
            saved = self.stored.saved
            return saved if saved and saved.game.moves == moves else None

        try:
            return wait_for(reached, f"the moves {moves!r}")
        except TimeoutError as error:
            error.add_note(f"The store has {status(self.folder)}")
            raise

    def wait_for_clock(self, seconds):
        wait_for(lambda: self.stored.saved.seconds >= seconds, "the clock", every=0.1)

    def wait_for_win(self):
        (result,) = wait_for(
            lambda: [row.result for row in stored(self.folder, ResultRow)], "the win"
        )
        assert (result.record, result.won, result.score) == (WON, True, WIN.score)
        told = status(self.folder)
        assert (told["game"], told["stats"]["played"], told["stats"]["wins"]) == (None, 1, 1)

    def heed_warning(self, undo="u"):
        """The first Undo only says that it would cost stars."""
        if not self.stored.settings.undo_warned:
            self.window.keys(undo)
            wait_for(lambda: self.stored.settings.undo_warned, "the warning", every=0.1)

    def play_by_keys(self, start, stop):
        self.window.keys(*WIN.line[start:stop].replace(REDEAL, DRAW))

    def play_by_mouse(self, start, stop):
        pygame.font.init()
        look = look_for(self.window.size, SCALE, Settings(), "mouse")
        for count, move in enumerate(WIN.line[start:stop], start):
            layout = layout_for(look)
            x, y = layout.centre(move if move in PLAYS else STOCK, WIN.positions[count])
            x += layout.card // 5 * (-1) ** count  # twice on one spot would be a double click
            if move in PLAYS and count % 3 == 0:
                self.window.drag((x, y), layout.foundation)
            else:
                self.window.click((x, y))

    def kill_and_continue(self):
        """At HALF: undo two moves, die, come back by the menu's Continue, and redo them."""
        self.wait_for_moves(WIN.line[:HALF])
        self.wait_for_clock(2)
        pygame.image.save(self.desktop.screenshot(), self.folder.parent / "halfway.png")
        self.window.keys("u", "u")  # which are free, since they hide no card
        game = WIN.at(HALF)
        for _ in range(2):
            game = game.at(undo_to(game, free_from(game)))
        self.wait_for_moves(game.moves)
        self.window.kill()
        assert status(self.folder)["game"] == f"{DEAL}:{game.moves}"
        before = self.stored.saved

        self.open()
        continued = time.monotonic()
        self.window.keys("Return", "y", "y")
        after = self.wait_for_moves(WIN.line[:HALF])
        assert after.attempt == before.attempt
        long_frame = 0.5
        assert 0 <= after.seconds - before.seconds < time.monotonic() - continued + long_frame

    def quit(self, keys="ctrl+q"):
        self.window.keys(keys)
        assert self.window.process.wait(PATIENCE) == 0


@pytest.fixture
def desktop():
    with Desktop((1440 * SCALE, 900 * SCALE)) as desktop:
        yield desktop


@pytest.fixture
def table(desktop, data_dir):
    table = Table(desktop, data_dir)
    yield table
    assert [log.read_text() for log in table.folder.glob("logs/*")] == []


def test_a_drawn_card_reaches_the_screen_and_leaves_it(table):
    """Only the changed parts of the window are sent, behind pygame's back."""
    table.open("--deal", DEAL)
    pygame.font.init()
    layout = layout_for(look_for(table.window.size, SCALE, Settings(), "mouse"))
    x, y = pygame.Vector2(table.window.rect.topleft) + layout.fan(0)
    edge = round(x + layout.card * 0.46), round(y)
    for key, white in [("d", True), ("u", False)] * 2:
        if key == "u":
            table.heed_warning()
        table.window.keys(key)
        wait_for(lambda white=white: (min(*table.desktop.pixels([edge])) > 200) == white, key)


def test_a_key_held_from_another_window_does_nothing(table):
    table.desktop.xdotool("keydown", "d")
    table.open("--deal", DEAL)
    time.sleep(1)  # for X to repeat it
    table.desktop.xdotool("keyup", "d")
    time.sleep(0.2)
    table.play_by_keys(0, 4)
    table.wait_for_moves(WIN.line[:4])


def test_wins_by_keys(table):
    table.open("--deal", DEAL)
    table.play_by_keys(0, HALF)
    table.kill_and_continue()
    table.play_by_keys(HALF, LAST)
    table.wait_for_win()
    table.quit()


def test_wins_by_clicks_and_drags(table):
    table.open("--deal", DEAL)
    assert table.window.size == (Settings().window_width * SCALE, Settings().window_height * SCALE)
    table.play_by_mouse(0, HALF)
    table.kill_and_continue()
    table.play_by_mouse(HALF, LAST)
    table.wait_for_win()
    table.quit()


def test_solves_a_puzzle_through_a_kill(table):
    puzzle = COURSE["dig-1"]

    def log():
        return table.stored.puzzles

    table.open("--puzzle", " DIG-1 ")
    table.window.keys(*puzzle.line[:4].replace("r", "d"))
    wait_for(lambda: any(t.moves == puzzle.line[:4] for t in log().tries.values()), "four moves")
    table.window.kill()
    table.open("--puzzle", "dig-1")
    table.window.keys(*puzzle.line[4:].replace("r", "d"))
    assert wait_for(lambda: log().solved("course"), "the solve") == {"dig-1": 3}


def test_clears_a_table_through_a_kill(table):
    def run():
        return table.stored.runs.records.saved

    table.open("--arcade", "--seed", "7")
    line = winning_line(wait_for(run, "a run"))
    table.window.keys(*line[:6].replace("r", "d"))
    wait_for(lambda: run().moves == line[:6], "six moves")
    table.window.kill()

    table.open("--arcade")
    table.window.keys(*line[6:].replace("r", "d"))
    wait_for(lambda: run().number == 2, "the clear")
    table.window.kill()
    told = status(table.folder)
    assert (told["run"]["lives"], told["run"]["stage"]) == (3, "picking")
    assert (told["stats"]["played"], told["run"]["seed"]) == (0, 7)


def test_speaks_another_language(table):
    table.open("--deal", DEAL, "--language", "ru")
    table.play_by_keys(0, 4)
    table.wait_for_moves(WIN.line[:4])
    table.quit()
    assert table.stored.settings.language == "ru"


# X11 key codes name places on the keyboard, whatever the layout prints there.
CTRL, CAPS_LOCK, NUM_LOCK = 37, 66, 77
TOP_ROW = dict(zip("1234567", range(10, 17), strict=True))
KEYPAD = dict(zip("1234567", (87, 88, 89, 83, 84, 85, 79), strict=True))
QWERTY = {"q": 24, "w": 25, "y": 29, "u": 30, "d": 40, "z": 52}
LAYOUTS = {
    "fr": QWERTY | {"q": 38, "w": 52, "z": 25},
    "de": QWERTY | {"y": 52, "z": 29},
    "ru": QWERTY,
}


@needs("setxkbmap")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_keys_work_in_other_layouts_and_with_the_locks_on(desktop, table, layout):
    desktop.run("setxkbmap", layout)
    table.open("--deal", DEAL)
    letters, moves = LAYOUTS[layout], WIN.line[:36]
    assert set(moves) == set("dw123456")
    # Caps Lock on, then both, then Num Lock alone, then neither.
    rounds = [(CAPS_LOCK, TOP_ROW, letters["u"]), (NUM_LOCK, KEYPAD, f"{CTRL}+{letters['z']}")] * 2
    for lock, digits, undo in rounds:
        table.window.keys(lock, *((letters | digits)[move] for move in moves))
        table.wait_for_moves(moves)
        table.heed_warning(undo)
        table.window.keys(undo, undo, letters["y"])
        table.wait_for_moves(moves[:-1])
        table.window.keys(*[letters["u"]] * len(moves))
        table.wait_for_moves("")
    table.quit(f"{CTRL}+{letters['q']}")


def test_a_held_space_stops_at_the_end_of_the_stock(desktop, table):
    table.open("--deal", f"{DEAL}:{DRAW * 39}")
    desktop.xdotool("keydown", "space")
    table.wait_for_clock(table.wait_for_moves(DRAW * 44).seconds + 1)
    desktop.xdotool("keyup", "space")
    assert table.stored.saved.game.moves == DRAW * 44
    table.window.keys("space")
    table.wait_for_moves(DRAW * 44 + REDEAL)


@needs("openbox")
def test_minimising_during_the_win_loses_nothing(desktop, table):
    desktop.start_window_manager()
    table.open("--deal", DEAL)
    window = table.window
    table.play_by_keys(0, LAST)
    desktop.xdotool("windowminimize", window.id)
    wait_for(lambda: not window.visible, "the window to go")
    table.wait_for_win()
    desktop.xdotool("windowactivate", "--sync", window.id)
    table.wait_for_felt()

    def dealt_again():
        window.keys("n")  # the first may only end the celebration
        return table.stored.saved

    assert wait_for(dealt_again, "a new deal", every=0.3).game.moves == ""
    table.quit()


@needs("openbox")
def test_f11_fills_the_screen_and_gives_the_window_back(desktop, table):
    desktop.start_window_manager()
    table.open("--deal", DEAL)
    window, size = table.window, table.window.size
    for expected, start in ((desktop.size, 0), (size, 4)):
        window.keys("F11")
        wait_for(lambda expected=expected: window.size == expected, f"a window of {expected}")
        # Once this key is answered, so is the change of size.
        table.play_by_keys(start, start + 1)
        table.wait_for_moves(WIN.line[: start + 1])
        table.play_by_mouse(start + 1, start + 4)
        table.wait_for_moves(WIN.line[: start + 4])
    table.quit()
    settings = table.stored.settings
    assert (settings.window_width, settings.window_height, settings.full_screen) == (*size, False)


def test_a_resize_is_remembered_and_clicks_land_after_it(table):
    table.open("--deal", DEAL)
    table.window.resize((700, 820))
    wait_for(lambda: table.stored.settings.window_width == 700, "the new size")
    table.play_by_mouse(0, 24)
    table.wait_for_moves(WIN.line[:24])
    table.quit()
    table.open()
    assert table.window.size == (700, 820)


@needs("xclip")
def test_a_record_goes_in_and_out_by_the_clipboard(desktop, table, tmp_path):
    def clipboard():
        return desktop.run("xclip", "-selection", "clipboard", "-out", check=False)

    (tmp_path / "record").write_text("#617:DD")
    desktop.start(["xclip", "-selection", "clipboard", "-quiet", tmp_path / "record"])
    wait_for(clipboard, "xclip")
    table.open()
    table.window.keys("ctrl+v")
    table.wait_for_moves("dd")
    table.window.keys("d", "ctrl+c")
    wait_for(lambda: clipboard() == "617:ddd", "the copied record")


def test_no_display_gives_one_line(desktop):
    env = {name: value for name, value in desktop.env.items() if name != "DISPLAY"}
    done = subprocess.run(GAME, env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert "no display" in line


def test_plays_on_with_no_audio_device(table):
    table.open("--deal", DEAL, SDL_AUDIODRIVER="alsa", AUDIODEV="absent")
    table.play_by_keys(0, 24)
    table.wait_for_moves(WIN.line[:24])
    table.quit()


def test_speech_loads_its_library_and_plays_on(table):
    table.open("--deal", DEAL, "--speech")
    maps = Path(f"/proc/{table.window.pid}/maps")
    wait_for(lambda: "_prism_cffi" in maps.read_text(), "the speech library")
    table.play_by_keys(0, 4)
    table.wait_for_moves(WIN.line[:4])
    table.quit()


def test_runs_from_folders_with_spaces_and_other_alphabets(table, tmp_path):
    home = tmp_path / "Мои игры 纸牌"
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, home / folder)
    copy = shutil.copy(ROOT / "main.py", home)
    table.folder = home / "saved é 100% #1?"
    table.open("--deal", DEAL, command=[sys.executable, copy])
    table.play_by_keys(0, 24)
    table.wait_for_moves(WIN.line[:24])
    table.quit()
