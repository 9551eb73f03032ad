"""What stands round the arcade's cards: the lives, the pot, the clock and the chain meter."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.arcade import words
from game.arcade.facts import LIVES
from game.engine.rules import Position
from game.engine.score import CHAIN_POINTS
from game.i18n.figures import clock_text
from game.i18n.message import _, number
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, CLEAR, FIGURE, HEADING, XS, M, S, Style
from game.ui.table import panels
from game.ui.table.layout import Layout
from game.ui.table.panels import Note
from game.ui.widgets import basics
from game.ui.widgets.box import (
    END,
    MIDDLE,
    NOTHING,
    START,
    Area,
    Box,
    column,
    faded,
    group,
    over,
    picture,
    row,
    scaled,
    share,
    sized,
    within,
)

LAST_SECONDS = 10
_TALLEST = 1.5  # the clock with its meter, in card widths
_SHARE_OF_SIDE = 0.46
_METER = 0.27  # of their height


class Areas(NamedTuple):
    clock: Area
    meter: Area
    note: Area


class Scoreboard(NamedTuple):
    number: int
    lives: int
    bank: int
    pot: int
    multiplier: int
    aim: str  # the score to beat, in words


class Clock(NamedTuple):
    seconds: int
    left: float  # the share of the allowance
    beat: float = 0  # from 1 as each of the last seconds starts, down to 0
    docked: bool = False  # a refusal has just cost time


@lru_cache(maxsize=2)
def areas(look: Look, layout: Layout) -> Areas:
    """Place the instruments where the next rank usually shows, or else above the note."""
    gap, note = look.px(S), layout.note
    if layout.note[1] > layout.reserves[0][1]:  # the tall table
        x, y, width, height = layout.next
        y, height = y - height // 6, height * 4 // 3
    else:
        x, y, width, room = layout.note
        if not layout.compact:
            y = layout.coach[1] if layout.coach != layout.note else layout.next[1]
            room = layout.note[1] + layout.note[3] - y
        height = round(min(_TALLEST * layout.card, room * _SHARE_OF_SIDE))
        note = (x, y + height + gap, width, room - height - gap)
        width = min(width, round(height * 3))
    thin = round(height * _METER)
    return Areas((x, y, width, height - thin - gap), (x, y + height - thin, width, thin), note)


def hearts(look: Look, lives: int, size: int) -> Box:
    full, lost = ("heart", look.theme.warning), ("heart_lost", look.theme.muted)
    kinds = (full if nth < lives else lost for nth in range(LIVES))
    return row((basics.symbol(name, size, colour) for name, colour in kinds), size // 5)


def chip(look: Look, multiplier: int, height: int) -> Box:
    """Draw a multiplier."""
    style = Style(round(height * 0.62), "Black")
    text = basics.lettering(look.words(words.multiplied(multiplier)), style, look.theme.ink)
    width = max(text.width + height // 2, height * 5 // 4)
    return over(basics.rounded(width, height, height // 3, look.theme.mint), text)


@lru_cache(maxsize=2)
def header(look: Look, layout: Layout, board: Scoreboard, swell: float) -> Box:
    """Draw the table's number, the lives, the bank and the pot. `swell` enlarges the multiplier."""
    theme, height, room = look.theme, layout.header[3], layout.header[2] / 4
    title = basics.label(look, words.table_of_ten(board.number), HEADING, room=room * 1.3)
    under = [hearts(look, board.lives, look.em(20))]
    if board.aim:
        under.append(
            basics.label(look, board.aim, CAPTION, theme.muted, room * 1.6 - under[0].width)
        )
    left = column([title, row(under, look.px(S + XS))], look.px(2))
    times = chip(look, board.multiplier, height * 3 // 4)
    figures = [
        figure(look, words.BANK, board.bank, theme.text, room * 0.6),
        sized(scaled(times, swell), times.width, times.height),
        figure(look, words.POT, board.pot, theme.gold, room * 0.6),
    ]
    right = row(figures, look.px(M))
    return group([within(left, layout.header, START), within(right, layout.header, END)])


def figure(look: Look, name: str, amount: int, colour: str, room: float) -> Box:
    """Draw the bank or the pot under its name, in a width that a few more digits do not change."""
    digits = basics.label(look, number(amount), FIGURE._replace(weight="Black"), colour, room)
    box = column([basics.caption(look, name, look.theme.muted, room), digits], 0, END)
    return sized(box, max(box.width, min(look.em(84), round(room))), box.height, END)


def score_at(look: Look, layout: Layout) -> tuple[int, int]:
    x, y, width, height = layout.header
    return x + width - look.em(36), y + height * 2 // 3


@lru_cache(maxsize=2)
def clock(look: Look, layout: Layout, now: Clock) -> Box:
    theme, area = look.theme, areas(look, layout).clock
    width, height = area[2:]
    urgent = now.seconds <= LAST_SECONDS
    colour = theme.warning if urgent or now.docked else theme.text
    thick, margin = max(3, height // 14), max(4, height // 9)
    inner = width - 2 * margin
    face = basics.symbol("clock", height // 2, theme.muted)
    if look.settings.show_clock or urgent:
        style = Style(round((height - thick - margin) * 0.8), "Black")
        face = basics.fitted(clock_text(now.seconds), style, colour, inner * 0.9)
        face = sized(scaled(face, 1 + round(now.beat * 6) / 50), face.width, face.height)
    fill = theme.warning if now.left < 0.2 else theme.mint
    bar = over(
        basics.rounded(inner, thick, thick, theme.button),
        sized(
            basics.rounded(max(thick, round(inner * min(1, now.left))), thick, thick, fill),
            inner,
            0,
            0,
        ),
    )
    edge = (theme.warning, look.px(3)) if urgent else (theme.line, look.px(1))
    back = basics.rounded(width, height, height // 6, theme.sheet, *edge)
    face = sized(face, inner, height - thick - margin)
    return group([within(over(back, sized(column([face, bar]), width, height, down=START)), area)])


@lru_cache(maxsize=2)
def meter(look: Look, layout: Layout, pays: int, chain: int, kick: float) -> Box:
    """Draw a cell for each play of a chain, at `pays` per cent. The latest swells by `kick`."""
    theme, area, gap = look.theme, areas(look, layout).meter, look.px(XS)
    cells = []
    if area[2] > look.em(250):
        name = basics.label(look, _("In a row"), CAPTION, theme.muted, area[2] / 4)
        cells.append(sized(name, name.width + gap, name.height))
    room = area[2] - sum(cell.width + gap for cell in cells)
    width, height = share(room, len(CHAIN_POINTS), gap), area[3]
    style = Style(min(round(height * 0.56), look.em(CAPTION.size * 1.4)), "Black")
    for nth, points in enumerate(CHAIN_POINTS):
        lit = nth < chain
        fill, edge = (theme.gold, CLEAR) if lit else (theme.sheet, theme.line)
        text = look.words(words.gain(points * pays // 100))
        figure = basics.fitted(text, style, theme.ink if lit else theme.muted, width - 2 * gap)
        figure = figure if figure.width <= width else NOTHING
        cell = over(basics.rounded(width, height, height // 3, fill, edge, 1), figure)
        latest = nth == min(chain, len(CHAIN_POINTS)) - 1
        cells.append(sized(scaled(cell, 1 + kick), width, height) if latest else cell)
    return group([within(row(cells, gap), area, MIDDLE)])


@lru_cache(maxsize=2)
def note(look: Look, layout: Layout, position: Position, content: Note | None) -> Box:
    following = panels.next_rank(look, layout, position) if layout.compact else NOTHING
    if content is None:
        return following
    below = layout._replace(note=areas(look, layout).note)
    return group([(0, 0, following), (0, 0, panels.note(look, below, content))])


def edges(look: Look, beat: float) -> Box:
    """Make the window's sides throb in the last seconds, to be seen without looking."""
    size = (look.px(56), look.height)
    strength = 0.4 + round(beat * 6) / 10  # in steps, since each repaints both sides
    left, right = (
        faded(picture(*size, paint_edge, *size, look.theme.warning, flip), strength)
        for flip in (False, True)
    )
    return group([(0, 0, left), (look.width - size[0], 0, right)])


def paint_edge(width: int, height: int, colour: str, flip: bool) -> pygame.Surface:
    """Paint a glow for one side of the window."""
    line, tint = pygame.Surface((width, 1), pygame.SRCALPHA), pygame.Color(colour)
    for x in range(width):
        tint.a = round(200 * math.pow(1 - x / width, 2))
        line.set_at((width - 1 - x if flip else x, 0), tint)
    return pygame.transform.scale(line, (width, height))
