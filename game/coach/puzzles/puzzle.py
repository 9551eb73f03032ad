"""A puzzle, and the ruling on a move in one. Opening a puzzle needs these and no search."""

from typing import NamedTuple

from game.engine.cards import Card


class Puzzle(NamedTuple):
    id: str
    record: str
    technique: str | None  # the lowest of the ladder that wins it
    rating: int
    line: str  # a win from there


class Ruling(NamedTuple):
    line: str | None  # a win after the move; None if it throws the win away
    why: str  # and then why, counting from the position after it
    cards: tuple[Card, ...]
