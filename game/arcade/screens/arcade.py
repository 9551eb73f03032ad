"""The page of Double or Quits: its idea in three lines, the stakes, the pace and the ten best."""

from functools import partial

from game.arcade import words
from game.arcade.facts import BEST_KEPT, RELAXED, Run, RunLog
from game.arcade.mode import TableMode
from game.arcade.run import pot_of
from game.arcade.saved import saved_run
from game.arcade.screens import coins, opening
from game.arcade.screens.board import board, entry, old_entry
from game.arcade.screens.instruments import chip
from game.arcade.twists import STAKES
from game.i18n.message import _, joined, labelled, number, sentences
from game.modes import routes
from game.modes.routes import Route
from game.ui.art.theme import ARCADE, BODY, CAPTION, HEADING, RADIUS, SMALL, XS, M, S, Theme
from game.ui.input.bindings import Do
from game.ui.scene import Host, Scene
from game.ui.widgets import basics
from game.ui.widgets.box import (
    END,
    MIDDLE,
    NOTHING,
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
)
from game.ui.widgets.buttons import Choice, button, button_height, tabs
from game.ui.widgets.pages import page, page_width

_IDEA = (
    ("clock", _("Ten short tables against the clock, with three lives.")),
    ("bolt", _("After each, bank the pot, or risk it to double what you win next.")),
    ("star", _("Clear the tenth to win the run, and open the next stake.")),
)
_METALS = ("#e8905c", "#d9ad62", "#d5dcea", "#ffe14a", "#9ff3ff")  # of the stakes' chips


class ArcadeScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._going: Run | None = None
        self._stake = app.profile[RunLog].usual_stake
        self._lists_old = False

    @property
    def theme(self) -> Theme:
        return ARCADE

    @property
    def help_route(self) -> Route:
        return routes.HELP(TableMode.help_chapter)

    def catch_up(self) -> None:
        saved = saved_run(self.app.profile[RunLog])
        self._going = saved if saved and saved.touched else None

    def shown(self) -> None:
        self.catch_up()
        self.focus = "go"

    def describe(self) -> str:
        return sentences(words.NAME, *(text for _symbol, text in _IDEA))

    def build(self) -> Box:
        look = self.look
        width, gap = page_width(look), look.px(M)
        across = 2 if width >= look.em(780) else 1
        inner = share(width, across, gap) - 2 * gap
        sides = [self._start(inner), self._best(inner)]
        tall = max(side.height for side in sides) if across == 2 else 0
        panels = [basics.panel(look, sized(s, inner, tall or s.height, down=START)) for s in sides]
        helps = button(look, Choice(_("Help"), self.open_help, Do.HELP))
        body = grid(panels, across, gap)
        spare = look.height - button_height(look) - body.height - 5 * gap
        if spare > look.px(80):
            body = column([self._pots(width, min(spare, look.px(150))), body], gap)
        return page(look, words.NAME, self.back, body, self.scroll, helps)

    def _pots(self, width: int, height: int) -> Box:
        """Show the pot growing from one multiplier to the next."""
        look, each = self.look, min(width // 4, height * 2)
        pots = []
        for times, amount in ((1, 200), (2, 1500), (4, 15_000), (8, 300_000)):
            heap = coins.heap(amount, each * 3 // 4, height * 9 // 10)
            pots.append(
                over(
                    sized(heap, each, height),
                    sized(chip(look, times, height // 4), each, height * 3 // 4, END, START),
                )
            )
        return sized(row(pots), width, height)

    def _start(self, width: int) -> Box:
        look, gap, tight = self.look, self.look.px(M), self.look.is_short
        size, parts = look.em(22 if tight else 30), []
        for symbol, text in _IDEA:
            said = basics.paragraph(look, text, width - size - gap, SMALL if tight else BODY)
            line = row([basics.symbol(symbol, size, look.theme.mint), said], gap)
            parts.append(basics.readable(look, line, text))
        pace = look.settings.pace
        paces = tabs(look, _("Pace"), words.PACES, pace, self._choose_pace, width, "pace")
        aside = _("Relaxed gives three times as long, and has its own ten best.")
        parts += [
            button(look, self._go(), width),
            NOTHING if self._going else self._stakes(width),
            column(
                [paces, basics.paragraph(look, aside, width, SMALL, look.theme.muted)], look.px(S)
            ),
        ]
        return column(parts, look.px(S + XS if tight else M + XS))

    def _stakes(self, width: int) -> Box:
        look, gap = self.look, self.look.px(S)
        chips = row((self._chip(nth, share(width, len(STAKES), gap)) for nth in STAKES), gap)
        about = basics.paragraph(look, self._about(self._stake), width, SMALL, look.theme.muted)
        return column([chips, sized(about, width, max(about.height, look.em(42)), down=START)], gap)

    def _about(self, nth: int) -> str:
        stake = STAKES[nth]
        if nth > self.app.profile[RunLog].open_stake:
            return _(
                "Win a run at {stake} to open {next}.", stake=STAKES[nth - 1].name, next=stake.name
            )
        if nth == 1:
            return labelled(stake.name, stake.description)
        more = _("It pays {number}% more.", number=stake.pays - 100)
        before = _("The lower stakes' rules hold too.") if nth > 2 else ""
        return sentences(labelled(stake.name, stake.description), before, more)

    def _chip(self, nth: int, width: int) -> Box:
        look, theme, log = self.look, self.look.theme, self.app.profile[RunLog]
        is_open, chosen, size = nth <= log.open_stake, nth == self._stake, min(look.em(40), width)
        sign = "lock" if not is_open else "star" if nth <= log.stake_won else ""
        colour = _METALS[nth - 1] if is_open else theme.muted
        token = basics.symbol("chip", size, colour) if is_open else Box(size, size)
        token = over(
            token,
            basics.symbol(sign, size * (2 if is_open else 3) // 5, colour) if sign else NOTHING,
        )
        name = basics.label(
            look,
            STAKES[nth].name,
            CAPTION,
            theme.text if is_open else theme.muted,
            width - look.px(S),
        )
        name = name if name.width <= width else NOTHING  # the line below gives it too
        face = column([token, name], look.px(XS), MIDDLE)
        edge = (theme.gold, look.px(3)) if chosen else (theme.line, look.px(1))
        fill = theme.button if is_open else theme.panel
        high = size + look.em(CAPTION.size * 1.2) + look.px(M + XS)
        back = basics.rounded(width, high, look.px(RADIUS), fill, *edge)
        says = _("{option}, selected", option=STAKES[nth].name) if chosen else STAKES[nth].name
        act = partial(self._choose_stake, nth)
        control = Control(f"stake:{nth}", sentences(says, self._about(nth)), act, look.px(RADIUS))
        return controlled(over(back, face), control)

    def _best(self, width: int) -> Box:
        look, log, pace = self.look, self.app.profile[RunLog], self.look.settings.pace
        old, best = log.earlier_best(pace), [entry(run) for run in log.best(pace)]
        title = _("Ten best, relaxed") if pace == RELAXED else _("Ten best")
        other = _("Ten best of version 1.1")
        if old and self._lists_old:
            title, other, best = other, title, [old_entry(end) for end in old]
        turn = button(look, Choice(other, self._turn_over, key="old"), width) if old else NOTHING
        heading = basics.label(look, title, HEADING, room=width)
        return column([heading, board(look, width, best, range(BEST_KEPT)), turn], look.px(S + XS))

    def _go(self) -> Choice:
        if (run := self._going) is None:
            start = partial(opening.new_run, self.app, self._stake)
            return Choice(_("Start a run"), start, primary=True, key="go")
        facts = (
            words.table(run.number),
            words.lives(run.lives),
            labelled(words.BANK, number(run.banked)),
            labelled(words.POT, number(pot_of(run))),
            words.odd_pace(run.pace),
        )
        go_on = partial(opening.open_run, self.app)
        return Choice(
            _("Continue your run"), go_on, detail=joined(" · ", facts), primary=True, key="go"
        )

    def _choose_stake(self, nth: int) -> None:
        if nth <= self.app.profile[RunLog].open_stake:
            self._stake = nth
        else:
            self.app.notify(self._about(nth))

    def _choose_pace(self, pace: str) -> None:
        self.app.change(pace=pace)

    def _turn_over(self) -> None:
        self._lists_old = not self._lists_old
