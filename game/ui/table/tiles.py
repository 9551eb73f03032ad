"""Places and draws the strip's tiles, from the position alone."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.coach.techniques.policies import gaps, seen_cards
from game.engine.cards import KING, Card, rank_label
from game.engine.rules import Position
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, CLEAR, TILE, TILE_COVERED, TILE_KING, XS, Colour, S
from game.ui.art.tiles import Finish, paint_tile
from game.ui.widgets import basics
from game.ui.widgets.box import Area, Box, Placed, centred, group, picture

_MOST = 44
_LEAST_PITCH, _MOST_PITCH = 22, 33  # units of text
_TALL, _SHORT = 38, 24  # units: a tile on one line, and on two
_SHORT_IN_PORTRAIT = 33  # where there is height to spare
_ROOMY_TALL, _ROOMY_SHORT = 66, 44  # once the strip is where the thinking happens
_TALLEST = 2.1  # a tile's height, for its pitch
_BETWEEN = 3
_MARKER = 12  # the room that it takes between the waste and the stock
_RISE = 4  # of a lit tile

Spot = tuple[float, float]


class Slots(NamedTuple):
    """The tiles' size, the centre of each, and that of the marker between waste and stock."""

    size: tuple[int, int]
    spots: Mapping[Card, Spot]  # the waste from its bottom, then the stock
    marker: Spot

    def rect(self, card: Card) -> pygame.Rect:
        rect = pygame.Rect((0, 0), self.size)
        return rect.move_to(center=self.spots[card])


def room(look: Look, width: int, roomy: bool = False) -> int:
    """Return the height of a strip this wide, with its line of words, whatever its tiles."""
    two_lines = _on_one_line(look, width) < _MOST
    short = _SHORT if look.width > look.height else _SHORT_IN_PORTRAIT
    short, tall = (_ROOMY_SHORT, _ROOMY_TALL) if roomy else (short, _TALL)
    body = 2 * _grown(look, short) + look.px(_BETWEEN) if two_lines else _grown(look, tall)
    return body + look.px(S + 2 * XS) + look.em(CAPTION.size * 1.2)


@lru_cache(maxsize=8)
def slots(look: Look, area: Area, position: Position) -> Slots:
    """Work out where each tile goes, on one line or two."""
    left, top, width, height = area
    cards, drawn = position.waste + position.stock, len(position.waste)
    top, height = top + look.px(S), height - look.px(S + 2 * XS) - look.em(CAPTION.size * 1.2)
    most = _on_one_line(look, width)
    if most < _MOST and area[3] > room(look, width):  # two roomy lines beat one of narrow tiles
        most = min(most, max(_MOST // 2, most * 5 // 6))
    lines = 1 if len(cards) <= most else 2
    across = _MOST // 2 if lines == 2 else max(1, len(cards))
    marker, between = look.px(_MARKER), look.px(_BETWEEN)
    usual = _grown(look, _TALL)
    tall = min(usual + area[3] - room(look, width), _grown(look, _ROOMY_TALL), height)
    widest = look.em(_MOST_PITCH) * (1 if lines == 1 else 1.2) * (1 + tall / usual) / 2
    pitch = min(_usable(look, width) / across, widest)
    tall = min(tall, round(pitch * _TALLEST)) if lines == 1 else (height - between) // 2
    start = left + (width - across * pitch - marker) / 2
    marker_line = min(drawn // across, lines - 1)

    def y(line: int) -> float:
        return top + height / 2 + (line - (lines - 1) / 2) * (tall + between)

    spots = {}
    for place, card in enumerate(cards):
        line, step = divmod(place, across)
        spots[card] = start + (step + 0.5) * pitch + marker * (place >= drawn), y(line)
    at = (start + (drawn - marker_line * across) * pitch + marker / 2, y(marker_line))
    return Slots((int(pitch) - between, tall), spots, at)


def known_cards(position: Position, ahead: int | None = None) -> tuple[Card, ...]:
    """Return the cards whose tiles are face up: the seen ones, up to `ahead` into the stock."""
    return seen_cards(position)[: None if ahead is None else len(position.waste) + ahead]


@lru_cache(maxsize=2)
def shown_gaps(position: Position) -> tuple[int, ...]:
    """Return the ranks of the first two gaps, which the strip picks out."""
    return tuple(gap.rank for gap in gaps(position)[:2])


def gap_finishes(look: Look) -> tuple[Finish, Finish]:
    """Return the two gaps' finishes, which stand out by shape as well as by colour."""
    gold, ink = look.theme.gold, look.theme.ink
    return Finish("pointed", gold, ink, gold), Finish("round", TILE, ink, gold)


@lru_cache(maxsize=4)
def finishes(look: Look, position: Position, ahead: int | None = None) -> dict[Card, Finish | None]:
    """Return each card's finish, or None for one that the player has yet to see."""
    ink, seen = look.theme.ink, known_cards(position, ahead)
    of_gaps = dict(zip(shown_gaps(position), gap_finishes(look), strict=False))

    def finish(card: Card) -> Finish:
        if card.rank == KING:
            return Finish("plain", TILE_KING, TILE, TILE_COVERED)
        fill = TILE_COVERED if card in position.waste[:-1] else TILE
        return of_gaps.get(card.rank) or Finish("plain", fill, ink, fill)

    return {c: finish(c) if c in seen else None for c in position.waste + position.stock}


def tile(look: Look, size: tuple[int, int], rank: int, finish: Finish | None) -> Box:
    if finish is None:
        back = look.theme.card_back
        return picture(*size, paint_tile, "", *size, Finish("plain", back, back, TILE_KING))
    return picture(*size, paint_tile, rank_label(rank, look.letters), *size, finish)


def tiles(
    look: Look, position: Position, where: Slots, lit: Collection[Card], ahead: int | None = None
) -> Box:
    """Draw all the tiles and the marker. Those that are `lit` rise, and are ringed."""
    theme, height = look.theme, where.size[1]
    bar = basics.rounded(look.px(3), height + look.px(XS), look.px(1), theme.text)
    parts: list[Placed] = [centred(bar, *where.marker)]
    parts += (underline(look, where, card) for card in chain_reach(position))
    raised: list[Placed] = []
    for card, seen, box in _faces(look, position, where.size, ahead):
        x, y = where.spots[card]
        if seen and card in lit:
            raised += ringed(look, box, (x, y), theme.mint)
        else:
            parts.append(centred(box, x, y))
    return group(parts + raised)


def ringed(look: Look, box: Box, spot: Spot, colour: Colour) -> list[Placed]:
    """Place a lit tile, which rises from its spot inside a glowing ring."""
    edge = look.px(3.6)
    size = (box.width + 2 * edge, box.height + 2 * edge)
    ring = basics.rounded(*size, 2 * edge, colour, CLEAR)
    halo = basics.glow(*size, 3 * edge, colour, 210)
    rim = basics.rounded(box.width + 2, box.height + 2, edge, look.theme.ink)
    return [centred(part, spot[0], spot[1] - look.px(_RISE)) for part in (halo, ring, rim, box)]


@lru_cache(maxsize=2)
def _faces(
    look: Look, position: Position, size: tuple[int, int], ahead: int | None
) -> list[tuple[Card, bool, Box]]:
    """List each card, whether it has been seen, and its tile. None of that changes in a slide."""
    each = finishes(look, position, ahead).items()
    return [(card, bool(finish), tile(look, size, card.rank, finish)) for card, finish in each]


@lru_cache(maxsize=2)
def chain_reach(position: Position) -> tuple[Card, ...]:
    """Return the waste's cards that the reserves would take in a chain up to the first gap."""
    plays = next((gap.after for gap in gaps(position)), len(position.waste))
    return position.waste[::-1][:plays]


def underline(look: Look, where: Slots, card: Card) -> Placed:
    """Place a line under a tile, long enough to join its neighbour's."""
    (width, height), thick = where.size, look.px(2.4)
    line = basics.rounded(width + look.px(_BETWEEN) + 1, thick, 0, look.theme.mint)
    x, y = where.spots[card]
    return centred(line, x, y + (height + thick) / 2 + look.px(1))


def _usable(look: Look, width: int) -> int:
    return width - look.px(2 * S + _MARKER)


def _on_one_line(look: Look, width: int) -> int:
    return _usable(look, width) // look.em(_LEAST_PITCH)


def _grown(look: Look, units: int) -> int:
    """Convert units to pixels, growing half as much as text does, since height is scarce."""
    return (look.px(units) + look.em(units)) // 2
