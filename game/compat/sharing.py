"""The functions that once wrote a puzzle's share, and read any share back."""

from game.engine.records import RecordError
from game.modes.pasted import Share, read_share
from game.modes.pasted import Shared as Shared
from game.modes.puzzles.puzzle_shares import of_solve
from game.profile.facts.puzzle_log import COURSE, PuzzleTry


def of_puzzle(puzzle: PuzzleTry, stars: int) -> str:
    return of_solve(puzzle.puzzle if puzzle.kind == COURSE else f"#{puzzle.record}", stars)


def read(text: str) -> Shared | None:
    """What the share in this text opens, or None unless that is certain."""
    return share.opens if (share := _certain(text)) else None


def to_beat(text: str) -> int | None:
    """The moves of the win, or the score of the run, that is shared in this text."""
    return share.to_beat if (share := _certain(text)) else None


def _certain(text: str) -> Share | None:
    try:
        share = read_share(text)
    except RecordError:
        return None
    return None if share is None or share.doubtful else share
