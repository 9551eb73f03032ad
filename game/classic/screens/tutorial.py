"""The tutorial, on the real table."""

from collections.abc import Sequence

from game.classic.honours import stars_for
from game.classic.screens import opening
from game.classic.tutorial import TutorialMode
from game.coach.techniques.policies import fitting
from game.engine.rules import DRAW, REDEAL
from game.i18n.message import _, pgettext
from game.modes.move_words import press_enter
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.ending import Finale
from game.ui.scenes.table_scene import TableScene
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags, pile_of
from game.ui.table.strip import STRIP
from game.ui.widgets.buttons import Choice

_TAGS = {DRAW: pgettext("on the stock", "Draw"), REDEAL: pgettext("on the stock", "Here")}


class Tutorial(TableScene):
    def __init__(self, app: Host) -> None:
        self._lesson = TutorialMode()
        super().__init__(app, self._lesson)
        app.change(tutorial_opened=True)
        self._teach()

    def toolbar(self) -> Sequence[Choice]:
        if self.ending or not self._lesson.over:
            return (Choice(_("Skip the tutorial"), self.back, Do.BACK),)
        return (
            Choice(_("Play a game"), self._play, Do.NEW, primary=True),
            Choice(_("Back"), self.back, Do.BACK),
        )

    def make(self, move: str) -> None:
        if self._lesson.over:
            self._teach()
            return
        move = self._lesson.within_the_step(move)
        self._lesson.play(move)
        self.table.show(self._lesson.game.at(self.table.game.cursor + len(move)))
        if self._lesson.over:
            self.ending = Finale(self.table, self._teach)
            return
        if self.table.game != self._lesson.game:  # it has drawn the rest of the stock
            self.table.show(self._lesson.game)
        self._teach()

    def _teach(self) -> None:
        self.ending = None
        self.table.hidden = hidden = self._lesson.unexplained
        self.mode.scored, self.mode.needs_strip = "score" not in hidden, "strip" not in hidden
        step, position = self._lesson.step, self._lesson.game.position
        if step is None:
            text = _(
                "That took {moves} moves, and par here is {par}. A win earns one star, two "
                "without help, and three under par.",
                moves=self._lesson.game.cursor,
                par=self._lesson.par,
            )
            stars = stars_for(self._lesson.game.cursor, False, self._lesson.par)
            self.table.tell(Note(_("You won!"), text, stars=stars))
            self.focus = Do.NEW
            return
        self.table.previews = self._lesson.knows_refills
        if len(step.move) > 1:
            tile = position.stock[self._lesson.rest_of_step.count(DRAW) - 1]
            tile = tile if self._lesson.rest_of_step[0] == DRAW else position.waste[-1]
            self.table.tell(Note(step.title, step.text, cards=(tile,)))
            self.table.strip.mark(position, tile)
            self.focus = STRIP
            self.app.say(press_enter(step.move[0], position.needed))
            return
        tag = _TAGS.get(step.move, pgettext("on a card", "Play"))
        holds = fitting(position) if step.move == DRAW else ""
        self.table.tell(Note(step.title, step.text), CardTags(step.move, tag, holds))
        self.focus = pile_of(step.move)
        self.app.say(press_enter(step.move, position.needed))

    def _play(self) -> None:
        opening.new_deal(self.app)
