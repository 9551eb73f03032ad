"""What is a level down from the title: the stakes, the collection and the ten best."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.arcade import run as rules
from game.arcade import words
from game.arcade.charms import CHARMS
from game.arcade.facts import BEST_KEPT, EarlierScore, Run, RunLog
from game.arcade.screens import art
from game.arcade.screens.scene import ArcadeScene
from game.i18n import dates
from game.i18n.figures import done_of
from game.i18n.message import _, joined, labelled, number, pgettext, sentences
from game.modes import routes
from game.ui.art.theme import HEADING, RADIUS, SMALL, STRONG, XS, L, M, S
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog, stay
from game.ui.widgets import basics
from game.ui.widgets.arrange import (
    END,
    MIDDLE,
    START,
    column,
    grid,
    group,
    over,
    padded,
    row,
    share,
    sized,
)
from game.ui.widgets.box import NOTHING, Box, Control, controlled
from game.ui.widgets.buttons import Choice
from game.ui.widgets.pages import page, page_width

_NONE_YET = _("Finish a run, and it will be here.")


class Stakes(Dialog):
    """Offers the five stakes as coins. One that is not yet open has a lock."""

    units_wide = 620

    def __init__(self, app: Host, chosen: int, choose: Callable[[int], object]) -> None:
        text = _("A win opens the next stake, which has higher targets.")
        super().__init__(app, _("Stake"), text, [Choice(_("Back"), stay, Do.BACK)])
        self._set, self.focus = choose, f"stake:{chosen}"

    def body(self, width: int) -> Box:
        look, wide, coins = self.look, width // len(words.STAKES), []
        for stake, name in words.STAKES.items():
            shut, size = stake > self.app.profile[RunLog].records.open_stake, wide * 3 // 4
            target, ink = rules.target_at(1, stake), look.theme.ink
            face = art.numeral(look, str(target), size / 3, ink)
            says, act = sentences(name, words.target(target)), partial(self._set, stake)
            control = Control(f"stake:{stake}", says, partial(self._choose, act), size // 8)
            if shut:
                face = basics.symbol("lock", size // 2, ink)
                control = control._replace(says=_("{button}, unavailable", button=name), act=None)
            coin = over(basics.disc(size, art.METALS[stake - 1], "#00000040", size // 9), face)
            box = column([coin, basics.label(look, name, STRONG, room=wide - 2)], 0, MIDDLE)
            coins.append(controlled(sized(box, wide, box.height), control))
        return column([super().body(width), row(coins)], look.px(M))


class Collection(ArcadeScene):
    """Shows every charm, and the highest stake that has been won with it."""

    def build(self) -> Box:
        look, won = self.look, self.app.profile[RunLog].records.collection
        width, gap = page_width(look, 1200), look.px(S + XS)
        across = max(1, width // look.em(280))
        size, boxes = (share(width, across, gap), look.em(76)), []
        for charm in CHARMS:
            box, stake = art.plaque(look, charm, 1, *size), won.get(charm)
            if stake:
                tag = basics.tag(look, words.STAKES[stake], art.METALS[stake - 1], look.theme.ink)
                box = group([(0, 0, box), (size[0] - tag.width, -look.px(XS), tag)], *size)
            says = sentences(words.about(charm), words.STAKES[stake] if stake else "")
            boxes.append(basics.readable(look, box, says))
        corner = basics.label(look, self._count(), STRONG, look.theme.gold, width)
        return page(look, _("Collection"), self.back, grid(boxes, across, gap), self.scroll, corner)

    def _count(self) -> str:
        won = self.app.profile[RunLog].records.collection
        return labelled(_("In a winning run"), done_of(len(won), len(CHARMS)))

    def describe(self) -> str:
        return sentences(_("Collection"), self._count())


class TenBest(ArcadeScene):
    """Lists the best runs, each of which can be opened, and then any earlier scores."""

    def build(self) -> Box:
        look = self.look
        records = self.app.profile[RunLog].records
        width = page_width(self.look, 860)
        rows = [self._run(nth, run, width) for nth, run in enumerate(records.best, 1)]
        if earlier := [end for end in records.earlier if end.score][: 2 * BEST_KEPT]:
            rows.append(padded(basics.label(look, _("Earlier scores"), HEADING), 0, look.px(S)))
        for nth, end in enumerate(earlier, 1):
            pace = pgettext("pace", "Relaxed") if end.relaxed else ""
            rows.append(basics.readable(look, *self._row(nth, end, pace, NOTHING, width)))
        rows = rows or [basics.paragraph(look, _NONE_YET, width, colour=look.theme.muted)]
        return page(look, _("Ten best"), self.back, column(rows, look.px(XS + 2)), self.scroll)

    def _run(self, nth: int, run: Run, width: int) -> Box:
        look = self.look
        charms = row(art.charm(charm, look.px(36)) for charm in rules.shelf(run.charms))
        more = joined(" · ", (words.STAKES[run.stake], words.reach(run)))
        box, says = self._row(nth, run, more, charms, width)
        show = partial(self.app.go, routes.RUN_END(run, True))
        return controlled(box, Control(f"run:{nth}", says, show, look.px(RADIUS)))

    def _row(
        self, nth: int, run: Run | EarlierScore, more: str, charms: Box, width: int
    ) -> tuple[Box, str]:
        look, theme, inner = self.look, self.look.theme, width - self.look.px(L)
        day = dates.dated(date.fromisoformat(run.day), dates.today(), short=True) if run.day else ""
        score = art.numeral(look, number(run.score), look.em(24), theme.gold, inner / 5)
        place = sized(basics.label(look, str(nth), STRONG, theme.muted), look.em(28), 0, START)
        name = sized(basics.label(look, run.initials, STRONG), look.em(60), 0, START)
        left = row([place, name, sized(score, inner // 5, score.height, END), charms], look.px(S))
        room = inner - left.width - look.px(S)
        facts = basics.label(look, joined(" · ", (more, day)), SMALL, theme.muted, room)
        line = row([left, facts], inner - left.width - facts.width)
        box = over(basics.plate(look, width, look.em(36) + look.px(S + XS), theme.sheet), line)
        return box, joined(", ", (str(nth), run.initials, number(run.score), more, day))

    def describe(self) -> str:
        return sentences(_("Ten best"), "" if self.app.profile[RunLog].records.best else _NONE_YET)
