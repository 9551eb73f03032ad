"""The ten best runs."""

from collections.abc import Sequence
from datetime import date

from game.profile import days
from game.profile.facts.runs import RunEnd
from game.text import arcade as words
from game.text.dates import dated
from game.text.message import _, joined, number
from game.ui.art.look import Look
from game.ui.art.theme import SMALL, STRONG, XS, S
from game.ui.widgets import basics
from game.ui.widgets.box import END, START, Box, column, over, row, sized

_COLUMNS = ((0.09, END), (0.17, START), (0.27, END), (0.22, END), (0.25, END))
_NO_INITIALS = "···"


def board(look: Look, width: int, best: Sequence[RunEnd], places: range, own: str = "") -> Box:
    """List these places of the ten best, counted from 0, with the run `own` lit."""
    return column(
        (_line(look, width, nth, best[nth] if nth < len(best) else None, own) for nth in places),
        look.px(2),
    )


def _line(look: Look, width: int, nth: int, end: RunEnd | None, own: str) -> Box:
    theme, gap, lit = look.theme, look.px(S), end is not None and end.id == own
    strong, quiet = (theme.ink, theme.ink) if lit else (theme.text, theme.muted)
    cells = [(str(nth + 1), SMALL, quiet), ("—", SMALL, quiet)]
    if end:
        cells[1:] = [
            (end.initials or _NO_INITIALS, STRONG, strong),
            (number(end.score), STRONG, strong if lit else theme.gold),
            (words.level(end.level), SMALL, quiet),
            (dated(date.fromisoformat(end.day), days.today(), short=True), SMALL, quiet),
        ]
    room, height = width - gap * (len(_COLUMNS) + 1), look.em(STRONG.size * 1.2) + look.px(XS + 2)
    boxes = (
        sized(basics.label(look, *cell, room * part), round(room * part), height, side)
        for cell, (part, side) in zip(cells, _COLUMNS, strict=False)
    )
    back = basics.rounded(width, height, gap, theme.gold if lit else theme.panel)
    line = over(back, sized(row(boxes, gap), width - 2 * gap, height, START))
    says = joined(", ", (text for text, *_rest in cells if text != _NO_INITIALS))
    return basics.readable(look, line, _("Place {run}", run=says)) if end else line
