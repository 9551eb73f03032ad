"""Joins a mode to a table. The mode decides, the table shows, and the scene adds its tools."""

import math
from collections.abc import Sequence

from game.engine.history import Game
from game.engine.rules import DRAW, Position, stock_move
from game.i18n.message import _, joined, pgettext, sentences
from game.modes import routes
from game.modes.mode import Mode, Next, Offer
from game.modes.routes import Route
from game.ui.art.theme import ARCADE, PENCIL, Theme
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host, Scene
from game.ui.scenes.copying import copy_record, share_choice
from game.ui.scenes.dialog import stay
from game.ui.table import narration, panels
from game.ui.table.layout import PILES, STOCK
from game.ui.table.panels import Header, Note
from game.ui.table.stage import Stage
from game.ui.table.strip import STRIP
from game.ui.table.table import Table
from game.ui.widgets.box import Area, Box
from game.ui.widgets.buttons import Choice
from game.ui.widgets.notices import COPIED
from game.ui.widgets.view import Mark, Target

_THEMES = {"arcade": ARCADE, "pencil": PENCIL}  # by the names that modes give them


class TableScene(Scene):
    def __init__(
        self,
        app: Host,
        game: Game,
        mode: Mode | None = None,
        under: float = 0,
        stage: Stage | None = None,
        dealt: bool = False,
    ) -> None:
        super().__init__(app)
        app.take_back_notice(COPIED)
        self.mode = mode or Mode(game)
        self.table = Table(self, game, self.take, self.draw_on, under, stage, dealt)
        self.table.playable = self.mode.takes_moves
        self.table.scored, self.table.needs_strip = self.mode.scored, self.mode.needs_strip
        self.focus = STOCK

    # What a scene fills in.

    def toolbar(self) -> Sequence[Choice]:
        """Return the toolbar's buttons. Each one's `action` is also its key.

        It is laid out again whenever these differ, and no two `partial`s are equal: use methods.
        """
        raise NotImplementedError

    def make(self, move: str) -> None:
        """Make a move, or several draws, that the player asked for and the mode allows."""
        self.mode.play(move)
        self.table.show(self.mode.game)

    def until_clock_changes(self) -> float:
        """Return the seconds before the clock in the header next changes, if there is one."""
        return math.inf

    def habit(self, position: Position) -> str:
        """Return the rule that the player is practising, to keep in sight under the pencil."""
        return ""

    def header(self) -> Header:
        return Header(*self.mode.standing(self.table.game))

    def button(self, offer: Offer) -> Choice:
        """Return the button for one of the mode's offers. A scene adds those that it handles."""
        return {
            Next.SHARE: share_choice(self.app, self.mode.shared),
            Next.SEE_TABLE: Choice(offer.text, stay, key="table"),
            Next.CLOSE: Choice(offer.text, stay, Do.BACK),
            Next.LEAVE: Choice(offer.text, self.back, Do.BACK),
        }[offer.leads_to]

    # What the mode supplies.

    def result_choices(self) -> list[Choice]:
        return [
            self.button(offer)._replace(detail=offer.detail, primary=offer.primary)
            for offer in self.mode.offers()
        ]

    @property
    def theme(self) -> Theme | None:
        return _THEMES[self.mode.theme] if self.mode.theme else None

    @property
    def help_route(self) -> Route:
        return routes.HELP(self.mode.help_chapter) if self.mode.help_chapter else routes.HELP

    # The view.

    def build(self) -> Box:
        return self.table.build(self.header(), self.toolbar())

    def highlights(self) -> list[Mark]:
        return self.table.highlights()

    @property
    def notice_area(self) -> Area:
        return self.table.layout.notices

    def describe(self) -> str:
        (title, tags, figures, light), note = self.header(), self.table.note
        time, position = dict(figures).get(_("Time")), self.table.game.position
        return sentences(
            joined(", ", (title, *tags)),
            narration.table(self.table.game),
            narration.gaps(position, self.table.strip.tiles_ahead)
            if self.table.look.settings.seen_cards and not position.won
            else "",
            pgettext("the clock, spoken", "Time {time}.", time=time) if time else "",
            panels.VERDICTS[light][1] if light else "",
            *(note[:2] if note else ()),
        )

    # Input.

    @property
    def takes_digits(self) -> bool:
        return self.table.playable or self.mode.takes_moves

    def take(self, pile: str) -> None:
        self._ask(stock_move(self.table.game.position) if pile == STOCK else pile, pile)

    def draw_on(self, draws: int) -> None:
        """Draw several cards. Each is still a move of its own."""
        self._ask(DRAW * draws, STOCK)

    def _ask(self, moves: str, pile: str) -> None:
        """Make these moves unless the mode objects. Every way of moving ends here."""
        if objection := self.mode.objection(moves[0]):
            self.turn_down(pile, *objection)
        else:
            self.make(moves)

    def turn_down(self, pile: str, title: str, text: str) -> None:
        self.table.shake(pile)
        lit = self.table.note.cards if self.table.note else ()
        self.table.tell(Note(title, text, "warning", cards=lit), self.table.advice)

    def act(self, action: Action) -> None:
        if self.table.act(action):
            return
        do, note = Do.DRAW if action.name == Do.SPACE else action.name, self.table.note
        offers = [*self.toolbar(), *([note.offer] if note and note.offer else [])]
        if do == Do.COPY:
            copy_record(self.app, self.table.game)
        elif offer := next((offer for offer in offers if do and offer.action == do), None):
            if not (action.repeat and offer.idle):
                offer.act()
        else:
            super().act(action)

    def press(self, target: Target) -> None:
        if target.control.key in PILES:
            self.take(target.control.key)  # a move has its own sound and words
        elif target.control.key == STRIP and target.control.act:
            target.control.act()
        else:
            super().press(target)

    def point(self, pointer: Pointer) -> None:
        if not self.table.point(pointer):
            super().point(pointer)

    @property
    def holding(self) -> bool:
        return self.table.holding

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()
