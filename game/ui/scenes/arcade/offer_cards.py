"""Draws a table on offer as a card: its cards, passes, clock, twist and prize."""

from collections.abc import Sequence
from functools import lru_cache

from game.modes.arcade.offers import BOLD, KINDS, SAFE, WILD
from game.modes.arcade.playing import STRETCH
from game.modes.arcade.table import Table
from game.modes.arcade.tools import TOOLS
from game.modes.arcade.twists import TWISTS
from game.profile.statistics import clock_text
from game.text.message import _, joined, labelled, ngettext, number, sentences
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
    Style,
)
from game.ui.scenes.arcade.tool_effects import emblem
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
    spread,
)

_ABOUT = {
    SAFE: _("The shortest and easiest of the three."),
    BOLD: _("Longer and often harder, for three times the prize."),
}
_IF_QUITS, _IF_DOUBLE = _("Prize if Quits"), _("If Double")
_SIGNS = {SAFE: "shield", BOLD: "bolt", WILD: "spark"}


def _facts(table: Table, pace: str) -> dict[str, str]:
    return {
        "cards": _("{number} in the stock", number=table.cards),
        "redeal": ngettext("{count} pass", "{count} passes", table.passes),
        "clock": clock_text(table.clock * STRETCH[pace]),
    }


def spoken(table: Table, pace: str, prize: int, doubled: int) -> str:
    twist, tool = TWISTS[table.twist], TOOLS.get(table.tool)
    return sentences(
        KINDS[table.kind].name,
        joined(", ", _facts(table, pace).values()),
        labelled(_IF_QUITS if doubled else _("Prize"), number(prize)),
        labelled(_IF_DOUBLE, number(doubled)) if doubled else "",
        labelled(twist.name, twist.description) if twist.id else "",
        sentences(_("Also wins a tool: {tool}", tool=tool.name), tool.description) if tool else "",
    )


def _colour(look: Look, kind: str) -> Colour:
    return {SAFE: look.theme.mint, BOLD: look.theme.gold, WILD: look.theme.warning}[kind]


@lru_cache(maxsize=6)
def _top(look: Look, table: Table, pace: str, width: int) -> Box:
    """Lay out all of a card but its prize."""
    theme, colour, gap = look.theme, _colour(look, table.kind), look.px(S)
    sign = basics.symbol(_SIGNS[table.kind], look.em(24), colour)
    name = basics.label(
        look, KINDS[table.kind].name, HEADING._replace(weight="Black"), colour, width * 0.6
    )
    style = CAPTION if look.height < look.em(700) else SMALL._replace(weight="Bold")
    facts = (
        row(
            [
                basics.symbol(symbol, look.em(style.size + 1), theme.muted),
                basics.label(look, text, style, room=width * 0.8),
            ],
            look.px(XS),
        )
        for symbol, text in _facts(table, pace).items()
    )
    parts = [row([sign, name], gap), flow(facts, width, gap + look.px(2))]
    if twist := table.twist and TWISTS[table.twist]:
        parts.append(_named(look, twist.name, twist.description, colour, width))
    else:
        parts.append(basics.paragraph(look, _ABOUT[table.kind], width, SMALL, theme.muted))
        parts.append(_fan(look, table.cards, width))
    if tool := TOOLS.get(table.tool):
        badge = emblem(look, tool, look.em(30))
        name_ = _("Also wins a tool: {tool}", tool=tool.name)
        said = _named(look, name_, tool.description, theme.mint, width - badge.width - gap)
        parts.append(row([badge, said], gap, START))
    return column(parts, gap)


def _fan(look: Look, cards: int, width: int) -> Box:
    """Spread a table's cards face down, so that its length can be seen at a glance."""
    back = basics.card(look, None, look.px(20 if look.height < look.em(700) else 28))
    step = min(back.width * 0.55, (width - back.width) / max(1, cards - 1))
    return group(((round(nth * step), 0, back) for nth in range(cards)), width, back.height)


def _named(look: Look, name: str, text: str, colour: Colour, width: int) -> Box:
    title = basics.paragraph(look, name, width, SMALL._replace(weight="Bold"), colour)
    about = CAPTION._replace(weight="Regular") if look.height < look.em(700) else SMALL
    return column([title, basics.paragraph(look, text, width, about, look.theme.text)])


def _prize(look: Look, prize: int, doubled: int, width: int, tool: str = "") -> Box:
    theme = look.theme
    figure = basics.label(
        look, number(prize), FIGURE._replace(weight="Black"), theme.gold, width * 0.36
    )
    if tool:
        size = min(look.em(20), width // 10)
        plus = basics.lettering("+", Style(size, "Black"), theme.gold)
        figure = row([figure, plus, emblem(look, TOOLS[tool], size)], look.px(2))
    name = _IF_QUITS if doubled else _("Prize")
    left = column([basics.caption(look, name, theme.muted, width * 0.55), figure])
    if not doubled:
        return left
    more = basics.label(
        look, number(doubled), FIGURE._replace(weight="Black"), theme.mint, width * 0.42
    )
    right = column([basics.caption(look, _IF_DOUBLE, theme.muted, width * 0.42), more], 0, END)
    return spread(left, right, width, 0)


def height_of(look: Look, tables: Sequence[Table], pace: str, width: int) -> int:
    """Return the height that the fullest of these cards needs."""
    inner = width - 2 * look.px(M - 2)
    tallest = max(_top(look, table, pace, inner).height for table in tables)
    return tallest + _prize(look, 1, 0, inner).height + look.px(2 * (M - 2) + S + 2)


@lru_cache(maxsize=6)
def card(
    look: Look, table: Table, pace: str, size: tuple[int, int], prizes: tuple[int, int], key: str
) -> Box:
    """Draw an offer, with its prize and any doubled one. With a `key`, it can be picked now."""
    theme, margin = look.theme, look.px(M - 2)
    inner = size[0] - 2 * margin, size[1] - 2 * margin
    edge = (_colour(look, table.kind), look.px(2.5)) if key else (theme.line, look.px(1))
    prompt = basics.tag(look, key, theme.text, theme.ink) if key.strip() else NOTHING
    return over(
        basics.rounded(*size, look.px(RADIUS), theme.sheet, *edge),
        sized(_top(look, table, pace, inner[0]), *inner, START, START),
        sized(prompt, *inner, END, START),
        sized(_prize(look, *prizes, inner[0], table.tool), *inner, START, END),
    )


def closed(look: Look, size: tuple[int, int], text: str = "") -> Box:
    """Draw an offer face down, or with words on it if it cannot be picked."""
    back = basics.rounded(*size, look.px(RADIUS), look.theme.panel, look.theme.line, look.px(1))
    if text:
        return over(back, basics.label(look, text, STRONG, look.theme.muted, size[0] * 0.9))
    return over(back, basics.symbol("question", min(size) // 3, look.theme.thread))
