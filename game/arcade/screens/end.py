"""The end of a run, laid out on the felt: its score, its tables, its best chain and its charms."""

import math
from functools import partial

from game.arcade import run as rules
from game.arcade import saved, shares, words
from game.arcade.charms import CHARMS
from game.arcade.dealing import TABLES
from game.arcade.facts import Records, Run, RunLog
from game.arcade.screens import art, opening
from game.arcade.screens.initials import WithInitials
from game.i18n.message import _, joined, labelled, number, pgettext, sentences
from game.modes import achievements
from game.ui.art.theme import CAPTION, SMALL, STRONG, XS, L, M, S
from game.ui.drawing.timing import ease_out
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.scenes.copying import share_choice
from game.ui.table.effects import sparks
from game.ui.widgets import badges, basics
from game.ui.widgets.arrange import END, MIDDLE, column, group, row, share, sized, within
from game.ui.widgets.box import NOTHING, Box
from game.ui.widgets.buttons import Choice, button, links
from game.ui.widgets.pages import page_width, scroller

_COUNT_TIME, _ON_SHOW = 1.2, 1.0  # seconds


class End(WithInitials):
    """Shows a finished run, and offers another."""

    def __init__(self, app: Host, run: Run, looking_back: bool = False) -> None:
        super().__init__(app)
        self.sit_down(run)
        self.focus = self.way_on = Do.NEW
        records = app.profile[RunLog].records
        self._rank = records.best.index(run) + 1 if run in records.best else 0
        self._gains = [] if looking_back else self._gained(records)
        self._news = achievements.news(app.profile)
        self.after(_ON_SHOW, partial(achievements.keep, app.profile, self._news))
        if self._rank:
            self.ask_for_initials(run.initials, self._sign)
            self.focus = Do.NEW if run.initials else self.focus
        if not looking_back:
            app.sounds.play("win" if run.won else "over")

    def _gained(self, records: Records) -> list[str]:
        """Say what this run has added to the collection and the stakes."""
        run = self.run
        others = [r for r in records.finished if r.won and r != run and r.stake >= run.stake]
        new = set(run.charms if run.won else ()).difference(*(other.charms for other in others))
        names = joined(
            ", ", (CHARMS[charm].name for charm in rules.shelf(run.charms) if charm in new)
        )
        gains = [_("New in the collection: {charms}.", charms=names)] if new else []
        if run.won and not others and records.open_stake == run.stake + 1:
            gains.append(_("The {stake} stake is open.", stake=words.STAKES[run.stake + 1]))
        return gains

    def _sign(self, initials: str) -> None:
        self._run = saved.save(self.app.profile, self.run, self.run._replace(initials=initials))

    def _choices(self) -> list[Choice]:
        again = partial(
            opening.new_run,
            self.app,
            min(self.run.stake, self.app.profile[RunLog].records.open_stake),
        )
        return [
            Choice(pgettext("a run", "Again"), again, Do.NEW, primary=True),
            share_choice(self.app, partial(shares.of_run, self.run)),
            *self.how_to_win(),
            Choice(_("Menu"), self.back, Do.BACK),
        ]

    def _lines(self) -> tuple[str, str]:
        run = self.run
        title = _("You have won the run!") if run.won else _("The run is over")
        rank = _("Number {place} of your ten best", place=self._rank) if self._rank else ""
        rival = labelled(_("Your friend's tables"), number(sum(run.rival))) if run.rival else ""
        seed = _("Seed {seed}", seed=str(run.seed))
        return title, joined(" · ", (words.STAKES[run.stake], seed, rank, rival))

    def build(self) -> Box:
        look, theme, run, short = self.look, self.look.theme, self.run, self.look.is_short
        width = page_width(look, 1220)
        gap = look.px(S if short else M)
        t = self.through(self._since, _COUNT_TIME)
        title, facts = self._lines()
        head = [
            art.numeral(look, title, look.em(26), theme.mint if run.won else theme.text, width),
            group(sparks(look, 0, 0, width / 2, 40 * run.won, t)),
            art.numeral(
                look,
                number(round(run.score * ease_out(t))),
                look.px(48 if short else 88),
                theme.gold,
                width,
            ),
            basics.paragraph(look, facts, width, SMALL, theme.muted, MIDDLE),
            *(
                basics.paragraph(look, gain, width, SMALL if short else STRONG, theme.mint, MIDDLE)
                for gain in self._gains
            ),
        ]
        half = min(look.em(500), share(width, 2, look.px(L)))
        beside = column(
            [self._best_chain(half), self.initials(half) if self._rank else NOTHING], gap, MIDDLE
        )
        news = (
            badges.announcement(look, self._news, min(width, look.em(560)), t)
            if self._news
            else NOTHING
        )
        middle = row(
            [
                self._tables(half, look.px(60 if short else 130), t),
                sized(beside, half, beside.height),
            ],
            look.px(L),
        )
        body = column(
            [column(head, 0, MIDDLE), middle, row(self.shelf(width), look.px(S)), news], gap, MIDDLE
        )
        # While letters type initials, none is shown as a shortcut.
        typing = self.takes_text and look.device != "pad"
        again, *rest = (
            c._replace(key=c.id, action=Do.NOTHING) if typing else c for c in self._choices()
        )
        foot = column(
            [button(look, again, look.em(280)), links(look, rest, width)], look.px(XS), MIDDLE
        )
        whole = column(
            [scroller(look, body, look.height - foot.height - 2 * gap, self.scroll), foot],
            gap,
            MIDDLE,
        )
        return group([within(whole, (0, 0, *look[:2]))])

    def _tables(self, width: int, height: int, t: float) -> Box:
        """Draw a bar for each table. Targets double, so the scale is logarithmic."""
        look, theme, run, bars = self.look, self.look.theme, self.run, []
        tables = list(zip(run.tables, run.passed, strict=True))[-12:]
        wide = share(width, max(TABLES, len(tables)), look.px(XS))
        top = math.log(1 + max([100, *run.tables]) / 100)
        for score, passed in tables:
            high = round(height * math.log(1 + score / 100) / top * min(1, t * 1.5))
            colour = theme.gold if passed else theme.warning
            parts = [
                basics.label(look, number(score), CAPTION, colour, wide),
                basics.rounded(wide, max(look.px(3), high), look.px(XS), colour),
                basics.symbol("tick" if passed else "cross", look.px(16), colour),
            ]
            bars.append(
                sized(column(parts, look.px(2), MIDDLE), wide, height + look.em(40), MIDDLE, END)
            )
        caption = basics.caption(look, _("Score by table"), theme.muted, width)
        box = sized(
            column([row(bars, look.px(XS)), caption], look.px(XS), MIDDLE),
            width,
            height + look.em(62),
        )
        return basics.readable(
            look, box, labelled(_("Score by table"), joined("; ", map(number, run.tables)))
        )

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
        return sentences(
            title, labelled(_("Score"), number(self.run.score)), facts, *self._gains, news
        )

    def act(self, action: Action) -> None:
        if not self.heeds(action):
            return
        if choice := next((c for c in self._choices() if c.action == action.name), None):
            choice.act()
        else:
            super().act(action)
