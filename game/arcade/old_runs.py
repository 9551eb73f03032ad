"""The runs that version 1.1 stored, which had levels and no pot. The game adds no more."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from game.store.facts import A_DAY, Facts, FactTable, Version, age, is_id, is_moves, is_recent

NORMAL, RELAXED = "normal", "relaxed"
BEST_KEPT = 10
LIVES = 3


class OldRun(NamedTuple):
    """A run of 1.1, as it last stood."""

    attempt: str
    pace: str
    level: int
    lives: int
    banked: int  # the score before this deal
    deal: int
    moves: str
    seconds: float  # left
    closest: float | None = None  # the fewest that were left at a clear


class OldRunEnd(NamedTuple):
    """How a run ended."""

    id: str
    attempt: str
    pace: str
    score: int
    level: int
    day: str
    initials: str


def how_far(run: OldRun) -> tuple[float, ...]:
    """Measure a run by something that only ever grows as it is played."""
    return run.banked, run.level, -run.lives, len(run.moves), -run.seconds


def _furthest(versions: Sequence[Version[OldRun]]) -> list[Version[OldRun]]:
    """Keep the version that has got furthest, with the closest call of any."""
    plain = (each._replace(fact=each.fact._replace(closest=None)) for each in versions)
    furthest = max(plain, key=lambda each: (how_far(each.fact), age(each)))
    calls = [each.fact.closest for each in versions if each.fact.closest is not None]
    return [furthest._replace(fact=furthest.fact._replace(closest=min(calls, default=None)))]


def _highest(versions: Sequence[Version[OldRunEnd]]) -> list[Version[OldRunEnd]]:
    """Keep the highest score that a run ended with, and the initials last given to it."""
    return [max(versions, key=lambda end: (end.fact.score, end.fact.level, age(end)))]


OLD_RUNS = FactTable(
    "runs",
    OldRun,
    f"""attempt {is_id("attempt")} UNIQUE,
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  lives INTEGER NOT NULL CHECK (lives BETWEEN 1 AND 3),
  banked INTEGER NOT NULL CHECK (banked BETWEEN 0 AND 1e18),
  deal INTEGER NOT NULL CHECK (deal BETWEEN 1 AND 1e18),
  moves {is_moves("moves")},
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e5),
  closest REAL CHECK (closest BETWEEN 0 AND 1e5)""",
    key=("attempt",),
    combine=_furthest,
    at_launch=is_recent("runs"),
    since=2,
)
OLD_RUN_ENDS = FactTable(
    "run_ends",
    OldRunEnd,
    f"""id {is_id("id")} UNIQUE,
  attempt {is_id("attempt")},
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1e18),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  day TEXT NOT NULL {A_DAY},
  initials TEXT NOT NULL CHECK (length(initials) <= 3)""",
    key=("attempt",),
    combine=_highest,
    at_launch=f"""{is_recent("run_ends")}
        OR attempt IN (SELECT attempt FROM runs WHERE {is_recent("runs")})""",
    since=2,
    indexes=("CREATE INDEX ends_by_attempt ON run_ends (attempt)",),
)


class OldRecords(NamedTuple):
    """What the game still asks of 1.1's runs."""

    going: list[OldRun]
    best: dict[str, list[OldRunEnd]]  # by pace
    ended: int
    initials: str
    level: int  # the highest reached
    score: int
    closest: float | None


class OldRunLog(Facts):
    """Every run of 1.1, and what follows from them."""

    def __init__(self) -> None:
        super().__init__((OLD_RUNS, OLD_RUN_ENDS))

    def keep(self, version: Version[Any]) -> bool:
        vars(self).pop("records", None)
        return super().keep(version)

    @cached_property
    def records(self) -> OldRecords:
        runs, ends = self.all(OldRun), self.all(OldRunEnd)
        return OldRecords(
            [run for run in self.unfinished() if is_touched(run)],
            {pace: self.best(pace) for pace in (NORMAL, RELAXED)},
            len(ends),
            self.initials,
            max([1, *(run.level for run in runs), *(end.level for end in ends)]),
            max([0, *(run.banked for run in runs), *(end.score for end in ends)]),
            min((run.closest for run in runs if run.closest is not None), default=None),
        )

    def is_over(self, run: OldRun) -> bool:
        """Say whether a run has ended. One that has banked more in another copy goes on."""
        end = self.get(OldRunEnd, run.attempt)
        return end is not None and end.score >= run.banked

    def unfinished(self) -> list[OldRun]:
        """List the runs under way, the latest first, and any untouched one after the rest."""
        going = [run for run in self.every(OldRun) if not self.is_over(run.fact)]
        runs = (run.fact for run in sorted(going, key=age, reverse=True))
        return sorted(runs, key=lambda run: not is_touched(run))

    def best(self, pace: str) -> list[OldRunEnd]:
        """List the ten best at a pace. Of two equal scores, the earlier comes first."""
        ends = (end for end in self.all(OldRunEnd) if end.pace == pace and end.score)
        return sorted(ends, key=lambda end: (-end.score, end.day))[:BEST_KEPT]

    @property
    def initials(self) -> str:
        """The initials that the player last gave."""
        return next((end.initials for end in reversed(self.all(OldRunEnd)) if end.initials), "")


def is_touched(run: OldRun) -> bool:
    """Say whether a move has been made in a run, or a life lost."""
    return bool(run.moves) or (run.level, run.lives) != (1, LIVES)
