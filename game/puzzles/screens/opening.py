"""The ways into a puzzle. None ends a game, or another puzzle."""

from datetime import date
from functools import partial

from game.classic.results import Helped
from game.engine.history import Game
from game.engine.rules import Position
from game.i18n import dates
from game.i18n.message import _
from game.modes.dailies import why_no_puzzle
from game.modes.routes import Page, Route, Solve, WorkedExample
from game.puzzles import course, own
from game.puzzles.course import COURSE as COURSE_PUZZLES
from game.puzzles.facts import COURSE, DAILY, ENDLESS, OWN, PuzzleLog, PuzzleTry
from game.puzzles.puzzle import Puzzle
from game.puzzles.rating import aim, rating_history
from game.puzzles.solving import begin, begin_daily, begin_shared, resumable
from game.ui.scene import Host, Scene
from game.ui.scenes.dialog import wait_for


def go(app: Host, route: Route) -> None:
    """Open a route over its page alone, so that going back always leads there."""
    app.go_through(page_of(route.saved) if isinstance(route, Solve) else Page.PUZZLES)
    app.go(route)


def page_of(saved: PuzzleTry) -> Page:
    return Page.DAILY if saved.kind == DAILY else Page.PUZZLES


def open_daily_puzzle(app: Host, day: date) -> None:
    if why := why_no_puzzle(day, dates.today()):
        app.notify(why)
    elif app.at(Page.DAILY):  # which is then still on the chosen day on the way back
        app.go(Solve(begin_daily(app.profile, day)))
    else:
        go(app, Solve(begin_daily(app.profile, day)))


def open_shared_puzzle(app: Host, position: Position) -> None:
    if saved := begin_shared(app.profile, position):
        go(app, Solve(saved))
    else:
        app.notify(_("That shared position cannot be won, so it is no puzzle."))


def open_course(app: Host, puzzle: str) -> None:
    go(app, Solve(begin(app.profile, COURSE, COURSE_PUZZLES[puzzle])))


def open_by_id(app: Host, puzzle: str) -> None:
    """Open a puzzle of the course, or a daily puzzle, whose id is its date."""
    if puzzle in COURSE_PUZZLES:
        open_course(app, puzzle)
    else:
        open_daily_puzzle(app, date.fromisoformat(puzzle))


def teach(app: Host, puzzle: str) -> None:
    """Open a course puzzle, or first its chapter's example if the chapter is untried."""
    chapter = course.place_of(puzzle)[0]
    if any(app.profile[PuzzleLog].was_tried(COURSE, other.id) for other in chapter.puzzles):
        open_course(app, puzzle)
    else:
        go(app, WorkedExample(chapter.id, puzzle))


def prepare_endless(app: Host) -> None:
    app.dealer.prepare_puzzle(_aim(app))


def open_endless(app: Host) -> None:
    """Open an endless puzzle. An unfinished one comes back, so leaving does not skip it."""
    if saved := next(resumable(app.profile, ENDLESS), None):
        go(app, Solve(saved))
    else:
        _open_new_endless(app)


def practise(app: Host, technique: str) -> None:
    """Open endless puzzles that need a technique, until the player goes back to their page."""
    app.dealer.practise(technique)
    _open_new_endless(app)


def _open_new_endless(app: Host) -> None:
    def open_it() -> None:
        go(app, Solve(begin(app.profile, ENDLESS, app.dealer.take_puzzle(_aim(app)))))

    if app.dealer.has_puzzle:
        open_it()
    else:
        prepare_endless(app)
        search = app.dealer.wait_for_puzzle()
        wait_for(app, _("Endless puzzle"), _("Making a puzzle…"), search, open_it)


def open_own(app: Host, puzzle: Puzzle) -> None:
    """Open the player's own puzzle. That counts as help, as it shows where the deal turns."""
    deal = puzzle.record.partition(":")[0]
    app.profile.note(Helped(deal))
    go(app, Solve(begin(app.profile, OWN, puzzle)))


def solve_game(scene: Scene, game: Game) -> None:
    """Go to the turning point of this lost game, or say why it makes no puzzle."""
    scene.jobs.start("own", own.find(scene.app.profile, game), partial(_found, scene.app))


def _found(app: Host, puzzle: Puzzle | None) -> None:
    if puzzle:
        open_own(app, puzzle)
    else:
        app.notify(_("This game makes no puzzle: no technique wins it once every card is seen."))


def _aim(app: Host) -> int:
    return aim(rating_history(app.profile[PuzzleLog]).ratings[-1])
