"""A scene at the table. It shows a game and reports moves; its subclasses decide what they do."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from game.coach.policies import fitting
from game.engine.cards import KING
from game.engine.history import Game
from game.engine.rules import REDEAL, RESERVES, refusal, stock_move
from game.ui import flow
from game.ui.app import App
from game.ui.art.cards import CORNER
from game.ui.controls import Action, Click, Pointer
from game.ui.scene import Scene
from game.ui.table import motion, narration, panels, piles
from game.ui.table.hand import Grip
from game.ui.table.layout import PILES, STOCK, Layout, lay_out, top_card
from game.ui.table.panels import Header, Note
from game.ui.table.piles import Advice
from game.ui.table.stage import Stage
from game.ui.widgets import focus
from game.ui.widgets.box import NOTHING, Box, Control, Placed, group
from game.ui.widgets.buttons import Choice
from game.ui.widgets.view import Mark, Target, flatten


class TableScene(Scene):
    playable = True  # False where the cards only show a game
    previews = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.note: Note | None = None
        self.advice: Advice | None = None
        self.focus = STOCK
        self._stage = Stage(app, game.position)
        self._grip: Grip | None = None
        self._built_for: str | bool | None = None
        self._toolbar: tuple[object, Box] = (None, NOTHING)
        if game.cursor == 0:
            self._stage.motion.deal(game.position, self.layout, self.look, app.now)
            app.sounds.play("deal")

    # What a subclass fills in.

    def header(self) -> Header:
        raise NotImplementedError

    def tools(self) -> Sequence[Choice]:
        """The toolbar. Each button's `action` is also its key."""
        raise NotImplementedError

    def make(self, move: str) -> None:
        """The player asks for this legal move."""

    @property
    def layout(self) -> Layout:
        return lay_out(self.look)

    # Showing a game.

    def show(self, game: Game, words: str = "") -> None:
        """Go to this point. One move forward gets its sound and flourish, and is spoken."""
        before, self.game = self.game, game
        self.note = self.advice = None
        self._drop()
        if game.cursor and game.moves[:-1] == before.moves:
            self._stage.flourish(game, self._sound_in)
            words += " " + narration.move(before.position, game.moves[-1], game.position)
        self.app.say(f"{words} {narration.following(game.position)}")
        self.app.redraw()

    def tell(self, note: Note, advice: Advice | None = None) -> None:
        self.note, self.advice = note, advice
        self.app.say(f"{note.title}. {note.text}")

    def describe(self) -> str:
        title, tags, figures, light = self.header()
        words = [", ".join((title, *tags)) + ".", narration.table(self.game)]
        words += [f"{name} {value}." for name, value in figures if name == "Time"]
        words += [f"{panels.VERDICTS[light][1]}."] if light else []
        words += [f"{self.note.title}. {self.note.text}"] if self.note else []
        return " ".join(words)

    def _sound_in(self, seconds: float, name: str) -> None:
        self.after(seconds, partial(self.app.sounds.play, name))

    # The view.

    def build(self) -> Box:
        look, layout, position = self.look, self.layout, self.game.position
        self._built_for = self._pointing()
        advice = None if self._carrying else self.advice
        layers = [
            panels.header(look, layout, self.header()),
            self._stage.dial(layout, position),
            piles.under_cards(look, layout, position, self.playable),
            panels.next_rank(look, layout, position),
            group(self._pile_controls()),
            panels.note(look, layout, self.note) if self.note else NOTHING,
            self._tools(),
            group(self._cards()),
            piles.pointers(look, layout, position, advice) if advice else NOTHING,
            self._preview(),
            group(self._stage.effects(layout)),
        ]
        return group((0, 0, layer) for layer in layers)

    def highlights(self) -> list[Mark]:
        """A pile takes no sheen, as its card lifts; and its ring is drawn under flying cards."""
        if grip := self._carrying:  # apart from the view, which can then stand still
            pose = grip.pose(self.layout)
            return flatten(
                group(motion.card_boxes(self.look, self.layout.card, grip.card, pose))
            ).marks
        marks = [] if self.pointed() else self.sheen()
        if self.look.device != "mouse" and self.focused and self.focus not in PILES:
            marks += focus.show(self.look, self.focused)
        return marks

    @property
    def _carrying(self) -> Grip | None:
        return self._grip if self._grip and self._grip.dragging else None

    def _tools(self) -> Box:
        tools = self.tools()
        same = (self.look, self.layout, tools)
        if self._toolbar[0] != same:
            self._toolbar = (same, panels.toolbar(self.look, self.layout, tools))
        return self._toolbar[1]

    def _pile_controls(self) -> Iterator[Placed]:
        layout, position = self.layout, self.game.position
        for pile in PILES if self.playable else "":
            x, y, width, height = layout.area(layout.centre(pile, position))
            says = narration.pile(position, pile) if self.look.settings.speech else ""
            control = Control(pile, says, partial(self.take, pile), round(width * CORNER))
            yield x, y, Box(width, height, control=control)
            if pile == self.focus and self.look.device != "mouse" and self.app.scene is self:
                yield focus.ring(self.look, pygame.Rect(x, y, width, height), control.radius)

    def _cards(self) -> Iterator[Placed]:
        look, layout, position, grip = self.look, self.layout, self.game.position, self._carrying
        pointed = None if grip else self.pointed()
        raised = top_card(position, pointed) if pointed else None
        if raised and raised.rank == KING and pointed != STOCK:
            raised = None
        fits = fitting(position) if look.settings.highlight and self.playable else ""
        outlines = {top_card(position, pile): look.theme.gold for pile in fits}
        if grip and grip.over_foundation(layout):
            outlines[position.foundation[-1]] = look.theme.gold
        if self.advice:
            outlines[top_card(position, piles.pile_of(self.advice.move))] = look.theme.mint
        return self._stage.cards(layout, position, outlines, raised, grip.card if grip else None)

    def _preview(self) -> Box:
        position = self.game.position
        pile = self.pointed() or (self.focus if self.look.device != "mouse" else None)
        if self.app.scene is not self or self._carrying or not self.previews:
            return NOTHING
        if pile and pile in RESERVES and pile in fitting(position) and position.refill:
            return piles.preview(self.look, self.layout, position, pile)
        return NOTHING

    def pointed(self) -> str | None:
        """The pile under the pointer."""
        if self.app.pointer and self.playable and self.app.scene is self:
            return self.layout.pile_at(self.app.pointer, self.game.position)
        return None

    # Input.

    def take(self, pile: str) -> None:
        """Every way of making a move ends here."""
        move = stock_move(self.game.position) if pile == STOCK else pile
        if reason := refusal(self.game.position, move):
            self.refuse(pile, reason)
        else:
            self.make(move)

    def refuse(self, pile: str, reason: str) -> None:
        self.app.sounds.play("refuse")
        if card := top_card(self.game.position, pile):
            self._stage.motion.shake(card, self.look, self.app.now)
        self.tell(Note("Not that one" if card else "No card there", reason, "warning"), self.advice)

    def act(self, action: Action) -> None:
        name = "draw" if action.name == "space" else action.name
        offers = [*self.tools(), *([self.note.offer] if self.note and self.note.offer else [])]
        if name == "draw" and self.playable:
            # A held key stops at the end of the stock: a pass is too dear to spend by accident.
            if not (action.repeat and stock_move(self.game.position) == REDEAL):
                self.take(STOCK)
        elif name in PILES and self.playable:
            self.take(name)
        elif name == "copy":
            flow.copy_record(self.app, self.game)
        elif offer := next((offer for offer in offers if name and offer.action == name), None):
            if not (action.repeat and offer.idle):
                offer.act()
        else:
            super().act(action)

    def press(self, target: Target) -> None:
        if target.control.key in PILES:
            self.take(target.control.key)  # a move has its own sound and words
        else:
            super().press(target)

    def point(self, pointer: Pointer) -> None:
        pile, layout = self.pointed() if pointer.kind == "press" else None, self.layout
        if pile:
            self.let_go()
            self._pick_up(pile, pointer)
        elif self._grip:
            grip = self._grip.moved(pointer.at, layout)
            if grip.dragging and not self._grip.dragging:
                self.app.sounds.play("lift")
            self._grip = grip
            if pointer.kind == "release":
                self.let_go()
                self._put_down(grip)
        else:
            super().point(pointer)
        if self._pointing() != self._built_for:
            self.changed()

    def _pointing(self) -> str | bool | None:
        """All that the view takes from the pointer: its pile, or whether a drop would play."""
        return self._carrying.over_foundation(self.layout) if self._carrying else self.pointed()

    def let_go(self) -> None:
        super().let_go()
        self._drop()

    def _drop(self) -> None:
        grip, self._grip = self._carrying, None
        if grip:
            self._stage.motion.drop(grip.card, grip.pose(self.layout), self.look, self.app.now)

    def _pick_up(self, pile: str, pointer: Pointer) -> None:
        self.focus, card, layout = pile, top_card(self.game.position, pile), self.layout
        if pile == STOCK or card is None or card.rank == KING:
            self.take(pile)
        else:
            home = layout.centre(pile, self.game.position)
            self._grip = Grip(pile, card, home, pointer.at, pointer.at)

    def _put_down(self, grip: Grip) -> None:
        cursor = self.game.cursor
        if not grip.dragging or grip.over_foundation(self.layout):
            self.take(grip.pile)
        if not grip.dragging and self.game.cursor != cursor:
            self.app.click = Click(grip.at, self.app.now)
