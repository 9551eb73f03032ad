"""The ways into a puzzle. None ends a game, or another puzzle."""

from datetime import date
from functools import partial

from game.coach.task import Task, finish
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


class PuzzleMaker:
    """Keeps an endless puzzle ready, so that none is waited for."""

    def __init__(self, app: Host) -> None:
        self._jobs, self._random = app.jobs, app.random
        self._puzzle: Puzzle | None = None
        self._technique: str | None = None  # that endless puzzles must need
        self._aim: int | None = None  # the rating of the puzzle last asked for

    @property
    def has_puzzle(self) -> bool:
        return self._puzzle is not None

    def take_puzzle(self, rating: int) -> Puzzle:
        """Return the puzzle that is ready, even if a result has moved the rating since."""
        puzzle, self._puzzle, self._aim = self._puzzle, None, None
        puzzle = puzzle or finish(make(rating, self._random, self._technique))
        self.prepare_puzzle(rating)
        return puzzle

    def practise(self, technique: str | None) -> None:
        """Make only puzzles that need this technique from now on, or with None any."""
        if technique != self._technique:
            self._technique, self._puzzle, self._aim = technique, None, None
            self._jobs.cancel("puzzle")

    def wait_for_puzzle(self) -> Task[None]:
        """Work on the puzzle that is being prepared until it is ready."""
        while "puzzle" in self._jobs:
            self._jobs.hurry("puzzle", 1)
            yield

    def prepare_puzzle(self, rating: int) -> None:
        if rating != self._aim:
            self._aim = rating
            making = make(rating, self._random, self._technique)
            self._jobs.start("puzzle", making, partial(setattr, self, "_puzzle"))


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
    app[PuzzleMaker].practise(app.profile.settings.endless_technique or None)
    app[PuzzleMaker].prepare_puzzle(_aim(app))


def open_endless(app: Host) -> None:
    """Open an endless puzzle. An unfinished one comes back, so leaving does not skip it."""
    if saved := next(resumable(app.profile, facts.ENDLESS), None):
        go(app, routes.SOLVE(saved))
    else:
        prepare_endless(app)
        _open_new(app, facts.ENDLESS)


def practise(app: Host, technique: str) -> None:
    """Open an unrated puzzle that needs a technique, or go on with one."""
    going = (each for each in resumable(app.profile, facts.DRILL) if each.technique == technique)
    if saved := next(going, None):
        go(app, routes.SOLVE(saved))
    else:
        app[PuzzleMaker].practise(technique)
        _open_new(app, facts.DRILL)


def _open_new(app: Host, kind: str) -> None:
    def open_it() -> None:
        go(app, routes.SOLVE(begin(app.profile, kind, app[PuzzleMaker].take_puzzle(_aim(app)))))

    if app[PuzzleMaker].has_puzzle:
        open_it()
    else:
        app[PuzzleMaker].prepare_puzzle(_aim(app))
        search = app[PuzzleMaker].wait_for_puzzle()
        wait_for(app, _("Puzzles"), _("Making a puzzle…"), search, open_it)


def open_own(app: Host, puzzle: Puzzle) -> None:
    """Open the player's own puzzle."""
    go(app, routes.SOLVE(begin_own(app.profile, puzzle)))


def solve_game(app: Host, game: Game) -> None:
    """Go to the turning point of this lost game, or say why it makes no puzzle."""
    app.page.jobs.start("own", own.find(app.profile, game), partial(_found, app))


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


def _found(app: Host, puzzle: Puzzle | None) -> None:
    if puzzle:
        open_own(app, puzzle)
    else:
        app.notify(_("This game makes no puzzle: no technique wins it once every card is seen."))


def _aim(app: Host) -> int:
    return aim(rating_history(app.profile[facts.PuzzleLog]).ratings[-1])


def tick_off(app: Host, won: Game) -> None:
    """Count a lost game's puzzle as solved, now that the game has been won with help."""
    for puzzle in own.waiting(app.profile[facts.PuzzleLog]):
        if read_record(puzzle.record).deal == won.deal:
            mode = Solving(app.profile, begin(app.profile, facts.OWN, puzzle))
            mode.note(facts.HINT)
            mode.note(facts.SOLVED)
