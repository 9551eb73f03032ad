"""The instruments of 1.1's arcade. Those that knew nothing of levels are still the game's."""

from functools import lru_cache
from typing import NamedTuple

from game.compat.arcade import words
from game.compat.arcade.rules import multiplier
from game.text.message import _, number
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, FIGURE, HEADING, XS, M, S
from game.ui.scenes.arcade import instruments
from game.ui.scenes.arcade.instruments import (
    LAST_SECONDS,
    Clock,
    areas,
    clock,
    hearts,
    note,
    paint_edge,
    score_at,
)
from game.ui.table.layout import Layout
from game.ui.widgets import basics
from game.ui.widgets.box import END, START, Box, column, group, row, scaled, sized, within

__all__ = [
    "LAST_SECONDS",
    "Clock",
    "Scoreboard",
    "areas",
    "chip",
    "clock",
    "header",
    "hearts",
    "meter",
    "note",
    "paint_edge",
    "score_at",
]


class Scoreboard(NamedTuple):
    level: int
    lives: int
    score: int
    best: int  # of earlier runs, or a friend's


def chip(look: Look, level: int, height: int) -> Box:
    return instruments.chip(look, multiplier(level), height)


def meter(look: Look, layout: Layout, level: int, run: int, kick: float) -> Box:
    return instruments.meter(look, layout, 100 * multiplier(level), run, kick)


@lru_cache(maxsize=2)
def header(look: Look, layout: Layout, standing: Scoreboard, swell: float) -> Box:
    """Draw the level, lives and score. `swell` enlarges the multiplier as a level begins."""
    theme, height = look.theme, layout.header[3]
    (level, lives, score, best), room = standing, layout.header[2] / 4
    title = basics.label(look, words.level(level), HEADING, room=room)
    under = [hearts(look, lives, look.em(20))]
    if best:
        aim = _("A new best!") if score > best else _("To beat: {score}", score=number(best))
        colour = theme.gold if score > best else theme.muted
        under.append(basics.label(look, aim, CAPTION, colour, room * 1.5 - under[0].width))
    left = column([title, row(under, look.px(S + XS))], look.px(2))
    figure = basics.label(look, number(score), FIGURE._replace(weight="Black"), theme.gold, room)
    total = column([basics.caption(look, _("Score"), theme.muted), figure], 0, END)
    times = chip(look, level, height * 3 // 4)
    times = sized(scaled(times, swell), times.width, times.height)
    total = sized(total, max(total.width, min(look.em(100), round(room))), total.height, END)
    right = row([times, total], look.px(M))
    return group([within(left, layout.header, START), within(right, layout.header, END)])
