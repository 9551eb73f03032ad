"""The menu's tiles: one for each mode, with a small picture and the player's progress."""

from collections.abc import Sequence

from game.text.message import joined
from game.ui.art.look import Look
from game.ui.art.theme import RADIUS, SMALL, STRONG, XS, S
from game.ui.widgets import basics
from game.ui.widgets.box import (
    MIDDLE,
    NOTHING,
    START,
    Box,
    Control,
    column,
    controlled,
    faded,
    over,
    row,
    share,
    sized,
)
from game.ui.widgets.buttons import Choice
from game.ui.widgets.mode_pictures import PICTURES


def mode_tiles(
    look: Look, modes: Sequence[tuple[Choice, str]], width: int, gap: int, opacity: float
) -> Box:
    """Lay out a tile for each choice and its named picture, with a line for each detail."""
    each, margin = share(width, len(modes), gap), look.px(S)
    inner, high = each - margin - look.px(XS), min(look.px(54), look.height // 12)
    faces = [
        column(
            [
                sized(_picture(look, name, high, opacity), inner, high + margin, MIDDLE, START),
                basics.words_fitted(look, choice.text, inner, STRONG),
                *(
                    basics.words_fitted(look, fact, inner, SMALL, look.theme.muted)
                    for fact in look.words(choice.detail).split(" · ")
                ),
            ],
            look.px(2),
            MIDDLE,
        )
        for choice, name in modes
    ]
    tall, tiles = max(face.height for face in faces), []
    for (choice, _name), face in zip(modes, faces, strict=True):
        plate = basics.plate(look, each, tall + 2 * look.px(S + XS), look.theme.button)
        says = joined(". ", (choice.text, choice.detail))
        box = over(plate, sized(face, inner, tall, MIDDLE, START))
        tiles.append(controlled(box, Control(choice.id, says, choice.act, look.px(RADIUS))))
    return row(tiles, gap)


def _picture(look: Look, name: str, high: int, opacity: float) -> Box:
    """Fade a tile's picture in, so that the launch's first frame need not paint it."""
    if not opacity:
        return NOTHING
    return faded(PICTURES[name](look, high), opacity)
