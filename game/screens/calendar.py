"""Shows a month of dailies. Any day up to today can be chosen."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from game.classic.honours import DailyWin
from game.classic.statistics import Ledger, daily_won
from game.engine.deals import FIRST_DAY, daily_deal
from game.engine.score import MOST_STARS
from game.i18n import dates
from game.i18n.figures import stars_of_three
from game.i18n.message import _, ngettext, sentences
from game.modes import dailies
from game.puzzles.facts import PuzzleLog
from game.ui.art.badges import paint_medal
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, HEADING, SMALL, STRONG, XS, M, S
from game.ui.desktop import language
from game.ui.widgets import basics
from game.ui.widgets.arrange import END, MIDDLE, START, column, grid, over, row, share, sized
from game.ui.widgets.basics import label
from game.ui.widgets.box import Box, Control, controlled, faded, picture
from game.ui.widgets.buttons import Choice, button

_WEEKDAYS = dates.weekday_initials()
_MEDALS = {"bronze": _("Bronze medal"), "silver": _("Silver medal"), "gold": _("Gold medal")}


def month_of_dailies(
    look: Look,
    width: int,
    ledger: Ledger,
    wins: Mapping[int, DailyWin],
    puzzles: PuzzleLog,
    month: date,
    chosen: date,
    turn: Callable[[int], object],
    choose: Callable[[date], object],
) -> Box:
    """Show each day's stars for its deal and a piece for its puzzle, and the month's medal."""
    theme, today = look.theme, dates.today()
    across = share(width, len(_WEEKDAYS), look.px(XS))
    cell = (across, max(look.em(22) + look.px(28), min(across, look.height // 11)))
    sign = min(look.px(17), cell[0] // 4)
    inset = (cell[0] - look.px(S + 2), cell[1] - look.px(S + 2))
    piece = sized(basics.symbol("piece", sign, theme.mint), *inset, END, START)

    def day_box(day: date) -> Box:
        on_time = day in ledger.on_their_day or day in puzzles.on_their_day
        if day > today and not on_time:
            return sized(label(look, str(day.day), SMALL, theme.muted), *cell)
        best = wins.get(daily_deal(day))
        count = best.stars if best else int(daily_won(ledger, day))
        solved = puzzles.daily_stars(day)
        edge = theme.text if day == chosen else theme.gold if on_time else theme.line
        thick = look.px(2 if day == chosen or on_time else 1)
        fill = theme.button if count or solved else theme.panel
        style = STRONG if count or solved or day == today else BODY
        face = [label(look, str(day.day), style, theme.gold if day == today else theme.text)]
        face += [star_row(look, count, sign)] if count else []
        says = sentences(
            dates.dated(day, day),
            _("Puzzle solved.") if solved else "",
            stars_of_three(count) if count else "",
            _("Won on its day") if on_time else "" if count or solved else _("Not won yet"),
        )
        control = Control(day.isoformat(), says, partial(choose, day), look.px(S))
        back = basics.rounded(*cell, look.px(S), fill, edge, thick)
        box = over(back, column(face, 0, MIDDLE), *([piece] if solved else []))
        return controlled(box, control)

    # A missed day can be made up later.
    come = (day for day in dailies.days_of(month) if day <= today or day in ledger.on_their_day)
    won = sum(daily_won(ledger, day) or puzzles.daily_stars(day) > 0 for day in come)
    medal = _medal(look, width, won, month)
    return column([_month(look, width, month, today, turn, day_box), medal], look.px(S + 2))


def star_row(look: Look, count: int, size: int) -> Box:
    """Show a row of stars, with `count` of them lit."""
    won = basics.symbol("star", size, look.theme.gold)
    missing = faded(basics.symbol("star", size, look.theme.muted), 0.25)
    return row((won if nth < count else missing for nth in range(MOST_STARS)), size // 8)


def turned(month: date, by: int) -> date:
    """Return the first day of the month `by` months on, kept between 2000 and this month."""
    other = (month + timedelta(days=15 + 30 * by)).replace(day=1)
    return max(FIRST_DAY, min(other, dates.today().replace(day=1)))


def _medal(look: Look, width: int, won: int, month: date) -> Box:
    goals, has, size = dailies.medal_goals(month), dailies.medal(won, month), look.px(44)
    text = _MEDALS[has] if has else _("A day counts if you win its deal or its puzzle.")
    if aim := next((metal for metal, goal in goals.items() if won < goal), None):
        text = sentences(text, _to_go(aim, goals[aim] - won))
    medals = row(
        faded(picture(size, size, paint_medal, metal, size), 1 if won >= goal else 0.25)
        for metal, goal in goals.items()
    )
    room = width - medals.width - look.px(M)
    words = [
        basics.paragraph(look, text, room, SMALL),
        basics.meter(look, room, won / goals["gold"]),
    ]
    return basics.readable(look, row([medals, column(words, look.px(XS))], look.px(M)), text)


def _to_go(metal: str, count: int) -> str:
    return {
        "bronze": ngettext("{count} more day for bronze.", "{count} more days for bronze.", count),
        "silver": ngettext("{count} more day for silver.", "{count} more days for silver.", count),
        "gold": ngettext("{count} more day for gold.", "{count} more days for gold.", count),
    }[metal]


def _month(
    look: Look,
    width: int,
    month: date,
    today: date,
    turn: Callable[[int], object],
    day_box: Callable[[date], Box],
) -> Box:
    gap = look.px(XS)
    each = share(width, len(_WEEKDAYS), gap)
    first = language.first_weekday(look.settings.language)
    cells = [
        sized(label(look, name, CAPTION, look.theme.muted), each, look.em(20))
        for name in _WEEKDAYS[first:] + _WEEKDAYS[:first]
    ]
    cells += [Box(each, 0)] * ((month.weekday() - first) % len(_WEEKDAYS))
    cells += [day_box(day) for day in dailies.days_of(month)]
    latest = month == today.replace(day=1)
    earlier, later = (
        button(look, choice)
        for choice in (
            Choice(_("Earlier month"), partial(turn, -1), symbol="left", key="earlier"),
            Choice(_("Later month"), partial(turn, 1), symbol="right", idle=latest, key="later"),
        )
    )
    room = width - 2 * earlier.width
    name = label(look, dates.month_and_year(month), HEADING, room=room)
    head = row([earlier, sized(name, room, earlier.height), later])
    return column([head, grid(cells, len(_WEEKDAYS), gap)], look.px(S))
