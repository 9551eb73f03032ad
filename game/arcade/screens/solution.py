"""Shows how a run's table could have been cleared."""

from collections.abc import Sequence

from game.arcade import words
from game.arcade.facts import Run
from game.arcade.mode import game_of
from game.arcade.screens.scene import ArcadeScene
from game.i18n.message import _
from game.modes.mode import Header
from game.ui.scene import Host
from game.ui.scenes.solution import SolutionScene
from game.ui.widgets.buttons import Choice


class HowToWinIt(ArcadeScene, SolutionScene):
    """Plays out the win of a run's last table, with no charm and no score."""

    name = _("How to win it")

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app, game_of(run, 0))
        self.mode.scored, self.mode.needs_strip = False, True

    def header(self) -> Header:
        return Header(self.name, (words.NAME,), ())

    def toolbar(self) -> Sequence[Choice]:
        """Leave out Play from here, since a table is no whole game that could be saved."""
        return [choice for choice in super().toolbar() if choice.key != "play on"]
