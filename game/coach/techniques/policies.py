"""Says what a player can see and choose, and plays games out by a policy.

A policy is a function from a position to its move.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.task import Task, finish
from game.engine import rules
from game.engine.cards import Card, double
from game.engine.history import Game
from game.engine.rules import Position


class Gap(NamedTuple):
    rank: int
    after: int  # how many plays come before it: 0 when it is needed now


def gaps(position: rules.Position) -> list[Gap]:
    """List the gaps, soonest first, from the face-up cards alone. A chain stops at the first."""
    held = [card.rank for card in position.reserves if card]
    found, rank = [], position.needed
    for play in range(rules.FULL_FOUNDATION - len(position.foundation)):
        if rank in held:
            held.remove(rank)
        else:
            found.append(Gap(rank, play))
        rank = double(rank)
    return found


Policy = Callable[[rules.Position], str | None]

_CHOICES_A_STEP = 3  # the top technique plays two games out at each


def fitting(position: rules.Position) -> str:
    """Return the plays that are legal now, the waste's first."""
    needed = position.needed
    plays = rules.WASTE if position.waste and position.waste[-1].rank == needed else ""
    for play, card in zip(rules.RESERVES, position.reserves, strict=True):
        if card and card.rank == needed:
            plays += play
    return plays


def is_choice(position: rules.Position) -> bool:
    """Return whether a card fits and the stock can be turned too.

    That is the game's only decision, since all the plays that fit leave the same ranks.
    """
    return bool(fitting(position)) and rules.why_not(position, rules.stock_move(position)) is None


def other_move(position: rules.Position, move: str) -> str:
    """Return the alternative at a choice: a turn of the stock for a play, and a play for a turn."""
    return rules.stock_move(position) if move in rules.PLAYS else fitting(position)[0]


def has_unseen_cards(position: rules.Position) -> bool:
    return position.pass_number == 1 and bool(position.stock)


def seen_cards(position: rules.Position) -> tuple[Card, ...]:
    """Return the waste from its bottom, and then the stock if its order is known."""
    return position.waste if position.pass_number == 1 else position.waste + position.stock


def eager(position: rules.Position) -> str | None:
    """Choose a play whenever a card fits, or else turn the stock.

    Return None if there is no move.
    """
    if plays := fitting(position):
        return plays[0]
    turn = rules.stock_move(position)
    return None if rules.why_not(position, turn) else turn


def follow(position: Position, policy: Policy) -> tuple[str, Position]:
    """Do what `walk` does, at once."""
    return finish(walk(position, policy))


def walk(position: rules.Position, policy: Policy) -> Task[tuple[str, rules.Position]]:
    """Return the moves that a policy makes from here, and the position where they end."""
    line, choices = "", 0
    while move := policy(position):
        line += move
        position = rules.apply(position, move)
        if fitting(position):
            choices += 1
            if choices % _CHOICES_A_STEP == 0:
                yield
    return line, position


def play_out(position: rules.Position, policy: Policy) -> rules.Position:
    """Return the position where a policy ends: won, or with no move left."""
    return follow(position, policy)[1]


def choices_and_end(game: Game) -> list[int]:
    """List the cursors at which a game had a choice, and last its present one."""
    return [at for at in range(game.cursor) if is_choice(game.positions[at])] + [game.cursor]
