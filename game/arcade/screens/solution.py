"""Shows how a run's lost table could have been won."""

from collections.abc import Sequence

from game.arcade import words as arcade_words
from game.arcade.facts import Run
from game.arcade.mode import game_of
from game.i18n.message import _
from game.ui.art.theme import ARCADE, Theme
from game.ui.scene import Host
from game.ui.scenes.solution import SolutionScene
from game.ui.table.panels import Header
from game.ui.widgets.buttons import Choice


class RunSolutionScene(SolutionScene):
    """Plays out the win of a run's lost table, counted from its start and with no score."""

    name = _("How to win it")

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app, game_of(run._replace(moves="")))
        self._title = arcade_words.table_of_ten(run.number)
        self.mode.scored, self.mode.needs_strip = False, True

    @property
    def theme(self) -> Theme:
        return ARCADE

    def header(self) -> Header:
        _title, tags, figures = self.mode.standing(self.table.game)
        return Header(self._title, tags, figures[-1:])

    def toolbar(self) -> Sequence[Choice]:
        """Leave out Play from here, since a table is no whole game that could be saved."""
        return [choice for choice in super().toolbar() if choice.key != "play on"]
