"""The table's sentences as 1.0 gave them, in English only."""

from game.engine import move_events
from game.engine.history import Game
from game.engine.rules import DRAW, PLAYS, Position
from game.text.cards import rank_name
from game.ui.table.narration import _place, refill_warning, told


def refill_preview(position: Position) -> tuple[str, str]:
    title, detail = refill_warning(position).split("\n")
    return title, detail


def move_name(position: Position, move: str) -> str:
    if move not in PLAYS:
        return "draw" if move == DRAW else "redeal"
    return f"play the {rank_name(position.needed)} from {_place(move)}"


def move(before: Position, made: str, after: Position) -> str:
    return told(move_events.events(Game((), made, 1, (before, after))))
