"""A run of Double or Quits as one value, in which every field can be a column."""

from typing import NamedTuple

from game.engine.score import score
from game.profile.facts import runs as stored

TABLES = 10
LAST_SEED = 10**18

# What a run waits for, in the order that they come for one table, and then how it ended.
DECIDING, PICKING, PLAYING, LOST, WON = STAGES = ("deciding", "picking", "playing", "lost", "won")


class Run(NamedTuple):
    attempt: str
    pace: str
    seed: int
    stake: int
    stage: str = PICKING
    number: int = 1  # of the table in play or on offer
    lives: int = stored.LIVES
    banked: int = 0
    pot: int = 0  # before the table in play
    multiplier: int = 1
    tools: str = ""  # the letters of those held
    scores: str = ""  # the score after each table so far, with spaces between
    spent: str = ""  # the kinds of the last table that have been lost, with spaces between
    closest: float | None = None  # the fewest seconds that were left at a clear
    # The table in play, or else the one last played, with the fields of `Table`.
    kind: str = ""
    record: str = ""
    twist: str = ""
    clock: int = 0
    prize: int = 0
    tool: str = ""
    moves: str = ""  # made at that table, with the uses of tools
    seconds: float = 0  # left


def how_far(run: Run) -> tuple[float, ...]:
    """Measure a run by something that only ever grows as it is played."""
    moves = len(run.record) + len(run.moves)
    return run.banked, run.number, -run.lives, STAGES.index(run.stage), moves, -run.seconds


def scores_of(run: Run) -> list[int]:
    """List the bank and the pot together, as they stood after each table."""
    return [int(each) for each in run.scores.split()]


def carried_over(old: stored.Run) -> Run:
    """Go on from a run that 1.1 saved. Its deal is a table with no prize, and gives the seed."""
    number = min(old.level, TABLES)
    banked = old.banked + score(old.moves) * 2 ** (old.level - 1)
    return Run(
        old.attempt,
        old.pace,
        seed=old.deal,
        stake=1,
        stage=PLAYING,
        number=number,
        lives=old.lives,
        banked=banked,
        scores=" ".join([str(old.banked)] * (number - 1)),
        closest=old.closest,
        record=f"{old.deal}:{old.moves}".removesuffix(":"),
        seconds=old.seconds,
    )
