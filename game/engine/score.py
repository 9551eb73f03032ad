"""The score, which follows from the moves alone."""

from game.engine.rules import FULL_FOUNDATION, PASSES, PLAYS, REDEAL

RUN_POINTS = (10, 20, 40, 80)
WIN_BONUS = 1000
SPARE_PASS_BONUS = 500


def run_length(moves: str) -> int:
    """How many plays in a row end `moves`."""
    return len(moves) - len(moves.rstrip(PLAYS))


def run_points(length: int) -> int:
    """The points for the play that makes a run this long."""
    return RUN_POINTS[min(length, len(RUN_POINTS)) - 1]


def score(moves: str) -> int:
    """
    >>> score("dww3d5")
    80
    """
    total = run = plays = 0
    for move in moves:
        if move in PLAYS:
            run += 1
            plays += 1
            total += run_points(run)
        else:
            run = 0
    if plays == FULL_FOUNDATION - 1:
        total += WIN_BONUS + SPARE_PASS_BONUS * (PASSES - 1 - moves.count(REDEAL))
    return total
