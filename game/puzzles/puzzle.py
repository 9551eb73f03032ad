"""Defines a puzzle, and the ruling on a move in one."""

from typing import NamedTuple

from game.coach.explaining.lesson_words import ALL_LINES_LOSE
from game.coach.explaining.losses import why_lost
from game.coach.search.exact import settle
from game.coach.search.row import row_of, spell
from game.coach.search.solver import Verdict, solve
from game.coach.task import Task
from game.coach.techniques.ladder import lowest_winner
from game.coach.techniques.policies import walk
from game.engine.cards import Card
from game.engine.rules import PLAYS, WASTE, Position, apply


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


def judge(position: Position, move: str, line: str | None = None) -> Task[Ruling]:
    """Rule on whether a legal move keeps the win. `line` is a known win from the position."""
    if line and (move in PLAYS) == (line[0] in PLAYS):
        return Ruling(_after_like_move(line, move), "", ())
    win = yield from _win(apply(position, move))
    if win is not None:
        return Ruling(win, "", ())
    found = yield from why_lost(position, move)
    if found is None:
        return Ruling(None, ALL_LINES_LOSE, ())
    return Ruling(None, found.why, found.cards, found.line)


def _after_like_move(line: str, move: str) -> str:
    """Return the rest of a line, swapping two reserves if the move played the other one."""
    pair = line[0] + move
    return line[1:] if WASTE in pair else line[1:].translate(str.maketrans(pair, pair[::-1]))


def _win(position: Position) -> Task[str | None]:
    if technique := (yield from lowest_winner(position)):
        return (yield from walk(position, technique.policy))[0]
    verdict, line = yield from solve(position)
    if verdict is not Verdict.UNKNOWN:
        return line
    takes = yield from settle(row_of(position))
    return None if takes is None else spell(position, takes)
