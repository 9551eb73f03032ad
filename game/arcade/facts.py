"""What is stored of Double or Quits: each run as it stands, which is also its result."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import inf
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, Self

from game.arcade.charms import CHARMS
from game.arcade.dealing import BOSSES, EDITION
from game.i18n.message import ngettext
from game.store.facts import Fact, Gain, Kind, Log, Version, age, branches
from game.store.values import Day, Id

LIVES, TOP_STAKE, INITIALS, BEST_KEPT = 3, 5, 3, 10
LAST_SEED = 10**18
PLAYING, PICKING, DECIDING, OVER = STAGES = ("playing", "picking", "deciding", "over")

_Points = Annotated[int, lambda points: points >= 0]
_Stake = Annotated[int, range(1, TOP_STAKE + 1)]
_Initials = Annotated[str, lambda initials: len(initials) <= INITIALS]


class Run(NamedTuple):
    """A run, as it last stood."""

    attempt: Id
    seed: Annotated[int, range(LAST_SEED + 1)]
    stake: _Stake = 1
    edition: str = EDITION
    stage: Annotated[str, STAGES] = PLAYING
    number: Annotated[int, range(1, 100)] = 1  # of the table in play, or else of the next
    lives: Annotated[int, range(LIVES + 1)] = LIVES
    score: _Points = 0  # before the table in play
    charms: tuple[Annotated[str, CHARMS], ...] = ()  # a doublet twice
    picks: Annotated[int, range(100)] = 0  # made or passed up
    won: bool = False
    # The table in play, or else the one last played.
    record: str = ""
    boss: Annotated[str, BOSSES] = ""
    target: _Points = 0
    moves: str = ""  # with capitals for those that charms allow
    # What the rules never read.
    tables: tuple[_Points, ...] = ()  # each one's score
    passed: tuple[bool, ...] = ()  # and whether that reached its target
    cleared: bool = False  # the last table
    best_chain: tuple[Annotated[int, range(1, 13)], ...] = ()  # its ranks
    best_cashing: _Points = 0
    kept: bool = False  # it has been played in, or was opened on purpose
    began: int = 0  # microseconds since 1970, which say which run of a seed came first
    ended: int = 0
    day: Day | None = None  # on which it ended
    initials: _Initials = ""
    rival: tuple[_Points, ...] = ()  # the tables' scores of the friend who shared the seed


class EarlierScore(NamedTuple):
    """The end of a run that was played by earlier rules, and so is listed apart."""

    attempt: Id
    score: _Points
    day: Day | None
    initials: _Initials
    relaxed: bool  # played with more time, when there was a clock
    stake_won: Annotated[int, range(TOP_STAKE + 1)] = 0


def _highest(versions: Sequence[Version[EarlierScore]]) -> list[Version[EarlierScore]]:
    return [max(versions, key=lambda end: (end.fact.stake_won, end.fact.score, age(end)))]


def _is_going(run: Run, _others: Sequence[Fact]) -> bool:
    return run.stage != OVER


class Records(NamedTuple):
    """What the runs add up to."""

    going: list[Run]  # the latest first, and any that is not kept after the rest
    finished: list[Run]  # the best first
    best: list[Run]  # those of them that count: each seed's first, by the first copy to finish
    earlier: list[EarlierScore]  # the best first
    collection: dict[str, int]  # the highest stake won with each charm
    open_stake: int
    usual_stake: int
    initials: str

    @property
    def best_ever(self) -> int:
        earlier = (end.score for end in self.earlier if not end.relaxed)
        return max([0, *earlier, *(run.score for run in self.finished)])

    @property
    def saved(self) -> Run | None:
        """The run to go on with."""
        return next((run for run in self.going if run.kept), None)


class RunLog(Log):
    """Every run. Two copies that have played one differently both stay, as with games."""

    kinds = (
        Kind("run", Run, ("attempt",), branches, pinned=_is_going),
        Kind("earlier_score", EarlierScore, ("attempt",), _highest),
    )

    def keep(self, version: Version[Any]) -> bool:
        vars(self).pop("records", None)
        return super().keep(version)

    @cached_property
    def records(self) -> Records:
        ends = self.all(EarlierScore)
        runs = [run.fact for run in sorted(self.every(Run), key=attrgetter("at"), reverse=True)]
        # An import may bring the end of a run that was still going here when it was upgraded.
        ended = {end.attempt for end in ends}
        going = [r for r in runs if r.stage != OVER and (r.tables or r.attempt not in ended)]
        initials = filter(None, [*(r.initials for r in runs), *(e.initials for e in ends[::-1])])
        kept = sorted(
            (run for run in runs if run.kept), key=lambda run: (run.began, run.ended or inf)
        )
        firsts = {(run.seed, run.edition): run for run in reversed(kept)}
        finished = sorted((run for run in kept if run.stage == OVER), key=lambda run: -run.score)
        best = (run for run in finished if run.score and firsts[run.seed, run.edition] is run)
        wins = sorted((run for run in runs if run.won), key=attrgetter("stake"))
        stakes = [0, *(run.stake for run in wins), *(end.stake_won for end in ends)]
        return Records(
            sorted(going, key=lambda run: not run.kept),
            finished,
            list(islice(best, BEST_KEPT)),
            sorted(ends, key=lambda end: -end.score),
            {charm: run.stake for run in wins for charm in run.charms},
            min(max(stakes) + 1, TOP_STAKE),
            min(runs[0].stake, max(stakes) + 1) if runs else 1,
            next(initials, ""),
        )

    def gains(self, before: Self) -> list[Gain]:
        runs = (run for run in set(self.all(Run)) - set(before.all(Run)) if run.kept)
        ends = set(self.all(EarlierScore)) - set(before.all(EarlierScore))
        count = len({run.attempt for run in runs} | {end.attempt for end in ends})
        words = ngettext(
            "{count} run added or taken further.", "{count} runs added or taken further.", count
        )
        return [Gain("runs", count, words)]


LOGS = (RunLog,)
