"""Says how hard a deal is, and finds a deal of a chosen grade."""

from random import Random
from typing import Literal, get_args

from game.coach.search.solver import DEFAULT, Verdict, solve
from game.coach.task import Task
from game.coach.techniques.policies import eager, patient, play_out
from game.engine.deals import opening
from game.engine.rules import Position

Grade = Literal["easy", "medium", "hard"]

# The classic deals that no line wins. The survey checks this list.
UNWINNABLE = frozenset({2566, 5903, 16544, 17922, 19165, 20978})

FRESH_DEALS = range(32_000, 1_000_000)
# Of the solver's usual effort: another hard deal is quicker to find than a slow one is to prove.
_QUICK = 1 / 60


def grade(position: Position) -> Grade:
    """Grade an opening: easy if `eager` play wins it, medium if `patient` does, otherwise hard."""
    if play_out(position, eager).won:
        return "easy"
    return "medium" if play_out(position, patient).won else "hard"


def pick_deal(difficulty: str, random: Random) -> Task[int]:
    """Find a random deal of this grade that is proven winnable. For "any", take the first."""
    effort = int(DEFAULT * _QUICK)
    if difficulty == "any":
        return random.choice(FRESH_DEALS)
    if difficulty not in get_args(Grade):
        raise ValueError(f"A difficulty is easy, medium, hard or any, not {difficulty!r}.")
    while True:
        number = random.choice(FRESH_DEALS)
        position = opening(number)
        found = grade(position)
        yield
        if found != difficulty:
            continue
        # An easy or a medium deal has just been won, by the policy that graded it.
        if found != "hard" or (yield from solve(position, effort)).verdict is Verdict.WINNABLE:
            return number
