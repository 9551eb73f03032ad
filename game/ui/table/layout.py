"""Works out where everything on the table goes, in any window. Constants are in card widths."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.engine.cards import Card
from game.engine.rules import DRAW, RESERVES, WASTE, Position
from game.ui.art.card_parts import card_size
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, FIGURE, SMALL, STRONG, XS, L, M, S, Style
from game.ui.table import tiles
from game.ui.widgets.box import Area
from game.ui.widgets.buttons import button_height

Point = tuple[int, int]

# A pile is named by the move that takes its card.
STOCK = DRAW
PILES = (STOCK, WASTE, *RESERVES)

FANNED = 3
FAN_STEP = 0.28
DIAL_RADIUS = 1.46
_TALL = 1.4  # a card's height
_DIAL_ABOVE, _DIAL_BELOW = 1.74, 1.68  # from its centre, discs included
_PILES_GAP = 0.2
_PILES_WIDTH = 2 + _PILES_GAP + FAN_STEP * (FANNED - 1)
_PITCH = 1.3  # from one reserve to the next
_PITCH_TEXT = 72  # units: the least, for the words under small cards
_ARC = 0.3  # how far the outer reserves rise
_LINE = 1.2  # a line of text, in its type size
_WIDEST_STRIP = 1240  # units of text

# The wide table.
_HEADER_END = 420  # units of text at each end of the header
_DIAL_NEEDS = 0.42  # of the window's height, to rise between those ends
_ACROSS_ROOMY, _ACROSS_TIGHT = 9.7, 9.2
_WIDE_DIAL_GAP = 0.14  # above the reserves
_LEAST_GAP, _MOST_GAP = 0.16, 0.6  # on either side of the dial
_GAP_SHARE = 0.35  # of spare room, for each gap that can grow
_WIDEST_COACH, _COACH_TEXT = 3.3, 396  # whichever is more: card widths, or units of text
_COMPACT_BELOW = 5.4  # a card's width, in the body's type size
_PILES_SINK = 0.55  # of the spare room in a compact column
_DIAL_SHOULDER, _NOTICE_DROP = 1.1, 0.3  # a notice keeps this far from its centre, and this short
_NEXT_ABOVE, _NEXT_HEIGHT = 1.08, 0.92  # from the dial's centre

# The tall table.
_ACROSS_TALL = 7.9
_TALL_DIAL_GAP = 0.1
_NOTE_TEXT, _NOTE_MARGINS = 104, 48  # units
_NEXT_WIDTH = 250  # units
_NEXT_GAP, _TALL_NEXT_HEIGHT = 0.4, 1.1


def top_card(position: Position, pile: str) -> Card | None:
    if pile == STOCK:
        return position.stock[0] if position.stock else None
    return position.card_at(pile)


class Layout(NamedTuple):
    """The width of a card, the centre of each pile and the area of each panel, in pixels."""

    card: int  # the width of one, in pixels; the points are centres of cards
    stock: Point
    waste: Point  # the bottom of the fan
    foundation: Point
    reserves: tuple[Point, ...]
    header: Area
    next: Area
    note: Area
    footer: Area
    compact: bool  # too little room for the large next rank and the piles' keys
    strip: Area = (0, 0, 0, 0)  # the seen cards, if they are shown

    def centre(self, pile: str, position: Position) -> Point:
        """Return the centre of a pile's top card."""
        if pile == STOCK:
            return self.stock
        if pile == WASTE:
            return self.fan(max(0, min(len(position.waste), FANNED) - 1))
        return self.reserves[RESERVES.index(pile)]

    def pile_at(self, point: Point, position: Position) -> str | None:
        """Return the pile under a point, if any. All of the waste's fan counts as the waste."""
        centres = [(pile, self.centre(pile, position)) for pile in PILES]
        for pile, centre in (*centres, (WASTE, self.waste)):
            if pygame.Rect(self.area(centre)).collidepoint(point):
                return pile
        return None

    @property
    def coach(self) -> Area:
        """The area for a long note, which takes in the next rank's if that is just above."""
        x, top, width, height = self.note
        if self.next[0] != x or self.compact or self.next[1] + self.next[3] + self.card < top:
            return self.note
        first = self.header[1] + self.header[3] + self.header[1]
        return x, first, width, top + height - first

    @property
    def notices(self) -> Area:
        """The area that notices try first: the header, or its end if the dial rises into it."""
        left, top, width, height = self.header
        if self.foundation[1] - _DIAL_ABOVE * self.card >= top + height - 1:
            return left, top // 2, width, height + top // 2
        beside = round(self.foundation[0] - _DIAL_SHOULDER * self.card) - left
        return left, top // 2, beside, height + round(_NOTICE_DROP * self.card)

    def fan(self, place: int) -> Point:
        """Return the centre of one of the waste's fanned cards, counted from the bottom."""
        return self.waste[0] + round(place * FAN_STEP * self.card), self.waste[1]

    def area(self, centre: Point) -> Area:
        """Return the area of a card with this centre."""
        width, height = card_size(self.card)
        return round(centre[0] - width / 2), round(centre[1] - height / 2), width, height


@lru_cache(maxsize=4)
def layout_for(look: Look, extra_footer: int = 0, rows: int = 2) -> Layout:
    """Return the wide or the tall layout, whichever gives the larger cards."""
    margin = look.px(L - XS)
    inner = look.width - 2 * margin
    header = (margin, look.px(S + XS), inner, _lines(look, CAPTION, FIGURE))
    foot = button_height(look) + extra_footer
    footer = (margin, look.height - foot - look.px(M - 2), inner, foot)
    strip = (0, 0, 0, 0)
    if look.settings.seen_cards:
        width = min(inner, look.em(_WIDEST_STRIP))
        height = tiles.room(look, rows)
        strip = ((look.width - width) // 2, footer[1] - look.px(S + 2) - height, width, height)
    floor = strip[1] + look.px(XS) if look.settings.seen_cards else footer[1]
    both = (_wide(look, header, footer, floor), _tall(look, header, footer, floor))
    return max(both, key=lambda layout: layout.card)._replace(strip=strip)


def _wide(look: Look, header: Area, footer: Area, floor: int) -> Layout:
    """Put the piles, the dial and the coach side by side, over the reserves."""
    _, header_top, width, header_height = header
    roomy = look.width - 2 * look.em(_HEADER_END) > look.height * _DIAL_NEEDS
    top = header_top + (look.px(S) if roomy else header_height)
    room = floor - top - _key_height(look) - look.px(S)
    stack = _DIAL_ABOVE + _DIAL_BELOW + _WIDE_DIAL_GAP + _TALL
    c = _even(min(room / stack, width / (_ACROSS_ROOMY if roomy else _ACROSS_TIGHT)))
    slack = (room - stack * c) * _GAP_SHARE
    dial = (look.width // 2, round(top + slack + _DIAL_ABOVE * c))
    reserves_y = dial[1] + (_DIAL_BELOW + _WIDE_DIAL_GAP + _TALL / 2) * c + slack
    free = (width - (2 * _PILES_WIDTH + 2 * _DIAL_BELOW) * c) / 2
    inside = _DIAL_BELOW * c + min(_MOST_GAP * c, free, _LEAST_GAP * c + free * _GAP_SHARE)
    side = min(width / 2 - inside, max(_WIDEST_COACH * c, look.em(_COACH_TEXT)))
    if look.settings.left_handed:
        piles, coach = dial[0] + inside, dial[0] - inside - side
    else:
        piles, coach = dial[0] - inside - _PILES_WIDTH * c, dial[0] + inside

    first = header_top + header_height + look.px(S)
    last = reserves_y - (_TALL / 2 + _ARC) * c - look.px(M)
    compact = c < _COMPACT_BELOW * look.em(BODY.size)
    if compact:  # the next rank goes under the piles, and the note has its whole side
        above = _lines(look, STRONG) + look.px(S + XS) + _TALL * c / 2
        beneath = _TALL * c / 2 + _lines(look, SMALL) + look.px(S + 2) + stock_depth(c)
        spare = last - first - above - beneath - _lines(look, STRONG, SMALL)
        y = first + above + max(0, spare * _PILES_SINK)
        following = _area(piles, y + beneath, _PILES_WIDTH * c, last - y - beneath)
        note = _area(coach, first, side, last - first)
    else:
        y = dial[1]
        following = _area(coach, max(first, y - _NEXT_ABOVE * c), side, _NEXT_HEIGHT * c)
        below = following[1] + following[3] + look.px(S)
        note = _area(coach, below, side, last - below)
    reserves = _arc(look, c, reserves_y, _pitch(look, c, width))
    stock, waste = _piles(look, c, piles, y)
    return Layout(c, stock, waste, dial, reserves, header, following, note, footer, compact)


def _tall(look: Look, header: Area, footer: Area, floor: int) -> Layout:
    """Put the piles and next rank, the dial, the reserves and the coach one under another."""
    top = header[1] + header[3] + look.px(M) + _lines(look, STRONG) + look.px(S + 2)
    labels = _lines(look, SMALL) + look.px(S) + 2 * _key_height(look)
    note_height = look.em(_NOTE_TEXT) + look.px(_NOTE_MARGINS)
    room = floor - top - labels - note_height - look.px(L)
    stack = 2 * _TALL + _DIAL_ABOVE + _DIAL_BELOW + _TALL_DIAL_GAP
    c = _even(min(room / stack, header[2] / _ACROSS_TALL))
    gap = (room - stack * c) / 4  # above and below each of the three rows
    y = top + gap + _TALL * c / 2
    dial_y = y + (_TALL / 2 + _DIAL_ABOVE) * c + labels - _key_height(look) + gap
    reserves_y = dial_y + (_DIAL_BELOW + _TALL_DIAL_GAP + _TALL / 2) * c + gap
    pitch = _pitch(look, c, header[2])
    width = (len(RESERVES) - 1) * pitch + c
    left = (look.width - width) / 2
    side = min(width - (_PILES_WIDTH + _NEXT_GAP) * c, look.em(_NEXT_WIDTH))
    piles, coach = left, left + width - side
    if look.settings.left_handed:
        piles, coach = left + width - _PILES_WIDTH * c, left
    following = _area(coach, y - _TALL_NEXT_HEIGHT / 2 * c, side, _TALL_NEXT_HEIGHT * c)
    below = reserves_y + _TALL * c / 2 + _key_height(look) + look.px(M)
    note = _area(left, below, width, floor - below - look.px(S))
    stock, waste = _piles(look, c, piles, y)
    dial, reserves = (look.width // 2, round(dial_y)), _arc(look, c, reserves_y, pitch)
    return Layout(c, stock, waste, dial, reserves, header, following, note, footer, False)


def stock_depth(c: int) -> int:
    """Return how far a full stock's edge shows below its top card, for cards `c` wide."""
    return c // 24


def _piles(look: Look, c: int, left: float, y: float) -> tuple[Point, Point]:
    """Return the centres of the stock, which is always on the outside, and of the waste."""
    half = 0.5
    stock, waste = half, 1 + _PILES_GAP + half
    if look.settings.left_handed:
        stock, waste = _PILES_WIDTH - half, half
    return (round(left + stock * c), round(y)), (round(left + waste * c), round(y))


def _pitch(look: Look, c: int, width: int) -> float:
    return min(max(_PITCH * c, look.em(_PITCH_TEXT)), (width - c) / (len(RESERVES) - 1))


def _arc(look: Look, c: int, lowest: float, pitch: float) -> tuple[Point, ...]:
    half = len(RESERVES) // 2
    return tuple(
        (round(look.width / 2 + step * pitch), round(lowest - _ARC * c * (step / half) ** 2))
        for step in range(-half, half + 1)
    )


def _lines(look: Look, *styles: Style) -> int:
    return look.em(sum(style.size for style in styles) * _LINE)


def _key_height(look: Look) -> int:
    return _lines(look, CAPTION) + look.px(M)


def _even(width: float) -> int:
    return max(2, int(width) // 2 * 2)


def _area(x: float, y: float, width: float, height: float) -> Area:
    return round(x), round(y), round(width), round(height)
