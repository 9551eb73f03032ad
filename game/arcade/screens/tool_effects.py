"""Shows each tool at work, and the cards that it can be used on."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.arcade.tools import BURN, EXTRA_PASS, SWAP, TOOLS, Tool
from game.engine.cards import KING, Card
from game.engine.rules import RESERVES, WASTE, Position
from game.ui.art.card_parts import card_size
from game.ui.art.look import Look
from game.ui.drawing.timing import ease_both, ease_out, mix, overshoot
from game.ui.table import tiles
from game.ui.table.layout import Layout, Point
from game.ui.widgets import basics
from game.ui.widgets.box import Box, Placed, centred, faded, group, over, scaled, warped

TOOL_TIME = 0.9
_FLAMES = 9
_FIRE = ("#ff7a2e", "#ffb02e", "#ffe14a")

Draw = Callable[[Look, Layout, float], Iterator[Placed]]


def target_of(position: Position, use: str) -> Card | None:
    """Return the card that a use of Burn or Swap is aimed at."""
    if use[0] == BURN.letter:
        return Card(KING, use[1])
    return position.card_at(use[1]) if use[0] == SWAP.letter else None


def flourish(before: Position, use: str) -> Draw:
    """Return the movement for one use of a tool on this position."""
    tool = TOOLS[use[0]]
    if tool is BURN:
        return partial(_burning, before, Card(KING, use[1]))
    if tool is SWAP:
        return partial(_swapping, before, use[1])
    return _turning if tool is EXTRA_PASS else partial(_stepping_back, tool)


def tags(look: Look, layout: Layout, position: Position, uses: Sequence[str]) -> Box:
    """Pin a tool's sign to each reserve that it can be used on. The strip lights its own."""
    sign = emblem(look, TOOLS[uses[0][0]], round(layout.card * 0.6))
    cards = [target_of(position, use) for use in uses]
    places = zip(position.reserves, layout.reserves, strict=True)
    return group(centred(sign, *at) for card, at in places if card in cards)


def emblem(look: Look, tool: Tool, size: int) -> Box:
    disc = basics.disc(size, look.theme.mint, look.theme.ink, max(1, size // 20))
    return over(disc, basics.symbol(tool.sign, size * 2 // 3, look.theme.ink))


def _place(look: Look, layout: Layout, position: Position, card: Card) -> tuple[int, Point]:
    """Return a card's width and its centre, in a reserve or else on the strip."""
    if card in position.reserves:
        return layout.card, layout.reserves[position.reserves.index(card)]
    x, y = tiles.slots(look, layout.strip, position).spots[card]
    return layout.card // 2, (round(x), round(y))


def _burning(
    before: Position, king: Card, look: Look, layout: Layout, t: float
) -> Iterator[Placed]:
    """Burn the King away from its foot, behind a line of flames."""
    c, (x, y) = _place(look, layout, before, king)
    width, height = card_size(c)
    left = round((1 - ease_both(min(1, t * 1.25))) * 12) / 12 * height
    top = y - height / 2 - ease_out(t) * c * 0.3
    if left:
        face = warped(basics.card(look, king, c, blocked=True), width, round(left))
        yield centred(face, x, top + left / 2)
    for nth in range(_FLAMES):
        flame = basics.symbol("flame", round(c * (0.55, 0.42, 0.3)[nth % 3]), _FIRE[nth % 3])
        lick = (t * 3 + nth * 0.37) % 1
        at = x + width * ((nth * 4 % _FLAMES) / (_FLAMES - 1) - 0.5), top + left - lick * c * 0.45
        yield centred(faded(flame, min(t * 10, (1 - t) * 4, (1 - lick) * 3)), *at)


def _swapping(
    before: Position, reserve: str, look: Look, layout: Layout, t: float
) -> Iterator[Placed]:
    """Send two trails of sparks past each other, between the reserve and the waste."""
    ends = layout.centre(WASTE, before), layout.reserves[RESERVES.index(reserve)]
    for side, colour in ((1, look.theme.mint), (-1, look.theme.gold)):
        (x, y), (to_x, to_y) = ends[::side]
        for nth in range(6):
            if 0 < (along := t * 1.6 - nth * 0.08) < 1:
                spark = basics.symbol("spark", round(layout.card * (0.4 - nth * 0.05)), colour)
                bow = side * math.sin(math.pi * along) * layout.card * 0.6
                yield centred(spark, mix(x, to_x, along) + bow, mix(y, to_y, along) - bow)
    yield _sprung(look, SWAP, layout, ends[1], t)


def _stepping_back(tool: Tool, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Slide the tool's sign from the waste to the stock, as the cards go."""
    x = round(mix(layout.fan(2)[0], layout.stock[0], ease_out(t)))
    yield _sprung(look, tool, layout, (x, layout.stock[1]), t)


def _turning(look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Spin the sign of a redeal once round over the stock."""
    size = round(layout.card * 0.8)
    sign = basics.symbol(EXTRA_PASS.sign, size, look.theme.ink)
    disc = basics.disc(size * 5 // 4, look.theme.mint)
    spun = warped(sign, size, size, -round(ease_out(t) * 24) * 15)
    yield centred(faded(over(disc, spun), min(t * 10, (1 - t) * 4)), *layout.stock)


def _sprung(look: Look, tool: Tool, layout: Layout, at: Point, t: float) -> Placed:
    sign = emblem(look, tool, round(layout.card * 0.6))
    size = max(0.3, round(overshoot(min(1, t * 3)) * 10) / 10)
    return centred(faded(scaled(sign, size), (1 - t) * 4), *at)
