"""Statistics: the eight figures, your habits, charts and recent games."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.classic.export import export_results
from game.classic.facts import GameLog
from game.classic.results import Result
from game.classic.statistics import Figure, figures, recent, statistics
from game.coach.explaining.own_habits import GAMES, OwnHabit, own_habits
from game.engine.names import deal_name, grade_name
from game.engine.records import RecordError, read_record
from game.i18n import dates
from game.i18n.dates import short_day
from game.i18n.figures import NOTHING, clock_text
from game.i18n.message import _, joined, labelled, ngettext, pgettext, sentences
from game.modes import achievements, routes
from game.puzzles.screens import opening
from game.screens.stats_parts import games_of, records_by_grade, scores, your_habits
from game.store.folders import histories, short_path
from game.ui.art.theme import BODY, HEADING, RADIUS, SMALL, STRONG, TITLE, XS, M, S
from game.ui.input.bindings import Do
from game.ui.scene import Host, Scene
from game.ui.scenes.dialog import Dialog, confirm, stay
from game.ui.widgets import basics
from game.ui.widgets.arrange import START, column, grid, over, row, share, sized, spread
from game.ui.widgets.basics import label, paragraph
from game.ui.widgets.box import Box, Control, controlled
from game.ui.widgets.buttons import Choice, button_rows, tabs
from game.ui.widgets.pages import page, page_width

_LISTED = 12
_FILES_OFFERED = 3


class Stats(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._unassisted = False
        self._habits: tuple[OwnHabit, ...] | None = None
        self._measured: tuple[Result, ...] | None = None  # the games that those come from
        self._ledger, self._honours = app.profile[GameLog].ledger, app.profile[GameLog].honours
        self._body: tuple[object, Box] | None = None
        self._measure()

    def summed_up(self) -> None:
        log = self.app.profile[GameLog]
        self._ledger, self._honours = log.ledger, log.honours
        self._measure()

    def _measure(self) -> None:
        """Work out the habits between frames, unless the latest games are those last measured."""
        if (results := recent(self._ledger, self._unassisted)[:GAMES]) != self._measured:
            self._measured = results
            self.jobs.start(
                "habits", own_habits(games_of(results)), partial(setattr, self, "_habits")
            )

    def describe(self) -> str:
        stats = statistics(self._ledger, dates.today(), self._unassisted)
        return sentences(_("Statistics"), *map(_spoken, figures(stats)))

    def build(self) -> Box:
        look = self.look
        same = (look, self._ledger, self._honours, self._unassisted, self._habits, dates.today())
        if self._body is None or self._body[0] != same:  # scrolling need not add it all up again
            self._body = (same, self._build_body())
        options = {False: _("All games"), True: _("Unassisted")}
        shown = tabs(
            look, _("Show"), options, self._unassisted, self._filter, page_width(look), "unassisted"
        )
        return page(look, _("Statistics"), self.back, self._body[1], self.scroll, shown)

    def _build_body(self) -> Box:
        look, ledger, only, today = self.look, self._ledger, self._unassisted, dates.today()
        width, gap = page_width(look), look.px(M - 4)
        inner, results = width - 2 * look.px(M), recent(ledger, only)
        practise = partial(opening.practise, self.app)
        habits = your_habits(look, inner, self._habits, practise)
        tools = [
            Choice(_("Export to CSV"), partial(export_results, self.app.profile), key="export"),
            Choice(_("Save a copy to take"), self.app.profile.export_copy, key="take away"),
            Choice(_("Import"), self._offer_import, key="import"),
            Choice(_("Reset"), self._ask_reset, key="reset"),
        ]
        records = records_by_grade(look, inner, ledger, self._honours, only)
        parts = [
            self._figures(figures(statistics(ledger, today, only)), width, gap),
            self._section(_("Your habits"), habits),
            self._section(_("Recent scores"), scores(look, inner, results)),
            self._section(_("Stars and records"), records),
            self._section(_("Recent games"), self._games(results[:_LISTED], inner)),
            button_rows(look, tools, width, 4 if width >= look.em(760) else 2),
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
                basics.caption(look, figure.label, theme.gold, inner),
                label(look, figure.value, TITLE, room=inner),
                paragraph(look, figure.meaning, inner, SMALL._replace(size=14), theme.muted),
            ])
            for figure in shown
        ]  # fmt: skip
        height = max(text.height for text in texts)
        tiles = []
        for figure, text in zip(shown, texts, strict=True):
            panel = basics.panel(look, sized(text, inner, height, START, START), margin=S + 4)
            tiles.append(basics.readable(look, panel, sentences(_spoken(figure), figure.meaning)))
        return grid(tiles, across, gap)

    def _games(self, results: tuple[Result, ...], width: int) -> Box:
        look = self.look
        if not results:
            text = _("Each game that you finish will be listed here, ready to review move by move.")
            return basics.readable(look, paragraph(look, text, width, BODY, look.theme.muted), text)
        return column(
            (self._game(nth, result, width) for nth, result in enumerate(results)), look.px(XS + 2)
        )

    def _game(self, nth: int, result: Result, width: int) -> Box:
        look, theme = self.look, self.look.theme
        outcome, sign, colour = (
            (_("Won"), "tick", theme.mint) if result.won else (_("Lost"), "cross", theme.warning)
        )
        deal = deal_name(result.deal)
        facts = [
            short_day(result.day),
            grade_name(result.grade),
            clock_text(result.seconds),
            ngettext("{count} move", "{count} moves", len(result.moves)),
            ngettext("{count} point", "{count} points", result.score),
            pgettext("a game", "assisted") if result.assisted else "",
        ]
        word = label(look, outcome, STRONG, colour)
        word = sized(word, max(word.width, look.em(42)), 0, START)
        left = row([basics.symbol(sign, look.em(16), colour), word, label(look, deal)], look.px(S))
        inner, details = width - 2 * look.px(S + 4), joined(" · ", facts)
        right = label(look, details, SMALL, theme.muted)
        right = (
            right if right.width <= inner else paragraph(look, details, inner, SMALL, theme.muted)
        )
        line = spread(left, right, inner, look.px(XS))
        box = over(
            basics.plate(look, width, line.height + look.px(M + 2), theme.button),
            sized(line, inner, line.height, START),
        )
        says = sentences(joined(", ", (outcome, deal, *facts)), _("Review"))
        return controlled(
            box, Control(f"game:{nth}", says, partial(self._review, result), look.px(RADIUS))
        )

    def _filter(self, unassisted: bool) -> None:
        self._unassisted = unassisted
        self._measure()

    def _review(self, result: Result) -> None:
        try:
            self.app.go(routes.REVIEW(read_record(result.record)))
        except RecordError as error:
            self.app.notify(sentences(_("That game's record is damaged."), error.args[0]))

    def _offer_import(self) -> None:
        profile = self.app.profile
        choices = [
            Choice(
                short_path(Path(path.name), 40),
                partial(profile.import_from, path),
                detail=joined(" · ", (_saved_at(path), short_path(path.parent, 30))),
                primary=nth == 0,
                key=f"file:{nth}",
            )
            for nth, path in enumerate(histories(profile.folder)[:_FILES_OFFERED])
        ]
        text = _(
            "On the other computer, choose “Save a copy to take”. Drop that file on this window, "
            "or put it in Documents or Downloads and it is listed here. Nothing of yours is lost."
        )
        close = Choice(_("Close"), stay, Do.BACK, primary=not choices)
        self.app.push(Dialog(self.app, _("Import"), text, [*choices, close]))

    def _reset(self) -> None:
        achievements.keep(self.app.profile, achievements.news(self.app.profile))
        self.app.profile.reset()

    def _ask_reset(self) -> None:
        reset = Choice(_("Reset"), self._reset, key="reset")
        text = _(
            "Every game's result is cleared, once a backup is kept. Your puzzles, runs, "
            "achievements and settings stay."
        )
        confirm(self.app, _("Reset the statistics?"), text, reset, _("Keep them"))


def _saved_at(path: Path) -> str:
    """Say when a file was written, or nothing if it has gone since it was listed."""
    try:
        when = datetime.fromtimestamp(path.stat().st_mtime)
    except OSError:
        return ""
    return joined(", ", (short_day(when.date()), f"{when:%H:%M}"))


def _spoken(figure: Figure) -> str:
    return labelled(figure.label, _("none yet") if figure.value == NOTHING else figure.value)
