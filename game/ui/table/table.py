"""Puts the table's parts together, as one component of a scene."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial

import pygame

from game.coach.planned_line import PlannedLine
from game.coach.techniques.policies import fitting, has_unseen_cards
from game.engine.cards import KING, Card
from game.engine.events import events
from game.engine.history import Game
from game.engine.rules import DRAW, WASTE
from game.i18n.message import sentences
from game.modes.mode import draws_to_skip
from game.ui.art.card_parts import CORNER
from game.ui.art.look import Look
from game.ui.drawing.timing import Glide
from game.ui.input.bindings import PLAYS, Do
from game.ui.input.controls import Action, Click, Pointer
from game.ui.scene import Scene
from game.ui.table import motion, narration, panels, piles
from game.ui.table.hand import Grip
from game.ui.table.layout import PILES, STOCK, Layout, layout_between, top_card
from game.ui.table.panels import Header, Note
from game.ui.table.piles import CardTags
from game.ui.table.stage import Stage
from game.ui.table.strip import DIAL, STRIP, Pointed, Strip
from game.ui.widgets import focus
from game.ui.widgets.box import NOTHING, Box, Control, Placed, group
from game.ui.widgets.buttons import Choice
from game.ui.widgets.view import Mark, flatten

_OWN_RING = (*PILES, STRIP, DIAL)
_GROWING_TIME = 0.5
_SPREAD_AFTER = 0.5  # seconds, in which the reserves are dealt


class Table:
    """Shows a game and reports the player's choices, without deciding anything itself.

    It calls `take` with the pile that was chosen, and `draw_on` with a number of draws in a row.
    """

    def __init__(
        self,
        scene: Scene,
        game: Game,
        take: Callable[[str], object],
        draw_on: Callable[[int], object],
        under: float = 0,
        stage: Stage | None = None,
        dealt: bool = False,
    ) -> None:
        """Set the table up, and deal a new game unless it is `dealt` already.

        `under` is the room, in units, to leave between the cards and the tools.
        """
        self._scene, self._take, self._draw_on, self._under = scene, take, draw_on, under
        self.app, self.scheduler = scene.app, scene.scheduler
        self.game = game
        self.playable = True  # False where the cards only show a game
        self.numbered = False  # whether the reserves show their numbers even then
        self.previews = True
        self.allows: Callable[[str], bool] = lambda _play: True  # a play that fits may be barred
        self.scored = True  # whether a play shows its points
        self.needs_strip = False  # whether the seen cards show whatever the settings say
        self.roomy = False  # whether the strip has more room, as it does for a planned line
        self.makes_room = False  # whether it gets that room once every card has been seen
        self.choose_tile: Callable[[Card], object] = self._draw_on_to
        self.hidden: Container[str] = ()  # of "dots", "passes" and "strip", for the tutorial
        self.note: Note | None = None
        self.advice: CardTags | None = None
        self._stage = stage or Stage(self.app, game.position)
        self.strip = Strip(self.app, lambda card: self.choose_tile(card))
        self._room: Glide | None = None  # from 0 to 1, as the strip grows; None until it is drawn
        self._planned: PlannedLine | None = None
        self._grip: Grip | None = None
        self._built_for: object = None
        self._card_width = 0  # as last drawn
        self._toolbar: tuple[object, Box] = (None, NOTHING)
        if game.cursor == 0 and not dealt:
            self._stage.motion.deal(game.position, self.layout, self.look, self.app.now)
            self.app.sounds.play("deal")
            if not has_unseen_cards(game.position):
                self.spread()

    @property
    def look(self) -> Look:
        """The app's look, with the strip turned on if this table needs it, or off if hidden."""
        look = self.app.look
        seen = (self.needs_strip or look.settings.seen_cards) and "strip" not in self.hidden
        if seen != look.settings.seen_cards:
            return look._replace(settings=look.settings._replace(seen_cards=seen))
        return look

    @property
    def layout(self) -> Layout:
        under = self.look.px(self._under) if self._under else 0
        look, now, room = self.look, self.app.now, float(self._wants_room)
        if self._room:
            self._room = self._room.toward(room, now, look.seconds(_GROWING_TIME))
            room = self._room.at(now)
        return layout_between(look, under, room)

    @property
    def _wants_room(self) -> bool:
        earned = self.makes_room and not has_unseen_cards(self.game.position)
        return self.roomy or earned or self._planned is not None

    @property
    def _terse(self) -> bool:
        return self.look.settings.speech_style == "terse"

    # Showing a game.

    def show(self, game: Game, words: str = "") -> None:
        """Show a game. One move, or several draws, also get their sound, flourish and words."""
        before, self.game = self.game, game
        self.note = self.advice = None
        self.let_go()
        added = game.moves[before.cursor :] if game.moves.startswith(before.moves) else ""
        happened = events(game) if len(added) == 1 or set(added) == {DRAW} else []
        if happened and len(added) > 1:
            words = sentences(words, narration.drew_on(game.position.waste[-len(added) : -1]))
        played = len(game.position.foundation)
        self._stage.announce(happened, played, self._sound_in, scored=self.scored)
        if self._terse:
            self.app.say(sentences(words, narration.terse_move(happened, game.position)))
        else:
            following = narration.following(game.position)
            self.app.say(sentences(words, narration.told(happened), following))
        self.app.redraw()

    def jump(self, game: Game) -> None:
        """Show a game with no sound or words."""
        self.game = game

    def spread(self) -> None:
        """Deal the strip's cards out onto it from the stock, for a game that starts face up."""
        if seconds := self.look.seconds(_SPREAD_AFTER):
            self.strip.spread(self.app.now + seconds)
            self._sound_in(seconds, "spread")

    def plan(self, line: PlannedLine | None) -> None:
        """Keep the strip as it was at this line's start, and number its takes. None ends that.

        The table may then show any position along the line. At its end, the strip lights the
        rank for want of which it stops. Off the line, the strip is as usual.
        """
        self._planned = line
        self.app.redraw()

    def tell(self, note: Note, advice: CardTags | None = None) -> None:
        """Show and speak a note, and pin any tags to the cards."""
        self.note, self.advice = note, advice
        self.app.say(sentences(note.title, note.text, note.footnote))

    def shake(self, pile: str) -> None:
        """Shake a pile's top card, to show that it cannot be played."""
        self.app.sounds.play("refuse")
        if card := top_card(self.game.position, pile):
            self._stage.motion.shake(card, self.look, self.app.now)

    def _sound_in(self, seconds: float, name: str) -> None:
        self.scheduler.after(seconds, partial(self.app.sounds.play, name))

    # The view.

    def build(self, header: Header, tools: Sequence[Choice]) -> Box:
        """Draw the whole table, with this header and these buttons."""
        look, layout = self.look, self.layout
        # A note that offers a panel again would only peep out from behind it.
        note = None if self.note and self.note.offer and not self._in_front else self.note
        words = (
            panels.header(look, layout, header),
            panels.coach(look, layout, self.game.position, note),
        )
        return self.build_with(group((0, 0, box) for box in words), tools)

    def build_with(self, words: Box, tools: Sequence[Choice]) -> Box:
        """Draw the whole table, with `words` in place of the header and the coach."""
        look, layout, position = self.look, self.layout, self.game.position
        self._room = self._room or Glide(self._wants_room, self._wants_room)
        if self._room.at(self.app.now) != self._room.end:
            self.app.keep_moving()
            if layout.card != self._card_width:  # too many new pictures for one frame to paint
                self.app.fade()
        self._card_width = layout.card
        line = self._planned
        self.strip.planned = line if line and line.passes_through(position) else None
        self._built_for = self._pointing()
        advice = None if self._carrying else self.advice
        strip = self._strip()
        below, above = (NOTHING, strip) if self.strip.spreading else (strip, NOTHING)
        layers = [
            words,
            self._stage.dial(
                layout, position._replace(reserves=()) if "dots" in self.hidden else position
            ),
            piles.under_cards(
                look,
                layout,
                position,
                self.playable,
                self.numbered,
                0 if "passes" in self.hidden else self.game.passes,
            ),
            group(self._pile_controls()),
            below,
            self._tools(tools),
            group(self._cards()),
            self._king_warnings(advice) if self._warns else NOTHING,
            piles.pointers(look, layout, position, advice) if advice else NOTHING,
            above,
            self._preview(),
            group(self._stage.effects(layout)),
        ]
        return group((0, 0, layer) for layer in layers)

    def highlights(self) -> list[Mark]:
        """Return the marks that go over the table: a dragged card, or the hover and the focus.

        A pile gets neither here, since its card lifts and its ring is drawn under flying cards.
        """
        look, scene = self.look, self._scene
        if grip := self._carrying:  # apart from the view, which can then stand still
            pose = grip.pose(self.layout)
            return flatten(group(motion.card_boxes(look, self.layout.card, grip.card, pose))).marks
        under = scene.view.target_at(self.app.pointer) if self.app.pointer else None
        marks = [] if under and under.control.key in _OWN_RING else scene.sheen()
        if look.device != "mouse" and scene.focused and scene.focus not in _OWN_RING:
            marks += focus.show(look, scene.focused)
        return marks

    @property
    def _in_front(self) -> bool:
        return self.app.scene is self._scene

    @property
    def _focus(self) -> str | None:
        """The control that keys or a gamepad are on."""
        return self._scene.focus if self.look.device != "mouse" and self._in_front else None

    @property
    def _carrying(self) -> Grip | None:
        return self._grip if self._grip and self._grip.dragging else None

    @property
    def holding(self) -> bool:
        return self._grip is not None

    @property
    def _warns(self) -> bool:
        return self.playable and self.previews and not self._carrying

    def _strip(self) -> Box:
        layout, position = self.layout, self.game.position
        if not (self.look.settings.seen_cards and self.strip.laid_for(position).refill):
            return NOTHING
        pointed = self._on_strip() or self.strip.focused(self._focus, position)
        lit = self.note.cards if self.note else ()
        box = self.strip.build(layout, position, pointed, lit, self.playable)
        return group([(0, 0, box), *self.strip.controls(layout, position, self._focus)])

    def _on_strip(self) -> Pointed:
        """The tile or the dial's rank under the pointer."""
        point = self.app.pointer if self.look.settings.seen_cards and self._in_front else None
        if point is None or self._grip:
            return None
        return self.strip.at(point, self.layout, self.game.position)

    def _tools(self, tools: Sequence[Choice]) -> Box:
        same = (self.look, self.layout, tools)
        if self._toolbar[0] != same:
            self._toolbar = (same, panels.toolbar(self.look, self.layout, tools))
        return self._toolbar[1]

    def _pile_controls(self) -> Iterator[Placed]:
        layout, position = self.layout, self.game.position
        spoken = narration.terse_pile if self._terse else narration.pile
        for pile in PILES if self.playable else "":
            x, y, width, height = layout.area(layout.centre(pile, position))
            says = spoken(position, pile) if self.look.settings.speech else ""
            control = Control(pile, says, partial(self._take, pile), round(width * CORNER))
            yield x, y, Box(width, height, control=control)
            if pile == self._focus:
                yield focus.ring(self.look, pygame.Rect(x, y, width, height), control.radius)

    def _cards(self) -> Iterator[Placed]:
        look, layout, position, grip = self.look, self.layout, self.game.position, self._carrying
        pointed = None if grip else self.pointed()
        raised = top_card(position, pointed) if pointed else None
        if raised and raised.rank == KING and pointed != STOCK:
            raised = None
        fits = fitting(position) if look.settings.highlight and self.playable else ""
        outlines = {top_card(position, pile): look.theme.gold for pile in fits if self.allows(pile)}
        if grip and grip.over_foundation(layout):
            outlines[position.foundation[-1]] = look.theme.gold
        if self.advice:
            outlines[top_card(position, piles.pile_of(self.advice.move))] = look.theme.mint
        return self._stage.cards(layout, position, outlines, raised, grip.card if grip else None)

    def _king_warnings(self, advice: CardTags | None) -> Box:
        position = self.game.position
        barred = not all(map(self.allows, narration.lets_a_king_in(position)))
        return piles.king_warnings(self.look, self.layout, position, advice, barred)

    def _preview(self) -> Box:
        advised = self.advice and self.advice.move == self._focus  # the note has said it already
        position, pile = self.game.position, self.pointed() or (None if advised else self._focus)
        if self._carrying or not self.previews:
            return NOTHING
        plays = fitting(position).lstrip(WASTE)
        if pile and pile in plays and position.refill and self.allows(pile):
            return piles.preview(self.look, self.layout, position, pile)
        return NOTHING

    def pointed(self) -> str | None:
        """Return the pile under the pointer, if any."""
        if self.app.pointer and self.playable and self._in_front:
            return self.layout.pile_at(self.app.pointer, self.game.position)
        return None

    # Input. Each says whether it was meant for the cards.

    def act(self, action: Action) -> bool:
        """Handle a key or a button, and return whether it was one of the table's."""
        if not self.playable:
            return False
        if action.name in (Do.DRAW, Do.SPACE):
            # A held key stops at a waste card that fits, and at the end of the stock: both are
            # too dear to pass by accident.
            position = self.game.position
            if not action.repeat or (position.stock and WASTE not in fitting(position)):
                self._take(STOCK)
        elif action.name == Do.SKIP:
            self.skip()
        elif action.name in PLAYS:
            self._take(PLAYS[action.name])
        else:
            return False
        return True

    def skip(self) -> None:
        """Ask for draws until there is something to decide."""
        self._draw_on(draws_to_skip(self.game.position))

    def point(self, pointer: Pointer) -> bool:
        """Handle the pointer, and return whether it was meant for the table."""
        pile, grip = self.pointed() if pointer.kind == "press" else None, self._grip
        if pointer.kind in ("right", "other"):
            self._scene.let_go()
            if pointer.kind == "right" and not grip and self.pointed() == STOCK:
                self.skip()
        elif pile:
            self._scene.let_go()
            self._pick_up(pile, pointer)
        elif pointer.kind == "press" and self._press_strip(pointer):
            return True
        elif grip:
            self._grip = moved = grip.moved(pointer.at, self.layout)
            if moved.dragging and not grip.dragging:
                self.app.sounds.play("lift")
            if pointer.kind == "release":
                self.let_go()
                self._put_down(moved)
        if self._pointing() != self._built_for:
            self._scene.changed()
        return bool(pile or grip)

    def let_go(self) -> None:
        """Cancel a drag, and send its card home."""
        grip, self._grip = self._carrying, None
        if grip:
            self._stage.motion.drop(grip.card, grip.pose(self.layout), self.look, self.app.now)

    def _pointing(self) -> object:
        """Return what the pointer is on, or whether a drop would play. A change needs a rebuild."""
        if self._carrying:
            return self._carrying.over_foundation(self.layout)
        return self.pointed(), self._on_strip()

    def _press_strip(self, pointer: Pointer) -> bool:
        """Choose the pressed tile, if any, and return whether the press was on the strip."""
        if isinstance(tile := self._on_strip(), Card):
            cursor = self.game.cursor
            self.choose_tile(tile)
            if self.game.cursor != cursor and not self.strip.planned:  # else no tile has moved
                self.app.click = Click(pointer.at, self.app.now)
        return pygame.Rect(self.layout.strip).collidepoint(pointer.at)

    def _draw_on_to(self, card: Card) -> None:
        position = self.game.position
        if not self.playable:
            return
        if card in position.stock and card in self.strip.known(position):
            self.strip.select(card)
            self._draw_on(position.stock.index(card) + 1)
        elif card == position.card_at(WASTE):
            self._take(WASTE)
        else:
            self.app.sounds.play("refuse")
            self.app.say(self.strip.about(position, card))

    def _pick_up(self, pile: str, pointer: Pointer) -> None:
        self._scene.focus, card = pile, top_card(self.game.position, pile)
        if pile == STOCK or card is None:
            self._take(pile)
        elif card.rank == KING:
            self._take(pile)
            self.app.click = Click(pointer.at, self.app.now)
        else:
            home = self.layout.centre(pile, self.game.position)
            self._grip = Grip(pile, card, home, pointer.at, pointer.at)

    def _put_down(self, grip: Grip) -> None:
        if not grip.dragging or grip.over_foundation(self.layout):
            self._take(grip.pile)
        if not grip.dragging:
            self.app.click = Click(grip.at, self.app.now)
