"""Works out the statistics from the ledger, a small summary of every result."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple, TypeVar

from game.classic.results import GRADES, Played, Result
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


class Ledger(NamedTuple):
    """A summary of every result, small enough to keep in memory."""

    totals: tuple[Totals, ...] = ()
    days: frozenset[tuple[date, bool]] = frozenset()  # with a win, and whether that was assisted
    won: frozenset[int] = frozenset()  # the won deals that could be a daily deal
    latest: tuple[Result, ...] = ()  # newest first; enough for `recent`, filtered or not
    # A win that help took on from a dead end is a loss among the unassisted games.
    rescued: tuple[Totals, ...] = ()
    first_lost: Mapping[Result, Result] = {}  # those of `latest`, and the loss that each was
    on_their_day: frozenset[date] = frozenset()  # the days whose daily deal was won that day
    recorded: tuple[str, ...] = GRADES  # the grades that set records; open deals are another game

    @property
    def wins(self) -> int:
        return sum(totals.wins for totals in self.totals)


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
    first_lost = {**ledger.first_lost, **dict(rescues)}
    newest = (*reversed(results), *ledger.latest)
    alone = (nth for nth, each in enumerate(newest) if not each.assisted or each in first_lost)
    kept = {*range(min(RECENT, len(newest))), *islice(alone, RECENT)}
    latest = tuple(newest[nth] for nth in sorted(kept))
    return Ledger(
        _added_up(ledger.totals, results),
        ledger.days | {(win.day, win.assisted) for win in wins},
        ledger.won | {deal for deal, _win in dailies},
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
        totals=tuple(tally for tally in ledger.totals if tally.grade == grade),
        rescued=tuple(tally for tally in ledger.rescued if tally.grade == grade),
        recorded=(grade,),
    )


def statistics(ledger: Ledger, today: date, unassisted: bool = False) -> Statistics:
    """Work out the eight statistics, for all games or only the unassisted."""
    alone = (*(tally for tally in ledger.totals if not tally.assisted), *ledger.rescued)
    totals = alone if unassisted else ledger.totals
    played = sum(tally.played for tally in totals)
    wins = sum(tally.wins for tally in totals)
    totals = tuple(tally for tally in totals if tally.grade in ledger.recorded)
    return Statistics(
        played,
        wins,
        wins / played if played else None,
        _least(*(tally.fastest_win for tally in totals)),
        _least(*(tally.fewest_moves for tally in totals)),
        max((t.best_score for t in totals), default=None),
        *streaks({day for day, assisted in ledger.days if not (unassisted and assisted)}, today),
    )


def recent(ledger: Ledger, unassisted: bool = False) -> tuple[Result, ...]:
    """Return the latest results, newest first."""
    if not unassisted:
        return ledger.latest[:RECENT]
    results = (ledger.first_lost.get(result, result) for result in ledger.latest)
    return tuple(result for result in results if not result.assisted)[:RECENT]


def daily_won(ledger: Ledger, day: date) -> bool:
    """Say whether that day's deal has been won, on any day."""
    return daily_deal(day) in ledger.won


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


def _number(value: int | None) -> str:
    return NOTHING if value is None else number(value)
