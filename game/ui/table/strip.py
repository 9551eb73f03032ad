"""The strip: the waste and the stock in the order of drawing, as tiles to plan by and to take.

It never shows more than a good memory would.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import pygame

from game.engine.cards import CYCLE, Card
from game.engine.names import a_rank
from game.engine.rules import PASSES, REDEAL, Position
from game.i18n.message import _, sentences
from game.modes.mode import Mode
from game.ui.art.theme import CAPTION, RADIUS, M, S
from game.ui.drawing.timing import progress
from game.ui.scene import Host
from game.ui.table import dial, narration, seen_words, tiles
from game.ui.table.effects import SPREAD_TIME, spreading_tiles
from game.ui.table.layout import Layout, Point
from game.ui.widgets import basics, focus
from game.ui.widgets.arrange import group, within
from game.ui.widgets.box import Area, Box, Control, Placed

STRIP, DIAL = "strip", "dial"
Pointed = Card | int | None  # a tile, or a rank on the dial or the lane


class Strip:
    """Draws the strip and keeps its focus. It calls `choose` with a tile that the player picks."""

    def __init__(self, app: Host, mode: Mode, choose: Callable[[Card], object]) -> None:
        self._app, self._mode, self._choose = app, mode, choose
        self.foresee: Callable[[Card], str] = lambda _card: ""  # more words on taking a tile
        self.lane_area: Callable[[Layout], Area] = lambda layout: layout.next
        self.spread_at: float | None = None  # when the tiles start to fly out from the stock
        # Where keys and a gamepad are, on the strip and on the dial.
        self._marked: tuple[Position, Card] | None = None
        self._rank: int | None = None

    def offers(self, position: Position) -> Mapping[Card, str]:
        """Return the moves that take each lit tile."""
        return self._mode.takes(position)

    def slots(self, layout: Layout, position: Position) -> tiles.Slots:
        start = self._mode.start
        if len(position.foundation) < len(start.foundation):  # a replay has gone further back
            start = self._mode.game.positions[0]
        return tiles.slots(self._app.look, layout.strip, start.waste + start.stock)

    def at(self, point: Point, layout: Layout, position: Position) -> Pointed:
        """Return the tile or the rank under a point. A tile that has been taken still counts."""
        look, where = self._app.look, self.slots(layout, position)
        if not pygame.Rect(layout.strip).collidepoint(point):
            area = self.lane_area(layout)
            lane = {} if self._mode.explains_sums else tiles.lane(look, area, position)[1]
            ranks = (rank for rank, rect in lane.items() if rect.collidepoint(point))
            return next(ranks, None) or dial.rank_at(layout, position, point)
        reach = look.px(S)  # so that the cracks between tiles count
        near = (c for c in where.spots if where.rect(c).inflate(reach, reach).collidepoint(point))
        return min(near, key=lambda card: math.dist(where.spots[card], point), default=None)

    def marked(self, position: Position) -> Card | None:
        """Return the tile that the keys are on: at first, the nearest that is lit."""
        if self._marked and self._marked[0] == position:
            return self._marked[1]
        offers = self.offers(position)
        nearest = min(offers, key=lambda card: len(offers[card]), default=None)
        return nearest or next(iter(position.waste[-1:] + position.stock), None)

    def mark(self, position: Position, card: Card) -> None:
        self._marked = position, card

    def focused(self, control: str | None, position: Position) -> Pointed:
        """Return the tile or the rank that the keys are on, if `control` is the strip or dial."""
        if control == DIAL:
            return self._rank or position.needed
        return self.marked(position) if control == STRIP else None

    def controls(self, layout: Layout, position: Position, control: str | None) -> Iterator[Placed]:
        """Place the controls by which the strip and the dial take the focus."""
        look, tile = self._app.look, self.marked(position)
        if tile is None:
            return
        speaks, (x, y, width, height) = look.settings.speech, layout.strip
        says = sentences(narration.strip(position), self.about(position, tile)) if speaks else ""
        step = partial(self.step, position)
        strip = Control(STRIP, says, partial(self._choose, tile), look.px(RADIUS), step)
        yield x, y, Box(width, height, control=strip)
        rank = self._rank or position.needed
        says = sentences(_("The dial."), self._count(position, rank)) if speaks else ""
        turn = Control(DIAL, says, adjust=partial(self._step_rank, position, rank))
        x, y, width, height = layout.area(layout.foundation)
        yield x, y, Box(width, height, control=turn)
        if control == DIAL:
            disc = dial.rank_area(layout, position, rank)
            yield focus.ring(look, disc, disc.width // 2)

    def build(
        self, layout: Layout, position: Position, pointed: Pointed, ringed: tuple[Card, ...]
    ) -> Box:
        """Draw the strip, with rings round the `ringed` cards and whatever is pointed at."""
        look, area, known = self._app.look, layout.strip, self._mode.known(position)
        where = self.slots(layout, position)
        words, colour = self._usual_words(position), look.theme.muted
        if isinstance(pointed, Card):
            words, colour = self.about(position, pointed), look.theme.text
            colour = (
                look.theme.warning if REDEAL in self.offers(position).get(pointed, "") else colour
            )
            ringed += (pointed,)
        elif pointed:
            words, colour = self._count(position, pointed), look.theme.text
            ringed = tuple(card for card in known if card.rank == pointed)
        boxes = tiles.faces(look, where.size, position, known, tuple(self.offers(position)))
        t = progress(self._app.now, self.spread_at or 0, look.seconds(SPREAD_TIME))
        if self.spread_at is not None and t < 1:
            self._app.keep_moving()
            shown = spreading_tiles(layout, where, boxes, t)
        else:
            self.spread_at, shown = None, tiles.tiles(look, where, position, boxes, ringed)
        high = tiles.words_height(look)
        line = (area[0], area[1] + area[3] - high - look.px(2), area[2], high)
        said = within(basics.label(look, words, CAPTION, colour, area[2] - look.px(M)), line)
        plate = basics.plate(look, *area[2:], look.theme.panel)
        return group([(*area[:2], plate), said, (0, 0, shown)])

    def about(self, position: Position, card: Card) -> str:
        """Say what choosing a tile would do, or else where its card lies."""
        if card not in position.waste + position.stock:
            can = self._mode.before_taking(card) is not None
            return seen_words.taken(card.rank, can)
        if not (moves := self.offers(position).get(card)):
            return narration.tile(position, card, self._mode.known(position))
        return sentences(seen_words.take(position, card, moves), self.foresee(card))

    def step(self, position: Position, step: int) -> None:
        """Move the mark to the next lit tile, or for a listener to the very next one."""
        if (tile := self.marked(position)) is None:
            return
        cards, offers = position.waste + position.stock, self.offers(position)
        seen = len(self._mode.known(position)) == len(cards)
        if offers and seen and not self._app.look.settings.speech:
            cards = tuple(card for card in cards if card in offers or card == tile)
        self.mark(position, tile := cards[(cards.index(tile) + step) % len(cards)])
        self._app.say(self.about(position, tile))

    def _usual_words(self, position: Position) -> str:
        if len(self._mode.known(position)) < len(position.waste + position.stock):
            return _("The cards that you draw stay here, in order.")
        if self._mode.takes_moves and not self._mode.over and self.offers(position):
            if not position.holds(position.needed):
                return _(
                    "No reserve fits, so only {rank} can be taken.", rank=a_rank(position.needed)
                )
            if position.waste[1:] and position.pass_number < PASSES:
                return _(
                    "Choose a tile to take it. One that is buried in the waste costs a redeal."
                )
            return _("Choose a tile to take it. The cards before it go to the waste.")
        return _("The stock begins at the bar.") if position.stock else ""

    def _count(self, position: Position, rank: int) -> str:
        return narration.rank(position, rank, self._mode.known(position))

    def _step_rank(self, position: Position, rank: int, step: int) -> None:
        self._rank = CYCLE[(CYCLE.index(rank) + step) % len(CYCLE)]
        self._app.say(self._count(position, self._rank))
