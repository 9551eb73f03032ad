"""Draws the parts of the screen between two tables: the track, the pot and the two answers."""

from functools import lru_cache
from typing import NamedTuple

from game.arcade import words
from game.arcade.facts import TABLES, Run
from game.arcade.run import Tally, clears_of
from game.arcade.screens import instruments
from game.i18n.message import _, labelled, number, pgettext, sentences
from game.ui.art.look import Look
from game.ui.art.text import measure
from game.ui.art.theme import CLEAR, RADIUS, SMALL, STRONG, TITLE, XS, Colour, M, S, Style
from game.ui.widgets import basics
from game.ui.widgets.box import (
    END,
    MIDDLE,
    START,
    Box,
    column,
    faded,
    group,
    over,
    row,
    sized,
    spread,
)

_IF_CLEARED = pgettext("the next table; very short", "If you clear")
_IF_LOST = pgettext("the next table; very short", "If you lose")


class Answer(NamedTuple):
    """Quits or Double, and what the pot would come to at the next table."""

    name: str
    does: str
    multiplier: int
    cleared: tuple[int, int]  # at the poorest table and the richest, or 0 until they are found
    lost: int

    @property
    def span(self) -> str:
        return words.gain(*self.cleared) if any(self.cleared) else "…"

    @property
    def spoken(self) -> str:
        return sentences(
            self.name,
            self.does,
            labelled(_("Multiplier"), words.multiplied(self.multiplier)),
            labelled(_IF_CLEARED, self.span),
            labelled(_IF_LOST, words.gain(self.lost)),
        )


def tally_lines(tally: Tally, multiplier: int) -> list[tuple[str, int]]:
    """Name what a table has paid, with the multiplier."""
    names = _("Cards played"), _("Prize"), _("Bounty"), _("Spare tool"), _("Time left")
    return [(name, value * multiplier) for name, value in zip(names, tally, strict=True) if value]


@lru_cache(maxsize=2)
def track(look: Look, run: Run, width: int) -> Box:
    """Draw the ten tables as a row of discs: cleared, lost, next or still to come."""
    theme, clears = look.theme, clears_of(run)
    size = min(look.em(28), width // TABLES * 5 // 6)
    discs = []
    for nth in range(1, TABLES + 1):
        if nth <= len(clears):
            won = clears[nth - 1]
            sign = basics.symbol("tick" if won else "cross", size * 3 // 5, theme.ink)
            discs.append(over(basics.disc(size, theme.gold if won else theme.warning), sign))
        else:
            now = nth == run.number and not run.over
            ring = basics.disc(size, theme.mint if now else CLEAR, theme.line, look.px(1))
            colour = theme.ink if now else theme.muted
            face = basics.lettering(str(nth), Style(max(9, size // 2), "Black"), colour)
            discs.append(
                over(ring, basics.symbol("star", size * 2 // 3, colour) if nth == TABLES else face)
            )
    return row(discs, size // 5)


def pot(look: Look, amount: int, width: int, size: int, colour: Colour, chip: Box) -> Box:
    """Write the pot's amount, over its name and its multiplier."""
    figure = basics.fitted(look.words(number(amount)), Style(size, "Black"), colour, width)
    name = row([basics.caption(look, words.POT, look.theme.muted, width / 2), chip], look.px(S))
    return column([sized(figure, figure.width, size * 9 // 8), name], 0, MIDDLE)


@lru_cache(maxsize=4)
def answers(look: Look, both: tuple[Answer, Answer], width: int, least: int) -> list[Box]:
    """Draw Quits and Double as large buttons, alike line for line and at least `least` high."""
    theme, roomy = look.theme, least >= look.em(200)
    margin = look.px(M + XS if roomy else S + XS)
    inner, keys = width - 2 * margin, "YX" if look.device == "pad" else "QD"
    colours, faces = (theme.gold, theme.mint), []
    for what, key, colour in zip(both, keys, colours, strict=True):
        name = basics.label(look, what.name, TITLE, colour, inner * 0.55)
        name = row([name, basics.tag(look, key, colour, theme.ink)], look.px(S))
        chip = instruments.chip(look, what.multiplier, min(look.em(26), inner // 8))
        does = basics.label(look, what.does, STRONG if roomy else SMALL, room=inner)
        line = inner, look.em(TITLE.size * 1.15)
        head = column([over(sized(name, *line, START), sized(chip, *line, END)), does])
        faces.append((head, _outcomes(look, what, both[1], colour, inner, roomy)))
    needed = max(head.height + rest.height for head, rest in faces) + look.px(XS)
    height = max(least, needed + 2 * margin - look.px(XS))
    room = inner, height - 2 * margin + look.px(XS)
    return [
        over(
            basics.rounded(width, height, look.px(RADIUS * 1.5), theme.button, colour, look.px(3)),
            sized(head, *room, START, START),
            sized(rest, *room, START, END),
        )
        for (head, rest), colour in zip(faces, colours, strict=True)
    ]


def _outcomes(
    look: Look, what: Answer, most: Answer, colour: Colour, width: int, roomy: bool
) -> Box:
    """Give the pot after a clear and after a loss, in figures and bars to the scale of `most`."""
    theme, stacked = look.theme, width < look.em(240)
    room = width if stacked else width * 0.64
    style = look.type(Style(30 if roomy else 24, "Black"))
    widest = measure(look.words(most.span), style)[0]  # so that all four figures are one size
    style = style._replace(size=int(style.size * min(1, room / widest)))
    lines = []
    for name, text, amounts in (
        (_IF_CLEARED, what.span, what.cleared),
        (_IF_LOST, words.gain(what.lost), (what.lost, what.lost)),
    ):
        ink = theme.warning if name is _IF_LOST and not what.lost else theme.text
        figure = basics.fitted(look.words(text), style, ink, room)
        said = basics.label(look, name, SMALL, theme.muted, width if stacked else width * 0.34)
        line = column([said, figure]) if stacked else spread(said, figure, width, 0)
        low, high = (amount / max(1, most.cleared[1], *amounts) for amount in amounts)
        lines.append(
            column([line, _bar(look, low, high, colour, width, 8 if roomy else 5)], look.px(1))
        )
    return column(lines, look.px(S + XS if roomy else XS))


def _bar(look: Look, low: float, high: float, colour: Colour, width: int, units: int) -> Box:
    """Fill a bar as far as `low`, and more faintly on to `high`."""
    thick = look.px(units)
    fills = (
        (0, 0, faded(basics.rounded(max(thick, round(width * part)), thick, thick, colour), seen))
        for part, seen in ((high, 0.45), (low, 1))
        if part
    )
    return group(
        [(0, 0, basics.rounded(width, thick, thick, look.theme.felt_edge)), *fills], width, thick
    )
