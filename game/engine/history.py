"""A game is a deal and a line of moves. Undo and redo move a cursor along that line."""

from typing import NamedTuple

from game.engine.deals import Deal, opening, passes_in
from game.engine.rules import PASSES, Position, apply
from game.engine.score import score


class Game(NamedTuple):
    """A deal and the moves made in it. It is immutable, so each method returns a new game.

    >>> game = new_game(617).play("dd").undo()
    >>> game.moves, game.line
    ('d', 'dd')
    """

    deal: Deal
    line: str  # every move, those that redo would bring back included
    cursor: int  # how many of them are on the table
    positions: tuple[Position, ...]  # the opening, then one after each move of the line

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> str:
        return self.line[: self.cursor]

    @property
    def score(self) -> int:
        return score(self.moves, self.passes)

    @property
    def passes(self) -> int:
        return passes_in(self.deal)

    @property
    def pass_number(self) -> int:
        """The pass as the player counts it. The position also counts those an open deal skips."""
        return self.position.pass_number - (PASSES - self.passes)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.line)

    def play(self, moves: str) -> "Game":
        """Make one move or several, dropping what had been undone. Raises IllegalMove."""
        positions = list(self.positions[: self.cursor + 1])
        for move in moves:
            positions.append(apply(positions[-1], move))
        return type(self)(self.deal, self.moves + moves, len(positions) - 1, tuple(positions))

    def at(self, cursor: int) -> "Game":
        """Return the game with `cursor` moves on the table, stopping at either end of the line."""
        return self._replace(cursor=max(0, min(cursor, len(self.line))))

    def undo(self) -> "Game":
        return self.at(self.cursor - 1)

    def redo(self) -> "Game":
        return self.at(self.cursor + 1)


def new_game(deal: Deal) -> Game:
    return Game(deal, "", 0, (opening(deal),))
