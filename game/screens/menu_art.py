"""Draws the menu's emblem, and the pictures on its tiles."""

import math
from collections.abc import Iterator, Sequence

import pygame

from game.engine.cards import CYCLE, Card
from game.i18n import dates
from game.i18n.message import joined
from game.ui.art.card_parts import card_size
from game.ui.art.look import Look
from game.ui.art.shapes import stroke_ring, stroke_threads
from game.ui.art.theme import ARCADE, RADIUS, SMALL, STRONG, TILE, XS, S, Style
from game.ui.drawing.timing import ease_both, ease_out, progress
from game.ui.table.tiles import tile
from game.ui.widgets import basics
from game.ui.widgets.arrange import END, MIDDLE, START, centred, column, over, row, share, sized
from game.ui.widgets.box import NOTHING, Box, Control, Placed, controlled, faded, strokes, warped
from game.ui.widgets.buttons import Choice

SETTLES_AFTER = 6.0  # then nothing moves, and the title screen costs no CPU
_FADES_IN = 0.25  # which also leaves it out of the launch's first frame
_FANNED, _SHARPENS_EVERY = 1.3, 0.04
_WOVEN = 3.0  # threads are dear to draw, so most of them wait until the hand is fanned
_STEP = 13 / 4  # degrees: a soft shadow can turn in steps, which are cached
_HAND = tuple(map(Card, CYCLE, "SHCDS"))


def emblem(look: Look, centre: tuple[float, float], across: int, age: float) -> Iterator[Placed]:
    """Draw threads that weave the doubling heart, behind a hand that fans out A 2 4 8 3."""
    theme, (x, y) = look.theme, centre
    times = 1.6 + 0.4 * ease_out(progress(age, 0, SETTLES_AFTER))
    if not (shown := progress(age, 0, _FADES_IN)):
        return
    thread, gold = (pygame.Color(theme.felt).lerp(c, shown).hex for c in (theme.thread, theme.gold))
    woven = ease_both(progress(age, 0, _WOVEN))
    yield centred(strokes(across, across, stroke_threads, 120, times, 0.5, thread, woven), x, y)
    yield centred(strokes(across, across, stroke_ring, gold, look.px(2)), x, y)
    width = round(across * 0.22)
    spread = ease_both(progress(age, _FADES_IN, _FANNED - _FADES_IN))
    for place, card in enumerate(_HAND, -2):
        if not spread and card != _HAND[-1]:
            continue  # still squared up under the last
        angle = round(place * 13 * spread, 1)
        lean = math.radians(angle)
        at = (x + math.sin(lean) * across * 0.58, y + across * (0.73 - math.cos(lean) * 0.58))
        # Turning blurs, so cards at rest are drawn from larger ones, each in a frame of its own.
        sharp = age > _FANNED + (place + 2) * _SHARPENS_EVERY
        face = faded(basics.card(look, card, width * 3 // 2 if sharp else width), shown)
        shadow = faded(basics.card_shadow(width, False), shown)
        shadow = warped(shadow, shadow.width, shadow.height, -round(angle / _STEP) * _STEP)
        yield centred(shadow, at[0], at[1] + width * 0.02)
        yield centred(warped(face, *card_size(width), -angle), *at)


def _cards(look: Look, high: int) -> Box:
    width = round(high / 1.4)
    hand = (Card(1, "S"), Card(2, "H"), Card(4, "C"))
    return row((basics.card(look, card, width) for card in hand), -width // 2)


def _leaf(look: Look, high: int) -> Box:
    """Make the picture of a calendar's page."""
    theme, radius = look.theme, high // 8
    band = basics.rounded(high, high // 4, radius, theme.gold)
    day = basics.lettering(str(dates.today().day), Style(round(high * 0.52), "Black"), theme.ink)
    paper = basics.rounded(high, high, radius, TILE)
    return over(
        paper, sized(band, high, high, MIDDLE, START), sized(day, high, high - radius, MIDDLE, END)
    )


def _tiles(look: Look, high: int) -> Box:
    size = round(high * 0.52), round(high * 0.76)
    box = row((tile(look, size, rank, rank == 8, True) for rank in (5, 8, 3)), look.px(XS))
    return sized(box, box.width, high)


def _times_two(look: Look, high: int) -> Box:
    words = basics.lettering("×2", Style(round(high * 0.5), "Black"), ARCADE.ink)
    chip = over(basics.rounded(high, high * 4 // 5, high // 4, ARCADE.mint), words)
    box = row([basics.symbol("bolt", high * 2 // 3, look.theme.gold), chip])
    return sized(box, box.width, high)


PICTURES = {"game": _cards, "daily": _leaf, "puzzles": _tiles, "arcade": _times_two}


def mode_tiles(
    look: Look, modes: Sequence[tuple[Choice, str]], width: int, gap: int, opacity: float
) -> Box:
    """Lay out a tile for each choice and its named picture, with a line for each detail."""
    each, margin = share(width, len(modes), gap), look.px(S)
    inner, high = each - margin - look.px(XS), min(look.px(54), look.height // 12)
    faces = []
    for choice, name in modes:
        top = sized(_picture(look, name, high, opacity), inner, high + margin, MIDDLE, START)
        facts = look.words(choice.detail).split(" · ")
        lines = [basics.words_fitted(look, fact, inner, SMALL, look.theme.muted) for fact in facts]
        title = basics.words_fitted(look, choice.text, inner, STRONG)
        faces.append(column([top, title, *lines], look.px(2), MIDDLE))
    tall, tiles = max(face.height for face in faces), []
    for (choice, _name), face in zip(modes, faces, strict=True):
        plate = basics.plate(look, each, tall + 2 * look.px(S + XS), look.theme.button)
        says = joined(". ", (choice.text, choice.detail))
        box = over(plate, sized(face, inner, tall, MIDDLE, START))
        tiles.append(controlled(box, Control(choice.id, says, choice.act, look.px(RADIUS))))
    return row(tiles, gap)


def _picture(look: Look, name: str, high: int, opacity: float) -> Box:
    """Fade a tile's picture in, so that the launch's first frame need not paint it."""
    if not opacity:
        return NOTHING
    return faded(PICTURES[name](look, high), opacity)
