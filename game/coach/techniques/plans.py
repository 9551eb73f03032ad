"""Chooses the move to teach when the whole stock is known: the simplest that is proven to win."""

from typing import NamedTuple

from game.coach.search.solver import Verdict, solve
from game.coach.task import Task, metered
from game.coach.techniques.ladder import DIG, TRY_BOTH, Technique, lowest_winner
from game.coach.techniques.policies import eager, fitting, is_choice, walk
from game.engine.rules import FULL_FOUNDATION, PLAYS, Position, apply

_SEARCH = 900
_SECOND_LOOK = 60  # to show that the usual move wins too, when the search began with the other


class Plan(NamedTuple):
    """A verdict on a position, and the way to play on from it."""

    verdict: Verdict
    way: Technique | str  # a technique to follow, or the moves of a win

    def move(self, position: Position) -> str | None:
        return self.way[:1] or None if isinstance(self.way, str) else self.way.policy(position)


def until_a_fit(position: Position) -> tuple[str, Position]:
    """Turn the stock until a card fits, and return those moves and the position they reach.

    Forced moves change no verdict, so one search serves for all of them.
    """
    turns = ""
    while not fitting(position) and (move := eager(position)):
        turns += move
        position = apply(position, move)
    return turns, position


def plan(position: Position, known: str | None = None) -> Task[Plan]:
    """Choose a technique that wins, or else a win found by search, or else guess the top technique.

    `known` is a winning line, which saves the search.
    """
    if technique := (yield from lowest_winner(position)):
        return Plan(Verdict.WINNABLE, technique)
    if known is None:
        verdict, known = yield from solve(position, _SEARCH)
        if known is None:
            return Plan(verdict, TRY_BOTH)
    usual = DIG.policy(position)
    if usual and is_choice(position) and (usual in PLAYS) != (known[0] in PLAYS):
        _, rest = yield from solve(apply(position, usual), _SECOND_LOOK)
        if rest is not None:
            known = usual + rest
    return Plan(Verdict.WINNABLE, known)


def line_of(position: Position, chosen: Plan) -> Task[str]:
    """Return the moves that a plan makes from this position."""
    if isinstance(chosen.way, str):
        return chosen.way
    line, _ = yield from walk(position, chosen.way.policy)
    return line


def line_by_planning(
    position: Position, effort: int, known: str | None = None, takes: int = FULL_FOUNDATION
) -> Task[str]:
    """Return the moves made by planning afresh before each, until a win or a proven loss.

    Once the effort is spent, or that many takes are made, the last plan is followed to its end.
    It wins if it is given a `known` win, or if any of its searches finds one.
    """
    moves, found = "", known
    while not position.won:
        turns, position = until_a_fit(position)
        chosen, steps = yield from metered(plan(position, known and known[len(turns) :]))
        if found and chosen.verdict is Verdict.UNKNOWN:
            chosen = Plan(Verdict.WINNABLE, found[len(turns) :])
        move = chosen.move(position)
        if move is None or chosen.verdict is Verdict.LOST:
            break
        effort -= steps
        takes -= move in PLAYS
        if effort <= 0 or not takes:
            return moves + turns + (yield from line_of(position, chosen))
        moves += turns + move
        position = apply(position, move)
        found = chosen.way[1:] if isinstance(chosen.way, str) else None
        known = known and found
    return moves
