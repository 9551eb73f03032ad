"""A seeded monkey at the controls. DOUBLETS_MONKEY=1000000 gives it a long run."""

import os
from random import Random

import pygame
import pytest

from game.arcade import run as playing
from game.arcade.facts import PLAYING, Run, RunLog
from game.arcade.screens.opening import show_run
from game.arcade.screens.scene import AfterATable
from game.arcade.screens.table import RunTable
from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.screens import opening
from game.classic.statistics import statistics
from game.engine.cards import DECK, KING
from game.engine.records import read_record, write_record
from game.engine.rules import is_stuck, legal_moves
from game.i18n import dates
from game.modes import routes
from game.puzzles.facts import PuzzleLog
from game.puzzles.screens.opening import open_course, open_daily_puzzle
from game.puzzles.screens.puzzle import PuzzleScene
from game.ui import frames
from game.ui.desktop import speech
from game.ui.scenes.table_scene import TableScene
from tests import runs
from tests.every_screen import at_table
from tests.games import LOST, MASTER_WON, WON, all_cards
from tests.puzzles.test_codes import DIG

EVENTS = int(os.environ.get("DOUBLETS_MONKEY", "9900"))
BENDS = ("shovel", "pickpocket", "scissors", "regent", "axe")
# It is taken back to its own mode now and then, and strays from there.
HOMES = {
    "ordinary": lambda app: opening.open_game(app, read_record("617")),
    "expert": lambda app: opening.new_game_of(app, "expert"),
    "master": lambda app: opening.open_game(app, read_record("11/1")),
    "daily": lambda app: opening.open_daily(app, dates.today()),
    "puzzle": lambda app: open_course(app, "dig-1"),
    "daily puzzle": lambda app: open_daily_puzzle(app, dates.today()),
    "run": lambda app: app.go(routes.RUN(None)),
    "bends": lambda app: _show(app, runs.seated(4, "veiled", charms=BENDS)),
    "king": lambda app: _show(app, runs.seated(8, charms=(*BENDS[2:], "breath", "twins"))),
    "question": lambda app: _show(app, playing.end_table(runs.seated(8, target=0))),
    "lost table": lambda app: _show(app, playing.end_table(runs.seated(charms=BENDS))),
}
KEYS = [
    *"eeedfw1234567uyhnrbomtsqcc",
    *("space", "return", "tab", "shift+tab", "left", "right", "up", "down", "escape", "escape"),
    *(
        "home",
        "end",
        "page up",
        "page down",
        "backspace",
        "delete",
        "ctrl+a",
        "ctrl+x",
        "shift+left",
        "f1",
        "f2",
        "f11",
        "ctrl+c",
        "ctrl+z",
    ),
]
BUTTONS = ["a", "b", "x", "y", "start", "back", "leftshoulder", "dpad_down", "dpad_right"]
BUTTONS += ["leftstick"]
PASTES = ["4", "617:dd", WON[:-8], WON, LOST, LOST[:-2], "0", "♠" * 3000, "1:\u202ew", "💥", " "]
PASTES += ["Doublets arcade\n· 9", "Doublets 2026-03-01\n★ · 90", "Doublets dig-1", "Doublets #4"]
PASTES += ["617/2", "4/1:dd", "617/3", MASTER_WON, "Doublets #4/2\n★★☆ · 99 moves"]
PASTES += ["Doublets puzzle 2026-03-02", "Doublets puzzle 9999-01-01", f"Doublets {DIG}"]
WINDOW = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE]
WINDOW += [pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED]


def _show(app, run):
    app.profile.note(run)
    show_run(app, run)


def poke(player, random):
    """One input. Some are aimed, or the monkey would never finish a game."""
    width, height = player.surface.size
    point = (random.randint(-20, width + 20), random.randint(-20, height + 20))
    if player.controls and random.random() < 0.7:
        rect = random.choice(list(player.controls.values())).rect
        point = (random.randrange(rect.left, rect.right), rect.centery - rect.height // 8)
    roll = random.random()
    if roll < 0.22:
        player.press(random.choice(KEYS))
    elif roll < 0.42:
        player.down(point).up(point)
    elif roll < 0.44:
        player.send(pygame.MOUSEBUTTONDOWN, pos=player.where(point), button=random.choice([2, 3]))
    elif roll < 0.6:
        random.choice([player.down, player.hover, player.up])(point)
    elif roll < 0.66:
        player.pad(random.choice(BUTTONS))
    elif roll < 0.68:
        player.send(pygame.MOUSEWHEEL, y=random.randint(-4, 4))
    elif roll < 0.69:
        player.paste(random.choice(PASTES))
    elif roll < 0.71:
        player.type(random.choice("17:/d♣é\0"))
    elif roll < 0.73:
        player.send(random.choice(WINDOW))
    elif roll < 0.735:
        size = (random.randint(300, 1400), random.randint(300, 1100))
        player.resize(size, random.choice([1, 1, 2]))
    elif roll < 0.8:
        player.wait(random.choice([0.02, 0.1, 1.0]), frame=0.1)
        frames.think(player.app, 0)
    else:
        play_a_move(player)


def play_a_move(player):
    if player.app.at(routes.PLAY):
        player.play(legal_moves(player.game.position)[:1])
    elif isinstance(player.app.page, AfterATable):
        player.wait(1, frame=0.1).press(["d", "q", "3", "h", "return"][int(player.app.now) % 5])
    elif isinstance(player.app.page, RunTable | PuzzleScene):
        scene = player.app.scene
        if scene.floats or scene.mode.over:
            player.wait(0.5, frame=0.1).press("return")
        else:
            at_table(player, legal_moves(scene.mode.game.position)[:1])
    else:
        player.press("escape")


def runs_hold(player, reached):
    """No run ever goes back, and one window never makes two copies of one."""
    every = player.profile[RunLog].all(Run)
    assert len(every) == len({run.attempt for run in every})
    for run in every:
        far = run.stage == "over", len(run.tables), run.picks, run.stage == PLAYING
        far += (len(run.moves),)
        assert far >= reached.get(run.attempt, ())
        reached[run.attempt] = far


@pytest.mark.parametrize("home", HOMES)
def test_the_monkey_loses_no_card_and_no_result(launch, monkeypatch, home):
    monkeypatch.setattr(speech, "open_voice", lambda: lambda *words: None)
    player, random = launch(undo_warned=False, hint_warned=False), Random(home)
    resets = []
    reset = player.profile.reset
    monkeypatch.setattr(player.profile, "reset", lambda: (resets.append(1), reset()))
    visited, played, wins, counted, streak = set(), 0, 0, {}, 0
    scores, stuck, wiped = {}, set(), set()

    for count in range(EVENTS // len(HOMES)):
        if count % 300 == 0:
            HOMES[home](player.app)
        streak = 170 if random.random() < 0.002 else max(0, streak - 1)
        play_a_move(player) if streak else poke(player, random)
        visited.add(type(player.app.scene))
        if count % 25 == 0:
            for _ in range(10):
                frames.think(player.app, 0)
            player.look()

        runs_hold(player, scores)
        if isinstance(scene := player.app.scene, TableScene):
            cards = all_cards(scene.table.game.position)
            lost = set(DECK) - set(cards)
            assert len(cards) == len(set(cards))
            assert {card.rank for card in lost} <= (
                {KING} if isinstance(scene, RunTable) else set()
            )
        # The monkey keeps its own count: an attempt ends when it is won, or loses its place.
        attempt, places = player.app.profile[Places].current, player.app.profile[Places]
        if attempt:
            assert all_cards(attempt.game.position) == sorted(DECK)
            counted.setdefault(attempt, attempt.practice)
        for each in [each for each, done in counted.items() if not done]:
            if each.game.position.won:
                played, wins, counted[each] = played + 1, wins + 1, True
            elif places.at(each.place) is not each:
                played, counted[each] = played + bool(each.game.line), True
        counted = {each: done for each, done in counted.items() if places.at(each.place) is each}
        # A dead end counts for as long as the game stays at it, unless a reset has wiped it.
        was_stuck = stuck
        stuck = {a for a, done in counted.items() if not done and is_stuck(a.game.position)}
        wiped &= stuck
        if was_stuck - stuck:  # the loss is withdrawn when the store has been written
            player.stored()
        if resets:
            played, wins, wiped = 0, 0, stuck.copy()
            resets.clear()
            player.stored()
        expected = (played + len(stuck - wiped), wins)
        assert statistics(player.profile[GameLog].ledger, dates.today())[:2] == expected

    names = {scene.__name__ for scene in visited}
    listed = (each for each in vars(routes).values() if isinstance(each, routes.Route))
    routed = {name for route in listed if (name := route.code.partition(":")[2])[0].isupper()}
    assert len(names & routed) >= (len(routed) * 3 // 4 if EVENTS > 50_000 else 6)
    homes = {
        "daily puzzle": "PuzzleScene",
        "puzzle": "PuzzleScene",
        "run": "RunTable",
        "bends": "RunTable",
        "king": "RunTable",
        "question": "Question",
        "lost table": "Pick",
    }
    assert homes.get(home, "Play") in names
    for attempt in player.app.profile[Places].unfinished():
        assert read_record(write_record(attempt.game)).position == attempt.game.position
    player.quit()
    again = launch()
    assert statistics(again.profile[GameLog].ledger, dates.today())[:2] == expected
    going = ({a.place: a.game for a in p.app.profile[Places].unfinished()} for p in (player, again))
    assert next(going) == next(going)
    assert again.profile[RunLog].all(Run) == player.profile[RunLog].all(Run)
    assert again.profile[PuzzleLog].tries == player.profile[PuzzleLog].tries
