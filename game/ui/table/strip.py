"""Shows the strip: the waste and the known stock in order, for the player to plan by.

It never shows more than a good memory would.
"""

import math
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.coach.planned_line import PlannedLine
from game.engine.cards import CYCLE, Card
from game.engine.rules import Position
from game.i18n.message import _, pgettext, sentences
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, FLIGHT, RADIUS, XS, M, S
from game.ui.drawing.timing import ease_out, mix, progress
from game.ui.scene import Host
from game.ui.table import dial, narration, seen_words, tiles
from game.ui.table.effects import SPREAD_TIME, spreading_tiles
from game.ui.table.layout import Layout, Point
from game.ui.table.planned import planned_tiles
from game.ui.table.tiles import Slots
from game.ui.widgets import basics, focus
from game.ui.widgets.basics import label
from game.ui.widgets.box import (
    END,
    MIDDLE,
    START,
    Area,
    Box,
    Control,
    Placed,
    centred,
    faded,
    group,
    over,
    row,
    within,
)

STRIP, DIAL = "strip", "dial"

Pointed = Card | int | None  # a tile, or a rank on the dial


class _Shift(NamedTuple):
    """The tiles on their way from one position's slots to the next's."""

    start: Slots
    before: Position
    began: float


class Strip:
    """Draws the strip and keeps its focus. It calls `choose` with a tile that the player picks."""

    def __init__(self, app: Host, choose: Callable[[Card], object]) -> None:
        self._app, self._choose = app, choose
        self.planned: PlannedLine | None = None
        self.tiles_ahead: int | None = None  # a scene sets it to hide the rest of the stock
        self.stops: tuple[Card, ...] = ()  # the only tiles that left and right go to, if any
        self.invite: Callable[[Card], str] | None = None  # says what choosing a tile would do
        self._spread_at: float | None = None
        self._shown: tuple[Area, Position, Slots] | None = None
        self._shift: _Shift | None = None
        # Where keys and a gamepad are, on the strip and on the dial.
        self._tile: Card | None = None
        self._rank: int | None = None

    def laid_for(self, position: Position) -> Position:
        """Return the position whose cards the strip has: a planned line's start, or this one."""
        return self.planned.start if self.planned else position

    def known(self, position: Position) -> tuple[Card, ...]:
        """Return the cards whose tiles are face up."""
        return tiles.known_cards(position, self.tiles_ahead)

    def spread(self, when: float) -> None:
        """Have the tiles fly out from the stock to their places, starting at this time."""
        self._spread_at = when

    @property
    def spreading(self) -> bool:
        return self._spread_at is not None

    def at(self, point: Point, layout: Layout, position: Position) -> Pointed:
        """Return the tile, or the dial's rank, under a point."""
        where = tiles.slots(self._app.look, layout.strip, self.laid_for(position))
        if not pygame.Rect(layout.strip).collidepoint(point):
            return dial.rank_at(layout, position, point)
        reach = self._app.look.px(XS)  # so that the cracks between tiles count
        near = (c for c in where.spots if where.rect(c).inflate(reach, reach).collidepoint(point))
        return min(near, key=lambda card: math.dist(where.spots[card], point), default=None)

    def focused(self, control: str | None, position: Position) -> Pointed:
        """Return the tile or the rank that the keys are on, if `control` is the strip or dial."""
        if control == DIAL:
            return self._rank or position.needed
        cards = position.waste + position.stock
        if control != STRIP or not cards:
            return None
        return self._tile if self._tile in cards else _starting_tile(position, self.tiles_ahead)

    def select(self, card: Card) -> None:
        self._tile = card

    def controls(self, layout: Layout, position: Position, control: str | None) -> Iterator[Placed]:
        """Place the controls by which the strip and the dial take the focus."""
        look, tile = self._app.look, self.focused(STRIP, position)
        if not isinstance(tile, Card):
            return
        speaks, (x, y, width, height) = look.settings.speech, layout.strip
        says = narration.strip(position, tile, self.tiles_ahead) if speaks else ""
        strip = Control(
            STRIP,
            says,
            lambda: self._choose(tile),
            look.px(RADIUS),
            lambda step: self._step_tile(position, tile, step),
        )
        yield x, y, Box(width, height, control=strip)
        rank = self._rank or position.needed
        says = sentences(_("The dial."), narration.rank(position, rank)) if speaks else ""
        turn = Control(DIAL, says, adjust=lambda step: self._step_rank(position, rank, step))
        x, y, width, height = layout.area(layout.foundation)
        yield x, y, Box(width, height, control=turn)
        if control == STRIP:
            where = tiles.slots(look, layout.strip, self.laid_for(position))
            yield focus.ring(look, where.rect(tile), look.px(XS))
        elif control == DIAL:
            disc = dial.rank_area(layout, position, rank)
            yield focus.ring(look, disc, disc.width // 2)

    def build(
        self, layout: Layout, position: Position, pointed: Pointed, lit: Collection[Card], aim: bool
    ) -> Box:
        """Draw the strip, with the `lit` cards raised.

        With `aim`, a stock tile can be drawn on to.
        """
        look, area = self._app.look, layout.strip
        words = ""
        if isinstance(pointed, Card):
            words = self.about(position, pointed)
            if self.invite:
                words = sentences(words, self.invite(pointed))
            elif aim and pointed in position.stock and pointed in self.known(position):
                words = sentences(words, _("Choose it to draw on to it."))
            if not self.invite or (pointed in self.stops and self._app.pointer):
                lit = (*lit, pointed)
        elif pointed:
            words = narration.rank(position, pointed)
            lit = tuple(card for card in self.known(position) if card.rank == pointed)
        if self.planned:
            wanted = self.planned.wanted if position == self.planned.end else None
            words = (
                seen_words.stops(wanted) if wanted and not (words and self._app.pointer) else words
            )
            shown = planned_tiles(look, area, self.planned, position, tuple(lit), aim)
        elif dealt := self._spread_so_far(layout, position):
            shown = dealt
        else:
            shown = self._tiles(area, position, tuple(lit))
        layers = [
            (area[0], area[1], basics.plate(look, *area[2:], look.theme.panel)),
            (0, 0, words_under(look, area, position, words, bool(self.planned))),
            (0, 0, shown),
        ]
        if pointed and not isinstance(pointed, Card):
            layers.append(dial.count(look, layout, position, pointed))
        return group(layers)

    def about(self, position: Position, card: Card) -> str:
        """Say where a tile's card lies, or which of the planned line's takes it was."""
        if self.planned and card not in position.waste + position.stock:
            return seen_words.taken(card.rank, self.planned.takes.index(card) + 1)
        return narration.tile(position, card, self.tiles_ahead)

    def _spread_so_far(self, layout: Layout, position: Position) -> Box | None:
        """Draw the tiles as they are dealt out, or return None when they are not."""
        if self._spread_at is None:
            return None
        look = self._app.look
        t = progress(self._app.now, self._spread_at, look.seconds(SPREAD_TIME))
        if t == 1:
            self._spread_at = None
            return None
        self._app.keep_moving()
        return spreading_tiles(look, layout, position, self.tiles_ahead, t)

    def _tiles(self, area: Area, position: Position, lit: tuple[Card, ...]) -> Box:
        look, now = self._app.look, self._app.now
        end = tiles.slots(look, area, position)
        if self._shown and self._shown[:2] != (area, position):
            same_place = self._shown[0] == area
            self._shift = _Shift(self._shown[2], self._shown[1], now) if same_place else None
        t = progress(now, self._shift.began, look.seconds(FLIGHT)) if self._shift else 1
        if self._shift is None or t == 1:
            self._shown, self._shift = (area, position, end), None
            return _at_rest(look, area, position, lit, self.tiles_ahead)
        self._app.keep_moving()
        start, eased = self._shift.start, ease_out(t)
        spots = {c: _between(start.spots.get(c, to), to, eased) for c, to in end.spots.items()}
        where = Slots(end.size, spots, _between(start.marker, end.marker, eased))
        self._shown = (area, position, where)
        parts = [(0, 0, tiles.tiles(look, position, where, lit, self.tiles_ahead))]
        for card, finish in tiles.finishes(look, self._shift.before, self.tiles_ahead).items():
            if card not in spots:  # it lifts out, after its card
                x, y = start.spots[card]
                box = faded(tiles.tile(look, start.size, card.rank, finish), 1 - t)
                parts.append(centred(box, x, y - eased * start.size[1]))
        return group(parts)

    def _step_tile(self, position: Position, tile: Card, step: int) -> None:
        cards = position.waste + position.stock
        if self.stops and not self._app.look.settings.speech:  # a listener must hear them all
            cards = tuple(card for card in cards if card in self.stops or card == tile)
        self._tile = cards[(cards.index(tile) + step) % len(cards)]
        invitation = self.invite(self._tile) if self.invite else ""
        self._app.say(sentences(self.about(position, self._tile), invitation))

    def _step_rank(self, position: Position, rank: int, step: int) -> None:
        self._rank = CYCLE[(CYCLE.index(rank) + step) % len(CYCLE)]
        self._app.say(narration.rank(position, self._rank))


@lru_cache(maxsize=2)
def words_under(
    look: Look, area: Area, position: Position, words: str = "", planned: bool = False
) -> Box:
    """Show `words` under the strip, or with none, as much of its legend as there is room for."""
    theme, margin, high = look.theme, look.px(S + XS), look.em(CAPTION.size * 1.2)
    line = (area[0] + margin, area[1] + area[3] - high - look.px(XS), area[2] - 2 * margin, high)
    if words:
        return group([within(label(look, words, CAPTION, theme.text, line[2]), line)])
    names = (_("First rank you lack"), _("Second you lack"))
    gaps = zip(tiles.shown_gaps(position), tiles.gap_finishes(look), names, strict=False)
    signs = [(tiles.tile(look, (high, high), rank, finish), name) for rank, finish, name in gaps]
    if planned:
        pill = basics.rounded(high * 4 // 3, high, high // 2, theme.mint)
        signs.insert(0, (over(pill, label(look, "1", CAPTION, theme.ink)), _("Order of takes")))
    elif tiles.chain_reach(position):
        signs.insert(0, (basics.rounded(high, look.px(2.4), 0, theme.mint), _("Your chain")))
    room = line[2] / max(1, len(signs)) - high - look.px(M + S)
    keys = (
        row([sign, label(look, name, CAPTION, room=room)], look.px(XS + 1)) for sign, name in signs
    )
    key = row(keys, look.px(M))
    parts = [within(key, line, MIDDLE)]
    for ends in (
        (_("Waste, top card last"), _("Stock, in the order it will come")),
        (pgettext("on the strip", "Waste"), pgettext("on the strip", "Stock")),
    ):
        waste, stock = (label(look, text, CAPTION, theme.muted) for text in ends)
        if 2 * (max(waste.width, stock.width) + look.px(M)) + key.width <= line[2]:
            parts += [within(waste, line, START)] if position.waste else []
            parts += [within(stock, line, END)] if position.stock else []
            break
    return group(parts)


@lru_cache(maxsize=2)
def _at_rest(
    look: Look, area: Area, position: Position, lit: tuple[Card, ...], ahead: int | None
) -> Box:
    return tiles.tiles(look, position, tiles.slots(look, area, position), lit, ahead)


@lru_cache(maxsize=2)
def _starting_tile(position: Position, ahead: int | None) -> Card:
    """Choose where the focus starts: the next tile for the first gap, or one by the marker."""
    first = tiles.shown_gaps(position)[:1]
    known = tiles.known_cards(position, ahead)
    coming = (card for card in position.stock if card in known and card.rank in first)
    return next(coming, position.waste[-1] if position.waste else position.stock[0])


def _between(start: tiles.Spot, end: tiles.Spot, t: float) -> tiles.Spot:
    """Return a sliding tile's place. One that changes line jumps, rather than cross the others."""
    return (mix(start[0], end[0], t), end[1]) if start[1] == end[1] else end
