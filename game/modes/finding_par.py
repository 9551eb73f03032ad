"""Finds the par of the game at the table, which takes the coach many frames."""

from game.coach.grades import open_grade
from game.coach.par import open_par, par
from game.coach.search.solver import DEFAULT, Verdict, solve
from game.coach.task import Task
from game.engine.deals import OpenDeal
from game.modes.attempt import Attempt


def find_par(attempt: Attempt) -> Task[None]:
    """Work out the deal's par; and if no fair player wins it, whether anything does.

    An open deal's grade takes a search too, so that is found first.
    """
    deal, opening = attempt.game.deal, attempt.game.positions[0]
    if isinstance(deal, OpenDeal):
        attempt.set_open_grade((yield from open_grade(deal, DEFAULT)))
    finding = open_par if isinstance(deal, OpenDeal) else par
    attempt.set_par(None if attempt.unwinnable else (yield from finding(opening)))
    if attempt.par is None and not attempt.unwinnable:
        attempt.unwinnable = (yield from solve(opening)).verdict is Verdict.LOST
