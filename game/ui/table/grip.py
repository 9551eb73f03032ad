"""Follows the card under a pressed pointer, which may turn out to be a click or a drag."""

import math
from typing import NamedTuple

from game.engine.cards import Card
from game.ui.table.layout import DIAL_RADIUS, Layout, Point
from game.ui.table.motion import Pose, carried

_SLIP = 0.18  # of a card's width: a hurried click moves this far without being a drag


class Grip(NamedTuple):
    """A card that the pointer has pressed on, and where the pointer has gone since."""

    pile: str
    card: Card
    home: Point
    pressed: Point
    at: Point
    dragging: bool = False

    def moved(self, to: Point, layout: Layout) -> "Grip":
        """Follow the pointer. The press becomes a drag once it has gone far enough."""
        far = math.dist(to, self.pressed) > _SLIP * layout.card
        return self._replace(at=to, dragging=self.dragging or far)

    def pose(self, layout: Layout) -> Pose:
        x, y = (self.home[i] + self.at[i] - self.pressed[i] for i in (0, 1))
        return carried(layout, x, y)

    def over_foundation(self, layout: Layout) -> bool:
        """Say whether a drop would play the card: it or the pointer is anywhere on the dial."""
        points = (self.pose(layout)[:2], self.at)
        return any(math.dist(p, layout.foundation) < DIAL_RADIUS * layout.card for p in points)
