"""A table that steps through a finished line, along a timeline. Nothing here is recorded."""

from collections.abc import Sequence
from itertools import groupby

from game.coach.solver import Verdict
from game.engine.history import Game
from game.ui import flow
from game.ui.app import App
from game.ui.art.look import Look
from game.ui.art.theme import RADIUS, S
from game.ui.controls import Action
from game.ui.table import panels
from game.ui.table.layout import Layout, lay_out
from game.ui.table.panels import Header
from game.ui.table.scene import TableScene
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, START, Box, Control, centred, group, within
from game.ui.widgets.buttons import Choice

TIMELINE = "timeline"
_HEIGHT = 26
# The bar's thickness tells the verdict too, for eyes that the colours do not reach.
_THICKNESS = {Verdict.WINNABLE: 14, Verdict.UNKNOWN: 8, Verdict.LOST: 4}


class ReplayScene(TableScene):
    playable = False
    name = ""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.verdicts: Sequence[Verdict] = [Verdict.UNKNOWN] * len(game.positions)
        self.marked: int | None = None  # a position to flag on the timeline
        self.focus = TIMELINE

    def explain(self) -> None:
        """Write the note for the position now shown."""
        raise NotImplementedError

    @property
    def layout(self) -> Layout:
        return lay_out(self.look, self.look.px(_HEIGHT + S + 5))

    def header(self) -> Header:
        game = self.game
        figures = (("Score", f"{game.score:,}"), ("Move", f"{game.cursor} of {len(game.line)}"))
        return Header(flow.deal_name(game.deal), (self.name,), figures)

    def seek(self, cursor: int) -> None:
        game = self.game.at(cursor)
        if game.cursor != self.game.cursor:
            self.show(game, f"Move {game.cursor}.")
            self.explain()

    def nudge(self, by: int) -> None:
        self.seek(self.game.cursor + by)

    def earlier(self) -> None:
        self.nudge(-1)

    def later(self) -> None:
        self.nudge(1)

    def play_on(self) -> None:
        if self.game.position.status != "playing":
            self.app.notify("Step back to a point with a move left.")
            return
        game = self.game.play("")  # without the moves to come
        flow.ask_first(
            self.app, "Play from here", lambda: flow.start(self.app, game, practice=True)
        )

    def around_tools(self, *middle: Choice) -> Sequence[Choice]:
        return (
            Choice("Back", self.back, "back"),
            Choice("Previous", self.earlier, "undo", idle=not self.game.can_undo),
            Choice("Next", self.later, "redo", idle=not self.game.can_redo),
            *middle,
            Choice("Play from here", self.play_on),
        )

    def act(self, action: Action) -> None:
        jumps = {
            "home": -len(self.game.line),
            "end": len(self.game.line),
            "page up": -10,
            "page down": 10,
        }
        if action.name in jumps:
            self.nudge(jumps[action.name])
        else:
            super().act(action)

    def wheel(self, notches: float) -> None:
        self.nudge(-round(notches))

    def build(self) -> Box:
        look, footer, moves = self.look, self.layout.footer, len(self.game.line)
        bar = _timeline(look, min(footer[2] - look.px(2 * RADIUS), look.px(900)), self)
        control = Control(
            TIMELINE,
            f"Timeline, move {self.game.cursor} of {moves}. Left and right step through it.",
            radius=look.px(RADIUS),
            adjust=self.nudge,
            slide=lambda along: self.nudge(round(along * moves) - self.game.cursor),
        )
        return group(
            [within(bar._replace(control=control), footer, MIDDLE, START), (0, 0, super().build())]
        )


def _timeline(look: Look, width: int, scene: ReplayScene) -> Box:
    height, moves = look.px(_HEIGHT), max(1, len(scene.game.line))

    def x(cursor: float) -> int:
        return round(height / 2 + (width - height) * max(0, min(1, cursor / moves)))

    parts, start = [], 0
    for verdict, run in groupby(scene.verdicts):
        end = start + len(list(run))
        thick, left = look.px(_THICKNESS[verdict]), x(start - 0.5)
        colour = panels.verdict_colour(look, verdict)
        parts.append(
            (left, (height - thick) // 2, basics.rounded(x(end - 0.5) - left, thick, thick, colour))
        )
        start = end
    theme = look.theme
    thumb = basics.rounded(look.px(10), height, look.px(5), theme.text, theme.ink, look.px(2))
    parts.append(centred(thumb, x(scene.game.cursor), height / 2))
    if scene.marked is not None:
        at = (x(scene.marked + 0.5), height / 2)
        parts.append(centred(basics.disc(look.px(18), theme.warning, theme.ink, look.px(1)), *at))
        parts.append(centred(basics.symbol("cross", look.px(12), theme.ink), *at))
    return group(parts, width, height)
