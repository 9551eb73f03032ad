"""Works out the statistics from the ledger, a small summary of every result."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple, TypeVar

from game.classic.results import ALL_GRADES, GRADES, UNGRADED, Played, Result
from game.engine.deals import CLASSIC_DEALS, daily_deal
from game.i18n.figures import NOTHING, clock_text, percent
from game.i18n.message import _, number
from game.modes.dailies import day_count, streaks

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
    "played": _("won, lost or given up"),
    "wins": _("practice aside"),
    "win_rate": _("open deals included"),
    "fastest_win": _("in a three-pass game"),
    "fewest_moves": _("three passes, draws included"),
    "best_score": _("three passes, won or not"),
    "current_streak": _("days in a row with a win"),
    "best_streak": _("the most so far"),
}


RECENT = 30
LAST_DAILY = CLASSIC_DEALS.stop  # the step over a tough deal can pass the classic ones by one

_Number = TypeVar("_Number", int, float)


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
    days: tuple[DayWins, ...] = ()
    won_assisted: frozenset[int] = frozenset()  # the won deals that could be a daily deal
    won_unassisted: frozenset[int] = frozenset()
    latest: tuple[Result, ...] = ()  # newest first; enough for `recent`, filtered or not
    # A win that help took on from a dead end is a loss among the unassisted games.
    rescued: tuple[Totals, ...] = ()
    first_lost: Mapping[Result, Result] = {}  # those of `latest`, and the loss that each was
    on_their_day: frozenset[date] = frozenset()  # the days whose daily deal was won that day
    counted: tuple[str, ...] = (
        *ALL_GRADES,
        UNGRADED,
    )  # the grades of the tallies that `statistics` adds up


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
    return with_games(ledger, [Played(result)])


def with_games(ledger: Ledger, games: Sequence[Played]) -> Ledger:
    """Return the ledger with some later games, given from the oldest."""
    results = [game.result for game in games]
    rescues = [(game.result, lost) for game in games if (lost := game.first_lost)]
    wins = [result for result in results if result.won]
    dailies = [(int(win.deal), win) for win in wins if could_be_daily(win.deal)]
    days = Counter({(won.day, won.assisted): won.wins for won in ledger.days})
    days.update((win.day, win.assisted) for win in wins)
    first_lost = {**ledger.first_lost, **dict(rescues)}
    newest = (*reversed(results), *ledger.latest)
    alone = (nth for nth, each in enumerate(newest) if not each.assisted or each in first_lost)
    kept = {*range(min(RECENT, len(newest))), *islice(alone, RECENT)}
    latest = tuple(newest[nth] for nth in sorted(kept))
    return Ledger(
        _added_up(ledger.tallies, results),
        tuple(DayWins(*key, count) for key, count in sorted(days.items())),
        ledger.won_assisted | {deal for deal, win in dailies if win.assisted},
        ledger.won_unassisted | {deal for deal, win in dailies if not win.assisted},
        latest,
        _added_up(ledger.rescued, [lost for _win, lost in rescues]),
        {win: first_lost[win] for win in latest if win in first_lost},
        ledger.on_their_day | {win.day for deal, win in dailies if deal == daily_deal(win.day)},
    )


def could_be_daily(deal: str) -> bool:
    return deal.isdigit() and int(deal) <= LAST_DAILY


def _added_up(before: Iterable[Totals], results: Iterable[Result]) -> tuple[Totals, ...]:
    totals = {(each.grade, each.assisted): each for each in before}
    groups = defaultdict(list)
    for result in results:
        groups[result.grade, result.assisted].append(result)
    for key, group in groups.items():
        old, wins = totals.get(key, Totals(*key, 0, 0, None, None, 0)), [r for r in group if r.won]
        totals[key] = Totals(
            *key,
            old.played + len(group),
            old.wins + len(wins),
            _least(old.fastest_win, *(win.seconds for win in wins)),
            _least(old.fewest_moves, *(len(win.moves) for win in wins)),
            max(old.best_score, *(result.score for result in group)),
        )
    return tuple(totals[key] for key in sorted(totals))


def _least(*values: _Number | None) -> _Number | None:
    return min((value for value in values if value is not None), default=None)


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
    if len(ledger.counted) > 1:  # an open deal's time, moves and score are of another game
        tallies = [tally for tally in tallies if tally.grade in GRADES]
    return Statistics(
        played,
        wins,
        wins / played if played else None,
        _least(*(tally.fastest_win for tally in tallies)),
        _least(*(tally.fewest_moves for tally in tallies)),
        max((t.best_score for t in tallies), default=None),
        *streaks(wins_by_day(ledger, unassisted), today),
    )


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


def _totals(ledger: Ledger, unassisted: bool) -> list[Totals]:
    alone = (*(tally for tally in ledger.tallies if not tally.assisted), *ledger.rescued)
    return [t for t in (alone if unassisted else ledger.tallies) if t.grade in ledger.counted]


def _number(value: int | None) -> str:
    return NOTHING if value is None else number(value)
