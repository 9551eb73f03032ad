"""Works out the score, which follows from the moves and the passes that the deal gives."""

from typing import NamedTuple

from game.engine.rules import FULL_FOUNDATION, PASSES, PLAYS, REDEAL

MOST_STARS = 3

CHAIN_POINTS = (10, 20, 40, 80)
WIN_BONUS = 1000
SPARE_PASS_BONUS = 500


def chain_length(moves: str) -> int:
    """Return the length of the chain (the plays in a row) at the end of `moves`."""
    return len(moves) - len(moves.rstrip(PLAYS))


def chain_points(length: int) -> int:
    """Return the points for the play that makes a chain this long."""
    return CHAIN_POINTS[min(length, len(CHAIN_POINTS)) - 1]


class Points(NamedTuple):
    """The parts of a score: the points for plays, for the win and for unused passes."""

    plays: int
    win: int
    spare_passes: int


def points(moves: str, passes: int = PASSES) -> Points:
    total = chain = plays = 0
    for move in moves:
        chain = chain + 1 if move in PLAYS else 0
        if chain:
            plays += 1
            total += chain_points(chain)
    if plays < FULL_FOUNDATION - 1:
        return Points(total, 0, 0)
    return Points(total, WIN_BONUS, SPARE_PASS_BONUS * (passes - 1 - moves.count(REDEAL)))


def score(moves: str, passes: int = PASSES) -> int:
    """Return the total score for these moves.

    >>> score("dww3d5")
    80
    """
    return sum(points(moves, passes))
