"""A line that is only looked at, as in the review and the solution. Nothing is recorded."""

from game.engine.history import Game
from game.modes.mode import Mode, Standing
from game.text.figures import done_of
from game.text.message import pgettext


class Replay(Mode):
    def __init__(self, game: Game, name: str) -> None:
        super().__init__(game)
        self._name = name

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def over(self) -> bool:
        return not self.game.can_redo

    def go_to(self, game: Game) -> None:
        """Go to another point of the line, or to another line."""
        self._game = game

    def standing(self, shown: Game) -> Standing:
        title, _tags, figures = super().standing(shown)
        move = done_of(shown.cursor, len(shown.line))
        return Standing(title, (self._name,), (*figures, (pgettext("noun", "Move"), move)))
