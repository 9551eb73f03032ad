"""What every result shares: a win, a dead end or a solved puzzle."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.history import Game
from game.engine.score import MOST_STARS
from game.i18n.message import _, sentences
from game.modes.achievements import Achievement, keep, news
from game.ui.art.look import Look
from game.ui.art.shapes import around
from game.ui.art.theme import CAPTION, FIGURE, L, M, S
from game.ui.drawing.timing import ease_out, overshoot, progress
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host
from game.ui.scenes.copying import copy_record
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.table_scene import TableScene
from game.ui.widgets import badges, basics
from game.ui.widgets.box import (
    MIDDLE,
    NOTHING,
    START,
    Box,
    centred,
    column,
    faded,
    group,
    over,
    row,
    scaled,
    share,
    sized,
)
from game.ui.widgets.buttons import Choice, button_rows, links

_BESIDE_THE_GOLD = 3  # choices; any more go under More
_GRACE = 0.35
_STAR_DELAY, _STAR_TIME, _BURST_TIME = 0.22, 0.4, 0.7
_SPARKS = 8
_ON_SHOW = 1.0  # seconds


def burst(look: Look, size: int, t: float) -> Box:
    if t in (0, 1):
        return NOTHING
    spark = faded(basics.symbol("spark", size // 4, look.theme.gold), 2 * (1 - t))
    spots = (around((0, 0), size * ease_out(t), (nth + 0.5) / _SPARKS) for nth in range(_SPARKS))
    return group(centred(spark, *spot) for spot in spots)


class ResultPanel(Dialog):
    """Shows a result, with one gold choice and the three that follow it. The rest are under More.

    Every choice answers to its key, in sight or not. The panel comes unasked, so it ignores clicks
    that were meant for the table.
    """

    units_wide = 560

    def __init__(self, app: Host, title: str, text: str, choices: Sequence[Choice]) -> None:
        gold = next((choice for choice in choices if choice.primary), choices[0])
        others = (choice._replace(primary=False) for choice in choices if choice is not gold)
        super().__init__(app, title, text, [gold._replace(primary=True), *others])
        self._under_more = False
        self._since = app.now
        self._news: list[Achievement] = []
        self._news_since = 0.0
        self.after(0, self.summed_up)

    def summed_up(self) -> None:
        """Announce new achievements. One counts as told only once it has been on show."""
        if fresh := [each for each in news(self.app.profile) if each not in self._news]:
            self._news += fresh
            self._news_since = self.app.now
            self.app.sounds.play("badge")
            self.app.say(badges.told(fresh), interrupt=False)
            self.after(_ON_SHOW, partial(keep, self.app.profile, fresh))

    @property
    def game(self) -> Game | None:
        """The game that the copy key copies."""
        page = self.app.page
        return page.table.game if isinstance(page, TableScene) else None

    def shown(self) -> None:
        self._clickable_at = self.app.now + _GRACE

    @property
    def offered(self) -> Sequence[Choice]:
        return self.choices

    def details(self, width: int) -> Box:
        """Lay out the figures that are a level down, under More."""
        return NOTHING

    def build(self) -> Box:
        if not self._under_more:
            return super().build()
        # Going back leads to the result here, so no other choice may show its key.
        rest = [
            choice._replace(key=choice.id, action=Do.NOTHING)
            if choice.action == Do.BACK
            else choice
            for choice in self.offered[1 + _BESIDE_THE_GOLD :]
        ]
        back = Choice(_("Back"), self._turn_over, Do.BACK, key=Do.MORE)
        return self._sheet(self.details, partial(button_rows, self.look, [*rest, back]))

    @property
    def _has_more(self) -> bool:
        return len(self.choices) > 1 + _BESIDE_THE_GOLD

    def _turn_over(self) -> None:
        """Go from the result to what is under More, or back."""
        self._under_more, self.scroll = not self._under_more, 0
        self.focus = self.choices[1 + _BESIDE_THE_GOLD if self._under_more else 0].id
        self.shown()  # the second half of a double click must not press what appears
        self.changed()
        self.app.fade()
        title = _("More") if self._under_more else self.title
        self.app.say(sentences(title, self.focused.control.says if self.focused else ""))

    def buttons(self, width: int) -> Box:
        """Lay out the main choices as buttons, and the others as links beneath them."""
        look, in_sight = self.look, self.offered[: 1 + _BESIDE_THE_GOLD]
        steps = [choice for choice in in_sight if choice.primary or choice.detail]
        others = [choice for choice in in_sight if choice not in steps]
        if self._has_more:
            others.append(Choice(_("More"), self._turn_over, Do.MORE))
        earned = NOTHING
        if self._news:
            if (t := progress(self.app.now, self._news_since, look.seconds(_STAR_TIME))) < 1:
                self.app.keep_moving()
            earned = badges.announcement(look, self._news, width, t)
        rows = [button_rows(look, steps, width), links(look, others, width)]
        return column([earned, column(rows, look.px(S), MIDDLE)], look.px(M), MIDDLE)

    def through(self, delay: float, seconds: float) -> float:
        """Return the progress, 0 to 1, of a movement that starts `delay` after the panel."""
        look = self.look
        t = progress(self.app.now, self._since + look.seconds(delay), look.seconds(seconds))
        if t < 1:
            self.app.keep_moving()
        return t

    def stars(self, width: int, earned: Mapping[str, bool]) -> Box:
        """Lay out the stars, each with what it is for, so that a missing one is a goal."""
        look, theme, each = self.look, self.look.theme, share(width, MOST_STARS + 1, 0)
        size, cells = min(look.px(64), look.height // 12), []
        for nth, (name, has) in enumerate(earned.items()):
            star = basics.symbol("star", size, theme.button)
            if has and (t := self.through(nth * _STAR_DELAY, _STAR_TIME)):
                gold = scaled(basics.symbol("star", size, theme.gold), overshoot(t))
                sparks = burst(look, size, self.through(nth * _STAR_DELAY, _BURST_TIME))
                star = over(star, sparks, gold)
            colour = theme.text if has else theme.muted
            aim = basics.paragraph(look, name, each, CAPTION, colour, MIDDLE)
            cell = column([star, aim], 0, MIDDLE)
            cells.append(sized(cell, each, cell.height))
        return row(cells, look.px(S), START)

    def figures(self, width: int, named: Sequence[tuple[str, str]]) -> Box:
        """Lay out a few large figures in a row, each under its name."""
        look, each = self.look, width / max(1, len(named))
        cells = [
            column(
                [
                    basics.caption(look, name, look.theme.muted, each),
                    basics.label(look, value, FIGURE),
                ],
                0,
                MIDDLE,
            )
            for name, value in named
        ]
        return row(cells, look.px(L)) if cells else NOTHING

    def point(self, pointer: Pointer) -> None:
        if self.app.now >= self._clickable_at:
            super().point(pointer)

    def act(self, action: Action) -> None:
        if action.name == Do.COPY and (game := self.game):
            copy_record(self.app, game)
        elif (action.name == Do.MORE and self._has_more) or (
            action.name == Do.BACK and self._under_more
        ):
            self._turn_over()
        else:
            super().act(action)
