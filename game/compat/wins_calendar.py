"""The calendar of wins that the statistics of 1.0 and 1.1 showed."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.profile.statistics import Ledger, daily_won, wins_by_day
from game.text import dates
from game.text.message import _, labelled, ngettext, sentences
from game.ui.art.look import Look
from game.ui.art.theme import SMALL, XS, M, S
from game.ui.widgets import basics
from game.ui.widgets.basics import label
from game.ui.widgets.box import (
    END,
    START,
    Box,
    Control,
    column,
    controlled,
    flow,
    over,
    row,
    share,
    sized,
)
from game.ui.widgets.calendar import _WEEKDAYS, _month


def calendar(
    look: Look,
    width: int,
    ledger: Ledger,
    unassisted: bool,
    month: date,
    today: date,
    turn: Callable[[int], object],
    play: Callable[[date], object],
) -> Box:
    """Show the wins on each day of a month."""
    theme, gap = look.theme, look.px(XS)
    cell = (share(width, len(_WEEKDAYS), gap), look.em(22) + look.px(M + 2))
    wins = wins_by_day(ledger, unassisted)
    star, tick = (
        basics.symbol("star", look.em(12), theme.gold),
        basics.symbol("tick", look.em(12), theme.mint),
    )

    def day_box(day: date) -> Box:
        if day > today and day not in wins:  # a traveller's win can be dated tomorrow
            return sized(label(look, str(day.day), SMALL, theme.muted), *cell)
        daily, count = daily_won(ledger, day, unassisted), wins.get(day, 0)
        edge = theme.text if day == today else theme.mint if count else theme.line
        back = basics.rounded(
            *cell, look.px(S), theme.button, edge, look.px(2 if day == today else 1)
        )
        corner = (cell[0] - 2 * gap, cell[1] - 2 * gap)
        signs = [sized(star, *corner, END, START)] if daily else []
        signs += [sized(tick, *corner, START, START)] if count else []
        won = ngettext("{count} win", "{count} wins", count) if count else _("no wins")
        says = sentences(
            labelled(dates.day_and_month(day), won),
            _("Daily deal won.") if daily else _("Daily deal not won."),
        )
        control = Control(day.isoformat(), says, partial(play, day), look.px(S))
        return controlled(over(back, label(look, str(day.day), SMALL), *signs), control)

    legend = [
        row([sign, label(look, text, SMALL, theme.muted)], gap)
        for sign, text in ((tick, _("A win that day")), (star, _("Daily deal won")))
    ]
    parts = [_month(look, width, month, today, turn, day_box), flow(legend, width, look.px(M))]
    return column([*parts, _advice(look, width)], look.px(S))


def _advice(look: Look, width: int) -> Box:
    return basics.paragraph(look, _("Pick a day to play its deal."), width, SMALL, look.theme.muted)
