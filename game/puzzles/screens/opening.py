"""The ways into a puzzle. None ends a game, or another puzzle."""

from datetime import date
from functools import partial

from game.coach.task import Task
from game.engine.history import Game
from game.engine.records import deal_of, read_record
from game.engine.rules import Position
from game.i18n import dates
from game.i18n.figures import stars_of_three
from game.i18n.message import _, sentences
from game.modes import routes
from game.modes.dailies import why_no_puzzle
from game.modes.facts import ToBeat
from game.modes.routes import Route
from game.modes.shares import Share, moves_to_beat
from game.puzzles import course, facts, own
from game.puzzles.course import COURSE as COURSE_PUZZLES
from game.puzzles.daily import daily_puzzle
from game.puzzles.making import make
from game.puzzles.puzzle import Puzzle
from game.puzzles.rating import aim, rating_history
from game.puzzles.shares import CodedPuzzle, CoursePuzzle, DailyPuzzle
from game.puzzles.solving import Solving, begin, begin_daily, begin_own, begin_shared, resumable
from game.ui.scene import Host
from game.ui.scenes.dialog import wait_for


def go(app: Host, route: Route) -> None:
    """Open a route over its page alone, so that going back always leads there."""
    app.go_through(
        page_of(tried) if isinstance(tried := route.values[0], facts.PuzzleTry) else routes.PUZZLES
    )
    app.go(route)


def page_of(saved: facts.PuzzleTry) -> Route:
    return routes.DAILY if saved.kind == facts.DAILY else routes.PUZZLES


def open_daily_puzzle(app: Host, day: date) -> None:
    if why := why_no_puzzle(day, dates.today()):
        app.notify(why)
    elif app.at(routes.DAILY):  # which is then still on the chosen day on the way back
        app.go(routes.SOLVE(begin_daily(app.profile, day)))
    else:
        go(app, routes.SOLVE(begin_daily(app.profile, day)))


def open_shared_puzzle(app: Host, position: Position) -> None:
    if saved := begin_shared(app.profile, position):
        go(app, routes.SOLVE(saved))
    else:
        app.notify(_("That shared position cannot be won, so it is no puzzle."))


def open_course(app: Host, puzzle: str) -> None:
    go(app, routes.SOLVE(begin(app.profile, facts.COURSE, COURSE_PUZZLES[puzzle])))


def open_by_id(app: Host, puzzle: str) -> None:
    """Open a puzzle of the course, or a daily puzzle, whose id is its date."""
    if puzzle in COURSE_PUZZLES:
        open_course(app, puzzle)
    else:
        open_daily_puzzle(app, date.fromisoformat(puzzle))


def teach(app: Host, puzzle: str) -> None:
    """Open a course puzzle, or first its chapter's example if the chapter is untried."""
    chapter = course.place_of(puzzle)[0]
    if any(
        app.profile[facts.PuzzleLog].was_tried(facts.COURSE, other.id) for other in chapter.puzzles
    ):
        open_course(app, puzzle)
    else:
        go(app, routes.WORKED_EXAMPLE(chapter.id, puzzle))


def prepare_endless(app: Host) -> None:
    """Make a puzzle for the present rating. Any that is ready will do until then."""
    technique = app.profile.settings.endless_technique
    app.jobs.prepare(f"puzzle {technique}", _making(app, technique))


def open_endless(app: Host) -> None:
    """Open an endless puzzle. An unfinished one comes back, so leaving does not skip it."""
    if saved := next(resumable(app.profile, facts.ENDLESS), None):
        go(app, routes.SOLVE(saved))
    else:
        _open_new(app, facts.ENDLESS, app.profile.settings.endless_technique)


def practise(app: Host, technique: str) -> None:
    """Open an unrated puzzle that needs a technique, or go on with one."""
    going = (each for each in resumable(app.profile, facts.DRILL) if each.technique == technique)
    if saved := next(going, None):
        go(app, routes.SOLVE(saved))
    else:
        _open_new(app, facts.DRILL, technique)


def _open_new(app: Host, kind: str, technique: str) -> None:
    jobs, name, making = app.jobs, f"puzzle {technique}", partial(_making, app, technique)
    if name in jobs.ready:
        go(app, routes.SOLVE(begin(app.profile, kind, jobs.take(name, making))))
    else:
        again = partial(_open_new, app, kind, technique)
        wait_for(app, _("Puzzles"), _("Making a puzzle…"), jobs.wait_for(name, making), again)


def open_own(app: Host, puzzle: Puzzle) -> None:
    """Open the player's own puzzle."""
    go(app, routes.SOLVE(begin_own(app.profile, puzzle)))


def look_for_puzzle(app: Host, game: Game) -> None:
    """Find the puzzle in a game just lost, so that it waits in the list."""
    app.jobs.start("turning point", own.find(app.profile, game), lambda _puzzle: None)


def open_share(app: Host, found: Share) -> None:
    """Open a friend's puzzle, and tell what there is to beat."""
    match found.opens:
        case CoursePuzzle(name) if name in COURSE_PUZZLES:
            open_course(app, name)
        case CoursePuzzle(name):
            app.notify(_("This version of Doublets has no puzzle {name}.", name=name[:30]))
        case CodedPuzzle(position):
            open_shared_puzzle(app, position)
        case DailyPuzzle(day):
            open_daily_puzzle(app, day)
            if found.to_beat and not why_no_puzzle(day, dates.today()):
                app.profile.note(ToBeat(deal_of(daily_puzzle(day).record), found.to_beat))
                theirs = moves_to_beat(_("Your friend's result"), found.to_beat)
                app.notify(sentences(theirs, stars_of_three(found.stars)))
        case game:
            app.go(routes.GAME(game))


def _making(app: Host, technique: str) -> Task[Puzzle]:
    rating = aim(rating_history(app.profile[facts.PuzzleLog]).ratings[-1])
    return make(rating, app.random, technique or None)


def tick_off(app: Host, won: Game) -> None:
    """Count a lost game's puzzle as solved, now that the game has been won with help."""
    for puzzle in own.waiting(app.profile[facts.PuzzleLog]):
        if read_record(puzzle.record).deal == won.deal:
            mode = Solving(app.profile, begin(app.profile, facts.OWN, puzzle))
            mode.note(facts.HINT)
            mode.note(facts.SOLVED)
