"""Draws a planned line on the strip: the tiles stay where they were, and its takes are numbered."""

from collections.abc import Collection
from functools import lru_cache

from game.coach.planned_line import PlannedLine, takeable
from game.engine.cards import Card, rank_label
from game.engine.rules import Position
from game.ui.art.look import Look
from game.ui.art.theme import XS
from game.ui.art.tiles import Finish, paint_numbered_tile
from game.ui.input.bindings import Do, prompt
from game.ui.table import tiles
from game.ui.table.tiles import Slots, Spot
from game.ui.widgets import basics
from game.ui.widgets.box import Area, Box, Placed, centred, faded, group, picture

_OUT_OF_REACH = 0.66  # the opacity of a tile that cannot be taken next


@lru_cache(maxsize=2)
def planned_tiles(
    look: Look, area: Area, line: PlannedLine, position: Position, lit: Collection[Card], aim: bool
) -> Box:
    """Draw the line's tiles as they are at `position`, which is somewhere along it.

    A tile that has been taken is hollow. With `aim`, those that can be taken next are marked.
    """
    theme, where = look.theme, tiles.slots(look, area, line.start)
    numbers = {card: nth for nth, card in enumerate(line.takes, 1)}
    finishes = tiles.finishes(look, position)
    hollow = Finish("plain", theme.sheet, theme.muted, theme.muted)
    wanted = line.wanted if position == line.end else None
    next_ones = takeable(position) if aim else ()
    dotted = behind(position) if aim else ()
    parts: list[Placed] = []
    raised: list[Placed] = []
    for card, spot in where.spots.items():
        finish = finishes.get(card, hollow)
        missed = card.rank == wanted and card in finishes and finish is not None
        if missed:
            finish = Finish("plain", theme.warning, theme.ink, theme.warning)
        if card in numbers and finish:
            rank, band = rank_label(card.rank, look.letters), (theme.mint, theme.ink)
            size = where.size
            box = picture(*size, paint_numbered_tile, rank, numbers[card], *size, finish, *band)
        else:
            box = tiles.tile(look, where.size, card.rank, finish)
        if missed:
            raised += tiles.ringed(look, box, spot, theme.warning)
        elif finish and (card in lit or (card in next_ones and card.rank == position.needed)):
            raised += tiles.ringed(look, box, spot, theme.mint)
        elif card in dotted:
            parts.append(centred(box, *spot))
        elif card in next_ones:
            parts += [centred(box, *spot), tiles.underline(look, where, card)]
        else:
            dim = aim and card not in numbers
            parts.append(centred(faded(box, _OUT_OF_REACH) if dim else box, *spot))
    raised += (dot for card in dotted for dot in _dotted_line(look, where, card))
    bar = basics.rounded(look.px(4), where.size[1] + look.px(2 * XS), look.px(2), theme.text)
    return group([*parts, *raised, centred(bar, *_marker(look, where, line, position))])


def taking_key(look: Look) -> str:
    """Return the name of the key or button that takes the marked tile."""
    return prompt(look, Do.ACCEPT if look.device == "pad" else Do.PENCIL)


def behind(position: Position) -> tuple[Card, ...]:
    """Return the cards that can be taken next, but only by way of a redeal."""
    return tuple(card for card in takeable(position) if card in position.waste[:-1])


def _dotted_line(look: Look, where: Slots, card: Card) -> list[Placed]:
    (width, height), (x, y) = where.size, where.spots[card]
    dot = basics.disc(look.px(3.6), look.theme.warning)
    below = y + (height + dot.height) / 2 + look.px(0.5)
    return [centred(dot, x + step * width / 3, below) for step in (-1, 0, 1)]


def _marker(look: Look, where: Slots, line: PlannedLine, position: Position) -> Spot:
    """Return where the waste ends at `position`: just before the stock's next tile."""
    if position == line.start or not where.spots:
        return where.marker
    aside = where.size[0] / 2 + look.px(1.5)
    if position.stock:
        x, y = where.spots[position.stock[0]]
        return x - aside, y
    x, y = list(where.spots.values())[-1]
    return x + aside, y
