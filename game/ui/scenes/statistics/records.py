"""Each grade's stars and records, for the statistics."""

from game.profile import days
from game.profile.honours import Honours
from game.profile.results import GRADES, OPEN_GRADES
from game.profile.statistics import NOTHING, Ledger, Statistics, figures, of_grade, statistics
from game.text.deals import grade_name
from game.text.message import _, labelled, ngettext, number, sentences
from game.ui.art.look import Look
from game.ui.art.theme import BODY, HEADING, SMALL, STRONG, XS, M, S
from game.ui.widgets import basics
from game.ui.widgets.basics import label
from game.ui.widgets.box import Box, column, grid, row, share, spread

_SHOWN = ("fastest_win", "fewest_moves", "best_score")
_COUNTING = "…"


def records_by_grade(
    look: Look, width: int, ledger: Ledger, honours: Honours | None, unassisted: bool
) -> Box:
    """Lay out each grade's stars and records. `honours` is None until it has loaded."""
    gap, rows = look.px(S + XS), []
    for grades in (GRADES, OPEN_GRADES):
        across = len(grades) if width >= look.em(600) else 1
        cards = [
            _grade(
                look,
                share(width, across, gap) - 2 * gap,
                grade,
                statistics(of_grade(ledger, grade), days.today(), unassisted),
                honours.stars.get(grade, 0) if honours else None,
            )
            for grade in grades
        ]
        rows.append(grid(cards, across, gap))
    wins = _COUNTING
    if honours:
        wins = number(
            honours.most_unassisted_in_a_row if unassisted else honours.most_wins_in_a_row
        )
    text = sentences(
        labelled(_("Most wins in a row"), wins),
        _("A deal earns one star for a win, two without help, and three under par as well."),
        _("Open deals, such as Expert and Master, are not in the eight figures at the top."),
    )
    words = basics.paragraph(look, text, width, BODY, look.theme.muted)
    return column([*rows, basics.readable(look, words, text)], look.px(M - XS))


def _grade(look: Look, width: int, grade: str, stats: Statistics, stars: int | None) -> Box:
    theme, gap = look.theme, look.px(S)
    keys = _SHOWN if grade in GRADES else ("wins", *_SHOWN)  # the chart has the others' wins
    shown = [f for key, f in zip(stats._fields, figures(stats), strict=True) if key in keys]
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
