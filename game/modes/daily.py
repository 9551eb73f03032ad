"""The daily deal: the ordinary game, with a saved place of its own."""

from game.engine.history import Game
from game.modes.classic import Classic
from game.modes.mode import Standing
from game.profile import days
from game.text.dates import dated
from game.text.message import _


class Daily(Classic):
    place = "daily"

    @property
    def occasion(self) -> str:
        return _("Daily deal")

    def standing(self, shown: Game) -> Standing:
        standing, day = super().standing(shown), self.attempt.day
        return standing._replace(title=dated(day, days.today())) if day else standing
