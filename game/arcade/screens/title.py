"""The title of Double or Quits: a logo, a table playing itself, the best score and one Start."""

from functools import partial

from game.arcade import run as rules
from game.arcade import saved, words
from game.arcade.facts import Records, Run, RunLog
from game.arcade.screens import art, opening
from game.arcade.screens.demo import Demo
from game.arcade.screens.lists import Collection, Stakes, TenBest
from game.arcade.screens.scene import ArcadeScene
from game.i18n.message import _, joined, labelled, number, pgettext, sentences
from game.ui.art.theme import STRONG, S
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog, stay
from game.ui.widgets import basics
from game.ui.widgets.arrange import END, MIDDLE, START, column, group, within
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice, button, links
from game.ui.widgets.pages import page_width


class Title(ArcadeScene):
    """Starts or continues a run. All else is a level down."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._chosen = 0  # a stake
        self._demo = Demo(self)

    @property
    def _records(self) -> Records:
        return self.app.profile[RunLog].records

    @property
    def _stake(self) -> int:
        return self._chosen or self._records.usual_stake

    def _best(self) -> str:
        best = self._records.best_ever
        return labelled(_("Best run"), number(best)) if best else _("Chains and charms")

    def _start(self) -> Choice:
        if run := self._records.saved:
            go = partial(opening.show_run, self.app, run)
            return Choice(_("Continue"), go, detail=_standing(run), primary=True, key="start")
        go = partial(opening.new_run, self.app, self._stake)
        return Choice(pgettext("a run", "Start"), go, primary=True, key="start")

    def build(self) -> Box:
        look, app, width = self.look, self.app, page_width(self.look, 1100)
        name = labelled(_("Stake"), words.STAKES[self._stake])
        stake = Choice(
            name, lambda: app.push(Stakes(app, self._stake, self._set_stake)), key="stake"
        )
        more = [
            Choice(_("New run"), self._choose_run, key="runs") if self._records.saved else stake,
            Choice(_("Today's run"), partial(opening.open_today, app), key="today"),
            Choice(_("Collection"), lambda: app.push(Collection(app)), key="collection"),
            Choice(_("Ten best"), lambda: app.push(TenBest(app)), key="best"),
            Choice(_("Back"), self.back, Do.BACK),
        ]
        best = basics.label(look, self._best(), STRONG, look.theme.mint, width)
        head = column([art.logo(look, look.height // 8, width * 0.95), best], 0, MIDDLE)
        start = button(look, self._start(), look.em(320))
        foot = column([start, links(look, more, width)], look.px(S), MIDDLE)
        margin = look.height // 28
        whole = ((look.width - width) // 2, margin, width, look.height - 2 * margin)
        room = whole[3] - head.height - foot.height - 2 * margin
        between = (whole[0], 2 * margin + head.height, width, room)
        demo = self._demo.build(look, between) if room > look.px(90) else ()
        return group([within(head, whole, MIDDLE, START), within(foot, whole, MIDDLE, END), *demo])

    def describe(self) -> str:
        return sentences(words.NAME, self._best())

    def _set_stake(self, stake: int) -> None:
        self._chosen, self.focus = stake, "start"

    def _choose_run(self) -> None:
        """Offer to end the saved run, or to go on with another that is under way."""
        app, (run, *others) = self.app, [run for run in self._records.going if run.kept]
        end = partial(opening.go_on, app, run, rules.quits(saved.mended(run)))
        choices = [Choice(_("End the run"), end, key="end")]
        for nth, other in enumerate(others):
            go = partial(opening.show_run, app, other)
            choices.append(Choice(_("Continue"), go, detail=_standing(other), key=f"run:{nth}"))
        choices.append(Choice(_("Cancel"), stay, Do.BACK, primary=True))
        app.push(Dialog(app, _("End this run first?"), _standing(run), choices))


def _standing(run: Run) -> str:
    return joined(" · ", (words.table(run.number), words.STAKES[run.stake], number(run.score)))
