"""Draws what surrounds the cards: empty places, labels, keys, highlights and the refill preview."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import KING
from game.engine.names import pass_name
from game.engine.rules import PASSES, REDEAL, RESERVES, Position, legal_moves
from game.i18n.message import _, pgettext
from game.ui.art.card_parts import CORNER, card_size
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, CLEAR, SMALL, STRONG, XS, Colour, S, Style
from game.ui.input.bindings import Do, prompt
from game.ui.table import narration
from game.ui.table.layout import DIAL_RADIUS, FAN_STEP, FANNED, STOCK, Layout, stock_depth
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, centred, column, group, over, row
from game.ui.widgets.basics import label, tag
from game.ui.widgets.box import Box, Placed


class CardTags(NamedTuple):
    """A move to point at, and the plays that fit but should wait."""

    move: str
    word: str = _("Hint")
    holds: str = ""


def pile_of(move: str) -> str:
    """Return the pile that a player presses to make this move."""
    return STOCK if move == REDEAL else move


@lru_cache(maxsize=2)
def under_cards(
    look: Look,
    layout: Layout,
    position: Position,
    keys: bool,
    numbers: bool,
    passes: int,
    blocks: bool,
) -> Box:
    """Draw the piles' places and labels, with each one's key, or only the reserves' `numbers`."""
    c, theme = layout.card, look.theme
    width, height = card_size(c)
    place = basics.rounded(
        width - 2, height - 2, round(c * CORNER), theme.panel, theme.line, look.px(2)
    )
    parts = [centred(place, *at) for at in (layout.stock, layout.waste, *layout.reserves)]
    if not position.stock and not position.won:
        parts.append(centred(_empty_stock(look, c, REDEAL in legal_moves(position)), *layout.stock))
    pitch = layout.reserves[1][0] - layout.reserves[0][0]
    if passes:  # the tutorial shows none until it has explained them
        parts.append(_passes(look, layout, position.pass_number - (PASSES - passes), passes))
    parts += _pile_labels(look, layout, position, keys)
    for reserve, card, (x, y) in zip(RESERVES, position.reserves, layout.reserves, strict=True):
        if card and card.rank == KING and blocks and not position.won:
            box = tag(
                look, _("Blocked"), theme.sheet, theme.warning, theme.line, pitch - look.px(2 * S)
            )
        elif keys and card and card.rank != KING and prompt(look, Do(reserve)):
            box = _key(look, Do(reserve))
        elif numbers and card and card.rank != KING:
            box = tag(look, reserve, theme.panel, theme.muted, theme.line)
        else:
            continue
        parts.append(centred(box, x, y + height / 2 + look.px(S + 1) + box.height / 2))
    return group(parts)


def outline(look: Look, c: int, colour: Colour) -> Box:
    """Make the glowing outline that goes just behind a card `c` wide."""
    width, height = card_size(c)
    edge = max(3, round(c * 0.036))
    ring = basics.rounded(width + 2 * edge, height + 2 * edge, round(c * CORNER) + edge, colour)
    glow = basics.glow(width + edge, height + edge, 4 * edge, colour, 150)
    return over(Box(ring.width, ring.height), glow, ring)


@lru_cache(maxsize=2)
def pointers(look: Look, layout: Layout, position: Position, advice: CardTags) -> Box:
    """Pin words to the cards that the coach means."""
    theme, c = look.theme, layout.card
    width, height = card_size(c)
    edge = max(3, round(c * 0.036))
    ring = basics.rounded(
        width + 2 * edge, height + 2 * edge, round(c * CORNER) + edge, CLEAR, theme.mint, edge
    )
    parts = []
    for pile in pile_of(advice.move) + advice.holds:
        x, y = layout.centre(pile, position)
        if pile in advice.holds:
            box = tag(look, pgettext("on a card", "Hold"), theme.sheet, theme.text, theme.text)
        else:
            box = tag(look, advice.word, theme.mint, theme.ink, room=layout.card * 1.3)
            if pile == STOCK and not position.stock:  # no card there to outline
                parts.append(centred(ring, x, y))
        drop = max(height / 2 - box.height * 0.4, 0.3 * c + box.height / 2)  # clear of 'Redeal'
        parts.append(centred(box, x, y + drop))
    return group(parts)


@lru_cache(maxsize=2)
def king_warnings(look: Look, layout: Layout, position: Position, advice: CardTags | None) -> Box:
    """Tag each reserve that would let a King in, so that the warning needs no pointer."""
    theme, room = look.theme, layout.reserves[1][0] - layout.reserves[0][0] - look.px(2 * S)
    words = basics.words_fitted(look, _("Lets a King in"), room, CAPTION, theme.ink)
    size = (words.width + look.px(S + 2), words.height + look.px(XS))
    box = over(basics.rounded(*size, look.px(S), theme.warning, theme.ink, look.px(1)), words)
    tagged = advice.holds if advice else ""  # the coach has said as much of these
    reserves = (name for name in narration.lets_a_king_in(position) if name not in tagged)
    return group(centred(box, *layout.centre(reserve, position)) for reserve in reserves)


@lru_cache(maxsize=2)
def preview(look: Look, layout: Layout, position: Position, reserve: str) -> Box:
    """Show, over a playable reserve, the card that would take its place."""
    theme, c = look.theme, layout.card
    refill = narration.seen_refill(position)
    king = narration.king_would_cost(position)
    title, detail = look.words(narration.refill_warning(position)).partition("\n")[::2]
    words = column([
        label(look, title, STRONG, theme.warning if king else theme.text),
        label(look, detail, SMALL, theme.muted),
    ])  # fmt: skip
    content = row([basics.card(look, refill, round(c * 0.44)), words], look.px(S + 2))
    size = (content.width + look.px(22), content.height + look.px(18))
    bubble = basics.plate(look, *size, theme.sheet, theme.warning if king else theme.gold)
    x, y = layout.reserves[RESERVES.index(reserve)]
    x = max(size[0] // 2 + look.px(S), min(x, look.width - size[0] // 2 - look.px(S)))
    box = over(bubble, basics.glow(*size, look.px(S + 4), None, 140), bubble, content)
    return group([centred(box, x, y - 0.86 * c - size[1] / 2)])


def _key(look: Look, action: Do) -> Box:
    return tag(look, prompt(look, action), look.theme.panel, look.theme.muted, look.theme.line)


def _empty_stock(look: Look, c: int, can_redeal: bool) -> Box:
    name, text = ("redeal", _("Redeal")) if can_redeal else ("cross", _("No more"))
    colour = look.theme.gold if can_redeal else look.theme.muted
    style = Style(min(look.em(CAPTION.size + 2), round(c * 0.21)), "Bold")
    sign = basics.symbol(name, round(c * 0.42), colour)
    return column(
        [sign, basics.fitted(look.words(text), style, colour, c * 0.95)], look.px(XS), MIDDLE
    )


def _passes(look: Look, layout: Layout, now: int, passes: int) -> Placed:
    """Show the pass over the piles. Long words move aside for the dial, then lose their dots."""
    c, gold, (first, _top, across, _height) = layout.card, look.theme.gold, layout.header
    left, last = min(layout.stock[0], layout.waste[0]) - c // 2, first + across
    if abs(layout.stock[1] - layout.foundation[1]) < 2 * c:
        reach = round(c * (DIAL_RADIUS + 0.1))
        if left < layout.foundation[0]:
            last = layout.foundation[0] - reach
        else:
            first = left
    words = label(look, pass_name(now, passes), STRONG, room=last - first)
    fills = (gold if nth < now else CLEAR for nth in range(passes))
    dots = row((basics.disc(look.em(11), fill, gold, look.px(1.5)) for fill in fills), look.em(5))
    box = row([words, dots], look.em(10))
    box = box if box.width <= last - first else words
    y = layout.stock[1] - card_size(c)[1] // 2 - box.height - look.px(S + 2) - look.px(2)
    return min(left, last - box.width), y, box


def _pile_labels(look: Look, layout: Layout, position: Position, keys: bool) -> Iterator[Placed]:
    c, theme = layout.card, look.theme
    half = card_size(c)[1] // 2
    fan_middle = layout.waste[0] + FAN_STEP * c * max(0, min(len(position.waste), FANNED) - 1) / 2
    room = min(abs(x - layout.stock[0]) for x in (layout.waste[0], fan_middle)) - look.px(XS + 2)
    for x, name, count, action in (
        (
            layout.stock[0],
            _("Stock {count}", count=len(position.stock)),
            len(position.stock),
            Do.DRAW,
        ),
        (
            fan_middle,
            _("Waste {count}", count=len(position.waste)),
            len(position.waste),
            Do.PLAY_WASTE,
        ),
    ):
        lines = [label(look, name, SMALL, theme.muted, room)]
        if lines[0].width > room + look.px(2):  # even the smallest type would touch the other's
            lines = [basics.lettering(str(count), Style(look.px(11), "Bold"), theme.muted)]
        if keys and prompt(look, action) and not layout.compact:
            lines.append(_key(look, action))
        box = column(lines, look.px(XS), MIDDLE)
        yield round(x - box.width / 2), layout.stock[1] + half + look.px(S) + stock_depth(c), box
