"""The parts of the statistics that show each grade's records and the player's habits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from game.classic.honours import Honours
from game.classic.results import GRADES, OPEN_GRADES, Result
from game.classic.statistics import RECENT, Ledger, Statistics, figures, of_grade, statistics
from game.coach.explaining.own_habits import GAMES, OwnHabit, to_work_on
from game.coach.techniques.names import NAMES, RULES
from game.engine.history import Game
from game.engine.names import grade_name
from game.engine.records import RecordError, read_record
from game.i18n import dates
from game.i18n.figures import NOTHING, percent
from game.i18n.message import _, joined, labelled, ngettext, number, pgettext, sentences
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, CLEAR, HEADING, SMALL, STRONG, XS, L, M, S
from game.ui.widgets import basics
from game.ui.widgets.arrange import (
    END,
    MIDDLE,
    START,
    column,
    flow,
    grid,
    row,
    share,
    sized,
    spread,
)
from game.ui.widgets.basics import label
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice, button

_SHOWN = ("wins", "win_rate", "fastest_win", "fewest_moves", "best_score")
_COUNTING = "…"


def records_by_grade(
    look: Look, width: int, ledger: Ledger, honours: Honours | None, unassisted: bool
) -> Box:
    """Lay out each grade's stars and records. `honours` is None until it has loaded."""
    gap, rows = look.px(S + XS), []
    for grades in (GRADES, OPEN_GRADES):
        across = len(grades) if width >= look.em(600) else 1
        inner, cards = share(width, across, gap) - 2 * gap, []
        for grade in grades:
            stats = statistics(of_grade(ledger, grade), dates.today(), unassisted)
            stars = honours.stars.get(grade, 0) if honours else None
            cards.append(_grade(look, inner, grade, stats, stars))
        rows.append(grid(cards, across, gap))
    wins = _COUNTING
    if honours:
        wins = number(
            honours.most_unassisted_in_a_row if unassisted else honours.most_wins_in_a_row
        )
    text = sentences(
        labelled(_("Most wins in a row"), wins),
        _("A deal earns one star for a win, two without help, and three under par as well."),
    )
    words = basics.paragraph(look, text, width, BODY, look.theme.muted)
    return column([*rows, basics.readable(look, words, text)], look.px(M - XS))


def _grade(look: Look, width: int, grade: str, stats: Statistics, stars: int | None) -> Box:
    theme, gap = look.theme, look.px(S)
    shown = [f for key, f in zip(stats._fields, figures(stats), strict=True) if key in _SHOWN]
    count = label(look, _COUNTING if stars is None else number(stars), HEADING, theme.gold)
    earned = row([basics.symbol("star", look.em(20), theme.gold), count], look.px(XS))
    lines = [spread(label(look, grade_name(grade), HEADING), earned, width, gap)]
    for name, value, _meaning in shown:
        figure = label(look, value, STRONG)
        room = width - figure.width - gap
        lines.append(spread(label(look, name, SMALL, theme.muted, room), figure, width, gap))
    says = sentences(
        grade_name(grade),
        "" if stars is None else ngettext("{count} star", "{count} stars", stars),
        *(labelled(f.label, f.value) for f in shown if f.value != NOTHING),
    )
    box = basics.panel(look, column(lines, look.px(XS)), theme.button, S + XS)
    return basics.readable(look, box, says)


_TRENDS = {
    1: pgettext("a habit", "improving"),
    0: pgettext("a habit", "steady"),
    -1: pgettext("a habit", "slipping"),
    None: "",
}


def games_of(results: Iterable[Result]) -> Iterator[Game]:
    """Replay each result only when it is asked for. One with a damaged record is left out."""
    for result in results:
        with suppress(RecordError):
            yield read_record(result.record)


def your_habits(
    look: Look, width: int, measured: Sequence[OwnHabit] | None, practise: Callable[[str], object]
) -> Box:
    """Lay out the habit to work on, beside a bar for each. `measured` is None until it is known."""
    if measured is None:
        return _words(look, width, _("Looking through your games…"))
    if not any(habit.chances for habit in measured):
        return _words(look, width, _("Finish a game, and see here which techniques you follow."))
    across = 2 if width >= look.em(700) else 1
    each = share(width, across, look.px(L))
    bars = column((_bar(look, each, habit) for habit in measured), look.px(S))
    return grid([_advice(look, each, to_work_on(measured), practise), bars], across, look.px(L))


def _advice(
    look: Look, width: int, habit: OwnHabit | None, practise: Callable[[str], object]
) -> Box:
    how = _(
        "The bars show how often you followed each rule in your latest games, up to {count}.",
        count=GAMES,
    )
    if habit is None:
        return _words(look, width, sentences(_("You keep to every technique."), how))
    title = labelled(_("Work on"), NAMES[habit.technique])
    heading = basics.paragraph(look, title, width, STRONG, look.theme.gold)
    rule = basics.paragraph(look, RULES[habit.technique], width)
    advice = column([heading, rule], look.px(XS))
    go = Choice(_("Practise"), partial(practise, habit.technique), primary=True, key="practise")
    parts = [
        basics.readable(look, advice, sentences(title, RULES[habit.technique])),
        button(look, go),
        _words(look, width, how),
    ]
    return column(parts, look.px(M - XS))


def _bar(look: Look, width: int, habit: OwnHabit) -> Box:
    kept = habit.followed / habit.chances if habit.chances else 0
    facts = (
        ngettext("cost {count} game", "cost {count} games", habit.losses) if habit.losses else "",
        _TRENDS[habit.trend],
        percent(kept) if habit.chances else _("Not met yet"),
    )
    name, text = NAMES[habit.technique], joined(" · ", facts)
    figures = basics.label(look, text, SMALL, look.theme.muted, width)
    words = spread(basics.label(look, name, BODY, room=width), figures, width, look.px(XS))
    box = column([words, basics.meter(look, width, kept)], look.px(2))
    return basics.readable(look, box, labelled(name, text))


def _words(look: Look, width: int, text: str) -> Box:
    return basics.readable(look, basics.paragraph(look, text, width, SMALL, look.theme.muted), text)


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
    marks = [label(look, number(mark), CAPTION, theme.muted) for mark in (top, 0)]
    axis = column(marks, height - sum(mark.height for mark in marks), END)
    width -= axis.width + look.px(S)
    across = share(width, max(RECENT // 2, len(results)), gap)
    heights = ((r.won, height * r.score // (top or 1)) for r in reversed(results))
    bars = [bar(won, across, max(look.px(5), tall)) for won, tall in heights]
    base = basics.rounded(width, look.px(1), 0, theme.line)
    legend, side = [], look.em(11)
    for won, text in (True, _("Won")), (False, _("Lost")):
        legend.append(row([bar(won, side, side), label(look, text, SMALL, theme.muted)], gap * 2))
    ends = [label(look, text, CAPTION, theme.muted) for text in (_("Oldest"), _("Latest"))]
    under = spread(ends[0], ends[1], width, gap)
    plot = column([sized(row(bars, gap, END), width, height, END, END), base, under], gap)
    chart = row([axis, plot], look.px(S), START)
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
