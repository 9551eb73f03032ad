"""The page of Double or Quits: its rules at a glance, the pace, and the ten best."""

from functools import partial

from game.modes.arcade import rules
from game.modes.arcade.mode import Arcade, saved_run
from game.profile.facts.runs import BEST_KEPT, RELAXED, Run
from game.profile.statistics import clock_text
from game.text import arcade as words
from game.text.message import _, joined, ngettext, sentences
from game.ui.art.theme import ARCADE, BODY, HEADING, SMALL, XS, M, S, Theme
from game.ui.drawing.easing import overshoot, progress
from game.ui.input.bindings import Do
from game.ui.routes import Help
from game.ui.scene_base import Host, Scene
from game.ui.scenes import opening
from game.ui.scenes.arcade.board import board
from game.ui.scenes.arcade.instruments import chip
from game.ui.widgets import basics
from game.ui.widgets.box import START, Box, column, grid, row, scaled, share, sized
from game.ui.widgets.buttons import Choice, button, button_height, tabs
from game.ui.widgets.pages import page, page_width

_RUNGS = 6


class ArcadeScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._going: Run | None = None
        self._since = app.now

    @property
    def theme(self) -> Theme:
        return ARCADE

    @property
    def help_route(self) -> Help:
        return Help(Arcade.help_chapter)

    def catch_up(self) -> None:
        saved = saved_run(self.app.profile.runs)
        self._going = saved if saved and rules.has_begun(saved) else None

    def shown(self) -> None:
        self.catch_up()
        self.focus = "go"

    def describe(self) -> str:
        return sentences(words.NAME, *(text for _symbol, text in self._rules()))

    def _rules(self) -> list[tuple[str, str]]:
        time = clock_text(rules.allowance(1, self.look.settings.pace))
        cost = rules.REFUSAL_COST
        return [
            ("clock", _("Win each deal in time: {time} at first, then less.", time=time)),
            ("bolt", _("Each win doubles the multiplier, so the next deal pays twice as much.")),
            ("heart", _("Three lives. A dead end costs one, and 0:00 ends the run.")),
            (
                "cross",
                _("No undo or hints, and a wrong card costs {seconds} seconds.", seconds=cost),
            ),
        ]

    def build(self) -> Box:
        look, pace = self.look, self.look.settings.pace
        width, gap = page_width(look), look.px(M)
        across = 2 if width >= look.em(860) else 1
        inner = share(width, across, gap) - 2 * gap
        tight = look.height < look.em(520)
        size, lines = look.em(20 if tight else 34), []
        for symbol, text in self._rules():
            said = basics.paragraph(look, text, inner - size - gap, SMALL if tight else BODY)
            line = row([basics.symbol(symbol, size, look.theme.mint), said], gap)
            lines.append(basics.readable(look, line, text))
        paces = tabs(look, _("Pace"), words.PACES, pace, self._choose_pace, inner, "pace")
        aside = _("Relaxed gives three times as long, and has its own ten best.")
        spacing = look.px(XS if tight else M + XS)
        start = [
            *lines,
            button(look, self._go(), inner),
            column(
                [paces, basics.paragraph(look, aside, inner, SMALL, look.theme.muted)], look.px(S)
            ),
        ]
        title = _("Ten best, relaxed") if pace == RELAXED else _("Ten best")
        best = board(look, inner, self.app.profile.runs.best(pace), range(BEST_KEPT))
        sides = [column(start, spacing), column([basics.label(look, title, HEADING), best], gap)]
        tall = max(side.height for side in sides) if across == 2 else 0
        panels = [basics.panel(look, sized(s, inner, tall or s.height, down=START)) for s in sides]
        helps = button(look, Choice(_("Help"), self.open_help, Do.HELP))
        body = grid(panels, across, gap)
        spare = look.height - button_height(look) - body.height - 6 * gap
        if across == 2 and spare > look.px(70):
            body = column([self._ladder(width, min(spare, look.px(150))), body], gap)
        return page(look, words.NAME, self.back, body, self.scroll, helps)

    def _ladder(self, width: int, height: int) -> Box:
        """Lay out the multipliers, each larger than the last, springing up in turn."""
        look, chips = self.look, []
        for nth in range(_RUNGS):
            box = chip(
                look, nth + 1, round(min(height * 0.8, width / 8) * 0.76 ** (_RUNGS - 1 - nth))
            )
            t = progress(self.app.now, self._since + look.seconds(nth * 0.09), look.seconds(0.35))
            if t < 1:
                self.app.keep_moving()
            chips.append(sized(scaled(box, max(0.05, overshoot(t))), box.width, box.height))
        return sized(row(chips, look.px(M)), width, height)

    def _go(self) -> Choice:
        go = Choice(_("Start a run"), partial(opening.open_run, self.app), primary=True, key="go")
        if (run := self._going) is None:
            return go
        lives = ngettext("{count} life", "{count} lives", run.lives)
        points = ngettext("{count} point", "{count} points", rules.score_of(run))
        facts = (words.level(run.level), lives, points, words.odd_pace(run.pace))
        return go._replace(text=_("Continue your run"), detail=joined(" · ", facts))

    def _choose_pace(self, pace: str) -> None:
        self.app.change(pace=pace)
