"""Works out the statistics from the ledger, a small summary of every result."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from game.classic.results import GRADES, Result
from game.engine.deals import CLASSIC_DEALS, daily_deal
from game.engine.score import score
from game.i18n.message import _, ngettext, number, per_cent

NAMES = {
    "played": _("Played"),
    "wins": _("Wins"),
    "win_rate": _("Win rate"),
    "fastest_win": _("Fastest win"),
    "fewest_moves": _("Fewest moves"),
    "best_score": _("Best score"),
    "current_streak": _("Current streak"),
    "best_streak": _("Best streak"),
}
MEANINGS = {
    "played": _("games won, lost or given up"),
    "wins": _("games won, practice aside"),
    "win_rate": _("wins out of games played"),
    "fastest_win": _("least time at the table"),
    "fewest_moves": _("in a win, draws included"),
    "best_score": _("in any game, won or not"),
    "current_streak": _("days in a row with a win"),
    "best_streak": _("most days in a row with a win"),
}


def day_count(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


RECENT = 30
DAYS_AHEAD = 2  # time zones span 26 hours, so a traveller's win can be dated this far ahead
LAST_DAILY = CLASSIC_DEALS.stop  # the step over a tough deal can pass the classic ones by one
NOTHING = "—"


class Totals(NamedTuple):
    """The totals of some results that share a grade and were all assisted, or all not."""

    grade: str
    assisted: bool
    played: int
    wins: int
    fastest_win: float | None
    fewest_moves: int | None
    best_score: int


class DayWins(NamedTuple):
    day: date
    assisted: bool
    wins: int


class Ledger(NamedTuple):
    """A summary of every result, small enough to keep in memory."""

    tallies: tuple[Totals, ...] = ()
    days: tuple[DayWins, ...] = ()  # without the open deals
    won_assisted: frozenset[int] = frozenset()  # the won deals that could be a daily deal
    won_unassisted: frozenset[int] = frozenset()
    latest: tuple[Result, ...] = ()  # newest first; enough for `recent`, filtered or not
    # A win that help took on from a dead end is a loss among the unassisted games.
    rescued: tuple[Totals, ...] = ()
    first_lost: Mapping[Result, Result] = {}  # those of `latest`, and the loss that each was
    on_their_day: frozenset[date] = frozenset()  # the days whose daily deal was won that day
    counted: tuple[str, ...] = GRADES  # the grades of the tallies that `statistics` adds up


class Statistics(NamedTuple):
    """The eight statistics."""

    played: int
    wins: int
    win_rate: float | None
    fastest_win: float | None
    fewest_moves: int | None
    best_score: int | None
    current_streak: int
    best_streak: int


class Figure(NamedTuple):
    """One statistic in words."""

    label: str
    value: str
    meaning: str


def with_result(ledger: Ledger, result: Result) -> Ledger:
    """Return the ledger with one more result, its newest."""
    fastest, fewest = (result.seconds, len(result.moves)) if result.won else (None, None)
    tally = Totals(result.grade, result.assisted, 1, int(result.won), fastest, fewest, result.score)
    ledger = ledger._replace(tallies=(*ledger.tallies, tally), latest=(result, *ledger.latest))
    if not result.won or result.grade not in GRADES:
        return ledger
    ledger = ledger._replace(days=(*ledger.days, DayWins(result.day, result.assisted, 1)))
    if not result.deal.isdigit() or int(result.deal) > LAST_DAILY:
        return ledger
    if int(result.deal) == daily_deal(result.day):
        ledger = ledger._replace(on_their_day=ledger.on_their_day | {result.day})
    if result.assisted:
        return ledger._replace(won_assisted=ledger.won_assisted | {int(result.deal)})
    return ledger._replace(won_unassisted=ledger.won_unassisted | {int(result.deal)})


def as_lost(result: Result, dead_end: str) -> Result:
    """Return an attempt's result as it stood at its dead end, before any help."""
    return result._replace(moves=dead_end, won=False, score=score(dead_end), assisted=False)


def with_rescue(ledger: Ledger, win: Result, dead_end: str) -> Ledger:
    """Return the ledger with one more win, which help took on from that dead end."""
    lost = as_lost(win, dead_end)
    return with_result(ledger, win)._replace(
        rescued=ledger.rescued + with_result(Ledger(), lost).tallies,
        first_lost={**ledger.first_lost, win: lost},
    )


def of_grade(ledger: Ledger, grade: str) -> Ledger:
    """Return a ledger for one grade, with its counts and records but no streaks."""
    return Ledger(
        tallies=tuple(tally for tally in ledger.tallies if tally.grade == grade),
        rescued=tuple(tally for tally in ledger.rescued if tally.grade == grade),
        counted=(grade,),
    )


def statistics(ledger: Ledger, today: date, unassisted: bool = False) -> Statistics:
    """Work out the eight statistics, for all games or only the unassisted."""
    tallies = _totals(ledger, unassisted)
    played = sum(tally.played for tally in tallies)
    wins = sum(tally.wins for tally in tallies)
    return Statistics(
        played,
        wins,
        wins / played if played else None,
        min((t.fastest_win for t in tallies if t.fastest_win is not None), default=None),
        min((t.fewest_moves for t in tallies if t.fewest_moves is not None), default=None),
        max((t.best_score for t in tallies), default=None),
        *streaks(wins_by_day(ledger, unassisted), today),
    )


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """Return the streak of days that today can still add to, and the longest ever."""
    so_far: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in days):
        so_far[day] = so_far.get(day - 1, 0) + 1
    current = max(so_far.get(today.toordinal() + ahead, 0) for ahead in range(-1, DAYS_AHEAD + 1))
    return current, max(so_far.values(), default=0)


def wins_by_day(ledger: Ledger, unassisted: bool = False) -> dict[date, int]:
    """Count the wins on each day that has any."""
    wins: Counter[date] = Counter()
    for day, assisted, count in ledger.days:
        if not (unassisted and assisted):
            wins[day] += count
    return dict(wins)


def by_grade(ledger: Ledger, unassisted: bool = False) -> dict[str, tuple[int, int]]:
    """Count the wins and the attempts of each grade."""
    totals = dict.fromkeys(ledger.counted, (0, 0))
    for tally in _totals(ledger, unassisted):
        wins, played = totals[tally.grade]
        totals[tally.grade] = (wins + tally.wins, played + tally.played)
    return totals


def recent(ledger: Ledger, unassisted: bool = False) -> tuple[Result, ...]:
    """Return the latest results, newest first."""
    if not unassisted:
        return ledger.latest[:RECENT]
    results = (ledger.first_lost.get(result, result) for result in ledger.latest)
    return tuple(result for result in results if not result.assisted)[:RECENT]


def daily_won(ledger: Ledger, day: date, unassisted: bool = False) -> bool:
    """Say whether that day's deal has been won, on any day."""
    deal = daily_deal(day)
    return deal in ledger.won_unassisted or (not unassisted and deal in ledger.won_assisted)


def records_broken(before: Statistics, after: Statistics) -> tuple[str, ...]:
    """Name the records that improved. Setting one for the first time counts."""
    better = {"fastest_win": -1, "fewest_moves": -1, "best_score": 1, "best_streak": 1}
    return tuple(
        key
        for key, sign in better.items()
        if (new := getattr(after, key)) is not None
        and ((old := getattr(before, key)) is None or sign * new > sign * old)
    )


def figures(stats: Statistics) -> list[Figure]:
    """Put the eight statistics into words."""
    fastest = NOTHING if stats.fastest_win is None else clock_text(stats.fastest_win)
    values = {
        "played": _number(stats.played),
        "wins": _number(stats.wins),
        "win_rate": percent(stats.win_rate),
        "fastest_win": fastest,
        "fewest_moves": _number(stats.fewest_moves),
        "best_score": _number(stats.best_score),
        "current_streak": day_count(stats.current_streak),
        "best_streak": day_count(stats.best_streak),
    }
    return [Figure(NAMES[key], value, MEANINGS[key]) for key, value in values.items()]


def clock_text(seconds: float) -> str:
    """Write a time as a clock shows it.

    >>> clock_text(72.9), clock_text(3723)
    ('1:12', '1:02:03')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _totals(ledger: Ledger, unassisted: bool) -> list[Totals]:
    alone = (*(tally for tally in ledger.tallies if not tally.assisted), *ledger.rescued)
    return [t for t in (alone if unassisted else ledger.tallies) if t.grade in ledger.counted]


def _number(value: int | None) -> str:
    return NOTHING if value is None else number(value)


def percent(rate: float | None) -> str:
    """Write a rate from 0 to 1 as a percentage."""
    if rate is None:
        return NOTHING
    # Rounding must not claim that every game was won, or that none was.
    return per_cent(round(100 * (min(max(rate, 0.01), 0.99) if 0 < rate < 1 else rate)))
