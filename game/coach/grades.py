"""Says how hard a deal is and what its par is, and finds a deal of a chosen grade."""

from functools import reduce
from random import Random
from typing import Literal, get_args

from game.coach.explaining.hints import hinted_line
from game.coach.search.solver import DEFAULT, Verdict, solve
from game.coach.task import Task
from game.coach.techniques.ladder import DIG, LADDER, ON_SIGHT, TRY_BOTH, patient
from game.coach.techniques.policies import eager, play_out, walk
from game.engine.deals import OpenDeal, opening
from game.engine.rules import Position, apply

Grade = Literal["easy", "medium", "hard"]

# An open deal's grade follows from its passes, if it is winnable and the technique does not win it.
_OPEN_GRADES = {2: ("expert", DIG), 1: ("master", TRY_BOTH)}
PASSES_OF = {name: passes for passes, (name, _) in _OPEN_GRADES.items()}

# The classic deals that no line wins. The survey checks this list.
UNWINNABLE = frozenset({2566, 5903, 16544, 17922, 19165, 20978})

FRESH_DEALS = range(32_000, 1_000_000)
# The solver's effort: another hard deal is quicker to find than a slow one is to prove.
QUICK = DEFAULT // 60


def grade(position: Position) -> Grade:
    """Grade an opening: easy if `eager` play wins it, medium if `patient` does, otherwise hard."""
    if play_out(position, eager).won:
        return "easy"
    return "medium" if play_out(position, patient).won else "hard"


def open_grade(deal: OpenDeal, effort: int = QUICK, won: bool = False) -> Task[str | None]:
    """Return "expert" or "master", or None if the deal is too easy or is not proven winnable.

    `won` says that it has been won, which is proof enough.
    """
    (name, technique), position = _OPEN_GRADES[deal.passes], opening(deal)
    _, end = yield from walk(position, technique.policy)
    if end.won:
        return None
    proven = won or (yield from solve(position, effort)).verdict is Verdict.WINNABLE
    return name if proven else None


def find_deal(difficulty: str, random: Random) -> Task[int | OpenDeal]:
    """Find a random deal of any of the five grades that is proven winnable."""
    if difficulty not in PASSES_OF:
        return (yield from pick_deal(difficulty, random))
    while True:
        deal = OpenDeal(random.choice(FRESH_DEALS), PASSES_OF[difficulty])
        if (yield from open_grade(deal)):
            return deal
        yield


def pick_deal(difficulty: str, random: Random) -> Task[int]:
    """Find an ordinary deal of this grade that is proven winnable. For "any", take the first."""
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
        if found != "hard" or (yield from solve(position, QUICK)).verdict is Verdict.WINNABLE:
            return number


def par(opening: Position) -> Task[int | None]:
    """Return the length of the shortest win by a technique or by the hints, or None if all lose."""
    wins = []
    for technique in (ON_SIGHT, *LADDER):
        line, end = yield from walk(opening, technique.policy)
        if end.won:
            wins.append(len(line))
    line = yield from hinted_line(opening)
    if reduce(apply, line, opening).won:
        wins.append(len(line))
    return min(wins, default=None)


def open_par(opening: Position) -> Task[int | None]:
    """Return an open deal's par, which is one move more than the shortest fair win.

    With every card seen the hints often find the shortest win there is, so nobody could beat it.
    """
    moves = yield from par(opening)
    return None if moves is None else moves + 1
