"""The course has a chapter of puzzles for each technique, and a last that none of them wins."""

from typing import NamedTuple

from game.coach.puzzles.course_list import LIST
from game.coach.puzzles.puzzle import Puzzle


class Chapter(NamedTuple):
    id: str
    example: Puzzle
    puzzles: tuple[Puzzle, ...]


CHAPTERS = tuple(
    Chapter(id, Puzzle(*example), tuple(Puzzle(*row) for row in rows))
    for id, (example, *rows) in LIST.items()
)
COURSE = {puzzle.id: puzzle for chapter in CHAPTERS for puzzle in chapter.puzzles}
