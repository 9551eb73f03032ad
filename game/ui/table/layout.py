"""Where everything on the table goes, for any window. Lengths here are in card widths."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.engine.cards import Card
from game.engine.rules import DRAW, RESERVES, WASTE, Position
from game.ui.art.cards import card_size
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, FIGURE, SMALL, STRONG, L, M, S
from game.ui.widgets.box import Area
from game.ui.widgets.buttons import button_height

Point = tuple[int, int]

# A pile is named by the move that takes its card.
STOCK = DRAW
PILES = (STOCK, WASTE, *RESERVES)

FANNED = 3
FAN_STEP = 0.28
DIAL_RADIUS = 1.46
_TALL = 1.4
_DIAL_ABOVE, _DIAL_BELOW = 1.74, 1.68  # from its centre, discs included
_PILES_WIDTH = 2.2 + FAN_STEP * (FANNED - 1)
_ARC = 0.3


def top_card(position: Position, pile: str) -> Card | None:
    if pile == STOCK:
        return position.stock[0] if position.stock else None
    return position.card_at(pile)


class Layout(NamedTuple):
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

    def centre(self, pile: str, position: Position) -> Point:
        """Of the pile's top card."""
        if pile == STOCK:
            return self.stock
        if pile == WASTE:
            return self.fan(max(0, min(len(position.waste), FANNED) - 1))
        return self.reserves[RESERVES.index(pile)]

    def pile_at(self, point: Point, position: Position) -> str | None:
        """All of the waste's fan counts as its top card."""
        centres = [(pile, self.centre(pile, position)) for pile in PILES]
        for pile, centre in (*centres, (WASTE, self.waste)):
            if pygame.Rect(self.area(centre)).collidepoint(point):
                return pile
        return None

    def fan(self, place: int) -> Point:
        return self.waste[0] + round(place * FAN_STEP * self.card), self.waste[1]

    def area(self, centre: Point) -> Area:
        width, height = card_size(self.card)
        return round(centre[0] - width / 2), round(centre[1] - height / 2), width, height


@lru_cache(maxsize=4)
def lay_out(look: Look, extra_footer: int = 0) -> Layout:
    """Whichever of the two arrangements gives the larger cards."""
    margin = look.px(L - 4)
    inner = look.width - 2 * margin
    header = (margin, look.px(S + 4), inner, look.em((CAPTION.size + FIGURE.size) * 1.2))
    foot = button_height(look) + extra_footer
    footer = (margin, look.height - foot - look.px(M - 2), inner, foot)
    return max(_wide(look, header, footer), _tall(look, header, footer), key=lambda it: it.card)


def _wide(look: Look, header: Area, footer: Area) -> Layout:
    """Piles, dial and coach side by side, over the reserves."""
    # The dial rises between the two ends of the header, where they leave it room.
    roomy = look.width - 2 * look.em(420) > look.height * 0.42
    top = header[1] + (look.px(S) if roomy else header[3])
    room = footer[1] - top - _key_height(look) - look.px(S)
    stack = _DIAL_ABOVE + _DIAL_BELOW + 0.14 + _TALL
    c = _even(min(room / stack, header[2] / (9.7 if roomy else 9.2)))
    spare = room - stack * c
    middle = (look.width // 2, round(top + spare * 0.35 + _DIAL_ABOVE * c))
    line = middle[1] + (_DIAL_BELOW + 0.14 + _TALL / 2) * c + spare * 0.35
    free = (header[2] - (2 * _PILES_WIDTH + 2 * _DIAL_BELOW) * c) / 2
    gap = min(0.6 * c, free, 0.16 * c + free * 0.35)
    inside = _DIAL_BELOW * c + gap
    side = min(header[2] / 2 - inside, (_PILES_WIDTH if roomy else 3.3) * c)
    if look.settings.left_handed:
        piles, coach = middle[0] + inside, middle[0] - inside - side
    else:
        piles, coach = middle[0] - inside - _PILES_WIDTH * c, middle[0] + inside

    first = header[1] + header[3] + look.px(S)
    last = line - (_TALL / 2 + _ARC) * c - look.px(M)
    compact = c < 5.4 * look.em(BODY.size)
    if compact:
        above = look.em(STRONG.size * 1.2) + look.px(S + 4) + _TALL * c / 2
        beneath = _TALL * c / 2 + look.em(SMALL.size * 1.2) + look.px(S + 2) + c // 24
        spare = last - first - above - beneath - look.em((STRONG.size + SMALL.size) * 1.2)
        y = first + above + max(0, spare * 0.55)
        under = y + beneath
        following = _area(piles, under, _PILES_WIDTH * c, last - under)
        note = _area(coach, first, side, last - first)
    else:
        y = middle[1]
        following = _area(coach, max(first, y - 1.08 * c), side, 0.92 * c)
        below = following[1] + following[3] + look.px(S)
        note = _area(coach, below, side, last - below)
    reserves = _arc(look, c, line, min(1.3 * c, (header[2] - c) / 6), _ARC)
    stock, waste = _piles(look, c, piles, y)
    return Layout(c, stock, waste, middle, reserves, header, following, note, footer, compact)


def _tall(look: Look, header: Area, footer: Area) -> Layout:
    """Piles and next rank, then the dial, the reserves and the coach, one under another."""
    top = header[1] + header[3] + look.px(M) + look.em(STRONG.size * 1.2) + look.px(S + 2)
    labels = look.em(SMALL.size * 1.2) + look.px(S) + 2 * _key_height(look)
    note_height = look.em(104) + look.px(48)
    room = footer[1] - top - labels - note_height - look.px(L)
    stack = 2 * _TALL + _DIAL_ABOVE + _DIAL_BELOW + 0.1
    c = _even(min(room / stack, header[2] / 7.9))
    gap = (room - stack * c) / 4
    y = top + gap + _TALL * c / 2
    middle = y + (_TALL / 2 + _DIAL_ABOVE) * c + labels - _key_height(look) + gap
    line = middle + (_DIAL_BELOW + 0.1 + _TALL / 2) * c + gap
    pitch = min(1.3 * c, (header[2] - c) / 6)
    width = 6 * pitch + c
    left = (look.width - width) / 2
    side = min(width - (_PILES_WIDTH + 0.4) * c, look.em(250))
    piles, coach = left, left + width - side
    if look.settings.left_handed:
        piles, coach = left + width - _PILES_WIDTH * c, left
    following = _area(coach, y - 0.55 * c, side, 1.1 * c)
    below = line + _TALL * c / 2 + _key_height(look) + look.px(M)
    note = _area(left, below, width, footer[1] - below - look.px(S))
    stock, waste = _piles(look, c, piles, y)
    centre, reserves = (look.width // 2, round(middle)), _arc(look, c, line, pitch, _ARC)
    return Layout(c, stock, waste, centre, reserves, header, following, note, footer, False)


def _piles(look: Look, c: int, left: float, y: float) -> tuple[Point, Point]:
    """The stock, always on the outside, and the waste."""
    stock, waste = (_PILES_WIDTH - 0.5, 0.5) if look.settings.left_handed else (0.5, 1.7)
    return (round(left + stock * c), round(y)), (round(left + waste * c), round(y))


def _arc(look: Look, c: int, lowest: float, pitch: float, rise: float) -> tuple[Point, ...]:
    return tuple(
        (round(look.width / 2 + step * pitch), round(lowest - rise * c * (step / 3) ** 2))
        for step in range(-3, 4)
    )


def _key_height(look: Look) -> int:
    return look.em(CAPTION.size * 1.2) + look.px(M)


def _even(width: float) -> int:
    return max(2, int(width) // 2 * 2)


def _area(x: float, y: float, width: float, height: float) -> Area:
    return round(x), round(y), round(width), round(height)
