"""What the screens of a run have in common."""

from collections.abc import Container
from functools import partial

from game.arcade import help as chapter
from game.arcade import run as rules
from game.arcade import words
from game.arcade.facts import Run
from game.arcade.screens import art, opening
from game.i18n.message import _
from game.modes import routes
from game.modes.routes import Route
from game.ui.art.theme import ARCADE, S, Theme
from game.ui.input.bindings import CARD_KEYS, Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Scene
from game.ui.table.effects import sparks
from game.ui.widgets import basics
from game.ui.widgets.arrange import group, share, within
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice

_DEAF = 0.6  # seconds


class ArcadeScene(Scene):
    """A screen with the arcade's look and help."""

    @property
    def theme(self) -> Theme:
        return ARCADE

    @property
    def help_route(self) -> Route:
        return routes.HELP(chapter.TITLE)


class RunScene(ArcadeScene):
    """A screen of one run. It follows that run if another window plays on."""

    @property
    def run(self) -> Run:
        raise NotImplementedError

    @property
    def why_no_copy(self) -> str:
        return _("A run's table cannot be copied, since a copy would have hints.")

    def catch_up(self) -> None:
        opening.follow(self.app, self.run)


class AfterATable(RunScene):
    """A screen that comes unasked, so it heeds nothing until the hands on the cards have paused."""

    def sit_down(self, run: Run) -> None:
        self._run, self._since = run, self.app.now
        self._hears_from = self._since + _DEAF

    @property
    def run(self) -> Run:
        return self._run

    def hears(self, meant_for_a_card: bool) -> bool:
        deaf = self.app.now < self._hears_from
        if deaf and meant_for_a_card:
            self._hears_from = self.app.now + _DEAF
        return not deaf

    def heeds(self, action: Action) -> bool:
        """Say whether a key counts. Space never does, since it draws at the table."""
        for_a_card = action.name in (*CARD_KEYS, Do.ACCEPT, Do.TAKE, Do.NEW)
        if for_a_card and (action.repeat or action.name == Do.SPACE):
            self.hears(True)
            return False
        return self.hears(True) if for_a_card else True

    def point(self, pointer: Pointer) -> None:
        if pointer.kind != "press" or self.hears(False):
            super().point(pointer)

    def shelf(self, width: int, lit: Container[str] = ()) -> list[Box]:
        """Draw each place of the shelf, for a row of this width."""
        look, charms, boxes = self.look, self.run.charms, []
        size = share(width, rules.PLACES, look.px(S)), look.px(52 if look.is_short else 72)
        for charm in rules.shelf(charms):
            box = art.plaque(look, charm, charms.count(charm), *size, charm in lit)
            boxes.append(basics.readable(look, box, words.about(charm, charms.count(charm))))
        return boxes + [art.empty_place(look, *size)] * (rules.PLACES - len(boxes))

    def centre(self, whole: Box, sparks_for: float = 0) -> Box:
        """Put a screen in the middle of the window, under sparks that last for so many seconds."""
        width, height = self.look.width, self.look.height
        t = self.through(self._since, sparks_for)
        burst = sparks(self.look, width / 2, height / 4, width / 2, 40, t)
        return group([within(whole, (0, 0, width, height)), *burst])

    def how_to_win(self) -> list[Choice]:
        """Offer the way to clear the last table, if it fell short."""
        if self.run.cleared or not self.run.record or all(self.run.passed[-1:]):
            return []
        show = partial(self.app.go, routes.RUN_SOLUTION(self.run))
        return [Choice(_("How to win it"), show, Do.HINT, stays=True)]
