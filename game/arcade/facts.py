"""What is stored of Double or Quits: one row for each run, which is also its result."""

import re
from bisect import bisect_left, insort
from collections.abc import Sequence
from itertools import islice
from typing import Annotated, Any, NamedTuple, Self

from game.i18n.message import ngettext
from game.store.facts import Fact, Gain, Kind, Log, Version, age
from game.store.values import Day, Id, Seconds

NORMAL, RELAXED = PACES = "normal", "relaxed"
BEST_KEPT = 10
INITIALS = 3
LIVES = 3
TABLES = 10
TOP_STAKE = 5
LAST_SEED = 10**18

# What a run waits for, in the order that they come for one table, and then how it ended.
DECIDING, PICKING, PLAYING, LOST, WON = STAGES = ("deciding", "picking", "playing", "lost", "won")


_Pace = Annotated[str, PACES]
_Points = Annotated[int, range(2 * 10**18)]
_Scores = Annotated[str, re.compile("[0-9 ]{0,200}").fullmatch]
_Multiplier = Annotated[int, (1, 2, 4, 8)]
_Initials = Annotated[str, lambda initials: len(initials) <= INITIALS]


class Run(NamedTuple):
    """A run of Double or Quits, as it last stood."""

    attempt: Id
    pace: _Pace
    seed: Annotated[int, range(LAST_SEED + 1)]
    stake: Annotated[int, range(1, TOP_STAKE + 1)]
    stage: Annotated[str, STAGES] = PICKING
    number: Annotated[int, range(1, TABLES + 1)] = 1  # of the table in play or on offer
    lives: Annotated[int, range(LIVES + 1)] = LIVES
    banked: _Points = 0
    pot: _Points = 0  # before the table in play
    multiplier: _Multiplier = 1
    tools: str = ""  # the letters of those held
    scores: _Scores = ""  # the score after each table so far, with spaces between
    spent: str = ""  # the kinds of the last table that have been lost, with spaces between
    closest: Seconds | None = None  # the fewest seconds that were left at a clear
    # The table in play, or else the one last played, with the fields of `Table`.
    kind: Annotated[str, ("", "safe", "bold", "wild")] = ""
    record: str = ""
    twist: str = ""
    clock: int = 0
    prize: int = 0
    tool: str = ""
    moves: str = ""  # made at that table, with the uses of tools
    seconds: Seconds = 0  # left
    # What the rules never read.
    highest: _Multiplier = 1  # multiplier
    began: int = 0  # microseconds since 1970, which say which run of a seed came first
    day: Day | None = None  # on which it ended
    initials: _Initials = ""
    rival: _Scores = ""  # the `scores` of the friend who shared the seed
    rival_pace: _Pace = NORMAL

    @property
    def over(self) -> bool:
        return self.stage in (LOST, WON)

    @property
    def touched(self) -> bool:
        """Whether anything has been played or lost. Until then, the run does not count."""
        under_way = self.record and not self.kind  # at a table that was never on offer
        return bool(self.moves or under_way) or (self.number, self.lives) != (1, LIVES)


def how_far(run: Run) -> tuple[float, ...]:
    """Measure a run by something that only ever grows as it is played."""
    stage, moves = STAGES.index(run.stage), len(run.moves)
    return run.touched, run.banked, run.number, -run.lives, stage, moves, -run.seconds


def _furthest(versions: Sequence[Version[Run]]) -> list[Version[Run]]:
    """Keep the version that has got furthest, with the closest call and top multiplier of any."""
    plain = (each._replace(fact=each.fact._replace(closest=None, highest=1)) for each in versions)
    furthest = max(plain, key=lambda each: (how_far(each.fact), age(each)))
    calls = [each.fact.closest for each in versions if each.fact.closest is not None]
    highest = max(each.fact.highest for each in versions)
    run = furthest.fact._replace(closest=min(calls, default=None), highest=highest)
    return [furthest._replace(fact=run)]


class EarlierScore(NamedTuple):
    """The end of a run that was played by earlier rules, and so is listed apart."""

    attempt: Id
    pace: _Pace
    score: _Points
    level: Annotated[int, range(1, 41)]
    day: Day
    initials: _Initials
    closest: Seconds | None = None


def _highest(versions: Sequence[Version[EarlierScore]]) -> list[Version[EarlierScore]]:
    return [max(versions, key=lambda end: (end.fact.score, end.fact.level, age(end)))]


def _is_needed_at_launch(run: Run, _others: Sequence[Fact]) -> bool:
    return run.stage != LOST  # a win opens a stake


class RunLog(Log):
    """Every run. What follows from them is kept up as each arrives, so no answer walks them all."""

    kinds = (
        Kind("run", Run, ("attempt",), _furthest, pinned=_is_needed_at_launch),
        Kind("earlier_score", EarlierScore, ("attempt",), _highest),
    )

    def __init__(self) -> None:
        super().__init__()
        self.ended = 0  # runs that count
        self.stake_won = 0  # the highest
        self.highest = 1  # multiplier
        self.most_banked = 0
        self.closest: float | None = None
        self._going: dict[str, Version[Run]] = {}
        self._ranked: dict[str, list[tuple[int, int, str]]] = {NORMAL: [], RELAXED: []}
        self._first: dict[int, tuple[int, str]] = {}  # of each seed's runs
        self._latest = 0, 1  # when the last run began, and its stake
        self._initials = 0, ""  # when they were last given

    def keep(self, version: Version[Any]) -> bool:
        if isinstance(end := version.fact, EarlierScore):
            multiplier = min(2 ** (end.level - 1), 8)  # every clear doubled
            self._reach(multiplier, end.score, end.closest, (version.at, end.initials))
            return super().keep(version)
        before = self.get(Run, version.fact.attempt)
        if not super().keep(version):
            return False
        if before:
            self._take_out(before)
        self._put_in(*self.versions(Run, version.fact.attempt))
        return True

    def _take_out(self, run: Run) -> None:
        self._going.pop(run.attempt, None)
        if run.over and run.touched:
            self.ended -= 1
            ranked = self._ranked[run.pace]
            del ranked[bisect_left(ranked, _rank(run))]

    def _put_in(self, version: Version[Run]) -> None:
        run = version.fact
        if not run.over:
            self._going[run.attempt] = version
        if not run.touched:
            return
        if run.over:
            self.ended += 1
            insort(self._ranked[run.pace], _rank(run))
        own = run.began, run.attempt
        self._first[run.seed] = min(own, self._first.get(run.seed, own))
        self._latest = max(self._latest, (run.began, run.stake))
        self.stake_won = max(self.stake_won, run.stake * (run.stage == WON))
        self._reach(run.highest, run.banked, run.closest, (version.at, run.initials))

    def _reach(self, times: int, score: int, call: float | None, given: tuple[int, str]) -> None:
        self.highest, self.most_banked = max(self.highest, times), max(self.most_banked, score)
        if call is not None and (self.closest is None or call < self.closest):
            self.closest = call
        if given[1]:
            self._initials = max(self._initials, given)

    def gains(self, before: Self) -> list[Gain]:
        runs = (run for run in set(self.all(Run)) - set(before.all(Run)) if run.touched)
        ends = set(self.all(EarlierScore)) - set(before.all(EarlierScore))
        count = len({run.attempt for run in runs} | {end.attempt for end in ends})
        words = ngettext(
            "{count} run added or taken further.", "{count} runs added or taken further.", count
        )
        return [Gain("runs", count, words)]

    def unfinished(self) -> list[Run]:
        """List the runs under way, the latest first, and any untouched one after the rest."""
        runs = (run.fact for run in sorted(self._going.values(), key=age, reverse=True))
        return sorted(runs, key=lambda run: not run.touched)

    @property
    def table_under_way(self) -> int | None:
        """The number of the table that the run to continue has reached, if there is one."""
        return next((run.number for run in self.unfinished() if run.touched), None)

    def is_a_repeat(self, run: Run) -> bool:
        """Say whether a run's seed had been played before it."""
        own = run.began, run.attempt
        return self._first.get(run.seed, own) < own

    def best(self, pace: str) -> list[Run]:
        """List the ten best at a pace. Of two equal scores, the earlier comes first."""
        runs = (self.get(Run, attempt) for score, _began, attempt in self._ranked[pace] if score)
        return list(islice((run for run in runs if run and not self.is_a_repeat(run)), BEST_KEPT))

    def earlier_best(self, pace: str) -> list[EarlierScore]:
        ends = (end for end in self.all(EarlierScore) if end.pace == pace and end.score)
        return sorted(ends, key=lambda end: (-end.score, end.day))[:BEST_KEPT]

    def best_score(self, pace: str = NORMAL) -> int:
        return max((run.banked for run in self.best(pace)), default=0)

    def best_ever(self, pace: str = NORMAL) -> int:
        """Return the best score at a pace, counting the earlier scores."""
        return max([self.best_score(pace), *(end.score for end in self.earlier_best(pace))])

    @property
    def open_stake(self) -> int:
        """The highest stake that the player may choose."""
        return min(self.stake_won + 1, TOP_STAKE)

    @property
    def usual_stake(self) -> int:
        """The stake of the last run, or the nearest that is open."""
        return min(self._latest[1], self.open_stake)

    @property
    def initials(self) -> str:
        """The initials that the player last gave."""
        return self._initials[1]


def _rank(run: Run) -> tuple[int, int, str]:
    return -run.banked, run.began, run.attempt


LOGS = (RunLog,)
