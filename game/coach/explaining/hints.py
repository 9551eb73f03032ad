"""Gives the next move and the reason for it, using only cards that the player has seen."""

from functools import reduce

from game.coach.explaining.hint_words import Reason, Why
from game.coach.explaining.reasons import MOST_TAKES, Advice, Grounds, advice, by_rule, explain_move
from game.coach.search.solver import Verdict
from game.coach.task import Task
from game.coach.techniques.ladder import DIG
from game.coach.techniques.plans import line_by_planning, plan, until_a_fit
from game.coach.techniques.policies import has_unseen_cards
from game.engine.rules import PLAYS, Position, apply

_LINE_EFFORT = 1_500  # for all the hints of a line together, before the one that overruns it
_AHEAD_EFFORT = 60  # to plan the takes that a hint names as the hints that follow it would


def advise(position: Position, known: str | None = None) -> Task[Advice]:
    """Return the hint for a position.

    It follows the Dig technique until the whole stock has been seen, and then the simplest win.
    `known` is a winning line, such as what is left of the last hint's. It saves the search.
    """
    move = DIG.policy(position)
    if move is None:
        return advice(position, None, Grounds(Reason(Why.WON if position.won else Why.NO_MOVE)))
    if has_unseen_cards(position):
        return advice(position, move, by_rule(position, move) or Grounds(Reason(Why.GUESS)))
    turns, then = until_a_fit(position)
    chosen = yield from plan(then, known[len(turns) :] if known else None)
    if chosen.verdict is Verdict.LOST:
        return advice(position, None, Grounds(Reason(Why.NO_WIN)))
    move = chosen.move(then) or move
    if chosen.verdict is Verdict.UNKNOWN:
        return advice(position, turns[:1] or move, Grounds(Reason(Why.GUESS)))
    found = chosen.way[1:] if isinstance(chosen.way, str) else None
    takes = MOST_TAKES - (move in PLAYS)
    rest = yield from line_by_planning(apply(then, move), _AHEAD_EFFORT, found, takes)
    return (yield from explain_move(position, turns + move + rest))


def hinted_line(position: Position, first: Advice | None = None) -> Task[str]:
    """Return the moves made by taking every hint. If that is slow, the latest plan is kept to.

    Given the `first` hint, the line begins with all that it says, and builds on the win it found.
    """
    moves = first.moves if first else ""
    position = reduce(apply, moves, position)
    while has_unseen_cards(position) and (move := DIG.policy(position)):
        moves += move
        position = apply(position, move)
        if len(moves) % 30 == 0:
            yield
    known = first.line[len(moves) :] if first else None
    return moves + (yield from line_by_planning(position, _LINE_EFFORT, known or None))
