"""The ten best of 1.1."""

from collections.abc import Sequence

from game.compat.arcade.stored import RunEnd
from game.ui.art.look import Look
from game.ui.scenes.arcade import board as today
from game.ui.widgets.box import Box


def board(look: Look, width: int, best: Sequence[RunEnd], places: range, own: str = "") -> Box:
    return today.board(look, width, [today.old_entry(end) for end in best], places, own)
