"""What happens between a game's last move and its result, in every mode."""

from collections.abc import Callable

from game.engine.history import Game
from game.i18n.message import _
from game.ui.drawing.timing import Steps
from game.ui.input.bindings import CARD_KEYS, Do
from game.ui.input.controls import Action, Pointer
from game.ui.table import effects
from game.ui.table.table import Table
from game.ui.widgets.arrange import group
from game.ui.widgets.box import Box

_STORE_POLL, _STORE_PATIENCE = 0.02, 1.0  # a disk that hangs must not hang the table too


class Ending:
    """Plays the moves that the table has still to redo, pauses, and then calls `over`.

    `pace` is the seconds before each move, and `show` puts it on the table.
    """

    def __init__(
        self,
        table: Table,
        over: Callable[[], object],
        pace: float,
        pause: float,
        show: Callable[[Game], object],
    ) -> None:
        self._table, self._over, self._show = table, over, show
        self._pace, self._pause = pace, pause
        self._began: float | None = None  # a celebration
        self._steps = table.scheduler.run(self._whole())

    def act(self, action: Action) -> None:
        """Skip to the result, unless the key was meant for the cards."""
        draws_no_more = action.name == Do.SPACE and self._began is not None
        if not action.repeat and (action.name not in CARD_KEYS or draws_no_more):
            self.skip()

    def point(self, pointer: Pointer) -> None:
        """Skip at a press, unless it was meant for the cards."""
        if pointer.kind == "press" and (self._began is not None or not self._table.pile_pointed()):
            self.skip()

    def celebration(self) -> Box | None:
        """Return this frame of the celebration, if one is under way."""
        if self._began is None:
            return None
        table, age = self._table, self._table.app.now - self._began
        table.app.keep_moving()
        return group(effects.celebration(table.look, table.layout, table.game.position, age))

    def skip(self) -> None:
        scheduler = self._table.scheduler
        scheduler.cancel(self._steps)
        self._steps = scheduler.run(self._end())
        scheduler.step()

    def _whole(self) -> Steps:
        yield from self._last_cards()
        yield from self._end()

    def _last_cards(self) -> Steps:
        table = self._table
        while table.game.can_redo and not table.look.settings.speech:
            yield table.look.seconds(self._pace)
            self._show(table.game.redo())
        yield table.look.seconds(self._pause)
        while table.app.scene.floats:  # the result would replace an open question
            yield self._pause

    def _end(self) -> Steps:
        self._table.jump(self._table.game.at(len(self._table.game.line)))
        self._over()
        yield from ()


class Finale(Ending):
    """Ends a won attempt: it also waits for the win to be stored, and celebrates it."""

    def __init__(self, table: Table, over: Callable[[], object]) -> None:
        super().__init__(table, over, pace=0.17, pause=0.62, show=table.show)
        self._stored_by = table.app.now + _STORE_PATIENCE
        if table.look.settings.speech and table.game.can_redo:
            table.app.say(_("The last cards play themselves."))

    def _whole(self) -> Steps:
        app, settings = self._table.app, self._table.look.settings
        if not settings.speech:
            yield from self._last_cards()
        if not (settings.speech or settings.reduced_motion):
            yield from self._store()
            self._began = app.now
            app.fade()
            yield effects.SECONDS
        yield from self._end()

    def _end(self) -> Steps:
        if self._began is None:
            yield from self._store()
        yield from super()._end()

    def _store(self) -> Steps:
        app = self._table.app
        while not app.profile.caught_up and app.now < self._stored_by:
            yield _STORE_POLL
        app.sounds.play("win")
