"""Draws the ruled lines that make the table look like a sheet for sketching on."""

from functools import lru_cache

from game.ui.art.look import Look
from game.ui.widgets import basics
from game.ui.widgets.box import Box, group

_SQUARE = 40  # units
_RULE = "#ffffff16"


@lru_cache(maxsize=1)
def graph_paper(look: Look) -> Box:
    step, thick = look.px(_SQUARE), look.px(1)
    down = basics.rounded(thick, look.height, 0, _RULE)
    across = basics.rounded(look.width, thick, 0, _RULE)
    return group([
        *((x, 0, down) for x in range(look.width // 2 % step, look.width - thick, step)),
        *((0, y, across) for y in range(step // 2, look.height - thick, step)),
    ])  # fmt: skip
