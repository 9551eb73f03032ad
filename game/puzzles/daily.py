"""Turns a date into its puzzle, which must be the same in every release.

The puzzles come from a fixed list, so no change to the solver or the techniques can move them.
"""

from datetime import date

from game.engine.cards import CYCLE, KING, Card
from game.engine.records import write_record
from game.engine.rules import Position
from game.puzzles.codes import game_at, read_code
from game.puzzles.puzzle import Puzzle
from game.resources import ASSETS

_FIRST_MONDAY = date(2026, 12, 28)
# From that Monday: code, technique, rating and line. Never edit it.
LIST = (ASSETS / "puzzles" / "daily.txt").read_text(encoding="utf-8")
_ROWS = LIST.splitlines()
_STRIDE = 5  # places round the cycle from one day's first rank to the next day's


def daily_puzzle(day: date) -> Puzzle:
    """Return the puzzle that everyone gets on this day. Its id is the date."""
    nth = (day - _FIRST_MONDAY).days
    code, technique, rating, line = _ROWS[nth % len(_ROWS)].split()
    position = _multiplied(read_code(code), CYCLE[nth * _STRIDE % len(CYCLE)])
    record = write_record(game_at(position))
    return Puzzle(str(day), record, None if technique == "-" else technique, int(rating), line)


def _multiplied(position: Position, by: int) -> Position:
    """Multiply every rank but the King's, modulo 13. The same moves still win."""

    def pile(cards: tuple[Card | None, ...]) -> tuple[Card, ...]:
        return tuple(Card(card.rank * by % KING or KING, card.suit) for card in cards if card)

    foundation, reserves, waste, stock = map(pile, position[:4])
    return Position(foundation, reserves, waste, stock, position.pass_number)
