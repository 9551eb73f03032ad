"""Draws what the arcade's screens share: numerals, charms, portraits and lives."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.arcade import words
from game.arcade.charms import CHARMS, Does
from game.arcade.facts import LIVES
from game.i18n.message import labelled
from game.ui.art.look import Look
from game.ui.art.shapes import paint_drawing
from game.ui.art.text import measure, paint_text
from game.ui.art.theme import CAPTION, RADIUS, XS, Colour, S, Style
from game.ui.table.tiles import tile
from game.ui.widgets import basics
from game.ui.widgets.arrange import START, column, group, over, row, share, sized, within
from game.ui.widgets.box import NOTHING, Box, picture

CHIPS, MULT = "#1263cf", "#d3124d"
METALS = ("#e8905c", "#d9ad62", "#d5dcea", "#ffe14a", "#9ff3ff")  # of the stakes


def numeral(look: Look, text: str, size: float, colour: Colour, room: float = math.inf) -> Box:
    """Make one line in the display face, `size` pixels high."""
    style = Style(round(size), "Display")
    width = measure(look.words(text), style)[0]
    style = style._replace(size=int(style.size * room / width)) if width > room else style
    return basics.lettering(look.words(text), style, colour)


def pill(look: Look, text: str, size: float, fill: Colour, ink: Colour = "#ffffff") -> Box:
    face = numeral(look, text, size, ink)
    high = round(face.height * 1.12)
    back = basics.rounded(face.width + high // 2, high, high // 3, fill, look.theme.ink, look.px(2))
    return over(back, face)


def logo(look: Look, size: int, room: float) -> Box:
    """Letter the arcade's name in gold, over its own doubles in the colours of chips and mult."""
    name = numeral(look, words.NAME, size, look.theme.gold, room)
    assert name.picture is not None
    step = name.height // 28
    return picture(
        name.width + 2 * step, name.height + 2 * step, _paint_logo, *name.picture.args, step
    )


def _paint_logo(text: str, style: Style, gold: Colour, step: int) -> pygame.Surface:
    width, height = measure(text, style)
    whole = pygame.Surface((width + 2 * step, height + 2 * step), pygame.SRCALPHA)
    for back, colour in (2, CHIPS), (1, MULT), (0, gold):
        whole.blit(paint_text(text, style, colour), (back * step, back * step))
    return whole


def colour_of(does: Does) -> Colour:
    return CHIPS if does is Does.CHIPS else MULT


def charm(name: str, size: int) -> Box:
    return picture(size, size, paint_drawing, f"charms/{name}", size, size)


def portrait(boss: str, height: int) -> Box:
    size = height * 5 // 6, height
    return picture(*size, paint_drawing, f"portraits/{boss}", *size)


def hearts(look: Look, lives: int, size: int) -> Box:
    full, lost = ("heart", size, MULT), ("heart_lost", size, look.theme.muted)
    return row((basics.symbol(*full if nth < lives else lost) for nth in range(LIVES)), size // 6)


def ranks(look: Look, some: Sequence[int], high: int, room: int, lit: bool = True) -> Box:
    """Lay a chain's ranks out as tiles, which are narrower if there are many."""
    wide = min(high * 4 // 5, share(room, max(1, len(some)), look.px(2)))
    return row((tile(look, (max(4, wide), high), rank, False, lit) for rank in some), look.px(2))


def halo(size: int, colour: Colour, alpha: int = 150) -> Box:
    """Make a soft light to go behind a picture. It takes no more room than that picture."""
    return over(
        Box(size, size), basics.glow(size * 2 // 3, size * 2 // 3, size // 3, colour, alpha)
    )


@lru_cache(maxsize=64)
def plaque(look: Look, name: str, held: int, width: int, height: int, lit: bool = False) -> Box:
    """Draw a held charm and its number, with its name and sentence where there is room."""
    theme, its, margin = look.theme, CHARMS[name], look.px(XS + 2)
    edge = (theme.gold, look.px(3)) if lit else (theme.line, look.px(1))
    fill = theme.button if lit else theme.sheet
    back = basics.rounded(width, height, look.px(RADIUS), fill, *edge)
    light = basics.glow(width, height, look.px(S), theme.gold, 170) if lit else NOTHING
    size = min(height, width) - 2 * margin
    colours = (theme.gold, theme.ink) if held > 1 else (colour_of(its.does), "#ffffff")
    sign = pill(look, words.sign(its, held), max(11, size * 0.27), *colours)
    corner = within(sign, (0, 0, size, size + margin // 2), 1, 1)
    face = group([(0, 0, charm(name, size * 7 // 8)), corner], size, size)
    if (room := width - size - 3 * margin) >= look.em(110):
        title = basics.label(look, its.name, CAPTION, theme.gold if lit else theme.text, room)
        when = labelled(its.when, words.sign(its, held)) if its.bend else its.when
        styles = (Style(points, "Regular") for points in (14, 13, 12, 11))
        sizes = (basics.paragraph(look, when, room, style, theme.muted) for style in styles)
        texts = (column([title, sentence]) for sentence in sizes)
        text = next((box for box in texts if box.height <= height - margin), title)
        face = row([face, sized(text, room, size, START)], margin)
    return over(back, light, back, face)


def empty_place(look: Look, width: int, height: int) -> Box:
    return basics.rounded(width, height, look.px(RADIUS), look.theme.panel, look.theme.button, 2)
