"""Draws the parts of the screen between two tables: the track, the pot and the two answers."""

from functools import lru_cache
from typing import NamedTuple

from game.modes.arcade.playing import Tally, clears_of
from game.profile.facts.runs import TABLES, Run
from game.text import arcade as words
from game.text.message import _, number
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, CLEAR, RADIUS, SMALL, STRONG, TITLE, XS, Colour, S, Style
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, NOTHING, Box, column, over, row, sized


class Answer(NamedTuple):
    """Quits or Double, and what it would come to."""

    name: str
    does: str
    figure: str
    about: str  # the figure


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


def pot(look: Look, amount: int, width: int, size: int, colour: Colour) -> Box:
    figure = basics.fitted(look.words(number(amount)), Style(size, "Black"), colour, width)
    name = basics.caption(look, words.POT, look.theme.muted, width)
    return column([sized(figure, figure.width, size * 9 // 8), name], 0, MIDDLE)


@lru_cache(maxsize=6)
def answer(look: Look, what: Answer, key: str, colour: Colour, width: int, least: int = 0) -> Box:
    """Draw one of the two answers as a large button, at least `least` high."""
    theme, inner = look.theme, width - 2 * look.px(S)
    name = basics.label(look, what.name, TITLE, colour, inner * 0.72)
    prompt = basics.tag(look, key, colour, theme.ink) if key else NOTHING
    large = TITLE._replace(size=46) if least >= look.em(200) else TITLE
    figure = basics.label(look, what.figure, large, theme.text, inner)
    about = basics.words_fitted(look, what.about, inner, CAPTION, theme.muted)
    does = basics.words_fitted(
        look, what.does, inner, SMALL if look.height < look.em(700) else STRONG
    )
    head = column([row([name, prompt], look.px(S)), does], 0, MIDDLE)
    face = column([head, column([figure, about], 0, MIDDLE)], look.px(S + XS), MIDDLE)
    height = max(least, face.height + 2 * look.px(S + 2))
    return over(
        basics.rounded(width, height, look.px(RADIUS * 1.5), theme.button, colour, look.px(3)), face
    )
