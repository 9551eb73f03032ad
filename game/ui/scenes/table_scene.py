"""Joins a mode to a table. The mode decides, the table shows, and a scene adds its buttons."""

from collections.abc import Sequence

from game.coach.techniques.policies import has_unseen_cards
from game.i18n.message import _, joined, ngettext, pgettext, sentences
from game.modes.facts import to_beat
from game.modes.mode import Header, Mode
from game.ui.drawing.timing import Steps
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host, Scene
from game.ui.scenes.copying import copy_record
from game.ui.scenes.ending import Ending
from game.ui.table import narration, panels
from game.ui.table.hand import Hand
from game.ui.table.layout import PILES, STOCK
from game.ui.table.panels import Note
from game.ui.table.stage import Stage
from game.ui.table.strip import STRIP
from game.ui.table.table import Table
from game.ui.widgets.arrange import group
from game.ui.widgets.box import Area, Box
from game.ui.widgets.buttons import Choice
from game.ui.widgets.notices import COPIED
from game.ui.widgets.view import Mark, Target

_NOTICED_AFTER = 0.7  # seconds for which a warning must stand, with no other press


class TableScene(Scene):
    """A scene with a table. Every way of moving ends in `ask`, and then in `make`."""

    def __init__(self, app: Host, mode: Mode, under: float = 0, stage: Stage | None = None) -> None:
        super().__init__(app)
        app.take_back_notice(COPIED)
        self.mode = mode
        take, choose = (lambda pile: self.hand.take(pile)), (lambda card: self.hand.choose(card))
        self.table: Table = Table(self, mode, take, choose, under, stage)
        self.hand: Hand = Hand(self, self.table)
        self.ending: Ending | None = None  # from the last move until the result
        self._warning: Steps | None = None
        self.focus = self.usual_focus
        if mode.game.cursor == 0 and mode.game.position.stock:
            self.table.deal()

    # What a scene fills in.

    def toolbar(self) -> Sequence[Choice]:
        """Return the toolbar's buttons. Each one's `action` is also its key.

        It is laid out again whenever these differ, and no two `partial`s are equal: use methods.
        """
        raise NotImplementedError

    def make(self, moves: str) -> None:
        """Make a move, some draws or a whole take, which the mode has allowed."""
        self.mode.play(moves)
        self.table.show(self.mode.game)

    def go_back(self, cursor: int) -> None:
        """Go to an earlier point, which the mode's `before_taking` has offered."""

    def header(self) -> Header:
        title, tags, figures, _light = self.mode.header(self.table.game)
        if self.mode.takes_moves and (theirs := to_beat(self.app.profile, self.table.game.deal)):
            moves = ngettext("{count} move", "{count} moves", theirs)
            tags = (_("To beat: {score}", score=moves), *tags)
        return Header(title, tags, figures)

    def footer(self) -> Box:
        return panels.toolbar(self.table.look, self.table.layout, tuple(self.toolbar()), 0)[0]

    @property
    def usual_focus(self) -> str:
        """The strip once there is a plan to make on it, or else the stock."""
        position = self.table.game.position
        plans = self.table.playable and position.refill and not has_unseen_cards(position)
        return STRIP if plans and self.table.look.settings.seen_cards else STOCK

    # The view.

    def build(self) -> Box:
        if self.ending and (celebration := self.ending.celebration()):
            return celebration
        table = self.table
        look, layout = table.look, table.layout
        # A note that offers a panel again would only peep out from behind it.
        note = (
            None if table.note and table.note.offers and self.app.scene is not self else table.note
        )
        words = (
            panels.header(look, layout, self.header()),
            panels.coach(look, layout, table.following(), note),
        )
        return table.build(group((0, 0, box) for box in words), self.footer())

    def highlights(self) -> list[Mark]:
        return [] if self.ending else self.table.highlights()

    @property
    def notice_area(self) -> Area:
        return self.table.layout.notices

    def describe(self) -> str:
        (title, tags, figures, light), note = self.header(), self.table.note
        time, position = dict(figures).get(_("Time")), self.table.game.position
        plans = self.table.look.settings.seen_cards and not position.won
        return sentences(
            joined(", ", (title, *tags)),
            narration.table(self.table.game),
            narration.gaps(position, self.mode.known(position)) if plans else "",
            pgettext("the clock, spoken", "Time {time}.", time=time) if time else "",
            panels.VERDICTS[light][1] if light else "",
            *(note[:2] if note else ()),
        )

    # Input.

    @property
    def takes_digits(self) -> bool:
        return self.table.playable or self.mode.takes_moves

    def ask(self, moves: str, pile: str) -> None:
        """Make these moves unless the mode objects, in which case that pile's card shakes."""
        if objection := self.mode.objection(moves[0]):
            self.turn_down(pile, *objection)
        else:
            self.make(moves)

    def turn_down(self, pile: str, title: str, text: str) -> None:
        self.table.shake(pile)
        note = self.table.note or Note("", "")
        self.table.tell(Note(title, text, "warning", note.offers, note.cards), self.table.advice)

    def warns(self, setting: str, title: str, cost: str) -> bool:
        """Warn that help costs stars, unless `setting` says that was done. Return whether it did.

        It is a note and not a question, so other keys work as ever. It counts as said only once
        it has stood for a moment, so a held or hammered key cannot get past it.
        """
        if getattr(self.look.settings, setting):
            return False
        note = Note(title, sentences(cost, _("Press it again to go ahead.")), "warning")
        if self.table.note != note:
            self.app.sounds.play("refuse")
            self.table.tell(note)

        def noticed() -> None:
            if self.table.note == note:
                self.app.change(**{setting: True})

        self.scheduler.cancel(self._warning)
        self._warning = self.scheduler.after(_NOTICED_AFTER, noticed)
        return True

    def act(self, action: Action) -> None:
        if self.ending:
            self.ending.act(action)
        elif not self.hand.act(action):
            self._use_toolbar(action)

    def _use_toolbar(self, action: Action) -> None:
        do, note = Do.DRAW if action.name == Do.SPACE else action.name, self.table.note
        offers = [*self.toolbar(), *(note.offers if note else ())]
        if do == Do.COPY:
            copy_record(self.app, self.table.game)
        elif offer := next((offer for offer in offers if do and offer.action == do), None):
            if not (action.repeat and offer.idle):
                offer.act()
        else:
            super().act(action)

    def press(self, target: Target) -> None:
        if target.control.key in (*PILES, STRIP) and target.control.act:
            target.control.act()  # a move has its own sound and words
        else:
            super().press(target)

    def point(self, pointer: Pointer) -> None:
        if self.ending:
            self.ending.point(pointer)
        elif not self.hand.point(pointer):
            super().point(pointer)

    @property
    def holding(self) -> bool:
        return self.table.grip is not None

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()
