"""The daily calendar as it was before there was a daily puzzle."""

from collections.abc import Callable, Mapping
from datetime import date

from game.profile import days
from game.profile.facts.puzzle_log import PuzzleLog
from game.profile.statistics import Ledger
from game.ui.art.look import Look
from game.ui.widgets.box import Box
from game.ui.widgets.calendar import month_of_dailies


def daily_calendar(
    look: Look,
    width: int,
    ledger: Ledger,
    stars: Mapping[int, int],
    month: date,
    turn: Callable[[int], object],
    play: Callable[[date], object],
) -> Box:
    """Show the stars of each daily deal in a month, and the month's medal."""
    return month_of_dailies(
        look, width, ledger, stars, PuzzleLog(), month, days.today(), turn, play
    )
