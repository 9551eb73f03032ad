"""Deals a face-up game's cards out onto the strip, one after another from the stock."""

import math

from game.engine.rules import Position
from game.ui.art.look import Look
from game.ui.drawing.easing import ease_both, mix, progress
from game.ui.table import tiles
from game.ui.table.layout import Layout
from game.ui.widgets.box import Box, Placed, centred, group, warped

SPREAD_TIME = 1.25
_EACH = 0.32  # of that time, for one tile's flight
_TURNS_AT = 0.3  # of its flight, where it is edge on
_ARC = 0.7  # card widths


def spreading_tiles(
    look: Look, layout: Layout, position: Position, ahead: int | None, t: float
) -> Box:
    """Draw the tiles `t` of the way through the deal. Each turns face up as it flies."""
    where, finishes = (
        tiles.slots(look, layout.strip, position),
        tiles.finishes(look, position, ahead),
    )
    parts: list[Placed] = []
    for nth, (card, (x, y)) in enumerate(where.spots.items()):
        flown = progress(t, (1 - _EACH) * nth / len(where.spots), _EACH)
        if not flown:
            break
        box = tiles.tile(look, where.size, card.rank, finishes[card] if flown > _TURNS_AT else None)
        if flown < 2 * _TURNS_AT:
            box = warped(box, round(box.width * abs(flown / _TURNS_AT - 1)), box.height)
        eased = ease_both(flown)
        rise = math.sin(math.pi * eased) * _ARC * layout.card
        parts.append(
            centred(box, mix(layout.stock[0], x, eased), mix(layout.stock[1], y, eased) - rise)
        )
    return group(parts)
