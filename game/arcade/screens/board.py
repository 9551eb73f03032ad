"""The ten best runs."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.arcade import words
from game.arcade.facts import WON, EarlierScore, Run
from game.arcade.run import reached
from game.arcade.twists import STAKES
from game.i18n import dates
from game.i18n.dates import dated
from game.i18n.message import _, joined, number
from game.ui.art.look import Look
from game.ui.art.theme import SMALL, STRONG, XS, S
from game.ui.widgets import basics
from game.ui.widgets.box import END, START, Box, column, over, row, sized

_COLUMNS = ((0.06, END), (0.13, START), (0.2, END), (0.35, END), (0.26, END))
_NO_INITIALS = "···"


class Entry(NamedTuple):
    """One line of the ten best."""

    id: str
    initials: str
    score: int
    reached: str
    day: str | None


def entry(run: Run) -> Entry:
    end = words.WON if run.stage == WON else words.table(reached(run))
    said = joined(" · ", (STAKES[run.stake].name, end))
    return Entry(run.attempt, run.initials, run.banked, said, run.day)


def old_entry(end: EarlierScore) -> Entry:
    return Entry(end.attempt, end.initials, end.score, words.level(end.level), end.day)


def board(look: Look, width: int, best: Sequence[Entry], places: range, own: str = "") -> Box:
    """List these places of the ten best, counted from 0, with the run `own` lit."""
    return column(
        (_line(look, width, nth, best[nth] if nth < len(best) else None, own) for nth in places),
        look.px(2),
    )


def _line(look: Look, width: int, nth: int, end: Entry | None, own: str) -> Box:
    theme, gap, lit = look.theme, look.px(S), end is not None and end.id == own
    strong, quiet = (theme.ink, theme.ink) if lit else (theme.text, theme.muted)
    cells = [(str(nth + 1), SMALL, quiet), ("—", SMALL, quiet)]
    if end:
        day = dated(date.fromisoformat(end.day), dates.today(), short=True) if end.day else ""
        cells[1:] = [
            (end.initials or _NO_INITIALS, STRONG, strong),
            (number(end.score), STRONG, strong if lit else theme.gold),
            (end.reached, SMALL, quiet),
            (day, SMALL, quiet),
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
