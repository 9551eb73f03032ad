"""The next move and the reason for it, from the cards that the player has seen."""

from typing import NamedTuple

from game.coach.policies import fitting, follow, patient
from game.coach.solver import Verdict, solve
from game.coach.task import Task
from game.engine.rules import PLAYS, Position, apply


class Hint(NamedTuple):
    move: str | None
    why: str
    holds: str = ""  # the plays that fit now, but that the hint holds back


def hint(position: Position) -> Task[Hint]:
    move = patient(position)
    if move is None:
        return Hint(None, "The game is won." if position.won else "No move is left.")
    if (position.pass_number > 1 or not position.stock) and not follow(position, patient)[1].won:
        verdict, line = yield from solve(position)
        if verdict is Verdict.LOST:
            return Hint(None, "No win is left from here.")
        move = line[0] if line else move
    if move in PLAYS:
        return Hint(move, "This card fits.")
    return Hint(move, "Turn the stock.", fitting(position))


def hinted_line(position: Position) -> Task[str]:
    line = ""
    while move := (yield from hint(position)).move:
        line += move
        position = apply(position, move)
        yield
    return line
