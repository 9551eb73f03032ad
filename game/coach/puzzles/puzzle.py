"""Defines a puzzle, and the ruling on a move in one."""

from typing import NamedTuple

from game.engine.cards import Card


class Puzzle(NamedTuple):
    """A position to win from, given as a record, with every card of the stock already seen."""

    id: str
    record: str
    technique: str | None  # the lowest of the ladder that wins it
    rating: int
    line: str  # a win from there


class Ruling(NamedTuple):
    """Says whether a move in a puzzle keeps the win."""

    line: str | None  # a win after the move; None if it throws the win away
    why: str  # and then why
    cards: tuple[Card, ...]
    jam: str = ""  # the best line left, up to where it jams, if `why` speaks of it
