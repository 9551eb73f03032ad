"""The panel for a won game."""

from collections.abc import Sequence

from game.attempt import Attempt
from game.coach.review import Shortest, shortest_win
from game.profile.statistics import clock_text
from game.ui.app import App
from game.ui.art.theme import CAPTION, FIGURE, SMALL, XS, M, S
from game.ui.controls import Action, Pointer
from game.ui.dialog import Dialog
from game.ui.flow import copy_record
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, NOTHING, Box, column, flow, row, share, sized
from game.ui.widgets.buttons import Choice

_GRACE = 0.35
_RECORDS = {
    "fastest_win": "Fastest win",
    "fewest_moves": "Fewest moves",
    "best_score": "Best score",
    "best_streak": "Best streak",
}


def comparison(moves: int, shortest: Shortest) -> str:
    best = len(shortest.line)
    if shortest.proven:
        return (
            "No win is shorter than yours."
            if best == moves
            else f"The shortest win takes {best} moves."
        )
    if best == moves:
        return "Yours is the shortest win found."
    return f"Best found: {best} moves, {moves - best} fewer than yours."


class Ending(Dialog):
    """A result. It comes unasked, so it ignores clicks that were meant for the table."""

    def shown(self) -> None:
        self._clickable_at = self.app.now + _GRACE

    def point(self, pointer: Pointer) -> None:
        if self.app.now >= self._clickable_at:
            super().point(pointer)

    def act(self, action: Action) -> None:
        if action.name == "copy" and self.app.attempt:
            copy_record(self.app, self.app.attempt.game)
        else:
            super().act(action)


class Won(Ending):
    def __init__(self, app: App, attempt: Attempt, choices: Sequence[Choice]) -> None:
        super().__init__(app, "You won!", "Looking for a shorter win…", choices)
        game = attempt.game
        self._attempt = attempt
        self._figures = (
            ("Time", clock_text(attempt.seconds)),
            ("Moves", str(game.cursor)),
            ("Score", f"{game.score:,}"),
        )
        self.jobs.start("shortest", shortest_win(game), self._compare)

    def _compare(self, shortest: Shortest) -> None:
        self.text = comparison(self._attempt.game.cursor, shortest)
        self.app.say(self.text, interrupt=False)

    def _status(self) -> str:
        if self._attempt.practice:
            return "A practice game, so it is not recorded."
        return "Won with help." if self._attempt.assisted else ""

    def describe(self) -> str:
        figures = ", ".join(f"{name} {value}" for name, value in self._figures)
        records = "".join(f" New record: {_RECORDS[key]}." for key in self._attempt.records)
        return f"{self.title} {figures}.{records} {self._status()} {self.text}"

    def body(self, width: int) -> Box:
        look, theme, gap = self.look, self.look.theme, self.look.px(S)
        tiles = []
        for name, value in self._figures:
            words = [
                basics.label(look, name.upper(), CAPTION, theme.muted),
                basics.label(look, value, FIGURE),
            ]
            box = column(words, 0, MIDDLE)
            inner = share(width, 3, gap) - 2 * gap
            tiles.append(basics.panel(look, sized(box, inner, box.height), margin=S))
        records = NOTHING
        if self._attempt.records:
            star = basics.symbol("star", look.em(16), theme.gold)
            title = row([star, basics.label(look, "New record", CAPTION, theme.gold)], look.px(XS))
            tags = [
                basics.tag(look, _RECORDS[key], theme.gold, theme.ink)
                for key in self._attempt.records
            ]
            records = column([title, flow(tags, width, gap, MIDDLE)], look.px(XS + 2), MIDDLE)
        lines = [
            basics.paragraph(look, text, width, SMALL, theme.muted, MIDDLE)
            for text in (self._status(), self.text)
            if text
        ]
        return column(
            [row(tiles, gap), records, column(lines, look.px(XS))], look.px(M - 2), MIDDLE
        )
