"""Makes the charts of the statistics, and of the puzzle rating."""

from collections.abc import Mapping, Sequence

import pygame

from game.classic.results import Result
from game.classic.statistics import RECENT
from game.engine.names import grade_name
from game.i18n.figures import done_of, percent
from game.i18n.message import _, joined, labelled, ngettext, number, sentences
from game.ui.art.look import Look
from game.ui.art.shapes import rasterise
from game.ui.art.theme import BODY, CLEAR, SMALL, XS, Colour, M, S
from game.ui.widgets import basics
from game.ui.widgets.basics import label
from game.ui.widgets.box import (
    END,
    MIDDLE,
    START,
    Box,
    column,
    flow,
    over,
    picture,
    row,
    share,
    sized,
    spread,
)

_RATING_STEP = 100
_LEAST_POINTS = 10  # across the rating's chart, so that a first result is not a cliff


def scores(look: Look, width: int, results: Sequence[Result]) -> Box:
    """Chart the scores of `results`, given newest first: solid for a win, hollow for a loss."""
    theme, height, gap = look.theme, look.px(104), look.px(3)
    if not results:
        text = _("Finish a game, and its score will stand here.")
        words = basics.paragraph(look, text, width, BODY, theme.muted, MIDDLE)
        return basics.readable(look, sized(words, width, max(height, words.height)), text)

    def bar(won: bool, across: int, tall: int) -> Box:
        fill, edge = (theme.gold, CLEAR) if won else (CLEAR, theme.muted)
        return basics.rounded(across, tall, look.px(3), fill, edge, look.px(1.5))

    top = max(result.score for result in results)
    across = share(width, max(RECENT // 2, len(results)), gap)
    heights = ((r.won, height * r.score // (top or 1)) for r in reversed(results))
    bars = [bar(won, across, max(look.px(5), tall)) for won, tall in heights]
    base = basics.rounded(width, look.px(1), 0, theme.line)
    legend = [
        row(
            [bar(won, look.em(11), look.em(11)), label(look, text, SMALL, theme.muted)],
            look.px(XS + 2),
        )
        for won, text in ((True, _("Won")), (False, _("Lost")))
    ]
    chart = column([sized(row(bars, gap, END), width, height, START, END), base], gap)
    says = sentences(_tally(results), _("Top score {score}.", score=top))
    return basics.readable(look, column([chart, flow(legend, width, look.px(M))], look.px(S)), says)


def _tally(results: Sequence[Result]) -> str:
    wins = sum(result.won for result in results)
    if len(results) == 1:
        return _("You won the last game.") if wins else _("You lost the last game.")
    return ngettext(
        "Of the last {count} game you won {wins}.",
        "Of the last {count} games you won {wins}.",
        len(results),
        wins=wins,
    )


def win_rates(look: Look, width: int, grades: Mapping[str, tuple[int, int]]) -> Box:
    """Chart the share of games won at each grade."""
    theme, thick = look.theme, look.px(S)
    lines = []
    for grade, (wins, played) in grades.items():
        count = done_of(wins, played)
        text = joined(" · ", (percent(wins / played), count)) if played else _("Not played yet")
        words = spread(
            label(look, grade_name(grade)), label(look, text, SMALL, theme.muted), width, thick
        )
        track = basics.rounded(width, thick, thick, theme.button, theme.line, 1)
        if wins:
            fill = basics.rounded(max(thick, width * wins // played), thick, thick, theme.mint)
            track = over(track, sized(fill, width, thick, START))
        lines.append(
            basics.readable(
                look, column([words, track], look.px(2)), labelled(grade_name(grade), text)
            )
        )
    return column(lines, look.px(S))


def rating_line(look: Look, width: int, height: int, ratings: Sequence[int]) -> Box:
    """Chart ratings, oldest first, between the round figures above and below them."""
    theme = look.theme
    low = min(ratings) // _RATING_STEP * _RATING_STEP
    high = (max(ratings) // _RATING_STEP + 1) * _RATING_STEP
    top, bottom = (label(look, number(end), SMALL, theme.muted) for end in (high, low))
    scale = column([top, bottom], height - top.height - bottom.height, END)
    size = (width - scale.width - look.px(S), height)
    shares = tuple((rating - low) / (high - low) for rating in ratings)
    line = picture(*size, _paint_line, size, shares, look.px(2.5), theme.gold, theme.muted)
    says = _(
        "Your rating has gone from {first} to {last}.",
        first=number(ratings[0]),
        last=number(ratings[-1]),
    )
    return basics.readable(look, row([scale, line], look.px(S)), says)


def _paint_line(
    size: tuple[int, int], shares: tuple[float, ...], thick: int, colour: Colour, rule: Colour
) -> pygame.Surface:
    (width, height), margin = size, 3 * thick
    step, floor = (width - 2 * margin) / max(_LEAST_POINTS, len(shares) - 1), height - margin
    points = [(margin + n * step, floor - up * (floor - margin)) for n, up in enumerate(shares)]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    x, y = points[-1]
    return rasterise(
        f'<svg viewBox="0 0 {width} {height}">'
        f'<path d="M0 {margin}H{width}M0 {floor}H{width}" stroke="{rule}" stroke-opacity="0.3"/>'
        f'<path d="{path}V{floor}H{margin}Z" fill="{colour}" fill-opacity="0.12"/>'
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{thick}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{2 * thick}" fill="{colour}"/></svg>',
        size,
    )
