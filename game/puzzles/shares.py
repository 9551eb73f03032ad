"""Writes the share of a solved puzzle, and reads it back."""

from datetime import date

from game.classic.shares import DAILY_PUZZLE, share_lines, star_row
from game.engine.history import Game
from game.engine.records import write_record
from game.i18n.message import _, joined, ngettext, pgettext
from game.modes import dailies
from game.puzzles.codes import has_code, write_code
from game.puzzles.facts import HINT, SLIP, PuzzleLog, counted_attempt
from game.puzzles.solving import daily_moves


def of_solve(head: str, stars: int) -> str:
    """Write a solved puzzle's share. `head` is its id, its code, or `#` and its record."""
    return share_lines(head, joined(" · ", ("🧩", star_row(stars), _("Win from here"))))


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
        star_row(log.daily_stars(day)),
        ngettext("{count} move", "{count} moves", daily_moves(log, day)),
        dailies.weekday(day),
    )
    slip, hint = (log.cost_a_star(attempt, event) for event in (SLIP, HINT))
    marks = (
        joined(" ", ("🟨", pgettext("in a puzzle", "Slipped")) if slip else ("🟩", _("No slip"))),
        joined(" ", ("🟨", _("Took a hint")) if hint else ("🟩", _("No hint"))),
        joined(" ", ("🔥", dailies.day_count(streak))) if streak > 1 else "",
    )
    return share_lines(f"{DAILY_PUZZLE} {day}", joined(" · ", facts), joined(" · ", marks))
