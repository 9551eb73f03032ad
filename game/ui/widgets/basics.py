"""Makes the simplest boxes: text, panels, symbols and cards."""

import math
from functools import lru_cache

import pygame

from game.engine.cards import Card, rank_label
from game.i18n.message import shown
from game.ui.art import shapes
from game.ui.art.card_parts import card_size
from game.ui.art.cards import paint_card_back, paint_face
from game.ui.art.look import Look
from game.ui.art.text import measure, paint_text, tile_text, wrap
from game.ui.art.theme import BLOCKED, BODY, CAPTION, CLEAR, RADIUS, XS, Colour, M, S, Style
from game.ui.widgets.arrange import MIDDLE, START, column, over, sized
from game.ui.widgets.box import Box, Control, controlled, picture

_SMALLEST_TYPE = 9  # pixels


def lettering(text: str, style: Style, colour: Colour) -> Box:
    """Make one line of text, in a style that is already in pixels."""
    width, height = measure(text, style)
    return picture(width, height, paint_text, text, style, colour) if width else Box(0, height)


def fitted(text: str, style: Style, colour: Colour, room: float) -> Box:
    """Make one line of text, shrunk if need be to fit `room`, since translations can be long."""
    while style.size > _SMALLEST_TYPE and measure(text, style)[0] > room:
        style = style._replace(size=style.size - 1)
    return lettering(text, style, colour)


def label(
    look: Look, text: str, style: Style = BODY, colour: Colour | None = None, room: float = math.inf
) -> Box:
    """Make one line of text in the player's language and text size."""
    return fitted(look.words(text), look.type(style), colour or look.theme.text, room)


def caption(look: Look, text: str, colour: Colour, room: float = math.inf) -> Box:
    """Make a label in small capitals, to stand over a figure."""
    return label(look, look.words(text).upper(), CAPTION, colour, room)


def paragraph(
    look: Look,
    text: str,
    width: int,
    style: Style = BODY,
    colour: Colour | None = None,
    align: float = START,
) -> Box:
    """Make text in the player's language, wrapped to `width`, with its ranks drawn as tiles."""
    wrapped = wrap(with_tiles(look, text), look.type(style), width)
    lines = [label(look, line, style, colour) for line in wrapped]
    box = column(lines, look.em(style.size / 7), align)
    return sized(box, width, box.height, align)


def with_tiles(look: Look, text: str) -> str:
    """Return a message in the player's language, with a tile in place of each rank's name."""
    return shown(text, look.language, tile=lambda rank: tile_text(rank_label(rank, look.letters)))


def words_fitted(
    look: Look, text: str, width: int, style: Style, colour: Colour | None = None
) -> Box:
    """Make a centred paragraph for a narrow place, shrunk so that no word has to be broken."""
    words = look.words(text).split()
    while style.size > _SMALLEST_TYPE and any(
        measure(w, look.type(style))[0] > width for w in words
    ):
        style = style._replace(size=style.size - 1)
    return paragraph(look, text, width, style, colour, MIDDLE)


def readable(look: Look, box: Box, says: str) -> Box:
    """Let a box take the focus while speech is on, so that the arrows can read a page aloud."""
    if not look.settings.speech:
        return box
    return controlled(box, Control("", says, radius=look.px(XS)))


def rounded(
    width: int, height: int, radius: int, fill: Colour, edge: Colour = CLEAR, thickness: int = 0
) -> Box:
    size = (max(1, width), max(1, height))
    return picture(*size, shapes.paint_rounded, *size, radius, fill, edge, thickness)


def disc(diameter: int, fill: Colour, edge: Colour = CLEAR, thickness: int = 0) -> Box:
    return rounded(diameter, diameter, diameter // 2, fill, edge, thickness)


def glow(width: int, height: int, blur: int, colour: Colour | None, alpha: int) -> Box:
    """Make a halo, or with no colour a shadow, for a box of this size."""
    size = (width + 2 * blur, height + 2 * blur)
    return picture(*size, shapes.paint_glow, *size, blur, colour, alpha)


def symbol(name: str, size: int, colour: Colour) -> Box:
    return picture(size, size, shapes.paint_symbol, name, size, colour)


def plate(look: Look, width: int, height: int, fill: Colour, edge: Colour | None = None) -> Box:
    """Make the rounded, outlined background of a panel or a button."""
    return rounded(width, height, look.px(RADIUS), fill, edge or look.theme.line, look.px(1))


def panel(look: Look, content: Box, fill: Colour | None = None, margin: int = M) -> Box:
    """Put `content` on a plate, with a margin round it."""
    room = 2 * look.px(margin)
    back = plate(look, content.width + room, content.height + room, fill or look.theme.panel)
    return over(back, content)


def meter(look: Look, width: int, done: float) -> Box:
    """Make a progress bar, filled to the fraction `done`."""
    thick, theme = look.px(XS + 1), look.theme
    fill = rounded(max(thick, round(width * done)), thick, thick, theme.mint) if done else Box(0, 0)
    return over(rounded(width, thick, thick, theme.line), sized(fill, width, thick, START))


def tag(
    look: Look,
    text: str,
    fill: Colour,
    colour: Colour,
    edge: Colour = CLEAR,
    room: float = math.inf,
) -> Box:
    """Make a few small words on a pill-shaped background."""
    words = label(look, text, CAPTION, colour, room)
    height = words.height + look.px(XS + 2)
    width = max(height, words.width + look.px(2 * S))
    return over(rounded(width, height, height // 2, fill, edge, look.px(1)), words)


def card(look: Look, face: Card | None, width: int, blocked: bool = False) -> Box:
    """Make a card's face, or with None its back."""
    size = card_size(width)
    if face is None:
        return back(look, look.settings.back, width)
    paint = _paint_blocked if blocked else paint_face
    style = look.settings.deck, look.settings.four_colour, look.letters
    return picture(*size, paint, face, width, *style)


def back(look: Look, name: str, width: int) -> Box:
    return picture(*card_size(width), paint_card_back, name, width, look.theme)


@lru_cache(maxsize=16)
def card_shadow(width: int, lifted: bool) -> Box:
    blur = max(2, round(width * (0.16 if lifted else 0.05)))
    return glow(*card_size(width), blur, None, 120 if lifted else 105)


def _paint_blocked(
    face: Card, width: int, deck: str, four_colour: bool, letters: str
) -> pygame.Surface:
    image = paint_face(face, width, deck, four_colour, letters)
    image.fill(BLOCKED, special_flags=pygame.BLEND_RGB_MULT)
    return image
