"""Paints cards' faces and backs. Lengths are in hundredths of the width: a card is 100 by 140."""

from collections.abc import Mapping
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

import pygame

from game.engine.cards import ACE, JACK, KING, LETTERS, QUEEN, Card, rank_label
from game.i18n.message import pgettext
from game.ui.art.card_parts import FILE_INK, FILE_SHADE, blank, card_size, drawing, lettering, pip
from game.ui.art.shapes import rasterise
from game.ui.art.theme import Theme


class _Tint(NamedTuple):
    ink: str
    robe: str
    shade: str


_RED = _Tint("#c01f35", "#c9283c", "#861428")
_BLACK = _Tint("#1c2030", "#34406f", "#1c2030")
_BLUE = _Tint("#1559c2", "#2268d1", "#123c85")
_GREEN = _Tint("#0f7340", "#17824c", "#0b4d2d")
_TWO_COLOURS = {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK}
_FOUR_COLOURS = {"C": _GREEN, "D": _BLUE, "H": _RED, "S": _BLACK}

# The index keeps within the left 27, which is all that shows of a card in a fan.
_INDEX_X, _INDEX_TOP, _INDEX_HEIGHT, _INDEX_WIDTH = 14.5, 6.5, 20, 21.5
_INDEX_PIP_Y, _INDEX_PIP = 37.5, 12.5
_ACE_PIP, _COURT_PIP = 33, 11

_LARGE_RANK_TOP, _LARGE_RANK_HEIGHT, _LARGE_RANK_WIDTH = 59, 60, 80
_LARGE_PIP_AT, _LARGE_PIP = (69, 28), 40

_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}


class _Grid(NamedTuple):
    pip: float  # height
    across: float  # from the centre to a side column
    down: float  # from the centre to an end row


_ROOMY, _MEDIUM, _CLOSE = _Grid(28, 0, 37), _Grid(20, 13.5, 42), _Grid(17.5, 13.5, 45)

# Pips as (column, row), each from -1 to 1. Those below the middle are turned round.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}

_FILE_GROUND, _FILE_THREAD, _THREADS_MARK = "#24397a", "#ffc857", "<!-- threads -->"
_FIGURE_RADIUS = 35


def paint_face(
    card: Card, width: int, deck: str, four_colour: bool, letters: str = LETTERS
) -> pygame.Surface:
    """Paint a card of the "classic" or the "large" deck on a new surface."""
    face = blank(width).copy()
    tint, label = _tint(card.suit, four_colour), rank_label(card.rank, letters)
    if deck == "large":
        _large_print(face, label, card.suit, tint.ink)
    elif card.rank == ACE:
        _ace(face, card.suit, tint.ink)
    elif card.rank in _COURTS:
        _court(face, card, tint)
    else:
        _pips(face, card, tint.ink)
    _index(face, label, card.suit, tint.ink, both_corners=deck != "large")
    return face


def paint_back(width: int, ground: str, thread: str) -> pygame.Surface:
    """Paint the standard back: a string figure in `thread` on `ground`, both as "#rrggbb"."""
    back = blank(width).copy()
    parts = {_FILE_GROUND: ground, _FILE_THREAD: thread, _THREADS_MARK: _string_figure(width)}
    svg = drawing("back", parts)
    back.blit(rasterise(svg, back.size))
    return back


def _tint(suit: str, four_colour: bool) -> _Tint:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def _place(face: pygame.Surface, part: pygame.Surface, x: float, y: float) -> pygame.Rect:
    """Centre `part` on a point of the card, and return where it went."""
    unit = face.width / 100
    box = part.get_rect(
        left=round(x * unit - part.width / 2), top=round(y * unit - part.height / 2)
    )
    face.blit(part, box)
    return box


def _repeat_turned(face: pygame.Surface, part: pygame.Surface, box: pygame.Rect) -> None:
    """Draw `part` again, half a turn about the card's centre from `box`."""
    turned = pygame.transform.flip(part, True, True)
    face.blit(turned, (face.width - box.right, face.height - box.bottom))


def _sized_pip(face: pygame.Surface, suit: str, height: float, colour: str) -> pygame.Surface:
    return pip(suit, round(height * face.width / 100), colour)


def _index(face: pygame.Surface, label: str, suit: str, ink: str, both_corners: bool) -> None:
    unit = face.width / 100
    rank = lettering(label, _INDEX_HEIGHT * unit, _INDEX_WIDTH * unit, ink)
    rank_box = rank.get_rect(
        left=round(_INDEX_X * unit - rank.width / 2), top=round(_INDEX_TOP * unit)
    )
    face.blit(rank, rank_box)
    sign = _sized_pip(face, suit, _INDEX_PIP, ink)
    sign_box = _place(face, sign, _INDEX_X, _INDEX_PIP_Y)
    if both_corners:
        _repeat_turned(face, rank, rank_box)
        _repeat_turned(face, sign, sign_box)


def _pips(face: pygame.Surface, card: Card, ink: str) -> None:
    grid = _ROOMY if card.rank <= 3 else _MEDIUM if card.rank <= 8 else _CLOSE
    upright = _sized_pip(face, card.suit, grid.pip, ink)
    inverted = pygame.transform.flip(upright, True, True)
    for column, row in _PIPS[card.rank]:
        x, y = 50 + column * grid.across, 70 + row * grid.down
        _place(face, inverted if row > 0 else upright, x, y)


def _ace(face: pygame.Surface, suit: str, ink: str) -> None:
    face.blit(rasterise(drawing("ace", {FILE_INK: ink}), face.size))
    _place(face, _sized_pip(face, suit, _ACE_PIP, ink), 50, 70)


def _court(face: pygame.Surface, card: Card, tint: _Tint) -> None:
    svg = drawing(_COURTS[card.rank], {FILE_INK: tint.robe, FILE_SHADE: tint.shade})
    # Rounded up: on a card of odd height the halves share a row rather than leave a gap.
    half = rasterise(svg, (face.width, (face.height + 1) // 2))
    _repeat_turned(face, half, face.blit(half))
    _place(face, _sized_pip(face, card.suit, _COURT_PIP, tint.ink), 50, 70)


def _large_print(face: pygame.Surface, label: str, suit: str, ink: str) -> None:
    unit = face.width / 100
    rank = lettering(label, _LARGE_RANK_HEIGHT * unit, _LARGE_RANK_WIDTH * unit, ink)
    face.blit(rank, ((face.width - rank.width) // 2, round(_LARGE_RANK_TOP * unit)))
    _place(face, _sized_pip(face, suit, _LARGE_PIP, ink), *_LARGE_PIP_AT)


def _string_figure(width: int) -> str:
    """Return SVG for points round a circle, each joined to its double, and the curve they draw."""
    # A small card gets fewer threads, or they would run together into a haze.
    count = 12 * min(8, max(3, round(width / 28)))
    thickness = max(0.22, 45 / width)

    def point(step: float) -> complex:
        angle = tau * (step / count + 0.25)
        return _FIGURE_RADIUS * complex(cos(angle), sin(angle))

    def at(place: complex) -> str:
        return f"{place.real:.2f} {place.imag:.2f}"

    threads = "".join(f"M{at(point(step))}L{at(point(2 * step))}" for step in range(1, count))
    # Each thread touches the cardioid a third of the way along.
    curve = " ".join(at((2 * point(half / 2) + point(half)) / 3) for half in range(2 * count))
    return (
        f'<path d="{threads}" stroke-width="{thickness:.2f}" stroke-opacity=".8"/>'
        f'<polygon points="{curve}" stroke-width="{max(0.9, 2 * thickness):.2f}"'
        ' stroke-linejoin="round"/>'
    )


BACKS: Mapping[str, str] = {
    "threads": pgettext("card back", "Threads"),
    "orbit": pgettext("card back", "Orbit"),
    "lattice": pgettext("card back", "Lattice"),
    "tide": pgettext("card back", "Tide"),
    "sunburst": pgettext("card back", "Sunburst"),
}


def paint_card_back(name: str, width: int, theme: Theme) -> pygame.Surface:
    """Paint a back on a new surface. Only "threads" takes the theme's colours."""
    if name == "threads":
        return paint_back(width, theme.card_back, theme.gold)
    back = blank(width).copy()
    design = rasterise(drawing(name, {}, "backs"), back.size)
    # The loader has no clipping, so a pattern runs off the card and is trimmed here.
    design.blit(_panel(width), special_flags=pygame.BLEND_RGBA_MIN)
    back.blit(design)
    return back


@lru_cache(maxsize=3)
def _panel(width: int) -> pygame.Surface:
    """Return a mask that is opaque where a back is printed. It is shared, so do not draw on it."""
    panel = rasterise(
        '<svg viewBox="0 0 100 140"><rect x="4" y="4" width="92" height="132" rx="4.5"/></svg>',
        card_size(width),
    )
    panel.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    return panel
