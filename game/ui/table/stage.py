"""Animates everything on the table that moves: the cards, the dial and the flourishes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from game.engine import events
from game.engine.cards import Card
from game.engine.rules import RESERVES, Position
from game.engine.score import CHAIN_POINTS
from game.ui.art.theme import DIAL_TURN, FLIGHT, Colour
from game.ui.drawing.timing import Glide, progress
from game.ui.scene import Host
from game.ui.table import effects, motion, piles
from game.ui.table.dial import dial, turn_of
from game.ui.table.effects import Effect
from game.ui.table.layout import Layout
from game.ui.widgets.arrange import centred
from game.ui.widgets.box import Box, Placed

SoundIn = Callable[[float, str], object]  # after that many seconds


class Stage:
    """Holds the table's animations. Whatever it draws in motion also asks for another frame."""

    bounce = motion.GENTLY

    def __init__(self, app: Host, position: Position) -> None:
        self._app = app
        self.motion = motion.Motion(self.bounce)
        self.shake = 0, 0  # pixels by which all the cards are out of place
        self._dial = Glide(turn_of(position), turn_of(position))
        self._effects: list[Effect] = []

    def announce(
        self,
        happened: Iterable[events.Event],
        count: int,
        sound_in: SoundIn,
        scored: bool = True,
    ) -> None:
        """Give each event its sound and flourish. `count` is the cards on the foundation."""
        look, sounds = self._app.look, self._app.sounds
        for event in happened:
            match event:
                case events.Drew():
                    sounds.play("draw")
                case events.Redealt():
                    sounds.play("redeal")
                case events.Played(_, chain):
                    sounds.play(f"play{min(chain, len(CHAIN_POINTS))}")
                    if scored:
                        self.scored(event, count)
                case events.Lapped() if scored:
                    self.lapped(sound_in)
                case events.Refilled(reserve):
                    landing = look.seconds(motion.REFILL_DELAY + FLIGHT * 0.8)
                    sound_in(landing, "king" if event.blocked else "refill")
                    if event.blocked:
                        thud = partial(effects.thud, RESERVES.index(reserve))
                        self.add(landing, effects.THUD_TIME, thud)

    def scored(self, played: events.Played, count: int) -> None:
        """Show a play's points beside the foundation."""
        self.add(0, effects.POINTS_TIME, partial(effects.points, played.points, count))

    def lapped(self, sound_in: SoundIn) -> None:
        sound_in(self._app.look.seconds(FLIGHT / 2), "lap")
        self.add(0, effects.LAP_TIME, effects.lap)

    def dial(self, layout: Layout, position: Position) -> Box:
        """Draw the dial, on its way round to this position's rank."""
        look, now = self._app.look, self._app.now
        self._dial = self._dial.toward(turn_of(position), now, look.seconds(DIAL_TURN))
        if (turn := self._dial.at(now)) != self._dial.end:
            self._app.keep_moving()
        return dial(look, layout, position, turn)

    def cards(
        self,
        layout: Layout,
        position: Position,
        outlines: Mapping[Card | None, Colour],
        raised: Card | None,
        carried: Card | None,
    ) -> Iterator[Placed]:
        """Place each card where it is now, on its way to where this position has it."""
        look, now = self._app.look, self._app.now
        self.motion.aim(motion.poses(position, layout, raised), layout, look, now)
        poses = self.motion.now(now)
        if self.motion.moving:
            self._app.keep_moving()
        if carried:
            del poses[carried]
        for card, pose in motion.in_sight(poses):
            *shadow, face = motion.card_boxes(look, layout.card, card, pose)
            yield from shadow
            if card in outlines and pose.height < 0.3 and not pose.angle and pose.face in (0, 1):
                yield centred(piles.outline(look, layout.card, outlines[card]), pose.x, pose.y)
            yield face

    def effects(self, layout: Layout) -> Iterator[Placed]:
        """Place the flourishes that are still going, and forget the rest."""
        self._effects = self.unfinished(self._effects)
        return self.drawn(self._effects, layout)

    def unfinished(self, some: list[Effect]) -> list[Effect]:
        return [each for each in some if progress(self._app.now, each.began, each.seconds) < 1]

    def drawn(self, some: list[Effect], layout: Layout) -> Iterator[Placed]:
        """Place each of these flourishes as it looks now."""
        now = self._app.now
        for began, seconds, draw in some:
            self._app.keep_moving()
            if now > began:
                yield from draw(self._app.look, layout, progress(now, began, seconds))

    def add(self, delay: float, seconds: float, draw: Callable[..., Iterator[Placed]]) -> None:
        """Start a flourish after `delay`, to last for `seconds`."""
        self._effects.append(Effect(self._app.now + delay, self._app.look.seconds(seconds), draw))
