"""Statistics: the eight figures, the calendar, charts and recent games."""

from datetime import date, timedelta
from functools import partial

from game.engine.records import RecordError, read_record
from game.engine.words import counted
from game.profile import days
from game.profile.results import Result
from game.profile.statistics import (
    NOTHING,
    Figure,
    by_grade,
    clock_text,
    figures,
    recent,
    statistics,
)
from game.ui import flow
from game.ui.app import App
from game.ui.art.theme import BODY, CAPTION, HEADING, RADIUS, SMALL, STRONG, TITLE, XS, M, S
from game.ui.dialog import Dialog, stay
from game.ui.scene import Scene
from game.ui.widgets import basics, charts
from game.ui.widgets.basics import label, paragraph
from game.ui.widgets.box import (
    START,
    Box,
    Control,
    column,
    controlled,
    grid,
    over,
    row,
    share,
    sized,
    spread,
)
from game.ui.widgets.buttons import Choice, button_rows, tabs
from game.ui.widgets.calendar import calendar
from game.ui.widgets.pages import page, page_width

_LISTED = 12


class Stats(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unassisted = False
        self._month = days.today().replace(day=1)
        self._ledger = app.profile.ledger
        self._body: tuple[object, Box] | None = None
        app.profile.refresh()

    def step(self) -> None:
        if self.app.profile.ledger is not self._ledger:
            self._ledger = self.app.profile.ledger
            self.app.redraw()

    def describe(self) -> str:
        stats = statistics(self._ledger, days.today(), self._unassisted)
        return "Statistics. " + " ".join(f"{f.label}: {_spoken(f)}." for f in figures(stats))

    def build(self) -> Box:
        look = self.look
        same = (look, self._ledger, self._unassisted, self._month, days.today())
        if self._body is None or self._body[0] != same:  # scrolling need not add it all up again
            self._body = (same, self._build_body())
        options = {False: "All games", True: "Unassisted"}
        shown = tabs(look, "Show", options, self._unassisted, self._filter, page_width(look))
        return page(look, "Statistics", self.back, self._body[1], self.scroll, shown)

    def _build_body(self) -> Box:
        look, ledger, only, today = self.look, self._ledger, self._unassisted, days.today()
        width, gap = page_width(look), look.px(M - 4)
        across = 2 if width >= look.em(760) else 1
        inner = share(width, across, gap) - 2 * look.px(M)
        results = recent(ledger, only)
        month = calendar(
            look,
            inner,
            ledger,
            only,
            self._month,
            today,
            self._turn,
            partial(flow.open_daily, self.app),
        )
        scores = self._section("Recent scores", charts.scores(look, inner, results))
        grades = self._section(
            "Win rate by grade", charts.win_rates(look, inner, by_grade(ledger, only))
        )
        side = column([scores, grades], gap)
        if across == 2:
            month = sized(month, inner, max(month.height, side.height - 2 * look.px(M)), down=START)
        tools = [
            Choice("Export to CSV", self.app.profile.export_csv),
            Choice("Reset", self._ask_reset),
        ]
        parts = [
            self._figures(figures(statistics(ledger, today, only)), width, gap),
            grid([basics.panel(look, month), side], across, gap),
            self._section("Recent games", self._games(results[:_LISTED], width - 2 * look.px(M))),
            button_rows(look, tools, width),
        ]
        return column(parts, gap)

    def _section(self, title: str, content: Box) -> Box:
        look = self.look
        return basics.panel(look, column([label(look, title, HEADING), content], look.px(S + 2)))

    def _figures(self, shown: list[Figure], width: int, gap: int) -> Box:
        look, theme = self.look, self.look.theme
        across = 4 if width >= look.em(700) else 2
        inner = share(width, across, gap) - 2 * look.px(S + 4)
        texts = [
            column([
                label(look, figure.label.upper(), CAPTION, theme.gold),
                label(look, figure.value, TITLE),
                paragraph(look, figure.meaning, inner, SMALL._replace(size=14), theme.muted),
            ])
            for figure in shown
        ]  # fmt: skip
        height = max(text.height for text in texts)
        tiles = [
            basics.readable(
                look,
                basics.panel(look, sized(text, inner, height, START, START), margin=S + 4),
                f"{figure.label}: {_spoken(figure)}. {figure.meaning}",
            )
            for figure, text in zip(shown, texts, strict=True)
        ]
        return grid(tiles, across, gap)

    def _games(self, results: tuple[Result, ...], width: int) -> Box:
        look = self.look
        if not results:
            text = "Each game that you finish will be listed here, ready to review move by move."
            return basics.readable(look, paragraph(look, text, width, BODY, look.theme.muted), text)
        return column(
            (self._game(nth, result, width) for nth, result in enumerate(results)), look.px(XS + 2)
        )

    def _game(self, nth: int, result: Result, width: int) -> Box:
        look, theme = self.look, self.look.theme
        outcome, sign, colour = (
            ("Won", "tick", theme.mint) if result.won else ("Lost", "cross", theme.warning)
        )
        deal = flow.deal_name(result.deal)
        facts = [
            f"{result.day.day} {result.day:%b}",
            result.grade.capitalize(),
            clock_text(result.seconds),
        ]
        facts += [counted(len(result.moves), "move"), f"{result.score:,} points"]
        facts += ["assisted"] if result.assisted else []
        word = sized(label(look, outcome, STRONG, colour), look.em(42), 0, START)
        left = row([basics.symbol(sign, look.em(16), colour), word, label(look, deal)], look.px(S))
        inner, details = width - 2 * look.px(S + 4), " · ".join(facts)
        right = label(look, details, SMALL, theme.muted)
        right = (
            right if right.width <= inner else paragraph(look, details, inner, SMALL, theme.muted)
        )
        line = spread(left, right, inner, look.px(XS))
        box = over(
            basics.plate(look, width, line.height + look.px(M + 2), theme.button),
            sized(line, inner, line.height, START),
        )
        says = f"{outcome}, {deal}, {', '.join(facts)}. Review."
        return controlled(
            box, Control(f"game {nth}", says, partial(self._review, result), look.px(RADIUS))
        )

    def _filter(self, unassisted: bool) -> None:
        self._unassisted = unassisted

    def _turn(self, months: int) -> None:
        month = (self._month + timedelta(days=15 + 30 * months)).replace(day=1)
        self._month = max(date(2000, 1, 1), min(month, days.today().replace(day=1)))
        self.app.say(f"{self._month:%B %Y}")

    def _review(self, result: Result) -> None:
        try:
            self.app.open("review", read_record(result.record))
        except RecordError as error:
            self.app.notify(f"That game's record is damaged. {error}")

    def _ask_reset(self) -> None:
        choices = [
            Choice("Reset", self.app.profile.reset),
            Choice("Keep them", stay, "back", primary=True),
        ]
        text = "Every result is cleared. A backup is kept first, and your game and settings stay."
        self.app.push(Dialog(self.app, "Reset the statistics?", text, choices))


def _spoken(figure: Figure) -> str:
    return figure.value.replace(NOTHING, "none yet")
