"""Places and draws the strip's tiles, and the lane of coming ranks.

A tile has three markings: it is lit if it can be taken now, gold and pointed if no reserve holds
its rank, and crowned if it is a King. Each keeps its place for a whole game.
"""

import math
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

import pygame

from game.coach.techniques.policies import gaps
from game.engine.cards import CYCLE, KING, Card, double, rank_label
from game.engine.rules import FULL_FOUNDATION, Position
from game.i18n.message import _
from game.modes.taking import is_lacked
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, TILE, XS, M, S
from game.ui.art.tiles import Finish, Shape, paint_tile
from game.ui.widgets import basics
from game.ui.widgets.arrange import centred, group
from game.ui.widgets.box import NOTHING, Area, Box, Placed, picture

_ACROSS = 22  # tiles in a row
_LOW, _TALL, _WIDEST = 42, 58, 60  # units: a tile's height in two rows and in one, and its pitch
_BETWEEN, _RISE = 6, 3
_LANE_PITCH, _LOWEST_LANE = 27, 16  # units, at the least

Spot = tuple[float, float]


class Slots(NamedTuple):
    """The tiles' size, and the centre of each."""

    size: tuple[int, int]
    spots: Mapping[Card, Spot]  # in the order of drawing

    def rect(self, card: Card) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size).move_to(center=self.spots[card])


def rows_for(cards: int) -> int:
    return 1 if cards <= _ACROSS else 2


def room(look: Look, rows: int) -> int:
    """Return the height of a strip with its line of words."""
    tall = _TALL if rows == 1 else _LOW
    tile = look.px(tall * (0.8 if look.height < look.px(700) else 1))
    return rows * (tile + look.px(_BETWEEN)) + look.px(S + XS) + words_height(look)


def words_height(look: Look) -> int:
    return look.em(CAPTION.size * 1.2) + look.px(XS)


@lru_cache(maxsize=4)
def slots(look: Look, area: Area, cards: tuple[Card, ...]) -> Slots:
    """Work out where each tile goes, in one row or two."""
    left, top, width, height = area
    rows, between = rows_for(len(cards)), look.px(_BETWEEN)
    across = max(1, math.ceil(len(cards) / rows))
    pitch = min((width - 2 * look.px(M + 2)) / across, look.px(_WIDEST))
    step = (height - look.px(S + XS) - words_height(look)) / rows
    x, y = left + (width - (across - 1) * pitch) / 2, top + look.px(S + 2) + step / 2
    spots = {
        card: (x + nth % across * pitch, y + nth // across * step) for nth, card in enumerate(cards)
    }
    return Slots((int(pitch) - min(between, int(pitch / 7)), int(step) - between), spots)


def tile(look: Look, size: tuple[int, int], rank: int, lacked: bool, lit: bool) -> Box:
    theme = look.theme
    colour = theme.warning if rank == KING else theme.gold if lacked else TILE
    shape: Shape = "crowned" if rank == KING else "pointed" if lacked else "plain"
    edge = theme.muted if shape == "plain" and not lit else colour
    finish = Finish(shape, *((colour, theme.ink) if lit else (theme.sheet, colour)), edge)
    return picture(*size, paint_tile, rank_label(rank, look.letters), *size, finish)


@lru_cache(maxsize=4)
def faces(
    look: Look,
    size: tuple[int, int],
    position: Position,
    known: tuple[Card, ...],
    lit: tuple[Card, ...],
) -> dict[Card, Box]:
    """Return each card's tile. An unknown one is face down."""
    back = look.theme.card_back
    face_down = picture(
        *size, paint_tile, "", *size, Finish("plain", back, back, look.theme.button)
    )
    return {
        card: tile(look, size, card.rank, is_lacked(position, card.rank), card in lit)
        if card in known
        else face_down
        for card in position.waste + position.stock
    }


def tiles(
    look: Look, where: Slots, position: Position, boxes: Mapping[Card, Box], ringed: Container[Card]
) -> Box:
    """Draw the tiles, a dot where one has been taken, and the bar where the stock begins."""
    theme, (width, height) = look.theme, where.size
    dot = basics.disc(look.px(6), theme.line)
    parts, raised = _turn_of_row(look, where), list[Placed]()
    parts += _waste_tray(look, where, position)
    for card, spot in where.spots.items():
        if card in ringed:
            raised += _ringed(look, boxes.get(card, Box(width, height)), spot)
        else:
            parts.append(centred(boxes.get(card, dot), *spot))
    if position.stock or position.waste:
        x, y = where.spots[(position.stock or position.waste[-1:])[0]]
        x += (width / 2 + look.px(_BETWEEN / 2)) * (-1 if position.stock else 1)
        bar = basics.rounded(look.px(4), height + look.px(S), look.px(2), theme.mint)
        head = basics.symbol("play", look.px(15), theme.mint)
        raised += [centred(bar, x, y), centred(head, x + look.px(3), y - height / 2)]
    return group(parts + raised)


@lru_cache(maxsize=4)
def lane(look: Look, area: Area, position: Position) -> tuple[Box, dict[int, pygame.Rect]]:
    """Draw the coming ranks in a line, held ones filled and gaps empty. Also say where each is."""
    if min(area[2:]) < look.px(_LOWEST_LANE):
        return NOTHING, {}  # the dial shows them too
    count = min(len(CYCLE), area[2] // look.em(_LANE_PITCH) or 1)
    pitch = area[2] / count
    title = basics.caption(look, _("To play, in order"), look.theme.muted, area[2])
    size = int(pitch) - look.px(3), min(round(pitch * 1.4), area[3])
    titled = area[3] >= size[1] + title.height + look.px(XS)
    top = area[1] + (area[3] - size[1] + titled * (title.height + look.px(XS))) // 2
    parts = [(area[0], top - title.height - look.px(XS), title)] * (titled and not position.won)
    empty, rank, rects = {gap.after for gap in gaps(position)}, position.needed, {}
    for nth in range(min(count, FULL_FOUNDATION - len(position.foundation))):
        rects[rank] = pygame.Rect(area[0] + round(nth * pitch), top, *size)
        parts.append((*rects[rank].topleft, tile(look, size, rank, nth in empty, nth not in empty)))
        rank = double(rank)
    return group(parts), rects


def _waste_tray(look: Look, where: Slots, position: Position) -> Iterator[Placed]:
    """Place a tray under the waste's tiles in each row."""
    theme = look.theme
    for _row, cards in groupby(position.waste, lambda card: where.spots[card][1]):
        first, *rest = map(where.rect, cards)
        tray = first.unionall(rest).inflate(look.px(_BETWEEN + 2), look.px(_BETWEEN))
        yield *tray.topleft, basics.rounded(*tray.size, look.px(S), theme.line, theme.muted, 1)


def _turn_of_row(look: Look, where: Slots) -> list[Placed]:
    """Place the line that leads from the end of the first row round to the start of the second."""
    (left, top), *_rest = spots = list(where.spots.values()) or [(0, 0)]
    right, below = max(x for x, _y in spots), spots[-1][1]
    if below == top:
        return []
    out, thick, middle = where.size[0] / 2 + look.px(S + 2), look.px(2), (top + below) / 2
    left, right = left - out, right + out
    lines = (
        (right - look.px(S), top, look.px(S), 0),
        (right, top, 0, middle - top),
        (left, middle, right - left, 0),
        (left, middle, 0, below - middle),
    )
    line = partial(basics.rounded, radius=0, fill=look.theme.line)
    parts = [
        (round(x), round(y - 1), line(round(w) + thick, round(h) + thick)) for x, y, w, h in lines
    ]
    head = basics.symbol("play", look.px(11), look.theme.muted)
    return [*parts, centred(head, left + look.px(4), below)]


def _ringed(look: Look, box: Box, spot: Spot) -> list[Placed]:
    """Place a tile that is pointed at, which rises from its spot inside a ring."""
    edge = look.px(4)
    size = (box.width + 2 * edge, box.height + 2 * edge)
    ring = basics.rounded(*size, 2 * edge, look.theme.sheet, look.theme.mint, look.px(2.6))
    return [centred(part, spot[0], spot[1] - look.px(_RISE)) for part in (ring, box)]
