"""The course has a chapter of puzzles for each technique, and a last that none of them wins."""

import json
from collections.abc import Container
from typing import NamedTuple

from game.coach.techniques import names
from game.i18n.message import _, pgettext
from game.puzzles.puzzle import Puzzle
from game.resources import ASSETS

CHAPTER_NAMES = {**names.NAMES, "mixed": pgettext("a chapter of puzzles", "All together")}
CHAPTER_RULES = {
    **names.RULES,
    "mixed": _("No one technique is enough here. Plan the order of your gaps before you move."),
}
# A first hint: what that technique would have the player ask, on this move.
NUDGES = {
    "sight": _("There is no trap in this one move."),
    "kings": _("What would playing now bring in, and could you wait for better?"),
    "patience": _("Is the card that you would take a rank that you lack?"),
    "gap": _("Where is the next card for your first gap?"),
    "dig": _("How deep into the waste can your chain reach?"),
    "both": _("Follow playing now, and then drawing on. Which gets further?"),
}


def puzzle_name(chapter: str, nth: int) -> str:
    return _("{chapter}, puzzle {number}", chapter=CHAPTER_NAMES[chapter], number=nth)


class Chapter(NamedTuple):
    id: str
    example: Puzzle
    puzzles: tuple[Puzzle, ...]


# Each chapter's example, and then its puzzles. The `course` task writes it.
_LIST = json.loads((ASSETS / "puzzles" / "course.json").read_bytes())
CHAPTERS = tuple(
    Chapter(id, Puzzle(*example), tuple(Puzzle(*row) for row in rows))
    for id, (example, *rows) in _LIST.items()
)
COURSE = {puzzle.id: puzzle for chapter in CHAPTERS for puzzle in chapter.puzzles}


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
