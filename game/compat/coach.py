"""The coach's functions that earlier releases offered, and that the game no longer calls."""

from typing import NamedTuple

from game.coach.explaining.hints import advise
from game.coach.explaining.reasons import Grounds, advice, by_rule, explain_move
from game.coach.explaining.review import Review, verdicts_of
from game.coach.explaining.rewind import rewind
from game.coach.search.solver import Verdict, solve
from game.coach.task import Task, finish, quietly
from game.coach.techniques.ladder import LADDER, ON_SIGHT, lowest_winner
from game.engine.history import Game
from game.engine.rules import PLAYS, Position, apply
from game.text.advice import Reason, Why
from game.text.moves import chose_here


class Hint(NamedTuple):
    move: str | None
    why: str
    holds: str = ""  # the plays that fit now, but that the hint holds back


def hint(position: Position) -> Task[Hint]:
    """Return what `advise` does, as just a move and its words."""
    found = yield from advise(position)
    return Hint(found.move, found.why, found.keeps)


def reason(position: Position, move: str, line: str | None) -> str:
    """Say why to make `move`. A `line` starts with it and is known to win."""
    if line:
        return finish(explain_move(position, line)).why
    grounds = by_rule(position, move)
    return advice(position, move, grounds).why if grounds else guess(position, move)


def guess(position: Position, move: str) -> str:
    """Put a move into words, when the search could not tell whether a win is left."""
    return advice(position, move, Grounds(Reason(Why.GUESS))).why


def last_winnable(game: Game) -> Task[int | None]:
    """Return the greatest cursor, up to the game's own, that is proven winnable."""
    return (yield from quietly(rewind(game))).cursor


def keeps_win(position: Position, move: str, better: str | None = None) -> Task[Verdict]:
    """Return the verdict after a move.

    `better` is a known win from here. It saves the search if its first move is of the same kind.
    """
    then = apply(position, move)
    if better and (move in PLAYS) == (better[0] in PLAYS):
        return Verdict.WINNABLE
    if (yield from lowest_winner(then)):
        return Verdict.WINNABLE
    return (yield from solve(then, 900)).verdict


def chose(move: str, rank: int) -> str:
    """Say which move the player chose."""
    return chose_here(move, rank)


TECHNIQUES = {technique.id: technique for technique in (ON_SIGHT, *LADDER)}


def review(game: Game) -> Task[Review]:
    """Return the verdicts that `examine` gives, without its explanations."""
    return verdicts_of(game, (yield from quietly(rewind(game))))
