"""Share: a few lines that spoil nothing, and that open the same deal when pasted.

The first line is the same in every language, since it is the one that is read back.
"""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.engine.history import Game
from game.engine.records import MAX_BYTES, RecordError, read_record, write_deal
from game.engine.rules import FULL_FOUNDATION, PLAYS, REDEAL
from game.profile.marks import MOST_STARS
from game.profile.puzzles import COURSE
from game.profile.schema import PuzzleTry, RunEnd
from game.text import arcade
from game.text.message import _, joined, ngettext, number

__all__ = [
    "ArcadeRun",
    "CoursePuzzle",
    "Shared",
    "of_puzzle",
    "of_run",
    "of_win",
    "read",
    "to_beat",
]

_SQUARES = 12
_ARCADE = "arcade"
# Chat programs add quotes, bold marks and unseen characters, and some change the hyphens.
_DASH = r"[-\u2010-\u2015]"
_HEAD = re.compile(
    rf"(?<![a-z])doublets[\W_]{{1,12}}?(?:(?P<day>\d{{4}}{_DASH}\d\d{_DASH}\d\d)(?!\d)"
    rf"|(?P<puzzle>[a-z]+{_DASH}\d+)|(?P<run>{_ARCADE})"
    r"|#(?P<record>(?:(?:[2-9atjqk][cdhs]\s*){52}|\d+)(?::[dwr1-7]+)?))",
    re.IGNORECASE,
)

# A win's moves or a run's score, in any language: the number after the first dot.
_FIGURE = re.compile(r"·[^\d·]{0,30}(\d{1,3}(?:[,. \u00a0\u202f]?\d{3}){0,6})")


class CoursePuzzle(NamedTuple):
    id: str


class ArcadeRun(NamedTuple):
    """Every run has deals of its own, so this only leads to the arcade."""


Shared = date | Game | CoursePuzzle | ArcadeRun


def of_win(game: Game, day: date | None, stars: int, par: int | None) -> str:
    """
    >>> from game.engine.history import new_game
    >>> of_win(new_game(617).play("dd"), None, 2, 95).splitlines()[:2]
    ['Doublets #617', '★★☆ · 2 moves · Par 95']
    """
    facts = (
        _stars(stars) if stars else "",
        ngettext("{count} move", "{count} moves", game.cursor),
        _("Par {moves}", moves=par) if par else "",
    )
    head = day.isoformat() if day else f"#{write_deal(game.deal)}"
    return _lines(head, joined(" · ", facts), *_passes(game.moves))


def of_puzzle(puzzle: PuzzleTry, stars: int) -> str:
    head = puzzle.puzzle if puzzle.kind == COURSE else f"#{puzzle.record}"
    return _lines(head, joined(" · ", ("🧩", _stars(stars), _("Win from here"))))


def of_run(end: RunEnd) -> str:
    facts = (arcade.NAME, number(end.score), arcade.level(end.level), arcade.odd_pace(end.pace))
    return _lines(_ARCADE, joined(" · ", facts), "🟨" * (end.level - 1) + "🟥")


def read(text: str) -> Shared | None:
    """What shared lines stand for, wherever in the text they begin."""
    if len(text) > MAX_BYTES or not (found := _HEAD.search(text)):
        return None
    kind, value = str(found.lastgroup), re.sub(_DASH, "-", found[str(found.lastgroup)])
    with suppress(RecordError, ValueError):
        if kind == "day":
            return date.fromisoformat(value)
        if kind == "record":
            return read_record(value)
        return CoursePuzzle(value.lower()) if kind == "puzzle" else ArcadeRun()
    return None


def to_beat(text: str) -> int | None:
    """
    >>> to_beat("Doublets arcade\\nQuitte ou double · 24 290 · Niveau 3")
    24290
    """
    head = _HEAD.search(text[:MAX_BYTES])
    found = head and _FIGURE.search(text, head.end(), head.end() + 80)
    return int(re.sub(r"\D", "", found[1])) if found else None


def _lines(head: str, *rest: str) -> str:
    return joined("\n", (f"Doublets {head}", *rest))


def _stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def _passes(moves: str) -> list[str]:
    """A row for each, filled as far as the foundation had come by its end."""
    rows, height, before = [], 1, 0
    for one in moves.split(REDEAL):
        height += sum(move in PLAYS for move in one)
        filled = height * _SQUARES // FULL_FOUNDATION
        rows.append("🟩" * before + "🟨" * (filled - before) + "⬛" * (_SQUARES - filled))
        before = filled
    return rows
