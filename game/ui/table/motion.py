"""Moves each card towards its pose, the place and attitude that the position gives it."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import KING, Card
from game.engine.rules import RESERVES, Position
from game.ui.art.look import Look
from game.ui.art.theme import FLIGHT, HOVER_TIME
from game.ui.drawing.timing import ease_out, mix, progress
from game.ui.table.layout import FANNED, Layout
from game.ui.widgets import basics
from game.ui.widgets.arrange import centred
from game.ui.widgets.box import Placed, warped

REFILL_DELAY = 0.07  # the played card is seen to leave first
_DEAL_DELAY = 0.06
_RIFFLE, _LONGEST_RIFFLE = 0.035, 0.3
_WASTE, _HELD, _PLAYED = 100, 200, 300  # the order of each pile's first card
_LAYER = 12  # cards to each visible step in the stock's thickness
_HOVER_RISE = 0.06
_SHAKE_TIME = 0.32
_IN_THE_AIR = 1000
GENTLY = 0.3  # a bounce with no wobble
_TOUCHES_DOWN, _SETTLES = 0.6, 1.1  # as shares of the flight's time
_SQUASH = 0.15  # a share of its size
_WOBBLE, _WOBBLE_STEP = 7, 2.5  # degrees


class Pose(NamedTuple):
    """Where a card is at one moment, which way up, and how it is lifted and turned."""

    x: float
    y: float
    face: float  # 0 is face down, 1 face up
    order: int  # higher is drawn later
    height: float = 0  # off the table, from 0 to 1
    angle: float = 0
    blocked: bool = False
    squash: float = 0  # wider and shorter by this share, as it lands


class Flight(NamedTuple):
    """One card's movement from one pose to another."""

    start: Pose
    end: Pose
    began: float
    seconds: float
    arc: float = 0  # in pixels; 0 for a card that only shifts
    shake: float = 0
    bounce: float = 0  # from 0 to 1: how hard it lands

    def over(self, now: float) -> bool:
        return (
            self._landing(now) == 1 if self.bounce else progress(now, self.began, self.seconds) == 1
        )

    def _landing(self, now: float) -> float:
        return progress(now, self.began + self.seconds * _TOUCHES_DOWN, self.seconds * _SETTLES)

    def pose(self, now: float) -> Pose:
        pose, t = self._flying(now), self._landing(now)
        if not (self.bounce and 0 < t < 1 and pose.face == 1):
            return pose
        force = self.bounce * (1 - t) ** 2
        # In steps, so that the faint end of a bounce needs no new pictures.
        squash = round(_SQUASH * force * math.sin(t * 3 * math.pi) * 50) / 50
        wobble = round(_WOBBLE * force * math.sin(t * 4 * math.pi) / _WOBBLE_STEP) * _WOBBLE_STEP
        lean = math.copysign(1, self.start.x - self.end.x) if self.bounce > GENTLY else 0
        return pose._replace(
            squash=squash, angle=pose.angle + wobble * lean, blocked=self.end.blocked
        )

    def _flying(self, now: float) -> Pose:
        t = progress(now, self.began, self.seconds)
        if t in (0, 1):
            return self.end if t else self.start
        a, b, eased = self.start, self.end, ease_out(t)
        rise = math.sin(math.pi * eased) if self.arc else 0
        return Pose(
            mix(a.x, b.x, eased) + self.shake * math.sin(t * 3 * math.tau) * (1 - t),
            mix(a.y, b.y, eased) - self.arc * rise,
            mix(a.face, b.face, min(1, t * 1.5)),
            b.order + (_IN_THE_AIR if self.arc else 0),
            max(rise, mix(a.height, b.height, eased)),
            mix(a.angle, b.angle, eased),
            a.blocked and b.blocked,
        )


@lru_cache(maxsize=4)
def poses(position: Position, layout: Layout, raised: Card | None) -> Mapping[Card, Pose]:
    """Return the pose in which each card rests. `raised` is the one under the pointer."""
    rest: dict[Card, Pose] = {}
    step = max(1, round(layout.card * 0.012))
    for order, card in enumerate(reversed(position.stock)):
        depth = (len(position.stock) - 1) // _LAYER - order // _LAYER
        rest[card] = Pose(layout.stock[0], layout.stock[1] + depth * step, 0, order)
    buried = max(0, len(position.waste) - FANNED)
    for order, card in enumerate(position.waste):
        rest[card] = Pose(*layout.fan(max(0, order - buried)), 1, _WASTE + order)
    for held, point in zip(position.reserves, layout.reserves, strict=True):
        if held:
            rest[held] = Pose(*point, 1, _HELD, blocked=held.rank == KING and not position.won)
    for order, card in enumerate(position.foundation):
        rest[card] = Pose(*layout.foundation, 1, _PLAYED + order)
    if raised:
        rise = round(layout.card * _HOVER_RISE)
        rest[raised] = rest[raised]._replace(y=rest[raised].y - rise, height=0.25)
    return rest


class Motion:
    """Keeps every card's resting pose, and the flights of those that have not reached it."""

    def __init__(self, bounce: float = 0) -> None:
        self._bounce = bounce
        self._layout: Layout | None = None
        self._rest: Mapping[Card, Pose] = {}
        self._flights: dict[Card, Flight] = {}

    def deal(self, position: Position, layout: Layout, look: Look, now: float) -> None:
        """Send the reserves out from the stock, and then the foundation if it is one card."""
        self._layout, self._rest = layout, poses(position, layout, None)
        top, first = self._rest[position.stock[0]], position.foundation
        for turn, card in enumerate(filter(None, (*position.reserves, *first * (len(first) == 1)))):
            start = top._replace(order=top.order + len(RESERVES) + 1 - turn)
            self._fly(card, start, now + look.seconds(turn * _DEAL_DELAY), look)

    def aim(self, rest: Mapping[Card, Pose], layout: Layout, look: Look, now: float) -> None:
        """Head for these poses, from wherever each card is now."""
        if rest is self._rest:
            return
        before, self._rest = self._rest, rest
        shifted, self._layout = self._layout if layout != self._layout else None, layout
        if not before or (shifted and shifted.footer != layout.footer):  # the window has changed
            self._flights.clear()
            return
        drawn = [c for c, end in rest.items() if end.face > before[c].face and end.order < _HELD]
        for card, end in rest.items():
            if shifted and end.order == before[card].order:  # only the strip has grown or shrunk
                if flight := self._flights.get(card):
                    self._flights[card] = flight._replace(end=end)
            elif end != before[card]:
                flight = self._flights.get(card)
                refill = end[:2] in layout.reserves and before[card].order < end.order
                wait = REFILL_DELAY if refill and not flight else 0
                if card in drawn:  # several at once go over one after another
                    wait = drawn.index(card) * min(_RIFFLE, _LONGEST_RIFFLE / len(drawn))
                began = now + look.seconds(wait)
                self._fly(card, flight.pose(now) if flight else before[card], began, look)

    def drop(self, card: Card, pose: Pose, look: Look, now: float) -> None:
        """Send a dragged card home from the pose in which it was let go."""
        if self._layout:
            self._fly(card, pose, now, look)

    def shake(self, card: Card, look: Look, now: float) -> None:
        if self._layout and card not in self._flights:
            rest, seconds = self._rest[card], look.seconds(_SHAKE_TIME)
            self._flights[card] = Flight(rest, rest, now, seconds, shake=self._layout.card * 0.07)

    def now(self, now: float) -> dict[Card, Pose]:
        """Return every card's pose at this time."""
        self._flights = {card: each for card, each in self._flights.items() if not each.over(now)}
        return {**self._rest, **{card: flight.pose(now) for card, flight in self._flights.items()}}

    @property
    def moving(self) -> bool:
        return bool(self._flights)

    def _fly(self, card: Card, start: Pose, began: float, look: Look) -> None:
        assert self._layout is not None
        end, width = self._rest[card], self._layout.card
        distance = math.hypot(end.x - start.x, end.y - start.y)
        if distance > width * 0.6 or start.order >= _IN_THE_AIR or start.face != end.face:
            arc = max(1, min(distance * 0.14, width * 0.45))
            # Draws come too thick and fast to bounce, and only played cards do at a calm table.
            lands = end.order >= (_HELD if self._bounce > GENTLY else _PLAYED)
            seconds, bounce = look.seconds(FLIGHT * 1.3), self._bounce * lands
            self._flights[card] = Flight(start, end, began, seconds, arc, bounce=bounce)
        else:
            seconds = HOVER_TIME if distance < width * 0.1 else FLIGHT
            self._flights[card] = Flight(start, end, began, look.seconds(seconds))


def carried(layout: Layout, x: float, y: float) -> Pose:
    """Return a dragged card's pose. It leans toward the foundation, in steps that can be cached."""
    lean = max(-3, min(3, round((x - layout.foundation[0]) / layout.card * 1.3)))
    return Pose(x, y, 1, 2 * _IN_THE_AIR, 1, lean * 2.5 or 1.5)


def in_sight(cards: Mapping[Card, Pose]) -> list[tuple[Card, Pose]]:
    """List the cards from the bottom up, without those that another covers exactly."""
    ordered = sorted(cards.items(), key=lambda item: item[1].order)
    tops = {
        (pose.x, pose.y, pose.face, pose.squash, pose.angle): (card, pose) for card, pose in ordered
    }
    return sorted(tops.values(), key=lambda item: item[1].order)


@lru_cache(maxsize=64)
def card_boxes(look: Look, width: int, card: Card, pose: Pose) -> tuple[Placed, ...]:
    """Place a card's shadow and then the card, in this pose."""
    return tuple(_card_boxes(look, width, card, pose))


def _card_boxes(look: Look, width: int, card: Card, pose: Pose) -> Iterator[Placed]:
    box = basics.card(look, card if pose.face > 0.5 else None, width, pose.blocked)
    shadow = basics.card_shadow(width, pose.height > 0.5)
    if 0 < pose.face < 1:
        edge_on = abs(math.cos(math.pi * pose.face))
        box = warped(box, round(box.width * edge_on), round(box.height * (1.08 - 0.08 * edge_on)))
    else:
        size = round(box.width * (1 + pose.squash)), round(box.height * (1 - pose.squash))
        box = warped(box, *size, round(pose.angle * 2) / 2)
        yield centred(shadow, pose.x, pose.y + width * (0.02 + 0.1 * pose.height))
    yield centred(box, pose.x, pose.y)
