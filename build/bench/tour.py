"""Times every frame of a visit to every page and mode, from the launch on. Prints JSON."""

import gc
import json
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import pygame

from bench.desktop import PATIENCE
from bench.frames import FRAME, LARGEST, PAGES, tap
from game.arcade.facts import Run, RunLog
from game.arcade.run import seated, sitting_of
from game.arcade.screens.opening import show_run
from game.classic.screens.opening import open_daily
from game.classic.screens.opening import start as start_game
from game.coach.search.solver import solve
from game.coach.task import finish
from game.coach.techniques.ladder import DIG
from game.coach.techniques.policies import eager, follow
from game.engine.deals import daily_deal, opening
from game.engine.history import new_game
from game.engine.records import read_record
from game.i18n import dates
from game.modes import routes
from game.puzzles.course import COURSE
from game.store.folders import data_folder
from game.store.profile import Profile
from game.store.values import fresh_id
from game.ui.desktop.window import Window
from game.ui.scenes.table_scene import TableScene

WON_DEAL, LOST_DEAL, SEED = 2778, 132, 5  # Dig passes that run's last two tables
MOVE_EVERY = 0.2  # seconds
YARDSTICK = "yardstick"


def _fixed_job() -> float:
    """Time some work that never varies, in ms, to show how steady the machine is."""
    began = time.perf_counter()
    sum(number * number for number in range(20_000))
    return (time.perf_counter() - began) * 1000


class Tour:
    """Drives the window, and keeps the time of each frame."""

    def __init__(self, window: Window) -> None:
        self.window, self.app = window, window.app
        self.times: dict[str, list[float]] = defaultdict(list)
        self.place = "menu"

    def do(self, action: Callable[[], object], then: float = 0.6) -> None:
        """Do something within a frame, as a click would, and then wait."""
        for nth in range(round(then / FRAME)):
            began = time.perf_counter()
            if nth == 0:
                action()
            self.window.frame(FRAME, began)
            spent = time.perf_counter() - began
            self.times[self.place].append(spent * 1000)
            self.times[YARDSTICK].append(_fixed_job())
            time.sleep(max(0, began + FRAME - time.perf_counter()))

    def press(self, *keys: str, then: float = MOVE_EVERY) -> None:
        def post(key: str) -> None:
            for event in tap(key):
                pygame.event.post(event)

        for key in keys:
            self.do(partial(post, key), then)

    def play(self, line: str) -> None:
        """Play a line to its end, and wait until the result has been up for a while."""
        table = self.app.scene
        assert isinstance(table, TableScene)
        for move in line:
            if not table.mode.over:
                self.press(move)
        self.wait_until(lambda: table.mode.over)
        self.wait(6)

    def wait_until(self, reached: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not reached():
            assert time.monotonic() < deadline, f"The tour is stuck at: {self.place}"
            self.wait(MOVE_EVERY)

    def wait(self, seconds: float) -> None:
        self.do(lambda: None, seconds)


def play_a_run(tour: Tour) -> None:
    """Cash chains with a full shelf of charms, pass a pick, beat a King, and call Quits."""
    app, tour.place = tour.app, "Double or Quits"
    run = seated(
        Run(fresh_id(), SEED, number=7, picks=6, score=40_000, charms=LARGEST * 2, kept=True)
    )
    app.profile.note(run)
    tour.do(partial(show_run, app, run), 1)

    def has_left(table: object) -> bool:
        return app.scene is not table

    for answer in "nq":
        going = app.profile.fact(Run, run.attempt)
        assert going is not None
        table = app.scene
        for move in follow(sitting_of(going).position, DIG.policy)[0]:
            if isinstance(table, TableScene) and not table.mode.over:
                tour.press(move.replace("r", "d"), then=0.3)
        tour.wait_until(partial(has_left, table))
        tour.wait(1.5)
        tour.press(answer, then=2.5)
    assert app.profile[RunLog].records.open_stake == 2


def visit(tour: Tour, lines: dict[int, str]) -> None:
    """Go through every page and mode."""
    app = tour.app
    tour.wait(2)
    # Not at the top: the menu's frames load the other scenes, and that is part of what is timed.
    from game.puzzles.screens.opening import open_course

    tour.place = "ordinary game"
    tour.do(partial(start_game, app, new_game(WON_DEAL)), 1.5)
    tour.press("h", "o", "escape", then=0.6)
    tour.play(lines[WON_DEAL])
    tour.do(partial(start_game, app, new_game(LOST_DEAL)), 1.5)
    lost = follow(opening(LOST_DEAL), eager)[0]
    tour.press(*lost.replace("r", "d"))
    tour.place = "review"
    tour.do(partial(app.go, routes.REVIEW(read_record(f"{LOST_DEAL}:{lost}"))), 3)
    tour.press(*["left"] * 8)
    tour.place = "daily deal"
    tour.do(partial(open_daily, app, dates.today()), 1.5)
    tour.play(lines[daily_deal(dates.today())])
    tour.place = "puzzle"
    tour.do(partial(open_course, app, "dig-1"), 1.5)
    tour.play(COURSE["dig-1"].line)

    play_a_run(tour)
    for page in PAGES:
        tour.place = "other pages"
        tour.do(partial(app.go, page, afresh=True), 1)
        tour.press("page down", "right", "end", "escape", then=0.3)
    tour.do(partial(app.go, routes.SETTINGS))
    for change in ({"theme": "midnight"}, {"language": "ru"}):
        tour.do(partial(app.change, **change))

    tour.place = "resizing"
    tour.do(partial(open_course, app, "dig-2"), 1)
    window = tour.window.window
    width, height = window.size
    dragged = [(width - less, height - less) for less in range(200, -1, -10)]
    for size in dragged:
        tour.do(partial(setattr, window, "size", size), FRAME)
    for size in ((1280, 800), (width, height)):  # as restoring and maximising do
        tour.wait(1)
        tour.do(partial(setattr, window, "size", size), 1)

    tour.place = "reduced motion"
    tour.do(partial(app.change, reduced_motion=True, theme="emerald"))
    for page in PAGES:
        tour.do(partial(app.go, page, afresh=True))
    tour.do(partial(open_course, app, "dig-3"))
    tour.play(COURSE["dig-3"].line)

    tour.place = "left and back"  # the sound device closes, and opens
    tour.do(partial(start_game, app, new_game(WON_DEAL)))
    tour.do(partial(pygame.event.post, pygame.Event(pygame.WINDOWFOCUSLOST)), 11)
    tour.do(partial(pygame.event.post, pygame.Event(pygame.WINDOWFOCUSGAINED)))
    tour.press("d", "d")


def main(width: str, height: str) -> None:
    deals = (WON_DEAL, daily_deal(dates.today()))
    lines = {deal: finish(solve(opening(deal), 10**9)).line or "" for deal in deals}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOUBLETS_DATA_DIR"] = folder
        gc.disable()  # as the launch does
        profile = Profile(data_folder())
        profile.change(window_width=int(width), window_height=int(height), hint_warned=True)
        tour = Tour(Window(profile))
        tour.app.go(routes.MENU)
        tour.window.first_frame()  # which the launch's own time covers
        assert tour.window.window.size == (int(width), int(height))
        visit(tour, lines)
        print(json.dumps(tour.times))
        profile.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
