"""Gives the next move and the reason for it, using only cards that the player has seen."""

from game.coach.explaining.reasons import (
    Advice,
    Grounds,
    advice,
    by_contrast,
    by_rule,
    by_safety,
)
from game.coach.search.solver import Verdict
from game.coach.task import Task
from game.coach.techniques.ladder import DIG
from game.coach.techniques.plans import line_of, plan, planned_line, until_a_fit
from game.coach.techniques.policies import has_unseen_cards
from game.engine.rules import Position, apply
from game.text.advice import Reason, Why

_LINE_EFFORT = 1_500  # for all the hints of a line together, before the one that overruns it


def advise(position: Position) -> Task[Advice]:
    """Return the hint for a position.

    It follows the Dig technique until the whole stock has been seen, and then the simplest win.
    """
    move = DIG.policy(position)
    if move is None:
        return advice(position, None, Grounds(Reason(Why.WON if position.won else Why.NO_MOVE)))
    if has_unseen_cards(position):
        return advice(position, move, by_rule(position, move) or Grounds(Reason(Why.GUESS)))
    turns, then = until_a_fit(position)
    chosen = yield from plan(then)
    if chosen.verdict is Verdict.LOST:
        return advice(position, None, Grounds(Reason(Why.NO_WIN)))
    move = turns[:1] or chosen.move(position) or move
    if chosen.verdict is Verdict.UNKNOWN:
        return advice(position, move, Grounds(Reason(Why.GUESS)))
    grounds = by_rule(position, move) or by_safety(position, move)
    if grounds is None:
        grounds = yield from by_contrast(position, (yield from line_of(position, chosen)))
    return advice(position, move, grounds)


def hinted_line(position: Position) -> Task[str]:
    """Return the moves made by taking every hint. If that is slow, the latest plan is kept to."""
    moves = ""
    while has_unseen_cards(position) and (move := DIG.policy(position)):
        moves += move
        position = apply(position, move)
        if len(moves) % 30 == 0:
            yield
    return moves + (yield from planned_line(position, _LINE_EFFORT))
