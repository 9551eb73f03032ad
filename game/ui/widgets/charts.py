"""The two charts of the statistics."""

from collections.abc import Mapping, Sequence

from game.profile.results import Result
from game.profile.statistics import RECENT, percent
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CLEAR, SMALL, XS, M, S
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
    row,
    share,
    sized,
    spread,
)


def scores(look: Look, width: int, results: Sequence[Result]) -> Box:
    """A bar for each of `results`, which come newest first: solid for a win, hollow for a loss."""
    theme, height, gap = look.theme, look.px(104), look.px(3)
    if not results:
        text = "Finish a game, and its score will stand here."
        words = basics.paragraph(look, text, width, BODY, theme.muted, MIDDLE)
        return basics.readable(look, sized(words, width, max(height, words.height)), text)

    def bar(won: bool, across: int, tall: int) -> Box:
        fill, edge = (theme.gold, CLEAR) if won else (CLEAR, theme.muted)
        return basics.rounded(across, tall, look.px(3), fill, edge, look.px(1.5))

    top = max(1, *(result.score for result in results))
    across = share(width, max(RECENT // 2, len(results)), gap)
    bars = [bar(r.won, across, max(look.px(5), height * r.score // top)) for r in reversed(results)]
    base = basics.rounded(width, look.px(1), 0, theme.line)
    legend = [
        row(
            [bar(won, look.em(11), look.em(11)), label(look, text, SMALL, theme.muted)],
            look.px(XS + 2),
        )
        for won, text in ((True, "Won"), (False, "Lost"))
    ]
    legend.append(label(look, f"Highest: {top:,}", SMALL, theme.muted))
    chart = column([sized(row(bars, gap, END), width, height, START, END), base], gap)
    says = (
        f"Of the last {len(results)} games you won {sum(r.won for r in results)}. Top score {top}."
    )
    return basics.readable(look, column([chart, flow(legend, width, look.px(M))], look.px(S)), says)


def win_rates(look: Look, width: int, grades: Mapping[str, tuple[int, int]]) -> Box:
    theme, thick = look.theme, look.px(S)
    lines = []
    for grade, (wins, played) in grades.items():
        text = f"{percent(wins / played)} · {wins:,} of {played:,}" if played else "Not played yet"
        words = spread(
            label(look, grade.capitalize()), label(look, text, SMALL, theme.muted), width, thick
        )
        track = basics.rounded(width, thick, thick, theme.button, theme.line, 1)
        if wins:
            fill = basics.rounded(max(thick, width * wins // played), thick, thick, theme.mint)
            track = over(track, sized(fill, width, thick, START))
        lines.append(basics.readable(look, column([words, track], look.px(2)), f"{grade}: {text}"))
    return column(lines, look.px(S))
