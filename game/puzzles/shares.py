"""Writes the share of a solved puzzle, and reads it back."""

from datetime import date
from functools import partial
from typing import NamedTuple

from game.engine import refusals as say
from game.engine.history import Game
from game.engine.records import RecordError, read_record, write_record
from game.engine.rules import Position
from game.i18n.message import _, joined, ngettext, pgettext
from game.modes import dailies, routes, shares
from game.puzzles.codes import CODE_LENGTH, has_code, read_code, write_code
from game.puzzles.facts import HINT, SLIP, PuzzleLog, counted_attempt
from game.puzzles.solving import daily_moves

_DAILY = "puzzle"  # the word that begins a daily puzzle's share


class CoursePuzzle(NamedTuple):
    id: str


class DailyPuzzle(NamedTuple):
    day: date


class CodedPuzzle(NamedTuple):
    position: Position


def of_solve(head: str, stars: int) -> str:
    """Write a solved puzzle's share. `head` is its id, its code, or `#` and its record."""
    return shares.share_lines(
        head, joined(" · ", ("🧩", shares.star_row(stars), _("Win from here")))
    )


def of_position(start: Game, stars: int) -> str:
    """Write the share of a puzzle that has no id, by its code if it is short enough for one."""
    position = start.position
    return of_solve(
        write_code(position) if has_code(position) else f"#{write_record(start)}", stars
    )


def of_daily_puzzle(day: date, log: PuzzleLog, streak: int) -> str:
    """Write the share of a day's puzzle: its moves to beat, and what earned or cost each star."""
    attempt = counted_attempt(str(day))
    facts = (
        shares.star_row(log.daily_stars(day)),
        ngettext("{count} move", "{count} moves", daily_moves(log, day)),
        dailies.weekday(day),
    )
    slip, hint = (log.cost_a_star(attempt, event) for event in (SLIP, HINT))
    marks = (
        joined(" ", ("🟨", pgettext("in a puzzle", "Slipped")) if slip else ("🟩", _("No slip"))),
        joined(" ", ("🟨", _("Took a hint")) if hint else ("🟩", _("No hint"))),
        joined(" ", ("🔥", dailies.day_count(streak))) if streak > 1 else "",
    )
    return shares.share_lines(f"{_DAILY} {day}", joined(" · ", facts), joined(" · ", marks))


def _daily_puzzle(text: str) -> DailyPuzzle:
    return DailyPuzzle(shares.read_day(text))


def _coded_puzzle(text: str) -> CodedPuzzle:
    try:
        return CodedPuzzle(read_code(text))
    except ValueError:
        raise RecordError(say.DAMAGED) from None


def _course_puzzle(text: str) -> CoursePuzzle:
    return CoursePuzzle(text.lower())


_CODE = rf"p ?\d(?: ?[a-z\d]){{{CODE_LENGTH - 2}}}"
_SOLVED = r" ?(?:🧩|(?::[a-z]+: ?)?· ?[★☆])"  # the second line
_form = partial(shares.Form, route=routes.SHARED_PUZZLE)

FORMS = (
    _form("# ?", rf"{shares.WRAPPED_DEAL}(?::[dwr1-7 ]+)?", _SOLVED, read_record),
    _form("", r"[a-z][a-z ]{0,20}-[\d ]+", _SOLVED, _course_puzzle),
    _form(f"{shares.wrapped(_DAILY)} ?", r"\d[\d -]+", shares.WIN, _daily_puzzle),
    _form("", _CODE, _SOLVED, _coded_puzzle),
    _form(f"{_DAILY} ?", shares.DAY, r"(?![:/]?\d)", _daily_puzzle, whole=False),
    _form("", _CODE, r"\b", _coded_puzzle, whole=False),
    _form("", r"[a-z]+-\d+", rf"\b{shares.GOES_ON}", _course_puzzle, whole=False),
    _form("", rf"(?:p|{_DAILY} ?)\d|\w{{29}}", "", shares.damaged),
)
