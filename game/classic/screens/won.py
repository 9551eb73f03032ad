"""The panel for a won game."""

from collections.abc import Sequence

from game.classic import statistics as words
from game.classic.attempt import Attempt
from game.classic.facts import GameLog
from game.classic.places import Places
from game.coach.explaining.review import Shortest, shortest_win
from game.engine.names import grade_name
from game.engine.score import SPARE_PASS_BONUS, points
from game.i18n.figures import clock_text, stars_of_three
from game.i18n.message import _, labelled, ngettext, number, sentences
from game.ui.art.theme import CAPTION, FIGURE, SMALL, STRONG, XS, M, S
from game.ui.scene import Host
from game.ui.scenes.result import ResultPanel
from game.ui.widgets import basics
from game.ui.widgets.box import (
    MIDDLE,
    NOTHING,
    Box,
    column,
    flow,
    sized,
    spread,
)
from game.ui.widgets.buttons import Choice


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


class Won(ResultPanel):
    """Leads with the stars, and the moves against par. The time and the score are under More."""

    units_wide = 480

    def __init__(self, app: Host, attempt: Attempt, choices: Sequence[Choice]) -> None:
        self._mode = app.profile[Places].mode(attempt)
        title = self._mode.win_words()[0]
        super().__init__(app, title, _("Looking for a shorter win…"), choices)
        self._attempt = attempt
        self.jobs.start("shortest", shortest_win(attempt.game), self._compare)

    def _compare(self, shortest: Shortest) -> None:
        self.text = comparison(self._attempt.game.cursor, shortest)
        self.app.say(self.text, interrupt=False)

    def describe(self) -> str:
        attempt = self._attempt
        stars = stars_of_three(attempt.stars)
        return sentences(
            self.title,
            "" if attempt.practice else stars,
            *(labelled(*line) for line in (*self._figures()[:2], self._time(), *self._sums())),
            labelled(_("Score"), number(attempt.game.score)),
            *(_("New record: {name}.", name=name) for name in self._records()),
            self._mode.win_words()[1],
            self._status(),
            self.text,
        )

    def details(self, width: int) -> Box:
        look, gold = self.look, self.look.theme.gold
        inner = width - 2 * look.px(M)
        total = spread(
            basics.caption(look, _("Score"), gold, inner / 2),
            basics.label(look, number(self._attempt.game.score), FIGURE, gold),
            inner,
            look.px(S),
        )
        parts = [
            self._lines([self._time()], inner),
            column([self._lines(self._sums(), inner), total]),
        ]
        return column((basics.panel(look, part) for part in parts), look.px(S))

    def body(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        records = NOTHING
        if names := self._records():
            title = basics.label(look, _("New record"), CAPTION, theme.gold)
            tags = [basics.tag(look, name, theme.gold, theme.ink) for name in names]
            records = flow([title, *tags], width, look.px(XS + 2), MIDDLE)
        said = sentences(self._status(), self.text)
        lines = basics.paragraph(look, said, width, SMALL, theme.muted, MIDDLE)
        aims = (_("Won"), _("Without help"), _("Unaided, under par"))
        earned = {name: nth < self._attempt.stars for nth, name in enumerate(aims)}
        stars = NOTHING if self._attempt.practice else self.stars(width, earned)
        line = self._mode.win_words()[1]
        occasion = (
            basics.paragraph(look, line, width, SMALL, theme.mint, MIDDLE) if line else NOTHING
        )
        parts = [occasion, stars, self.figures(width, self._figures()), records, lines]
        whole = column(parts, look.px(S + 2), MIDDLE)
        return sized(whole, width, whole.height)

    def _lines(self, lines: Sequence[tuple[str, str]], width: int) -> Box:
        look, gap, rows = self.look, self.look.px(S), []
        for name, value in lines:
            right = basics.label(look, value, STRONG)
            left = basics.label(look, name, SMALL, look.theme.muted, width - right.width - gap)
            rows.append(spread(left, right, width, gap))
        return column(rows, look.px(2))

    def _figures(self) -> list[tuple[str, str]]:
        attempt = self._attempt
        par = str(attempt.par or "—") if attempt.par_known else "…"
        figures = {
            "fastest_win": self._time(),
            "best_score": (_("Score"), number(attempt.game.score)),
        }
        broken = (*attempt.records, *attempt.grade_records) if self._records() else ()
        claimed = [figure for key, figure in figures.items() if key in broken]
        return [(_("Moves"), str(attempt.game.cursor)), (_("Par"), par), *claimed]

    def _time(self) -> tuple[str, str]:
        return _("Time"), clock_text(self._attempt.seconds)

    def _sums(self) -> list[tuple[str, str]]:
        made = points(self._attempt.game.moves, self._attempt.game.passes)
        spare = made.spare_passes // SPARE_PASS_BONUS
        lines = [
            (_("Cards played"), made.plays),
            (_("The win"), made.win),
            (ngettext("{count} spare pass", "{count} spare passes", spare), made.spare_passes),
        ]
        return [(name, number(value)) for name, value in lines if value]

    def _records(self) -> list[str]:
        attempt = self._attempt
        if sum(tally.wins for tally in self.app.profile[GameLog].ledger.tallies) == 1:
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
