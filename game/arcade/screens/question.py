"""The question that follows a won run: Double, or Quits?"""

from functools import partial
from typing import NamedTuple

from game.arcade import run as rules
from game.arcade.dealing import TABLES
from game.arcade.facts import Run
from game.arcade.screens import art, opening
from game.arcade.screens.keys import QUITS
from game.arcade.screens.scene import AfterATable
from game.i18n.message import _, joined, number, pgettext, sentences
from game.ui.art.theme import BODY, SMALL, Colour, L, S
from game.ui.input.bindings import Do, prompt
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, column, over, row, share, sized
from game.ui.widgets.box import NOTHING, Box, Control, controlled, faded, warped
from game.ui.widgets.buttons import Choice, links
from game.ui.widgets.pages import page_width, scroller

_QUESTION = _("Double or Quits?")


class _Answer(NamedTuple):
    action: str
    name: str
    figure: str
    text: str
    colour: Colour


class Question(AfterATable):
    """Offers to keep the score, or to stake it on one more table."""

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app)
        self.sit_down(run)
        app.sounds.play("jackpot")
        first, target = run.number == TABLES, number(rules.target_at(run.number + 1, run.stake))
        self._title = _("You have won the run!") if first else _("Your score has doubled!")
        keep, doubled = (
            _("Keep your score, and end the run."),
            joined("", (number(run.score * 2), "+")),
        )
        risk = _("Reach {target} at one more table, or your score is halved.", target=target)
        self._answers = (
            _Answer(QUITS, pgettext("the answer", "Quits"), number(run.score), keep, art.CHIPS),
            _Answer(Do.DRAW, pgettext("the answer", "Double"), doubled, risk, art.MULT),
        )

    def build(self) -> Box:
        look, theme, short = self.look, self.look.theme, self.look.is_short
        width, gap, radius = page_width(look, 1220), look.px(S if short else L), look.px(18)
        wide = min(look.em(420), share(width, 2, gap))
        faces = [self._face(answer, wide - look.px(L)) for answer in self._answers]
        high, cards = max(face.height for face in faces), []
        for answer, face in zip(self._answers, faces, strict=True):
            size = wide, high + 2 * look.px(L)
            back = basics.rounded(*size, radius, theme.sheet, answer.colour, look.px(4))
            says, act = sentences(*answer[1:4]), partial(self._answer, answer.action)
            box = over(back, sized(face, wide, high, MIDDLE, START))
            cards.append(controlled(box, Control(answer.action, says, act, radius)))
        title = art.numeral(look, self._title, look.em(24), theme.gold, width)
        question = art.numeral(look, _QUESTION, look.px(40 if short else 68), theme.text, width)
        head = column([self._fallen_king(), title, question], 0, MIDDLE)
        shelf = row(self.shelf(width), look.px(S))
        menu = links(look, [Choice(_("Menu"), self.back, Do.BACK)], width)
        whole = column([head, row(cards, gap), shelf, menu], gap, MIDDLE)
        return self.centre(scroller(look, whole, look.height, self.scroll), 1.6)

    def _fallen_king(self) -> Box:
        if not self.run.boss or self.look.is_short:
            return NOTHING
        king, t = art.portrait(self.run.boss, self.look.px(150)), self.through(self._since, 1.2)
        fallen = warped(king, king.width, king.height, -round(t**3 * 18) * 5)
        return over(Box(king.width, king.height), faded(fallen, 1 - t / 3))

    def _face(self, answer: _Answer, width: int) -> Box:
        look, theme, style = self.look, self.look.theme, SMALL if self.look.is_short else BODY
        key = prompt(look, answer.action)
        key = "D" if answer.action == Do.DRAW and look.device != "pad" else key
        tag = basics.tag(look, key, theme.button, theme.text, theme.line) if key else NOTHING
        name = art.numeral(look, answer.name, look.px(34), theme.text, width * 0.8)
        figure = art.numeral(look, answer.figure, look.px(56), theme.gold, width)
        text = basics.paragraph(look, answer.text, width, style, theme.muted, MIDDLE)
        return column([row([name, tag], look.px(S)), figure, text], look.px(S), MIDDLE)

    def describe(self) -> str:
        return sentences(self._title, _QUESTION, *(sentences(*each[1:4]) for each in self._answers))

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
