"""The course as 1.1 led through it, with chapters that open one by one."""

import math
from collections.abc import Container

from game.coach.puzzles.course import CHAPTERS, Chapter
from game.coach.puzzles.puzzle import Puzzle

_MOSTLY = 0.7  # of a chapter, to open the next


def still_to_open(chapter: Chapter, solved: Container[str]) -> int:
    """Count the puzzles of the chapter before that must be solved to open this one."""
    nth = CHAPTERS.index(chapter)
    if nth == 0 or any(puzzle.id in solved for puzzle in chapter.puzzles):
        return 0
    before = CHAPTERS[nth - 1].puzzles
    return max(0, math.ceil(len(before) * _MOSTLY) - sum(p.id in solved for p in before))


def next_puzzle(solved: Container[str], after: str = "") -> Puzzle | None:
    """Return the first open, unsolved puzzle, looking beyond `after` first."""
    open_ = [p for c in CHAPTERS if not still_to_open(c, solved) for p in c.puzzles]
    start = next((nth + 1 for nth, puzzle in enumerate(open_) if puzzle.id == after), 0)
    return next((p for p in open_[start:] + open_[:start] if p.id not in solved), None)
