"""The timeline under a table: it steps through a replay, and shows where a win was still left."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.coach.search.solver import Verdict
from game.engine.history import Game
from game.modes.replay import Replay
from game.text.message import _, pgettext
from game.ui.art.theme import RADIUS, S
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene_base import Host
from game.ui.scenes import opening
from game.ui.scenes.table_scene import TableScene
from game.ui.table import panels
from game.ui.table.table import Table
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, START, Box, Control, centred, group, within
from game.ui.widgets.buttons import Choice

TIMELINE = "timeline"
_HEIGHT, _WIDEST = 26, 900
ROOM = _HEIGHT + S + 5
_PAGE = 10  # moves
_FLAG_REACH = 0.012  # of the bar
# The bar's thickness tells the verdict too, for eyes that the colours do not reach.
_THICKNESS = {Verdict.WINNABLE: 14, Verdict.UNKNOWN: 8, Verdict.LOST: 4}


class Timeline:
    """Steps a replay. It calls `arrived` at each position, and `touched` if the player asked."""

    def __init__(
        self,
        table: Table,
        replay: Replay,
        arrived: Callable[[], object],
        touched: Callable[[], object],
    ) -> None:
        self._table, self._replay, self._arrived, self._touched = table, replay, arrived, touched
        self.verdicts: Sequence[Verdict] = [Verdict.UNKNOWN] * len(replay.game.positions)
        self.marked: int | None = None  # a move to flag
        self.costly: Sequence[int] = ()  # lesser ones

    def seek(self, cursor: int) -> None:
        game = self._replay.game.at(cursor)
        if game.cursor != self._table.game.cursor:
            self._replay.go_to(game)
            self._table.show(game, _("Move {number}.", number=game.cursor))
            self._arrived()

    def nudge(self, by: int) -> None:
        self._touched()
        self.seek(self._replay.game.cursor + by)

    def earlier(self) -> None:
        self.nudge(-1)

    def later(self) -> None:
        self.nudge(1)

    def play_on(self) -> None:
        app, game = self._table.app, self._replay.game.play("")  # without the moves to come
        if game.position.status == "playing":
            opening.ask_first(
                app, _("Play from here"), partial(opening.start, app, game, practice=True)
            )
        else:
            app.notify(_("Step back to a point with a move left."))

    def tools(self, back: Callable[[], object], *middle: Choice) -> Sequence[Choice]:
        game = self._replay.game
        return (
            Choice(_("Back"), back, Do.BACK),
            Choice(pgettext("move", "Previous"), self.earlier, Do.UNDO, idle=not game.can_undo),
            Choice(pgettext("move", "Next"), self.later, Do.REDO, idle=not game.can_redo),
            *middle,
            Choice(_("Play from here"), self.play_on, key="play on"),
        )

    def act(self, action: Action) -> bool:
        """Handle a key, and return whether it was meant for the timeline."""
        whole = len(self._replay.game.line)
        jumps = {Do.HOME: -whole, Do.END: whole, Do.PAGE_UP: -_PAGE, Do.PAGE_DOWN: _PAGE}
        if action.name in jumps:
            self.nudge(jumps[action.name])
        return action.name in jumps

    def wheel(self, notches: float) -> None:
        self.nudge(-round(notches))

    def under(self, table: Box) -> Box:
        """Add the timeline to the footer of that view of the table."""
        look, footer, game = self._table.look, self._table.layout.footer, self._replay.game
        bar = self._bar(min(footer[2] - look.px(2 * RADIUS), look.px(_WIDEST)))
        moves = len(game.line)
        control = Control(
            TIMELINE,
            _(
                "Timeline, move {number} of {whole}. Left and right step through it.",
                number=game.cursor,
                whole=moves,
            ),
            radius=look.px(RADIUS),
            adjust=self.nudge,
            slide=self._slide,
        )
        return group([within(bar._replace(control=control), footer, MIDDLE, START), (0, 0, table)])

    def _slide(self, along: float) -> None:
        """Go to the move under the pointer, or to a flagged one close to it."""
        game = self._replay.game
        cursor, reach = round(along * len(game.line)), len(game.line) * _FLAG_REACH
        flags = (*self.costly, *(() if self.marked is None else (self.marked,)))
        nearest = min(flags, key=lambda flag: abs(flag - cursor), default=cursor)
        self.nudge((nearest if abs(nearest - cursor) <= reach else cursor) - game.cursor)

    def _bar(self, width: int) -> Box:
        look, game = self._table.look, self._replay.game
        theme, height, moves = look.theme, look.px(_HEIGHT), max(1, len(game.line))

        def x(cursor: float) -> int:
            return round(height / 2 + (width - height) * max(0, min(1, cursor / moves)))

        parts, start = [], 0
        for verdict, alike in groupby(self.verdicts):
            end = start + len(list(alike))
            thick, left = look.px(_THICKNESS[verdict]), x(start - 0.5)
            colour = panels.verdict_colour(look, verdict)
            stretch = basics.rounded(x(end - 0.5) - left, thick, thick, colour)
            parts.append((left, (height - thick) // 2, stretch))
            start = end
        for move in self.costly:
            at = (x(move), height / 2)
            flag = basics.disc(look.px(18), theme.gold, theme.ink, look.px(1))
            sign = basics.symbol("minus", look.px(12), theme.ink)
            parts += [centred(flag, *at), centred(sign, *at)]
        if self.marked is not None:
            at = (x(self.marked + 0.5), height / 2)
            flag = basics.disc(look.px(18), theme.warning, theme.ink, look.px(1))
            parts += [
                centred(flag, *at),
                centred(basics.symbol("cross", look.px(12), theme.ink), *at),
            ]
        thumb = basics.rounded(look.px(10), height, look.px(5), theme.text, theme.ink, look.px(2))
        return group([*parts, centred(thumb, x(game.cursor), height / 2)], width, height)


class ReplayScene(TableScene):
    """A table that only shows a game, with a timeline under it."""

    name = ""  # the tag above the table

    def __init__(self, app: Host, game: Game) -> None:
        self._replay = Replay(game, self.name)
        super().__init__(app, game, self._replay, ROOM)
        self.timeline = Timeline(self.table, self._replay, self.explain, self.touched)
        self.focus = TIMELINE

    def explain(self) -> None:
        """Write the note for the position that the timeline has reached."""
        raise NotImplementedError

    def touched(self) -> None:
        """Hear that the player has moved the timeline."""

    def build(self) -> Box:
        return self.timeline.under(super().build())

    def act(self, action: Action) -> None:
        if not self.timeline.act(action):
            super().act(action)

    def wheel(self, notches: float) -> None:
        self.timeline.wheel(notches)
