"""Statistics: pure functions of the ledger, a small digest of every result."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from game.engine.deals import CLASSIC_DEALS, daily_deal
from game.engine.words import counted
from game.profile.results import GRADES, Result

RECENT = 30
LAST_DAILY = CLASSIC_DEALS.stop  # the step over a tough deal can pass the classic ones by one
NOTHING = "—"


class Tally(NamedTuple):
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
    tallies: tuple[Tally, ...] = ()
    days: tuple[DayWins, ...] = ()
    won_assisted: frozenset[int] = frozenset()  # the won deals that could be a daily deal
    won_unassisted: frozenset[int] = frozenset()
    latest: tuple[Result, ...] = ()  # newest first; enough for `recent`, filtered or not


class Statistics(NamedTuple):
    played: int
    wins: int
    win_rate: float | None
    fastest_win: float | None
    fewest_moves: int | None
    best_score: int | None
    current_streak: int
    best_streak: int


class Figure(NamedTuple):
    label: str
    value: str
    meaning: str


def with_result(ledger: Ledger, result: Result) -> Ledger:
    """The ledger with one more result, its newest."""
    fastest, fewest = (result.seconds, len(result.moves)) if result.won else (None, None)
    tally = Tally(result.grade, result.assisted, 1, int(result.won), fastest, fewest, result.score)
    ledger = ledger._replace(tallies=(*ledger.tallies, tally), latest=(result, *ledger.latest))
    if not result.won:
        return ledger
    ledger = ledger._replace(days=(*ledger.days, DayWins(result.day, result.assisted, 1)))
    if not result.deal.isdigit() or int(result.deal) > LAST_DAILY:
        return ledger
    if result.assisted:
        return ledger._replace(won_assisted=ledger.won_assisted | {int(result.deal)})
    return ledger._replace(won_unassisted=ledger.won_unassisted | {int(result.deal)})


def statistics(ledger: Ledger, today: date, unassisted: bool = False) -> Statistics:
    tallies = _tallies(ledger, unassisted)
    played = sum(tally.played for tally in tallies)
    wins = sum(tally.wins for tally in tallies)
    streaks: dict[int, int] = {}  # the length of the streak so far, on each day with a win
    for day in sorted(day.toordinal() for day in wins_by_day(ledger, unassisted)):
        streaks[day] = streaks.get(day - 1, 0) + 1
    return Statistics(
        played,
        wins,
        wins / played if played else None,
        min((t.fastest_win for t in tallies if t.fastest_win is not None), default=None),
        min((t.fewest_moves for t in tallies if t.fewest_moves is not None), default=None),
        max((t.best_score for t in tallies), default=None),
        streaks.get(today.toordinal()) or streaks.get(today.toordinal() - 1, 0),
        max(streaks.values(), default=0),
    )


def wins_by_day(ledger: Ledger, unassisted: bool = False) -> dict[date, int]:
    wins: Counter[date] = Counter()
    for day, assisted, count in ledger.days:
        if not (unassisted and assisted):
            wins[day] += count
    return dict(wins)


def by_grade(ledger: Ledger, unassisted: bool = False) -> dict[str, tuple[int, int]]:
    """Wins and attempts played, for each grade."""
    totals = dict.fromkeys(GRADES, (0, 0))
    for tally in _tallies(ledger, unassisted):
        wins, played = totals[tally.grade]
        totals[tally.grade] = (wins + tally.wins, played + tally.played)
    return totals


def recent(ledger: Ledger, unassisted: bool = False) -> tuple[Result, ...]:
    """The latest results, newest first."""
    return tuple(r for r in ledger.latest if not (unassisted and r.assisted))[:RECENT]


def daily_won(ledger: Ledger, day: date, unassisted: bool = False) -> bool:
    """Whether that day's deal has been won, on any day."""
    deal = daily_deal(day)
    return deal in ledger.won_unassisted or (not unassisted and deal in ledger.won_assisted)


def records_broken(before: Statistics, after: Statistics) -> tuple[str, ...]:
    """The keys of the records that improved. Setting one for the first time counts."""
    better = {"fastest_win": -1, "fewest_moves": -1, "best_score": 1, "best_streak": 1}
    return tuple(
        key
        for key, sign in better.items()
        if (new := getattr(after, key)) is not None
        and ((old := getattr(before, key)) is None or sign * new > sign * old)
    )


def figures(stats: Statistics) -> list[Figure]:
    """The eight statistics as a player reads them."""
    fastest = NOTHING if stats.fastest_win is None else clock_text(stats.fastest_win)
    return [
        Figure("Played", _number(stats.played), "games won or given up"),
        Figure("Wins", _number(stats.wins), "games won, practice aside"),
        Figure("Win rate", percent(stats.win_rate), "wins out of games played"),
        Figure("Fastest win", fastest, "least time at the table"),
        Figure("Fewest moves", _number(stats.fewest_moves), "in a win, draws included"),
        Figure("Best score", _number(stats.best_score), "in any game, won or not"),
        Figure("Current streak", counted(stats.current_streak, "day"), "days in a row with a win"),
        Figure("Best streak", counted(stats.best_streak, "day"), "most days in a row with a win"),
    ]


def clock_text(seconds: float) -> str:
    """
    >>> clock_text(72.9), clock_text(3723)
    ('1:12', '1:02:03')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _tallies(ledger: Ledger, unassisted: bool) -> list[Tally]:
    return [tally for tally in ledger.tallies if not (unassisted and tally.assisted)]


def _number(number: int | None) -> str:
    return NOTHING if number is None else f"{number:,}"


def percent(rate: float | None) -> str:
    if rate is None:
        return NOTHING
    # Rounding must not claim that every game was won, or that none was.
    return f"{min(max(rate, 0.01), 0.99) if 0 < rate < 1 else rate:.0%}"
