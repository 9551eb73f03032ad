"""How to win a table that was lost, played out in the run's own colours."""

from collections.abc import Sequence

from game.modes.arcade.at_table import game_of
from game.profile.facts.runs import Run
from game.text import arcade as words
from game.text.message import _
from game.ui.art.theme import ARCADE, Theme
from game.ui.scene_base import Host
from game.ui.scenes.replays.solution import SolutionScene
from game.ui.table.panels import Header
from game.ui.widgets.buttons import Choice


class RunSolutionScene(SolutionScene):
    """Counts moves and passes from the table's start, and shows no score."""

    name = _("How to win it")

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app, game_of(run._replace(moves="")))
        self._title = words.table_of_ten(run.number)
        self.table.scored, self.table.needs_strip = False, True

    @property
    def theme(self) -> Theme:
        return ARCADE

    def header(self) -> Header:
        _title, tags, figures = self.mode.standing(self.table.game)
        return Header(self._title, tags, figures[-1:])

    def tools(self) -> Sequence[Choice]:
        """Leave out Play from here, since a table is no whole game that could be saved."""
        return [choice for choice in super().tools() if choice.key != "play on"]
