"""The arcade's livelier stage: cards that bounce, sparks, flying points and a King's jolt."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from game.arcade.run import REFUSAL_COST
from game.arcade.screens import instruments
from game.arcade.words import gain
from game.engine import events
from game.engine.cards import Card
from game.engine.rules import Position
from game.i18n.message import _
from game.ui.art.look import Look
from game.ui.art.shapes import around
from game.ui.art.theme import FLIGHT, Colour
from game.ui.drawing.timing import ease_both, ease_out, mix, overshoot, progress
from game.ui.scene import Host
from game.ui.table.effects import Effect, points_pill
from game.ui.table.layout import Layout
from game.ui.table.motion import Motion, poses
from game.ui.table.stage import Stage
from game.ui.widgets import basics
from game.ui.widgets.box import Box, Placed, centred, faded, group, scaled

POINTS_TIME = 0.75
_SPARK_TIME, _JOLT_TIME, _COST_TIME = 0.55, 0.3, 0.9
_DEAL_DELAY = 0.04
_POP = 0.42  # the share of their time that points stay by the card
_SPARKS_A_PLAY, _MOST_SPARKS, _MOST_BURSTS = 4, 20, 3
_GOLDEN = 0.618  # spreads any number of sparks evenly
_RISE = 0.7  # the share of its flight in which a play's points reach the header


class _EndingMotion(Motion):
    def deal(self, position: Position, layout: Layout, look: Look, now: float) -> None:
        """Send out only the reserves, since the foundation is already built."""
        self._layout, self._rest = layout, poses(position, layout, None)
        x, y = layout.stock
        for turn, card in enumerate(filter(None, position.reserves)):
            start = self._rest[card]._replace(x=x, y=y, face=0, blocked=False)
            self._fly(card, start, now + look.seconds(turn * _DEAL_DELAY), look)


class RunStage(Stage):
    """Animates a table at which each play pays `pays` per cent of its points."""

    bounce = 1.0

    def __init__(self, app: Host, position: Position, pays: int) -> None:
        super().__init__(app, position)
        self.motion = _EndingMotion(self.bounce)
        self._pays, self._jolted = pays, -math.inf
        self._sparks: list[Effect] = []

    def dial(self, layout: Layout, position: Position) -> Box:
        """Draw the dial over the sparks, so that they never hide a rank."""
        self._sparks = self.unfinished(self._sparks)[-_MOST_BURSTS:]
        return group([*self.drawn(self._sparks, layout), (0, 0, super().dial(layout, position))])

    def scored(self, played: events.Played, count: int) -> None:
        landing = self._app.look.seconds(FLIGHT * 0.7)
        seconds = self._app.look.seconds(_SPARK_TIME)
        self._sparks.append(
            Effect(self._app.now + landing, seconds, partial(_sparks, played.chain, count))
        )
        self.add(0, POINTS_TIME, partial(_points, played.points * self._pays // 100, count))

    def blocked(self, reserve: str, landing: float) -> None:
        super().blocked(reserve, landing)
        self._jolted = self._app.now + landing

    def docked(self) -> None:
        self._effects = [effect for effect in self._effects if effect.draw is not _cost]
        self.add(0, _COST_TIME, _cost)

    def cards(
        self,
        layout: Layout,
        position: Position,
        outlines: Mapping[Card | None, Colour],
        raised: Card | None,
        carried: Card | None,
    ) -> Iterator[Placed]:
        """Place the cards, shaken by any jolt. Shaking the window would repaint it all."""
        t = progress(self._app.now, self._jolted, self._app.look.seconds(_JOLT_TIME))
        reach = layout.card * 0.05 * (1 - t) if t else 0
        dx, dy = round(reach * 0.5 * math.sin(t * 5 * math.pi)), round(reach * math.cos(t * 19))
        if t < 1:
            self._app.keep_moving()
        for x, y, box in super().cards(layout, position, outlines, raised, carried):
            yield x + dx, y + dy, box


def _points(amount: int, nth: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Pop a play's points up under the foundation, then fly them round it to the total."""
    c, (x, y) = layout.card, layout.foundation
    pill = points_pill(look.words(gain(amount)), c * 0.27, look.theme.gold, look)
    popped, flown = min(1, t / _POP * 2), ease_both(max(0, (t - _POP) / (1 - _POP)))
    from_x, from_y = x + (0.12 if nth % 2 else -0.12) * c, y + 0.74 * c + 0.6 * pill.height
    to_x, to_y = instruments.score_at(look, layout)
    size = round(overshoot(popped) * mix(1, 0.55, flown) * 12) / 12  # in steps that can be cached
    # It rises beside the clock and then runs along the header, so as not to be read as seconds.
    clock_x = instruments.areas(look, layout).clock[0]
    lane = max(clock_x - pill.width * 0.4, x + 0.55 * c + pill.width / 2) if clock_x > x else to_x
    risen, along = min(1, flown / _RISE), max(0, (flown - _RISE) / (1 - _RISE))
    aside = ease_out(min(1, 2 * risen))  # clear of the card before it has risen far
    at = mix(mix(from_x, lane, aside), to_x, along), mix(from_y, to_y, risen**3)
    yield centred(faded(scaled(pill, max(0.3, size)), (1 - t) * 10), *at)


def _sparks(chain: int, nth: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Throw sparks from the foundation: more, larger and further as the chain grows."""
    c, theme, heat = layout.card, look.theme, min(chain, 5) / 5
    for ray in range(min(_SPARKS_A_PLAY * chain, _MOST_SPARKS)):
        colour = (theme.gold, theme.gold, theme.mint, theme.text)[ray % 4 if chain > 2 else 0]
        spark = basics.symbol("spark", round(c * (0.16, 0.24, 0.32)[ray % min(chain, 3)]), colour)
        reach = 0.62 + ease_out(t) * (0.4 + 0.85 * heat) * (0.6 + 0.2 * (ray % 3))
        x, y = around(layout.foundation, reach * c, (ray + nth) * _GOLDEN)
        yield centred(faded(spark, (1 - t) * 2), x, y + t * t * c * 0.15)


def _cost(look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    x, y, _width, height = instruments.areas(look, layout).clock
    text = look.words(_("−{seconds} s", seconds=REFUSAL_COST))
    pill = points_pill(text, max(height * 0.3, layout.card * 0.22), look.theme.warning, look)
    yield centred(faded(pill, (1 - t) * 3), x, y + height * (0.25 + 0.45 * ease_out(t)))
