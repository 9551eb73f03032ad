"""The question that follows a won run: Double, or Quits?"""

from functools import partial

from game.arcade import run as rules
from game.arcade.dealing import TABLES
from game.arcade.facts import Run
from game.arcade.screens import art, opening
from game.arcade.screens.keys import QUITS
from game.arcade.screens.scene import AfterATable
from game.i18n.message import _, joined, number, pgettext, sentences
from game.ui.art.theme import BODY, RADIUS, SMALL, L, S
from game.ui.input.bindings import Do, prompt
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.table.effects import sparks
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, column, group, over, row, share, sized, within
from game.ui.widgets.box import NOTHING, Box, Control, controlled
from game.ui.widgets.buttons import Choice, links
from game.ui.widgets.pages import page_width, scroller

_QUESTION = _("Double or Quits?")


class Question(AfterATable):
    """Offers to keep the score, or to stake it on one more table."""

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app)
        self.sit_down(run)
        app.sounds.play("jackpot")
        self._title = (
            _("You have won the run!") if run.number == TABLES else _("Your score has doubled!")
        )

    def _answers(self) -> list[tuple[str, str, str, str]]:
        """List each answer's action, name, figure and sentence."""
        run = self.run
        target = number(rules.target_at(run.number + 1, run.stake))
        risk = _("Reach {target} at one more table, or your score is halved.", target=target)
        return [
            (
                QUITS,
                pgettext("the answer", "Quits"),
                number(run.score),
                _("Keep your score, and end the run."),
            ),
            (
                Do.DRAW,
                pgettext("the answer", "Double"),
                joined("", (number(run.score * 2), "+")),
                risk,
            ),
        ]

    def build(self) -> Box:
        look, theme, short = self.look, self.look.theme, self.look.is_short
        width, gap = page_width(look, 1220), look.px(S if short else L)
        wide = min(look.em(420), share(width, 2, gap))
        faces = [self._face(*answer, wide - look.px(L)) for answer in self._answers()]
        high, cards = max(face.height for face in faces) + 2 * look.px(L), []
        for (action, *said), face, colour in zip(
            self._answers(), faces, (art.CHIPS, art.MULT), strict=True
        ):
            back = basics.rounded(
                wide, high, look.px(RADIUS * 1.5), theme.sheet, colour, look.px(4)
            )
            control = Control(
                action, sentences(*said), partial(self._answer, action), look.px(RADIUS * 1.5)
            )
            cards.append(
                controlled(
                    over(back, sized(face, wide, high - 2 * look.px(L), MIDDLE, START)), control
                )
            )
        title = art.numeral(look, self._title, look.em(24), theme.gold, width)
        question = art.numeral(look, _QUESTION, look.px(40 if short else 68), theme.text, width)
        burst = group(sparks(look, 0, 0, width / 2, 40, self.through(self._since, 1.6)))
        menu = links(look, [Choice(_("Menu"), self.back, Do.BACK)], width)
        parts = [
            column([title, burst, question], 0, MIDDLE),
            row(cards, gap),
            row(self.shelf(width), look.px(S)),
            menu,
        ]
        whole = scroller(look, column(parts, gap, MIDDLE), look.height, self.scroll)
        return group([within(whole, (0, 0, *look[:2]))])

    def _face(self, action: str, name: str, figure: str, text: str, width: int) -> Box:
        look, theme = self.look, self.look.theme
        key = "D" if action == Do.DRAW and look.device != "pad" else prompt(look, action)
        tag = basics.tag(look, key, theme.button, theme.text, theme.line) if key else NOTHING
        lines = [
            row([art.numeral(look, name, look.px(34), theme.text, width * 0.8), tag], look.px(S)),
            art.numeral(look, figure, look.px(56), theme.gold, width),
            basics.paragraph(
                look, text, width, SMALL if look.is_short else BODY, theme.muted, MIDDLE
            ),
        ]
        return column(lines, look.px(S), MIDDLE)

    def describe(self) -> str:
        return sentences(
            self._title, _QUESTION, *(part for _action, *said in self._answers() for part in said)
        )

    def act(self, action: Action) -> None:
        if not self.heeds(action):
            return
        if action.name in (QUITS, Do.DRAW):
            self._answer(action.name)
        else:
            super().act(action)

    def _answer(self, action: str) -> None:
        answer = rules.quits if action == QUITS else rules.double
        opening.go_on(self.app, self.run, answer(self.run))
