"""The panels between two deals of a run: the tally of a clear, and a lost life."""

from collections.abc import Sequence

from game.compat.arcade import instruments, rules, words
from game.compat.arcade.mode import Arcade, Fate
from game.engine.history import Game
from game.engine.score import SPARE_PASS_BONUS
from game.text.message import _, labelled, ngettext, number, sentences
from game.ui.art.theme import BODY, FIGURE, STRONG, XS, M, S
from game.ui.drawing.easing import ease_out, overshoot
from game.ui.drawing.scheduler import Steps
from game.ui.scene_base import Host
from game.ui.scenes.results.panel import ResultPanel, burst
from game.ui.widgets import basics
from game.ui.widgets.box import (
    MIDDLE,
    Box,
    column,
    faded,
    group,
    over,
    row,
    scaled,
    sized,
    spread,
)
from game.ui.widgets.buttons import Choice

FATES = {
    Fate.DEAD_END: _("No moves left"),
    Fate.GIVEN_UP: _("Deal given up"),
    Fate.OUT_OF_TIME: _("Time is up"),
    Fate.RETIRED: _("Run ended"),
}
_LINE_TIME, _BLIP = 0.3, 0.075
_DOUBLING_TIME = 0.5


class RunPanel(ResultPanel):
    """Shows how a deal of a run ended. It can be left only by one of its choices."""

    units_wide = 480

    def __init__(
        self, app: Host, arcade: Arcade, title: str, text: str, choices: Sequence[Choice]
    ) -> None:
        super().__init__(app, title, text, choices)
        self.mode = arcade

    @property
    def game(self) -> Game:
        return self.mode.game


class Cleared(RunPanel):
    def __init__(self, app: Host, arcade: Arcade, choices: Sequence[Choice]) -> None:
        title = _("Level {number} cleared!", number=arcade.run.level)
        super().__init__(app, arcade, title, "", choices)
        run, made = arcade.run, rules.tally(arcade.run)
        spare, left = made.spare_passes // SPARE_PASS_BONUS, arcade.seconds_shown
        lines = (
            (_("Cards played"), made.plays),
            (_("The win"), made.win),
            (ngettext("{count} spare pass", "{count} spare passes", spare), made.spare_passes),
            (ngettext("{count} second left", "{count} seconds left", left), made.time),
        )
        self._lines = [
            (name, value * rules.multiplier(run.level)) for name, value in lines if value
        ]
        self._doubles_at = len(self._lines) * _LINE_TIME + 0.2
        self.scheduler.run(self._sounds())

    def _sounds(self) -> Steps:
        for _blip in range(round(self.look.seconds(self._doubles_at - 0.2) / _BLIP)):
            self.app.sounds.play("count")
            yield _BLIP
        yield self.look.seconds(0.2)
        self.app.sounds.play("double")

    def describe(self) -> str:
        run = self.mode.run
        return sentences(
            self.title,
            *(labelled(name, number(value)) for name, value in self._lines),
            labelled(_("Score"), number(run.banked + sum(value for _, value in self._lines))),
            labelled(_("Multiplier"), words.times(run.level + 1)),
        )

    def body(self, width: int) -> Box:
        look, theme, gap = self.look, self.look.theme, self.look.px(S)
        inner, banked, lines = width - 2 * look.px(M), self.mode.run.banked, []
        earlier = [(_("Before this deal"), banked)] if banked else []
        total = 0
        for nth, (name, value) in enumerate([*earlier, *self._lines], -len(earlier)):
            t = self.through(nth * _LINE_TIME, _LINE_TIME) if nth >= 0 else 1
            total += (counted := round(value * t))
            figure = basics.label(look, number(counted), STRONG)
            line = spread(
                basics.label(look, name, BODY, theme.muted, inner * 0.6), figure, inner, gap
            )
            lines.append(faded(line, t * 4))
        score = basics.label(look, number(total), FIGURE._replace(weight="Black"), theme.gold)
        lines.append(spread(basics.caption(look, _("Score"), theme.gold), score, inner, gap))
        panel = basics.panel(
            look, sized(column(lines), inner + gap, column(lines).height), margin=12
        )
        return column([panel, self._doubling(width)], look.px(S + XS), MIDDLE)

    def _doubling(self, width: int) -> Box:
        """Show the new multiplier springing out of the old one."""
        look, level = self.look, self.mode.run.level
        size = min(look.px(76), look.height // 10)
        t = self.through(self._doubles_at, _DOUBLING_TIME)
        old, new = instruments.chip(look, level, size // 2), instruments.chip(look, level + 1, size)
        sparks = burst(look, size * 3 // 2, self.through(self._doubles_at, 2 * _DOUBLING_TIME))
        sprung = over(Box(new.width, new.height), sparks, scaled(new, overshoot(t) ** 2))
        arrow = faded(basics.symbol("arrow", size // 2, look.theme.muted), t * 4)
        name = basics.caption(look, _("Multiplier"), look.theme.muted, width / 3)
        line = row([name, old, arrow, sprung if t else Box(new.width, new.height)], look.px(M - XS))
        return sized(line, width, line.height)


class LifeLost(RunPanel):
    def __init__(self, app: Host, arcade: Arcade, choices: Sequence[Choice]) -> None:
        assert arcade.fate is not None
        left = arcade.run.lives - 1
        text = sentences(
            ngettext("{count} life left.", "{count} lives left.", left),
            _("You keep your points, and get a fresh deal with a full clock."),
        )
        super().__init__(app, arcade, FATES[arcade.fate], text, choices)

    def body(self, width: int) -> Box:
        look, lives = self.look, self.mode.run.lives - 1
        size, t = min(look.px(56), look.height // 10), self.through(0.25, 0.7)
        left = instruments.hearts(look, lives, size)
        lost = faded(basics.symbol("heart", size, look.theme.warning), 1 - t)
        falling = (left.parts[lives][0], round(size * 0.7 * ease_out(t) * t), lost)
        hearts = group([(0, 0, left), falling] if t < 1 else [(0, 0, left)], left.width, size)
        return column([hearts, super().body(width)], look.px(S + XS), MIDDLE)
