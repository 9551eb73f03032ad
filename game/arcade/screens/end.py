"""The end of a run, laid out on the felt: its score, its tables, its best chain and its charms."""

import math
from functools import partial

from game.arcade import saved, shares, words
from game.arcade.dealing import TABLES
from game.arcade.facts import Run, RunLog
from game.arcade.run import final_score
from game.arcade.screens import art, opening
from game.arcade.screens.initials import WithInitials
from game.i18n.message import _, joined, labelled, ngettext, number, pgettext, sentences
from game.modes import achievements
from game.ui.art.theme import CAPTION, SMALL, STRONG, XS, L, M, S
from game.ui.drawing.timing import ease_out
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.scenes.copying import share_choice
from game.ui.widgets import badges, basics
from game.ui.widgets.arrange import END, MIDDLE, column, row, share, sized
from game.ui.widgets.box import NOTHING, Box
from game.ui.widgets.buttons import Choice, button, links
from game.ui.widgets.pages import page_width, scroller

_COUNT_TIME, _ON_SHOW = 1.2, 1.0  # seconds
_MOST_BARS = 12


class End(WithInitials):
    """Shows a finished run, and offers another."""

    def __init__(self, app: Host, run: Run, looking_back: bool = False) -> None:
        super().__init__(app)
        self.sit_down(run)
        self.focus = self.way_on = Do.NEW
        records = app.profile[RunLog].records
        self._rank = records.best.index(run) + 1 if run in records.best else 0
        others = [r for r in records.finished if r.won and r != run]
        gained = set(run.charms if run.won and not looking_back else ())
        self._collected = gained.difference(*(other.charms for other in others))
        self._opens = run.won and all(other.stake < run.stake for other in others)
        self._opens &= records.open_stake == run.stake + 1
        self._stake = min(run.stake + self._opens, records.open_stake)
        self._news = achievements.news(app.profile)
        self.after(_ON_SHOW, partial(achievements.keep, app.profile, self._news))
        if self._rank:
            self.ask_for_initials(run.initials, self._sign)
            self.focus = Do.NEW if run.initials else self.focus
        if not looking_back:
            app.sounds.play("win" if run.won else "over")

    def _gains(self) -> str:
        """Say what this run has added to the collection and the stakes."""
        count = len(self._collected)
        new = ngettext(
            "{count} charm joins your collection.", "{count} charms join your collection.", count
        )
        opened = _("The {stake} stake is open.", stake=words.STAKES[self._stake])
        return sentences(new if count else "", opened if self._opens else "")

    def _sign(self, initials: str) -> None:
        self._run = saved.save(self.app.profile, self.run, self.run._replace(initials=initials))

    def _choices(self) -> list[Choice]:
        text = pgettext("a run", "Again")
        text = _("Again, at {stake}", stake=words.STAKES[self._stake]) if self._opens else text
        return [
            Choice(text, partial(opening.new_run, self.app, self._stake), Do.NEW, primary=True),
            share_choice(self.app, partial(shares.of_run, self.run)),
            *self.how_to_win(),
            Choice(_("Menu"), self.back, Do.BACK),
        ]

    def _lines(self) -> tuple[str, str]:
        run = self.run
        title = _("You have won the run!") if run.won else _("The run is over")
        rank = _("Number {place} of your ten best", place=self._rank) if self._rank else ""
        theirs = number(final_score(run.rival, run.stake))
        rival = _("To beat: {score}", score=theirs) if run.rival else ""
        seed = _("Seed {seed}", seed=str(run.seed))
        return title, joined(" · ", (words.STAKES[run.stake], seed, rank, rival))

    def build(self) -> Box:
        look, short, t = self.look, self.look.is_short, self.through(self._since, _COUNT_TIME)
        width, gap = page_width(look, 1220), look.px(S if short else M)
        half, news = min(look.em(500), share(width, 2, look.px(L))), NOTHING
        initials = self.initials(half) if self._rank else NOTHING
        beside = column([self._best_chain(half), initials], gap, MIDDLE)
        bars = self._tables(half, look.px(60 if short else 130), t)
        middle = row([bars, sized(beside, half, beside.height)], look.px(L))
        if self._news:
            news = badges.announcement(look, self._news, min(width, look.em(560)), t)
        shelf = row(self.shelf(width, self._collected), look.px(S))
        body = column([self._head(width, t), middle, shelf, news], gap, MIDDLE)
        again, *rest = choices = self._choices()
        if self.takes_text and look.device != "pad":  # letters are initials, and no shortcuts
            again, *rest = (each._replace(key=each.id, action=Do.NOTHING) for each in choices)
        foot = column([button(look, again, look.em(280)), links(look, rest, width)], 0, MIDDLE)
        body = scroller(look, body, look.height - foot.height - 2 * gap, self.scroll)
        return self.centre(column([body, foot], gap, MIDDLE), _COUNT_TIME * self.run.won)

    def _head(self, width: int, t: float) -> Box:
        look, theme, (title, facts) = self.look, self.look.theme, self._lines()
        score = number(round(self.run.score * ease_out(t)))
        lines = [
            art.numeral(look, title, look.em(26), theme.text, width),
            art.numeral(look, score, look.px(48 if look.is_short else 88), theme.gold, width),
            basics.paragraph(look, facts, width, SMALL, theme.muted, MIDDLE),
            basics.label(look, self._gains(), STRONG, theme.mint, width),
        ]
        return column(lines, 0, MIDDLE)

    def _tables(self, width: int, height: int, t: float) -> Box:
        """Draw a bar for each table. Targets double, so the scale is logarithmic."""
        look, run, name, bars = self.look, self.run, _("Score by table"), []
        tables = list(enumerate(zip(run.tables, run.passed, strict=True), 1))[-_MOST_BARS:]
        wide = share(width, max(TABLES, len(tables)), look.px(XS))
        top = math.log(1 + max([100, *run.tables]) / 100)
        for nth, (score, passed) in tables:
            high = round(height * math.log(1 + score / 100) / top * min(1, t * 1.5))
            colour = look.theme.gold if passed else look.theme.warning
            bar = basics.rounded(wide, max(look.px(3), high), look.px(XS), colour)
            sign = basics.symbol("tick" if passed else "cross", look.px(13), colour)
            under = row([basics.label(look, str(nth), CAPTION, colour, wide / 2), sign])
            parts = [basics.label(look, number(score), CAPTION, colour, wide), bar, under]
            bars.append(column(parts, look.px(2), MIDDLE))
        plot = sized(row(bars, look.px(XS), END), width, height + look.em(40), MIDDLE, END)
        box = column([plot, basics.caption(look, name, look.theme.muted, width)], 0, MIDDLE)
        return basics.readable(look, box, labelled(name, joined("; ", map(number, run.tables))))

    def _best_chain(self, width: int) -> Box:
        look, run = self.look, self.run
        if not run.best_chain:
            return NOTHING
        text = labelled(_("Best chain"), number(run.best_cashing))
        tiles = art.ranks(look, run.best_chain, look.px(30 if look.is_short else 48), width)
        box = column([basics.label(look, text, STRONG, room=width), tiles], look.px(XS), MIDDLE)
        return basics.readable(look, box, text)

    def describe(self) -> str:
        title, facts = self._lines()
        news = badges.told(self._news) if self._news else ""
        score = labelled(_("Score"), number(self.run.score))
        return sentences(title, score, facts, self._gains(), news)

    def act(self, action: Action) -> None:
        if not self.heeds(action):
            return
        if choice := next((c for c in self._choices() if c.action == action.name), None):
            choice.act()
        else:
            super().act(action)
