"""Lays out whole screens: a scrolling page under a title, and a sheet over another scene."""

from collections.abc import Callable

from game.i18n.message import _
from game.ui.art.look import Look
from game.ui.art.shapes import stroke_scrim
from game.ui.art.theme import RADIUS, TITLE, XL, XS, L, M, S
from game.ui.input.bindings import Do
from game.ui.widgets import basics
from game.ui.widgets.arrange import END, column, group, over, row, within
from game.ui.widgets.box import NOTHING, Box, strokes
from game.ui.widgets.buttons import Choice, button


def page_width(look: Look, units: int = 1020) -> int:
    return min(look.em(units), look.width - 2 * look.px(L + XS))


def scroller(look: Look, content: Box, height: int, scroll: int) -> Box:
    """Show `content` scrolled, at most `height` high, with a margin for focus rings."""
    margin = look.px(S)
    whole = content.height + 2 * margin
    height = min(height, whole)
    reach = whole - height
    scroll = min(scroll, reach)
    port = Box(
        content.width + 2 * margin, height, ((margin, margin - scroll, content),), reach=reach
    )
    parts = [(-margin, 0, port)]
    if reach:
        x, thin = content.width + look.px(S + 2), look.px(5)
        thumb = basics.rounded(thin, max(look.px(L), height**2 // whole), thin, look.theme.muted)
        parts.append((x, 0, basics.rounded(thin, height, thin, look.theme.panel)))
        parts.append((x, (height - thumb.height) * scroll // reach, thumb))
    return group(parts, content.width, height)


def page(
    look: Look,
    title: str,
    back: Callable[[], object],
    body: Box,
    scroll: int,
    corner: Box = NOTHING,
    under_title: Box = NOTHING,
) -> Box:
    """Make a whole screen with a title, a Back button and a scrolling body."""
    width, margin = body.width, look.px(M)
    way_back = button(look, Choice(_("Back"), back, Do.BACK))
    room = width - way_back.width - look.px(L)
    left = row([way_back, basics.label(look, title, TITLE, room=room)], look.px(L))
    if left.width + corner.width > width:
        head = column([left, corner], look.px(S))
    else:
        line = (0, 0, width, left.height)
        head = group([(0, 0, left), within(corner, line, END)], width, left.height)
    head = column([head, under_title], margin)
    room = look.height - head.height - 2 * margin - look.px(S)
    whole = column([head, scroller(look, body, room, scroll)], look.px(S))
    return group([((look.width - width) // 2, margin, whole)])


def sheet_width(look: Look, units: int) -> int:
    return min(look.em(units), look.width - 2 * look.px(XL + XS))


def sheet(look: Look, content: Box, scroll: int) -> Box:
    """Float `content` on a panel in the middle of the window, and darken what is behind it."""
    inside = scroller(look, content, look.height - 2 * look.px(L), scroll)
    width, height = inside.width + 2 * look.px(L + XS), inside.height + 2 * look.px(M)
    theme = look.theme
    back = basics.rounded(width, height, look.px(RADIUS * 1.6), theme.sheet, theme.line, look.px(1))
    shadow = basics.glow(width, height, look.px(L), None, 150)
    return over(strokes(look.width, look.height, stroke_scrim), shadow, back, inside)
