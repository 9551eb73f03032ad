"""Puts the table's parts together: the dial, the piles, the strip and the cards."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial

import pygame

from game.coach.techniques.policies import fitting, has_unseen_cards
from game.engine.cards import KING, Card
from game.engine.events import events
from game.engine.history import Game
from game.engine.rules import DRAW, REDEAL, WASTE, Position
from game.i18n.message import _, sentences
from game.modes.mode import Mode
from game.ui.art.card_parts import CORNER
from game.ui.art.look import Look
from game.ui.scene import Scene
from game.ui.table import motion, narration, panels, piles, tiles
from game.ui.table.grip import Grip
from game.ui.table.layout import PILES, STOCK, Layout, layout_for, top_card
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags
from game.ui.table.stage import Stage
from game.ui.table.strip import DIAL, STRIP, Pointed, Strip
from game.ui.widgets import focus
from game.ui.widgets.arrange import group
from game.ui.widgets.box import NOTHING, Box, Control, Placed
from game.ui.widgets.view import Mark, flatten

_OWN_RING = (*PILES, STRIP, DIAL)
_SPREAD_AFTER = 0.5  # seconds, in which the reserves are dealt


class Table:
    """Draws a mode's game, and gives each move its sound and its words."""

    def __init__(
        self,
        scene: Scene,
        mode: Mode,
        take: Callable[[str], object],
        choose: Callable[[Card], object],
        under: float,
        stage: Stage | None,
    ) -> None:
        """`take` and `choose` are what a pile's control and the strip's do.

        `under` is the room, in units, to leave between the cards and the toolbar.
        """
        self._scene, self._mode, self._take, self.under = scene, mode, take, under
        self.app, self.scheduler = scene.app, scene.scheduler
        self.game = mode.game
        self.playable = mode.takes_moves  # False where the cards only show a game
        self.numbered = False  # whether the reserves show their numbers even then
        self.previews = True
        self.hidden: Container[str] = ()  # of "dots", "passes" and "strip", for the tutorial
        self.note: Note | None = None
        self.advice: CardTags | None = None
        self.also_fit: Iterable[Card] = ()  # cards that a mode lets be played, against the rules
        self.stage = stage or Stage(self.app, self.game.position)
        self.strip = Strip(self.app, mode, choose)
        self.grip: Grip | None = None  # the card that the pointer has hold of

    @property
    def look(self) -> Look:
        """The app's look, with the strip turned on if this table needs it, or off if hidden."""
        look = self.app.look
        seen = (self._mode.needs_strip or look.settings.seen_cards) and "strip" not in self.hidden
        if seen != look.settings.seen_cards:
            return look._replace(settings=look.settings._replace(seen_cards=seen))
        return look

    @property
    def _as_seen(self) -> Position:
        """The position to warn of. A refill that an undo has turned back over is still known."""
        position = self.game.position
        known = position.pass_number == 1 and position.refill in self._mode.known(position)
        return position._replace(pass_number=2) if known else position

    @property
    def layout(self) -> Layout:
        start, under = self._mode.start, self.look.px(self.under) if self.under else 0
        return layout_for(self.look, under, tiles.rows_for(len(start.waste + start.stock)))

    @property
    def _terse(self) -> bool:
        return self.look.settings.speech_style == "terse"

    def show(self, game: Game, words: str = "") -> None:
        """Show a game. One move, or draws and then a move, also get a sound, flourish and words."""
        before, self.game = self.game, game
        self.note = self.advice = None
        self.let_go()
        added = game.moves[before.cursor :] if game.moves.startswith(before.moves) else ""
        happened = events(game) if added and not added[:-1].strip(DRAW + REDEAL) else []
        if REDEAL in added[:-1]:
            words = sentences(words, _("Redealt."))
        elif len(added) > 1 and added[-1] == DRAW and happened:
            words = sentences(words, narration.drew_on(game.position.waste[-len(added) : -1]))
        played = len(game.position.foundation)
        self.stage.announce(happened, played, self._sound_in, scored=self._mode.scored)
        if self._terse:
            self.app.say(sentences(words, narration.terse_move(happened, game.position)))
        else:
            following = narration.following(self._as_seen)
            self.app.say(sentences(words, narration.told(happened), following))
        self.app.redraw()

    def jump(self, game: Game) -> None:
        """Show a game with no sound or words."""
        self.game = game

    def deal(self) -> None:
        """Deal the cards out, and the strip's tiles too in a game that starts face up."""
        self.stage.motion.deal(self.game.position, self.layout, self.look, self.app.now)
        self.app.sounds.play("deal")
        if (seconds := self.look.seconds(_SPREAD_AFTER)) and not has_unseen_cards(
            self.game.position
        ):
            self.strip.spread_at = self.app.now + seconds
            self._sound_in(seconds, "spread")

    def tell(self, note: Note, advice: CardTags | None = None) -> None:
        """Show and speak a note, and pin any tags to the cards."""
        self.note, self.advice = note, advice
        self.app.say(sentences(note.title, note.text, note.footnote))

    def shake(self, pile: str) -> None:
        """Shake a pile's top card, to show that it cannot be played."""
        self.app.sounds.play("refuse")
        if pile and (card := top_card(self.game.position, pile)):
            self.stage.motion.shake(card, self.look, self.app.now)

    def _sound_in(self, seconds: float, name: str) -> None:
        self.scheduler.after(seconds, partial(self.app.sounds.play, name))

    def following(self) -> Box:
        """Draw the lane of coming ranks, or else the next rank and its sum."""
        look, layout, position = self.look, self.layout, self.game.position
        if self._mode.explains_sums:
            return panels.next_rank(look, layout, position)
        return tiles.lane(look, self.strip.lane_area(layout), position)[0]

    def build(self, words: Box, toolbar: Box) -> Box:
        """Draw the whole table, with these words round it and this toolbar."""
        look, layout, position = self.look, self.layout, self.game.position
        advice, strip = None if self.carrying else self.advice, NOTHING
        pointed = self.tile_pointed() or self.strip.focused(self._focus, position)
        if look.settings.seen_cards:
            box = self.strip.build(layout, position, pointed, self.note.cards if self.note else ())
            strip = group([(0, 0, box), *self.strip.controls(layout, position, self._focus)])
        flying = self.strip.spread_at is not None
        passes = 0 if "passes" in self.hidden else self.game.passes
        dots = position._replace(reserves=()) if "dots" in self.hidden else position
        another = isinstance(pointed, Card) and pointed != position.refill  # would be taken
        warns = self.playable and self.previews and not (self.carrying or another)
        blocks = all(card.rank != KING for card in self.also_fit)
        layers = [
            words,
            self.stage.dial(layout, dots),
            piles.under_cards(look, layout, position, self.playable, self.numbered, passes, blocks),
            group(self._pile_controls()),
            NOTHING if flying else strip,
            toolbar,
            group([(*self.stage.shake, group(self._cards()))]),
            piles.king_warnings(look, layout, self._as_seen, advice) if warns else NOTHING,
            piles.pointers(look, layout, position, advice) if advice else NOTHING,
            strip if flying else NOTHING,
            self._preview(),
            group(self.stage.effects(layout)),
        ]
        return group((0, 0, layer) for layer in layers)

    def highlights(self) -> list[Mark]:
        """Return the marks that go over the table: a dragged card, or the hover and the focus.

        A pile gets neither here, since its card lifts and its ring is drawn under flying cards.
        """
        look, scene = self.look, self._scene
        if grip := self.carrying:  # apart from the view, which can then stand still
            pose = grip.pose(self.layout)
            return flatten(group(motion.card_boxes(look, self.layout.card, grip.card, pose))).marks
        under = scene.view.target_at(self.app.pointer) if self.app.pointer else None
        marks = [] if under and under.control.key in _OWN_RING else scene.sheen()
        if look.device != "mouse" and scene.focused and scene.focus not in _OWN_RING:
            marks += focus.show(look, scene.focused)
        return marks

    @property
    def carrying(self) -> Grip | None:
        return self.grip if self.grip and self.grip.dragging else None

    def let_go(self) -> None:
        """Cancel a drag, and send its card home."""
        grip, self.grip = self.carrying, None
        if grip:
            self.stage.motion.drop(grip.card, grip.pose(self.layout), self.look, self.app.now)

    def pile_pointed(self) -> str | None:
        if self.app.pointer and self.playable and self.app.scene is self._scene:
            return self.layout.pile_at(self.app.pointer, self.game.position)
        return None

    def tile_pointed(self) -> Pointed:
        """Return the tile, or the rank of the dial or the lane, that is under the pointer."""
        free = self.look.settings.seen_cards and self.app.scene is self._scene and not self.grip
        point = self.app.pointer if free else None
        return point and self.strip.at(point, self.layout, self.game.position)

    @property
    def _focus(self) -> str | None:
        """The control that keys or a gamepad are on."""
        return (
            self._scene.focus
            if self.look.device != "mouse" and self.app.scene is self._scene
            else None
        )

    def _pile_controls(self) -> Iterator[Placed]:
        layout, position = self.layout, self.game.position
        spoken = narration.terse_pile if self._terse else narration.pile
        for pile in PILES if self.playable else "":
            x, y, width, height = layout.area(layout.centre(pile, position))
            says = spoken(self._as_seen, pile) if self.look.settings.speech else ""
            control = Control(pile, says, partial(self._take, pile), round(width * CORNER))
            yield x, y, Box(width, height, control=control)
            if pile == self._focus:
                yield focus.ring(self.look, pygame.Rect(x, y, width, height), control.radius)

    def _cards(self) -> Iterator[Placed]:
        look, layout, position, grip = self.look, self.layout, self.game.position, self.carrying
        pointed = None if grip else self.pile_pointed()
        raised = top_card(position, pointed) if pointed else None
        if raised and raised.rank == KING and pointed != STOCK:
            raised = None
        fits = fitting(position) if look.settings.highlight and self.playable else ""
        outlines = {top_card(position, pile): look.theme.gold for pile in fits}
        outlines |= dict.fromkeys(self.also_fit, look.theme.gold)
        if grip and grip.over_foundation(layout):
            outlines[position.foundation[-1]] = look.theme.gold
        if self.advice:
            outlines[top_card(position, piles.pile_of(self.advice.move))] = look.theme.mint
        return self.stage.cards(layout, position, outlines, raised, grip.card if grip else None)

    def _preview(self) -> Box:
        advised = self.advice and self.advice.move == self._focus  # the note has said it already
        position = self.game.position
        pile = self.pile_pointed() or (None if advised else self._focus)
        if self.carrying or not self.previews:
            return NOTHING
        plays = fitting(position).lstrip(WASTE)
        if pile and pile in plays and position.refill:
            return piles.preview(self.look, self.layout, self._as_seen, pile)
        return NOTHING
