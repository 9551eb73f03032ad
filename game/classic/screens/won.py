"""The panel for a won game."""

from collections.abc import Sequence
from functools import partial

from game.classic import statistics as words
from game.classic.attempt import Attempt
from game.classic.facts import GameLog
from game.classic.places import Places
from game.classic.screens import opening
from game.coach.explaining.review import Shortest, shortest_win
from game.engine.names import grade_name
from game.engine.score import MOST_STARS
from game.i18n.figures import clock_text, stars_of_three
from game.i18n.message import _, labelled, ngettext, number, sentences
from game.modes.achievements import Achievement, keep, news
from game.ui.art.theme import CAPTION, FIGURE, SMALL, XS, L, M, S
from game.ui.drawing.timing import overshoot
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host
from game.ui.scenes.copying import copy_record
from game.ui.scenes.dialog import Dialog
from game.ui.table.effects import sparks
from game.ui.widgets import badges, basics
from game.ui.widgets.arrange import MIDDLE, START, column, flow, group, over, row, share, sized
from game.ui.widgets.box import NOTHING, Box, scaled
from game.ui.widgets.buttons import Choice, button, links

_GRACE, _ON_SHOW = 0.35, 1.0  # seconds
_STAR_DELAY, _STAR_TIME, _BURST_TIME = 0.22, 0.4, 0.7


def comparison(moves: int, shortest: Shortest) -> str:
    best = len(shortest.line)
    if best == moves:
        return (
            _("No win is shorter than yours.")
            if shortest.proven
            else _("Yours is the shortest win found.")
        )
    if shortest.proven:
        return ngettext(
            "The shortest win takes {count} move.", "The shortest win takes {count} moves.", best
        )
    return ngettext(
        "Best found: {count} move, {fewer} fewer than yours.",
        "Best found: {count} moves, {fewer} fewer than yours.",
        best,
        fewer=moves - best,
    )


class Won(Dialog):
    """Shows the stars and the figures. Its first choice is gold, and the rest are links."""

    units_wide = 480

    def __init__(self, app: Host, attempt: Attempt, choices: Sequence[Choice]) -> None:
        self._mode = app.profile[Places].mode(attempt)
        title = self._mode.win_words()[0]
        gold = choices[0]._replace(primary=True)
        super().__init__(app, title, _("Looking for a shorter win…"), [gold, *choices[1:]])
        self._attempt, self._since = attempt, app.now
        self._news: list[Achievement] = []
        self._news_since = 0.0
        self.after(0, self.summed_up)
        self.jobs.start("shortest", shortest_win(attempt.game), self._compare)

    def _compare(self, shortest: Shortest) -> None:
        self.text = comparison(self._attempt.game.cursor, shortest)
        self.app.say(self.text, interrupt=False)

    def summed_up(self) -> None:
        """Announce new achievements. One counts as told only once it has been on show."""
        if fresh := [each for each in news(self.app.profile) if each not in self._news]:
            self._news += fresh
            self._news_since = self.app.now
            self.app.sounds.play("badge")
            self.app.say(badges.told(fresh), interrupt=False)
            self.after(_ON_SHOW, partial(keep, self.app.profile, fresh))

    def describe(self) -> str:
        attempt = self._attempt
        stars = stars_of_three(attempt.stars)
        return sentences(
            self.title,
            "" if attempt.practice else stars,
            *(labelled(*figure) for figure in self._figures()),
            *(_("New record: {name}.", name=name) for name in self._records()),
            self._mode.win_words()[1],
            self._status(),
            self.text,
        )

    def body(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        records = NOTHING
        if names := self._records():
            title = basics.label(look, _("New record"), CAPTION, theme.gold)
            tags = [basics.tag(look, name, theme.gold, theme.ink) for name in names]
            records = flow([title, *tags], width, look.px(XS + 2), MIDDLE)
        said = sentences(self._status(), self.text)
        lines = basics.paragraph(look, said, width, SMALL, theme.muted, MIDDLE)
        stars = NOTHING if self._attempt.practice else self._stars(width)
        line = self._mode.win_words()[1]
        occasion = (
            basics.paragraph(look, line, width, SMALL, theme.mint, MIDDLE) if line else NOTHING
        )
        cells = []
        for name, value in self._figures():
            caption = basics.caption(look, name, theme.muted, width / 5)
            cells.append(column([caption, basics.label(look, value, FIGURE)], 0, MIDDLE))
        parts = [occasion, stars, row(cells, look.px(L)), records, lines]
        whole = column(parts, look.px(S + 2), MIDDLE)
        return sized(whole, width, whole.height)

    def _stars(self, width: int) -> Box:
        """Lay out the stars, each with what it is for, so that a missing one is a goal."""
        look, theme, each = self.look, self.look.theme, share(width, MOST_STARS + 1, 0)
        size, cells = min(look.px(64), look.height // 12), []
        for nth, name in enumerate((_("Won"), _("Without help"), _("Unaided, under par"))):
            star, has = basics.symbol("star", size, theme.button), nth < self._attempt.stars
            if has and (t := self.through(self._since, _STAR_TIME, nth * _STAR_DELAY)):
                burst = self.through(self._since, _BURST_TIME, nth * _STAR_DELAY)
                gold = scaled(basics.symbol("star", size, theme.gold), overshoot(t))
                star = over(star, group(sparks(look, 0, 0, size, 8, burst)), gold)
            colour = theme.text if has else theme.muted
            aim = basics.paragraph(look, name, each, CAPTION, colour, MIDDLE)
            cells.append(column([star, aim], 0, MIDDLE))
        return row(cells, look.px(S), START)

    def buttons(self, width: int) -> Box:
        look, (gold, *rest), earned = self.look, self.choices, NOTHING
        if self._news:
            t = self.through(self._news_since, _STAR_TIME)
            earned = badges.announcement(look, self._news, width, t)
        rows = column([button(look, gold, width), links(look, rest, width)], look.px(S), MIDDLE)
        return column([earned, rows], look.px(M), MIDDLE)

    def point(self, pointer: Pointer) -> None:
        if self.app.now >= self._since + _GRACE:  # any sooner, the click was meant for the table
            super().point(pointer)

    def act(self, action: Action) -> None:
        if action.name == Do.COPY:
            copy_record(self.app, self._attempt.game)
        elif action.name == Do.RESTART:
            opening.deal_again(self.app)
        else:
            super().act(action)

    def _figures(self) -> list[tuple[str, str]]:
        attempt = self._attempt
        return [
            (_("Moves"), str(attempt.game.cursor)),
            (_("Par"), str(attempt.par or "—") if attempt.par_known else "…"),
            (_("Time"), clock_text(attempt.seconds)),
            (_("Score"), number(attempt.game.score)),
        ]

    def _records(self) -> list[str]:
        attempt = self._attempt
        if self.app.profile[GameLog].ledger.wins == 1:
            return []  # a first win sets them all, which is no news
        return [
            *(words.NAMES[key] for key in attempt.records),
            *(labelled(grade_name(attempt.grade), words.NAMES[k]) for k in attempt.grade_records),
        ]

    def _status(self) -> str:
        attempt = self._attempt
        if attempt.practice:
            return _("A practice game, so it is not recorded.")
        if attempt.assisted:
            return _("Won with help, so it earns one star.")
        if attempt.par_known and attempt.par is None:
            return _("None of the game's own players wins this deal, so any win is under par.")
        return ""
