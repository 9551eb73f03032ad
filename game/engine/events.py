"""Describes what a move made happen, as events for the effects, the sounds and speech."""

from typing import NamedTuple

from game.engine.cards import CYCLE, KING, Card
from game.engine.history import Game
from game.engine.rules import DRAW, PASSES, REDEAL, WASTE
from game.engine.score import chain_length, chain_points


class Drew(NamedTuple):
    card: Card
    last: bool  # of the stock


class Redealt(NamedTuple):
    pass_number: int  # as the player counts it
    passes: int = PASSES


class Played(NamedTuple):
    card: Card
    chain: int  # plays in a row, this one included
    points: int


class Lapped(NamedTuple):
    """The foundation has had each rank once more. The last lap is the win, and has no event."""

    lap: int


class Refilled(NamedTuple):
    reserve: str
    card: Card

    @property
    def blocked(self) -> bool:
        return self.card.rank == KING


class Uncovered(NamedTuple):
    card: Card | None  # the waste's new top


Event = Drew | Redealt | Played | Lapped | Refilled | Uncovered


def events(game: Game) -> list[Event]:
    """Return the events of the last move on the table, in the order that a player sees them.

    >>> from game.engine.history import new_game
    >>> [type(event).__name__ for event in events(new_game(15795).play("d5"))]
    ['Played', 'Refilled', 'Uncovered']
    """
    if not game.cursor:
        return []
    move, before, after = game.moves[-1], game.undo().position, game.position
    if move == DRAW:
        return [Drew(after.waste[-1], not after.stock)]
    if move == REDEAL:
        return [Redealt(game.pass_number, game.passes)]
    chain = chain_length(game.moves)
    happened: list[Event] = [Played(after.foundation[-1], chain, chain_points(chain))]
    laps, beyond = divmod(len(after.foundation), len(CYCLE))
    if not (beyond or after.won):
        happened.append(Lapped(laps))
    if move != WASTE and (refill := after.card_at(move)):
        happened.append(Refilled(move, refill))
    if before.waste:
        happened.append(Uncovered(after.card_at(WASTE)))
    return happened
