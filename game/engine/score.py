"""Works out the score, which follows from the moves and the passes that the deal gives."""

import re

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


def chain_total(moves: str) -> int:
    """Add up the points of the plays alone."""
    chains = re.findall(f"[{PLAYS}]+", moves)
    return sum(chain_points(nth + 1) for chain in chains for nth in range(len(chain)))


def score(moves: str, passes: int = PASSES) -> int:
    """Return the total score for these moves.

    >>> score("dww3d5")
    80
    """
    won = sum(move in PLAYS for move in moves) >= FULL_FOUNDATION - 1
    bonus = WIN_BONUS + SPARE_PASS_BONUS * (passes - 1 - moves.count(REDEAL))
    return chain_total(moves) + bonus * won
