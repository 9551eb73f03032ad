"""Draws a table on offer as a card: its cards, passes, clock, twist, risk and prize."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.arcade.facts import TABLES, Run
from game.arcade.offers import BOLD, KINDS, SAFE, TOP_RISK, WILD
from game.arcade.run import STRETCH, TOOLS_HELD
from game.arcade.screens.tool_effects import emblem
from game.arcade.table import Table
from game.arcade.tools import TOOLS, Tool
from game.arcade.twists import TWISTS
from game.i18n.figures import clock_text
from game.i18n.message import _, joined, labelled, ngettext, number, pgettext, sentences
from game.ui.art.look import Look
from game.ui.art.theme import (
    CAPTION,
    FIGURE,
    HEADING,
    RADIUS,
    SMALL,
    STRONG,
    XS,
    Colour,
    M,
    S,
)
from game.ui.widgets import basics
from game.ui.widgets.box import (
    END,
    NOTHING,
    START,
    Box,
    column,
    flow,
    group,
    over,
    row,
    sized,
)

_RISK = pgettext("of losing a table", "Risk")
_SIGNS = {SAFE: "shield", BOLD: "bolt", WILD: "spark"}


def _facts(table: Table, pace: str) -> dict[str, str]:
    return {
        "cards": _("{number} in the stock", number=table.cards),
        "redeal": ngettext("{count} pass", "{count} passes", table.passes),
        "clock": clock_text(table.clock * STRETCH[pace]),
    }


def _tool(table: Table, run: Run) -> Tool | None:
    """Return the tool that a table wins, unless no table would be left to use it at."""
    return TOOLS.get(table.tool) if run.number < TABLES else None


def _tool_words(tool: Tool, run: Run) -> tuple[str, str]:
    """Name the tool that a table wins, and say what it does or that there is no room for it."""
    full = _("You hold two. Use one there, or it pays points instead.")
    about = full if len(run.tools) >= TOOLS_HELD else tool.description
    return _("Also wins a tool: {tool}", tool=tool.name), about


def spoken(table: Table, run: Run, risk: int, prize: int) -> str:
    twist, tool = TWISTS[table.twist], _tool(table, run)
    return sentences(
        KINDS[table.kind].name,
        joined(", ", _facts(table, run.pace).values()),
        labelled(_RISK, pgettext("progress", "{done} of {whole}", done=risk, whole=TOP_RISK)),
        labelled(_("Prize"), number(prize)),
        labelled(twist.name, twist.description) if twist.id else "",
        *(_tool_words(tool, run) if tool else ()),
    )


def _colour(look: Look, kind: str) -> Colour:
    return {SAFE: look.theme.mint, BOLD: look.theme.gold, WILD: look.theme.warning}[kind]


def _spaces(look: Look) -> tuple[int, int]:
    """Return a card's margin, and the gap between its parts."""
    return (look.px(S + 2), look.px(XS)) if look.is_short else (look.px(M - 2), look.px(S))


@lru_cache(maxsize=6)
def _top(look: Look, table: Table, run: Run, width: int) -> Box:
    """Lay out a card's name, facts, twist and tool."""
    theme, colour, gap = look.theme, _colour(look, table.kind), _spaces(look)[1]
    sign = basics.symbol(_SIGNS[table.kind], look.em(24), colour)
    name = basics.label(
        look, KINDS[table.kind].name, HEADING._replace(weight="Black"), colour, width * 0.6
    )
    parts = [row([sign, name], look.px(S)), _fact_line(look, table, run.pace, width)]
    if twist := table.twist and TWISTS[table.twist]:
        parts.append(_named(look, twist.name, twist.description, colour, width))
    if tool := _tool(table, run):
        badge = emblem(look, tool, look.em(20 if look.is_short else 30))
        said = _named(look, *_tool_words(tool, run), theme.mint, width - badge.width - gap)
        parts.append(row([badge, said], gap, START))
    return column(parts, gap)


def _fact_line(look: Look, table: Table, pace: str, width: int) -> Box:
    """Give the cards, the passes and the clock. In a small window their signs do without words."""
    facts, style = _facts(table, pace), SMALL._replace(weight="Bold")
    if look.is_short:
        facts |= {"cards": number(table.cards), "redeal": number(table.passes)}
    size = look.em(style.size + 1)
    cells = (
        row(
            [
                basics.symbol(symbol, size, look.theme.muted),
                basics.label(look, text, style, room=width * 0.8),
            ],
            look.px(XS),
        )
        for symbol, text in facts.items()
    )
    return flow(cells, width, look.px(S + XS))


def _fan(look: Look, cards: int, longest: int, width: int, height: int) -> Box:
    """Spread a table's cards face down, so that its length can be seen beside the longest."""
    back = basics.card(look, None, min(look.px(40), height // 2))
    step = min(back.width * 0.55, (width - back.width) / (longest - 1))
    return group(((round(nth * step), 0, back) for nth in range(cards)), width, back.height)


def _named(look: Look, name: str, text: str, colour: Colour, width: int) -> Box:
    title = basics.paragraph(look, name, width, SMALL._replace(weight="Bold"), colour)
    about = CAPTION._replace(weight="Regular") if look.is_short else SMALL
    return column([title, basics.paragraph(look, text, width, about)])


def _wager(look: Look, risk: int, prize: int, width: int) -> Box:
    """Set the risk, as a row of skulls, against the prize."""
    theme, half = look.theme, width * 0.48
    style, size = FIGURE._replace(weight="Black"), min(look.em(28), int(half / TOP_RISK * 1.1))
    heat = (theme.mint, theme.gold, theme.warning)[(risk > 1) + (risk > 2)]
    skull, dot = basics.symbol("skull", size, heat), basics.disc(size // 4, theme.line)
    skulls = [skull] * risk + [sized(dot, size, size)] * (TOP_RISK - risk)
    figure = basics.label(look, number(prize), style, theme.gold, width * 0.42)
    left, right = (
        column(
            [
                basics.caption(look, name, theme.muted, half),
                sized(box, box.width, look.em(style.size * 1.15)),
            ],
            0,
            side,
        )
        for name, box, side in ((_RISK, row(skulls), START), (_("Prize"), figure, END))
    )
    return over(sized(left, width, left.height, START), sized(right, width, left.height, END))


def height_of(look: Look, tables: Sequence[Table], run: Run, width: int) -> int:
    """Return the height that the fullest of these cards needs."""
    margin, gap = _spaces(look)
    inner = width - 2 * margin
    tallest = max(_top(look, table, run, inner).height for table in tables)
    return tallest + gap + _wager(look, 1, 1, inner).height + 2 * margin


class Shape(NamedTuple):
    """What the three cards have in common."""

    size: tuple[int, int]
    longest: int  # the most cards at any of their tables


@lru_cache(maxsize=6)
def card(look: Look, table: Table, run: Run, shape: Shape, risk: int, prize: int, key: str) -> Box:
    """Draw an offer. With a `key`, it can be picked now."""
    theme, (margin, gap), size = look.theme, _spaces(look), shape.size
    width, height = size[0] - 2 * margin, size[1] - 2 * margin
    edge = (_colour(look, table.kind), look.px(2.5)) if key else (theme.line, look.px(1))
    prompt = basics.tag(look, key, theme.text, theme.ink) if key.strip() else NOTHING
    top, wager = _top(look, table, run, width), _wager(look, risk, prize, width)
    between = height - top.height - wager.height
    fan = NOTHING if table.twist else _fan(look, table.cards, shape.longest, width, between - gap)
    return over(
        basics.rounded(*size, look.px(RADIUS), theme.sheet, *edge),
        column([top, sized(fan, width, between), wager]),
        sized(prompt, width, height, END, START),
    )


def closed(look: Look, size: tuple[int, int], text: str = "") -> Box:
    """Draw an offer face down, or with words on it if it cannot be picked."""
    back = basics.rounded(*size, look.px(RADIUS), look.theme.panel, look.theme.line, look.px(1))
    if text:
        return over(back, basics.label(look, text, STRONG, look.theme.muted, size[0] * 0.9))
    return over(back, basics.symbol("question", min(size) // 3, look.theme.thread))
