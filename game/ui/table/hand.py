"""Turns keys and the pointer into the player's choices at a table."""

from typing import Protocol

import pygame

from game.coach.techniques.policies import fitting
from game.engine.cards import KING, Card
from game.engine.names import a_rank
from game.engine.rules import DRAW, WASTE, stock_move
from game.i18n.message import _
from game.modes.mode import Mode
from game.modes.taking import draws_to_skip
from game.ui.input.bindings import PLAYS, Do
from game.ui.input.controls import Action, Click, Pointer
from game.ui.scene import Host
from game.ui.table.grip import Grip
from game.ui.table.layout import PILES, STOCK, top_card
from game.ui.table.strip import STRIP
from game.ui.table.table import Table


class Listener(Protocol):
    """The scene that a hand reports to."""

    app: Host
    mode: Mode
    focus: str

    @property
    def usual_focus(self) -> str: ...
    def ask(self, moves: str, pile: str) -> None: ...
    def go_back(self, cursor: int) -> None: ...
    def turn_down(self, pile: str, title: str, text: str) -> None: ...
    def let_go(self) -> None: ...
    def changed(self) -> None: ...


class Hand:
    """Asks the scene for whatever move the player's input stands for."""

    def __init__(self, scene: Listener, table: Table) -> None:
        self._scene, self._app, self._table = scene, scene.app, table
        self._pointing: object = None

    def take(self, pile: str) -> None:
        self._scene.ask(stock_move(self._table.game.position) if pile == STOCK else pile, pile)

    def skip(self) -> None:
        self._scene.ask(DRAW * draws_to_skip(self._table.game.position), STOCK)

    def choose(self, card: Card) -> None:
        """Take a lit tile, or go back to before a taken one. For any other, say why not."""
        scene, strip, position = self._scene, self._table.strip, self._table.game.position
        if not self._table.playable:
            return
        if moves := strip.offers(position).get(card):
            scene.ask(moves, STOCK)
        elif (cursor := scene.mode.before_taking(card)) is not None:
            scene.go_back(cursor)
        else:
            why = strip.about(position, card)
            if card in scene.mode.known(position) and not position.holds(position.needed):
                why = _(
                    "No reserve can take it. You need {rank} first.", rank=a_rank(position.needed)
                )
            scene.turn_down("", _("Not that one"), why)

    def act(self, action: Action) -> bool:
        """Handle a key or a button, and return whether it was meant for the cards."""
        scene, table, position = self._scene, self._table, self._table.game.position
        if not table.playable:
            return False
        # The keyboard has a key for each pile, so its arrows are free for the tiles.
        to_tiles = (
            scene.focus in PILES and table.look.device == "keys" and not table.look.settings.speech
        )
        if action.name in (Do.DRAW, Do.SPACE):
            # A held key stops at a waste card that fits, and at the end of the stock: both are
            # too dear to pass by accident.
            if not action.repeat or (position.stock and WASTE not in fitting(position)):
                self.take(STOCK)
        elif action.name == Do.SKIP:
            self.skip()
        elif action.name in PLAYS:
            self.take(PLAYS[action.name])
        elif action.name == Do.TAKE and table.look.settings.seen_cards:
            if scene.focus == STRIP and (marked := table.strip.marked(position)):
                self.choose(marked)
            else:  # the player has yet to see which tile is marked
                scene.focus = STRIP
                table.strip.step(position, 0)
        elif action.name in (Do.LEFT, Do.RIGHT) and to_tiles and scene.usual_focus == STRIP:
            scene.focus = STRIP
            table.strip.step(position, 0)
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> bool:
        """Handle the pointer, and return whether it was meant for the table."""
        table = self._table
        pile, grip = table.pile_pointed() if pointer.kind == "press" else None, table.grip
        if pointer.kind in ("right", "other"):
            self._scene.let_go()
            if pointer.kind == "right" and not grip and table.pile_pointed() == STOCK:
                self.skip()
        elif pile:
            self._scene.let_go()
            self._pick_up(pile, pointer)
        elif pointer.kind == "press" and isinstance(tile := table.tile_pointed(), Card):
            self.choose(tile)
            self._app.click = Click(pointer.at, self._app.now)  # a second would take it back
            return True
        elif grip:
            table.grip = moved = grip.moved(pointer.at, table.layout)
            if moved.dragging and not grip.dragging:
                self._app.sounds.play("lift")
            if pointer.kind == "release":
                table.let_go()
                self._put_down(moved)
        pointing: object = table.pile_pointed(), table.tile_pointed()
        if table.carrying:
            pointing = table.carrying.over_foundation(table.layout)
        if pointing != self._pointing:
            self._pointing = pointing
            self._scene.changed()
        on_strip = pygame.Rect(table.layout.strip).collidepoint(pointer.at)
        return bool(pile or grip or (on_strip and pointer.kind == "press"))

    def _pick_up(self, pile: str, pointer: Pointer) -> None:
        table = self._table
        self._scene.focus, card = pile, top_card(table.game.position, pile)
        if pile == STOCK or card is None:
            self.take(pile)
        elif card.rank == KING:
            self.take(pile)
            self._app.click = Click(pointer.at, self._app.now)
        else:
            home = table.layout.centre(pile, table.game.position)
            table.grip = Grip(pile, card, home, pointer.at, pointer.at)

    def _put_down(self, grip: Grip) -> None:
        if not grip.dragging or grip.over_foundation(self._table.layout):
            self.take(grip.pile)
        if not grip.dragging:
            self._app.click = Click(grip.at, self._app.now)
