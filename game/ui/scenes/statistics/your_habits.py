"""The part of the statistics that shows how the player follows each technique."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from game.coach.explaining.own_habits import GAMES, OwnHabit, to_work_on
from game.engine.history import Game
from game.engine.records import RecordError, read_record
from game.profile.results import Result
from game.profile.statistics import percent
from game.text.message import _, joined, labelled, ngettext, pgettext, sentences
from game.text.techniques import NAMES, RULES
from game.ui.art.look import Look
from game.ui.art.theme import BODY, SMALL, STRONG, XS, L, M, S
from game.ui.widgets import basics
from game.ui.widgets.box import Box, column, grid, share, spread
from game.ui.widgets.buttons import Choice, button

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
