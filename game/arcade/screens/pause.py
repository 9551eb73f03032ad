"""The pause of a run, which is also where a friend's run opens."""

from collections.abc import Sequence

from game.arcade import words
from game.arcade.facts import TABLES, Run, RunLog
from game.arcade.run import rival_at
from game.arcade.screens import lines
from game.i18n.message import _, number, sentences
from game.ui.art.theme import HEADING, XS
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog
from game.ui.widgets.basics import paragraph
from game.ui.widgets.box import MIDDLE, Box, column
from game.ui.widgets.buttons import Choice


class Pause(Dialog):
    """Shows how a run stands, under any friend's score to beat."""

    def __init__(self, app: Host, run: Run, facts: str, choices: Sequence[Choice]) -> None:
        theirs = rival_at(run, TABLES)
        self._aim = "" if theirs is None else _("To beat: {score}", score=number(theirs))
        repeat = lines.REPEAT if app.profile[RunLog].is_a_repeat(run) else ""
        self._lines = facts, lines.seed(run), lines.friend(run, run.number), repeat
        title = _("Paused") if run.touched else words.NAME
        super().__init__(app, title, sentences(self._aim, *self._lines), choices)

    def body(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        aim = [paragraph(look, self._aim, width, HEADING, theme.gold, MIDDLE)] if self._aim else []
        rest = (
            paragraph(look, line, width, colour=theme.muted, align=MIDDLE)
            for line in self._lines
            if line
        )
        return column([*aim, *rest], look.px(XS))
