"""The next move and the reason for it, from the cards that the player has seen."""

from typing import NamedTuple

from game.coach import reasons
from game.coach.policies import fitting, follow, patient
from game.coach.solver import Solution, Verdict, solve
from game.coach.task import Task
from game.engine.rules import PLAYS, Position, apply


class Hint(NamedTuple):
    move: str | None
    why: str
    holds: str = ""  # the plays that fit now, but that the hint holds back


def hint(position: Position) -> Task[Hint]:
    """Play patiently until the whole stock has been seen, and from then on follow a win."""
    move = patient(position)
    if move is None:
        return Hint(None, reasons.WON if position.won else reasons.NO_MOVE)
    if _has_unseen_cards(position):
        why = reasons.reason(position, move, None)
    else:
        verdict, line = yield from _plan(position)
        if verdict is Verdict.LOST:
            return Hint(None, reasons.NO_WIN)
        move = line[0] if line else move
        why = reasons.reason(position, move, line) if line else reasons.guess(position, move)
    return Hint(move, why, "" if move in PLAYS else fitting(position))


def hinted_line(position: Position) -> Task[str]:
    """The moves if every hint is taken, skipping each search that could not change one."""
    moves = ""
    winnable = False
    while move := patient(position):
        # A forced move keeps a winnable position winnable, so the hint can only be that move.
        forced = winnable and not fitting(position)
        if not (forced or _has_unseen_cards(position)):
            verdict, line = yield from _plan(position)
            if verdict is Verdict.LOST:
                break
            winnable = verdict is Verdict.WINNABLE
            move = line[0] if line else move
        moves += move
        position = apply(position, move)
        yield
    return moves


def _has_unseen_cards(position: Position) -> bool:
    return position.pass_number == 1 and bool(position.stock)


def _plan(position: Position) -> Task[Solution]:
    """The patient line if it wins, since that is the one a player can learn; else the solver's."""
    line, end = follow(position, patient)
    if end.won:
        return Solution(Verdict.WINNABLE, line)
    yield
    return (yield from solve(position))
