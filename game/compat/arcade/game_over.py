"""The end of a run: its score, its place among the ten best, and the player's initials."""

from collections.abc import Sequence

from game.compat.arcade import words
from game.compat.arcade.between import FATES, RunPanel
from game.compat.arcade.board import board
from game.compat.arcade.mode import Arcade
from game.compat.arcade.rules import multiplier
from game.compat.arcade.stored import BEST_KEPT
from game.engine.score import WIN_BONUS
from game.text.message import _, joined, labelled, ngettext, number, sentences
from game.ui.art.theme import SMALL, XS, S, Style
from game.ui.drawing.easing import ease_out
from game.ui.scene_base import Host
from game.ui.scenes.arcade.initials import InitialsPanel
from game.ui.scenes.results.panel import burst
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, NOTHING, Box, column, over, sized
from game.ui.widgets.buttons import Choice

_COUNT_TIME = 1.1


class GameOver(RunPanel, InitialsPanel):
    def __init__(self, app: Host, arcade: Arcade, choices: Sequence[Choice]) -> None:
        assert arcade.fate is not None
        assert arcade.end is not None
        self._end = arcade.end
        self._best = app.profile.runs.old.best(self._end.pace)
        self._place = self._best.index(self._end) if self._end in self._best else None
        title, *how = _("Game over"), FATES[arcade.fate], words.level(self._end.level)
        if self._place == 0:
            how.insert(0, title)
            title = _("Your best yet!") if self._best[1:] else _("Your first score!")
        super().__init__(app, arcade, title, "", choices)
        self._how = joined(" · ", how)
        if self._place is not None:
            self.ask_for_initials(self._end.initials, self._sign)

    def describe(self) -> str:
        score = labelled(_("Score"), number(self._end.score))
        return sentences(self.title, self._how, score, self._spur())

    def _spur(self) -> str:
        """Name the nearest score to beat."""
        if self._place == 0:
            prize = number(WIN_BONUS * multiplier(self._end.level))
            return _("Clearing this level would have added over {points}.", points=prize)
        if not self._best:
            return _("Clear a deal to double your multiplier.")
        above = self._place - 1 if self._place else len(self._best) - 1
        return ngettext(
            "{count} point short of place {place}.",
            "{count} points short of place {place}.",
            max(1, self._best[above].score - self._end.score),
            place=above + 1,
        )

    def body(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        counted = round(self._end.score * ease_out(self.through(0, _COUNT_TIME)))
        style = Style(min(look.px(64), look.height // 11), "Black")
        score = basics.fitted(look.words(number(counted)), style, theme.gold, width)
        if self._place == 0 and (t := self.through(_COUNT_TIME * 0.7, 0.9)):
            score = over(Box(score.width, score.height), burst(look, style.size * 3, t), score)
        parts = [
            basics.paragraph(look, self._how, width, SMALL, theme.muted, MIDDLE),
            sized(score, width, score.height),
            basics.paragraph(look, self._spur(), width, SMALL, theme.text, MIDDLE),
        ]
        return column([column(parts, 0, MIDDLE), self._standing(width)], look.px(S + XS), MIDDLE)

    def _standing(self, width: int) -> Box:
        look = self.look
        if self._place is None:
            return NOTHING
        count = 3 if look.height > look.em(560) else 1
        first = max(0, min(self._place - count // 2, BEST_KEPT - count))
        best = self.app.profile.runs.old.best(self._end.pace)
        places = board(look, width, best, range(first, first + count), self._end.id)
        return column([places, self.initials(width)], look.px(S + XS), MIDDLE)

    def _sign(self, initials: str) -> None:
        self._end = self._end._replace(initials=initials)
        self.app.profile.note(self._end)
