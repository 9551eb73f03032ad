"""What can be earned in puzzles."""

from calendar import SUNDAY
from collections.abc import Container
from datetime import date
from functools import partial

from game.engine.score import MOST_STARS
from game.i18n.message import _, pgettext
from game.modes.achievements import DAILY, Achievement, Family, Progress
from game.puzzles import facts
from game.puzzles.course import CHAPTERS, COURSE
from game.puzzles.facts import PuzzleLog
from game.puzzles.rating import rating_history
from game.store.logs import Logs

_PUZZLES = Family("puzzles", _("Puzzles"))


def _daily_stars(weekdays: Container[int], logs: Logs) -> Progress:
    solved = logs[PuzzleLog].solved(facts.DAILY).items()
    stars = (count for day, count in solved if date.fromisoformat(day).weekday() in weekdays)
    return Progress(max(stars, default=0), MOST_STARS)


def _best_chapter(logs: Logs) -> Progress:
    solved = logs[PuzzleLog].solved(facts.COURSE)
    chapters = (Progress(sum(p.id in solved for p in c.puzzles), len(c.puzzles)) for c in CHAPTERS)
    return max(chapters, key=lambda chapter: chapter.done / chapter.goal)


def _course(logs: Logs) -> Progress:
    return Progress(len(logs[PuzzleLog].solved(facts.COURSE).keys() & COURSE.keys()), len(COURSE))


def _rating(logs: Logs) -> Progress:
    history = rating_history(logs[PuzzleLog])
    return Progress(history.best_rating if history.ratings[1:] else 0, 1500)


ACHIEVEMENTS = (
    Achievement(
        "first_try",
        DAILY,
        pgettext("achievement", "Right first time"),
        _("Earn three stars on a daily puzzle."),
        partial(_daily_stars, range(7)),
    ),
    Achievement(
        "sunday",
        DAILY,
        pgettext("achievement", "Sunday best"),
        _("Earn three stars on a Sunday's puzzle."),
        partial(_daily_stars, [SUNDAY]),
    ),
    Achievement(
        "chapter",
        _PUZZLES,
        pgettext("achievement", "Lesson learnt"),
        _("Solve a whole chapter of the puzzle course."),
        _best_chapter,
        ("back", "lattice"),
    ),
    Achievement(
        "course",
        _PUZZLES,
        pgettext("achievement", "Graduate"),
        _("Solve the whole course."),
        _course,
    ),
    Achievement(
        "rating",
        _PUZZLES,
        pgettext("achievement", "Sharp eye"),
        _("Reach a puzzle rating of 1,500."),
        _rating,
    ),
    Achievement(
        "own_puzzle",
        _PUZZLES,
        pgettext("achievement", "The one that got away"),
        _("Solve a puzzle from a game that you lost."),
        lambda logs: Progress(len(logs[PuzzleLog].solved(facts.OWN))),
    ),
)
