"""The way through the course: where a puzzle stands, and which to play next."""

from collections.abc import Container

from game.coach.puzzles.course import CHAPTERS, COURSE, Chapter
from game.coach.puzzles.puzzle import Puzzle


def place_of(puzzle: str) -> tuple[Chapter, int]:
    """Return a puzzle's chapter, and its number there."""
    places = ((c, nth) for c in CHAPTERS for nth, p in enumerate(c.puzzles, 1) if p.id == puzzle)
    return next(places)


def following(solved: Container[str], after: str) -> Puzzle | None:
    """Return the first unsolved puzzle that comes later in the course than `after`."""
    ids = list(COURSE)
    later = ids[ids.index(after) + 1 :] if after in COURSE else ids
    return next((COURSE[name] for name in later if name not in solved), None)


def recommended(solved: Container[str], last: str) -> Puzzle | None:
    """Return the puzzle to play now: the last one tried, the next, or one that was passed over."""
    if last in COURSE and last not in solved:
        return COURSE[last]
    return following(solved, last) or following(solved, "")
