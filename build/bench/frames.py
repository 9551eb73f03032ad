"""Takes the benchmark's measurements from inside the game's window, and prints them as JSON."""

import json
import math
import os
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import cycle, islice, takewhile
from pathlib import Path
from random import Random

import pygame

from game.arcade.facts import Run
from game.arcade.run import seated, sitting_of
from game.arcade.screens.opening import show_run
from game.classic.places import Places
from game.classic.results import Result, result_row
from game.classic.screens import opening
from game.coach.search.solver import solve
from game.coach.task import finish
from game.coach.techniques.ladder import DIG
from game.coach.techniques.policies import eager, follow
from game.engine.deals import opening as dealt
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import Position, apply, finishing_moves
from game.modes import routes
from game.modes.routes import Route
from game.puzzles.course import COURSE
from game.puzzles.facts import ENDLESS, SOLVED, PuzzleEvent, PuzzleTry
from game.store import store_file
from game.store.facts import Version
from game.store.folders import data_folder
from game.store.profile import Profile
from game.store.values import fresh_id
from game.ui import frames
from game.ui.desktop.window import Window
from game.ui.table.layout import layout_for

FRAME = 1 / 60
HARD_DEAL = 2778  # a tough one, which keeps the solver busy
EASY_DEAL = 372143
LARGEST = ("magpie", "abacus", "echo", "streak", "circle")  # charms that mostly fire together
_ROUTES = [each for each in vars(routes).values() if isinstance(each, Route)]
PAGES = [page for page in _ROUTES if page.key and page not in (routes.MENU, routes.PLAY)]

WON = new_game(EASY_DEAL).play(follow(dealt(EASY_DEAL), eager)[0])


def memory(pid: int | str = "self") -> float:
    """Return a process's resident memory, in MiB."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def frame(window: Window, *events: pygame.Event, paced: bool = True) -> tuple[float, float]:
    """Do one frame of the real loop. Return its wall time and the main thread's CPU time, in ms."""
    for event in events:
        pygame.event.post(event)
    began, cpu = time.perf_counter(), time.thread_time()
    window.frame(FRAME, began)
    spent = time.perf_counter() - began, time.thread_time() - cpu
    time.sleep(max(0, FRAME - spent[0]) * paced)
    return spent[0] * 1000, spent[1] * 1000


def tap(key: str) -> list[pygame.Event]:
    """Return the events of pressing and releasing a key, given its name or its move."""
    key = "d" if key == "r" else key
    scancode = getattr(pygame, f"KSCAN_{key.upper().replace(' ', '')}")
    codes = {"key": pygame.key.key_code(key), "scancode": scancode}
    return [
        pygame.Event(kind, **codes, mod=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]


def position(window: Window) -> Position:
    assert window.app.profile[Places].current is not None
    return window.app.profile[Places].at_table.game.position


def drag(window: Window) -> dict[str, float]:
    """Measure the CPU time of a frame while a card is dragged, and of a full redraw."""
    opening.start(window.app, new_game(32000))
    for _ in range(120):
        frame(window)
    layout = layout_for(window.app.look)
    (x, y), reach = layout.reserves[1], layout.card * 2
    frame(window, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
    carried, whole = [], []
    for step in range(300):
        turn = step / 100 * math.tau
        to = (round(x + reach * (1 - math.cos(turn))), round(y - reach * abs(math.sin(turn))))
        carried.append(frame(window, pygame.Event(pygame.MOUSEMOTION, pos=to))[1])
    for _ in range(100):
        whole.append(frame(window, pygame.Event(pygame.WINDOWEXPOSED))[1])
    return {"drag": statistics.mean(carried), "full": statistics.mean(whole)}


def whole_game(window: Window) -> dict[str, float]:
    """Time the frames of a win at five moves a second, with the winnable light on."""
    game = new_game(HARD_DEAL)
    line = finish(solve(game.position, 10**9)).line or ""
    window.app.change(winnable_light=True)
    opening.start(window.app, game)
    times = [frame(window)[0] for _ in range(60)]
    surface, missed, searching = window.window.get_surface(), 0, 0
    for move in line:
        if position(window).won:
            break
        before = surface.copy()
        times.append(frame(window, *tap(move))[0])
        missed += before.get_buffer().raw == surface.get_buffer().raw
        for _ in range(11):
            searching += frames.thinking(window.app)
            times.append(frame(window)[0])
    while not window.app.scene.floats or frames.thinking(window.app):
        searching += frames.thinking(window.app)
        times.append(frame(window)[0])
    cuts = statistics.quantiles(times, n=100)
    return {
        "median": cuts[49],
        "p99": cuts[98],
        "worst": max(times),
        "frames": len(times),
        "searching": searching,
        "missed": missed,
    }


def scrubbing(window: Window) -> dict[str, float]:
    """Time the frames of dragging the slider through a whole line of takes, back and forth."""
    game = read_record("617/2")
    line = finish(solve(game.position, 10**9)).line or ""
    opening.start(window.app, game)
    for move in takewhile(lambda move: not finishing_moves(apply(position(window), move)), line):
        frame(window, *tap(move))
    for _ in range(120):
        frame(window)
    slider = window.app.scene.view.targets["takes"].rect
    frame(window, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=slider.center, button=1))
    times = []
    for period in (240, 60, 20):  # frames for each sweep
        for step in range(240):
            x = slider.centerx + math.cos(step / period * math.tau) * slider.width / 2
            times.append(frame(window, pygame.Event(pygame.MOUSEMOTION, pos=(x, slider.y)))[0])
    return {"p99": statistics.quantiles(times, n=100)[98], "worst": max(times)}


def cashing(window: Window) -> dict[str, float]:
    """Time the frames of a King's table, with five doublets that fire on nearly every chain."""
    times = []
    for seed in range(3):
        run = seated(Run(fresh_id(), seed, number=8, picks=7, charms=LARGEST * 2))
        show_run(window.app, run)
        table = window.app.scene
        for _ in range(180):
            frame(window)
        for move in follow(sitting_of(run).position, DIG.policy)[0]:
            times += [frame(window, *tap(move))[0], *(frame(window)[0] for _ in range(11))]
        while window.app.scene is table:
            times.append(frame(window)[0])
    return {"p99": statistics.quantiles(times, n=100)[98], "worst": max(times)}


def many_games(window: Window) -> dict[str, float]:
    """Measure memory after 20 and after 200 games, each followed by a resize and a return."""
    random, readings = Random(1), {}
    for count in range(1, 201):
        opening.deal(window.app)
        while move := eager(position(window)):
            frame(window, *tap(move), paced=False)
        frame(window, *tap("escape"), paced=False)
        for size in ((random.randint(640, 1900), random.randint(480, 1060)), (1280, 800)):
            window.window.size = size
            for _ in range(3):
                frame(window, paced=False)
        if count in (20, 200):
            while window.app.stale:
                frame(window)
            frame(window)  # the first at rest
            readings[f"after {count}"] = memory()
    return readings


def open_pages(window: Window) -> dict[str, float]:
    """Time the first frame of each page, with nothing stored and with a long history."""

    def time_to_open(page: Route) -> float:
        began = time.perf_counter()
        window.app.go(page, afresh=True)
        frame(window, paced=False)
        spent = (time.perf_counter() - began) * 1000
        frame(window, *tap("escape"))
        while not window.app.profile.settled or window.app.profile.taking_up_news:
            frame(window)
        return spent

    found = {}
    for history in ("empty", "long"):
        for page in PAGES:
            found[f"{page.key} {history}"] = statistics.median(time_to_open(page) for _ in range(7))
        store_wins(data_folder(), 50_000 * (history == "empty"), a_day=40)
        store_runs(data_folder(), 2000 * (history == "empty"))
    return found


def store_wins(folder: Path, count: int, a_day: int) -> None:
    """Store this many won games, `a_day` on each day up to today."""
    days = (date.today() - timedelta(days=nth // a_day) for nth in range(count))
    results = (
        Result(str(deal), WON.moves, True, 90.0, WON.score, False, "easy", day)
        for deal, day in enumerate(days, 1)
    )
    rows = (result_row(fresh_id(), result) for result in results)
    store_file.put(folder, [Version(row, at) for at, row in enumerate(rows)], None)


def store_runs(folder: Path, count: int) -> None:
    """Store this many finished runs."""
    over = Run(
        "", 0, stage="over", charms=LARGEST, tables=(900,) * 8, passed=(True,) * 8, kept=True
    )
    runs = (over._replace(attempt=fresh_id(), seed=nth, score=nth) for nth in range(count))
    store_file.put(folder, [Version(run, at) for at, run in enumerate(runs)], None)


def store_puzzle_tries(folder: Path, count: int, a_day: int) -> None:
    """Store this many solved tries at endless puzzles, `a_day` on each day up to today."""
    facts: list[PuzzleTry | PuzzleEvent] = []
    for nth, each in enumerate(islice(cycle(COURSE.values()), count)):
        attempt, day = fresh_id(), date.today() - timedelta(days=(count - 1 - nth) // a_day)
        puzzle = f"endless-{nth}", each.record, each.technique, each.rating, each.line
        facts.append(PuzzleTry(attempt, ENDLESS, *puzzle, each.line))
        facts.append(PuzzleEvent(attempt, SOLVED, day.isoformat()))
    store_file.put(folder, [Version(fact, at) for at, fact in enumerate(facts)], None)


_PARTS = (drag, whole_game, scrubbing, cashing, many_games, open_pages)


def main(name: str, width: str, height: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOUBLETS_DATA_DIR"] = folder
        profile = Profile(data_folder())
        profile.change(window_width=int(width), window_height=int(height))
        window = Window(profile)
        window.app.go(routes.MENU)
        frame(window)
        window.settle_in()
        parts = {part.__name__: part for part in _PARTS}
        print(json.dumps(parts[name](window)))
        profile.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
