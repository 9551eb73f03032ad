"""From the winning move to the result: the last cards fly, the win is stored, then celebrated."""

from collections.abc import Callable

from game.text.message import _
from game.ui.drawing.scheduler import Steps
from game.ui.table import celebration
from game.ui.table.table import Table
from game.ui.widgets.box import Box, group

_LAST_CARDS_PACE = 0.17
_BEFORE_CELEBRATING = 0.45
_STORE_POLL, _STORE_PATIENCE = 0.02, 1.0  # a disk that hangs must not hang the table too


class Finale:
    """The table's game must have the last plays still to redo."""

    def __init__(self, table: Table, over: Callable[[], object]) -> None:
        self._table, self._over = table, over
        self._began: float | None = None
        self._stored_by = table.app.now + _STORE_PATIENCE
        if table.look.settings.speech:
            table.app.say(_("The last cards play themselves.") if table.game.can_redo else "")
            self._steps = table.scheduler.run(self._end_now())
        else:
            self._steps = table.scheduler.run(self._whole(), table.look.seconds(_LAST_CARDS_PACE))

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
        scheduler = self._table.scheduler
        scheduler.cancel(self._steps)
        self._steps = scheduler.run(self._end_now())
        scheduler.step()

    def _whole(self) -> Steps:
        table, app = self._table, self._table.app
        while table.game.can_redo:
            table.show(table.game.redo())
            yield table.look.seconds(_LAST_CARDS_PACE)
        yield table.look.seconds(_BEFORE_CELEBRATING)
        yield from self._store()
        if not table.look.settings.reduced_motion:
            self._began = app.now
            app.fade()
            yield celebration.SECONDS
        self._over()

    def _end_now(self) -> Steps:
        self._table.jump(self._table.game.at(len(self._table.game.line)))
        if not self.celebrating:
            yield from self._store()
        self._over()

    def _store(self) -> Steps:
        app = self._table.app
        while not app.profile.caught_up and app.now < self._stored_by:
            yield _STORE_POLL
        app.sounds.play("win")
