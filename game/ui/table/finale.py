"""From the winning move to the result: the last cards fly, the win is stored, then celebrated."""

from collections.abc import Callable

from game.ui.table import celebration
from game.ui.table.scene import TableScene
from game.ui.widgets.box import Box, group

_LAST_CARDS_PACE = 0.17
_BEFORE_CELEBRATING = 0.45
_STORE_POLL = 0.02


class Finale:
    """The table's game must have the last plays still to redo."""

    def __init__(self, table: TableScene, over: Callable[[], object]) -> None:
        self._table, self._over = table, over
        self._began: float | None = None
        self._skipped = False
        if table.look.settings.speech:
            table.app.say("The last cards play themselves." if table.game.can_redo else "")
            table.after(0, self.skip)
        else:
            table.after(table.look.seconds(_LAST_CARDS_PACE), self._play_last_cards)

    @property
    def celebrating(self) -> bool:
        return self._began is not None

    def build(self) -> Box:
        assert self._began is not None
        table = self._table
        table.app.keep_moving()
        age = table.app.now - self._began
        return group(celebration.celebration(table.look, table.layout, table.game.position, age))

    def skip(self) -> None:
        table = self._table
        table.cancel_timers()
        table.game = table.game.at(len(table.game.line))
        self._skipped = True
        if self.celebrating:
            self._over()
        else:
            self._celebrate()

    def _play_last_cards(self) -> None:
        table = self._table
        if table.game.can_redo:
            table.show(table.game.redo())
            table.after(table.look.seconds(_LAST_CARDS_PACE), self._play_last_cards)
        else:
            table.after(table.look.seconds(_BEFORE_CELEBRATING), self._celebrate)

    def _celebrate(self) -> None:
        table, app = self._table, self._table.app
        if not app.profile.settled:
            table.after(_STORE_POLL, self._celebrate)
            return
        app.sounds.play("win")
        if self._skipped or table.look.settings.reduced_motion:
            self._over()
        else:
            self._began = app.now
            app.fade()
            table.after(celebration.SECONDS, self._over)
