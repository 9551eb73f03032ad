"""What is stored of Double or Quits: each run as it last stood, and how it ended."""

from collections.abc import Sequence
from typing import NamedTuple

from game.profile.facts.versions import A_DAY, Facts, FactTable, Version, age, is_id, is_moves

NORMAL, RELAXED = "normal", "relaxed"
BEST_KEPT = 10
INITIALS = 3
LIVES = 3


class Run(NamedTuple):
    """A run of Double or Quits, as it last stood."""

    attempt: str
    pace: str
    level: int
    lives: int
    banked: int  # the score before this deal
    deal: int
    moves: str
    seconds: float  # left
    closest: float | None = None  # the fewest that were left at a clear


class RunEnd(NamedTuple):
    """How a run ended."""

    id: str
    attempt: str
    pace: str
    score: int
    level: int
    day: str
    initials: str


def how_far(run: Run) -> tuple[float, ...]:
    """Measure a run by something that only ever grows as it is played."""
    return run.banked, run.level, -run.lives, len(run.moves), -run.seconds


def _furthest(versions: Sequence[Version[Run]]) -> list[Version[Run]]:
    """Keep the version that has got furthest, with the closest call of any."""
    plain = (each._replace(fact=each.fact._replace(closest=None)) for each in versions)
    furthest = max(plain, key=lambda each: (how_far(each.fact), age(each)))
    calls = [each.fact.closest for each in versions if each.fact.closest is not None]
    return [furthest._replace(fact=furthest.fact._replace(closest=min(calls, default=None)))]


def _highest(versions: Sequence[Version[RunEnd]]) -> list[Version[RunEnd]]:
    """Keep the highest score that a run ended with, and the initials last given to it."""
    return [max(versions, key=lambda end: (end.fact.score, end.fact.level, age(end)))]


RUNS = FactTable(
    "runs",
    Run,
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
    since=2,
)
RUN_ENDS = FactTable(
    "run_ends",
    RunEnd,
    f"""id {is_id("id")} UNIQUE,
  attempt {is_id("attempt")},
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1e18),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  day TEXT NOT NULL {A_DAY},
  initials TEXT NOT NULL CHECK (length(initials) <= 3)""",
    key=("attempt",),
    combine=_highest,
    since=2,
    indexes=("CREATE INDEX ends_by_attempt ON run_ends (attempt)",),
)


class RunLog(Facts):
    """Every run, and what follows from them."""

    def __init__(self) -> None:
        super().__init__((RUNS, RUN_ENDS))

    @property
    def runs(self) -> dict[str, Run]:
        """The runs by attempt, the one last played last."""
        return {run.attempt: run for run in self.all(Run)}

    @property
    def ends(self) -> dict[str, RunEnd]:
        """The ends of runs by id, the latest last."""
        return {end.id: end for end in self.all(RunEnd)}

    def is_over(self, run: Run) -> bool:
        """Say whether a run has ended. One that has banked more in another copy goes on."""
        end = self.get(RunEnd, run.attempt)
        return end is not None and end.score >= run.banked

    def unfinished(self) -> list[Run]:
        """List the runs under way, the latest first, and any untouched one after the rest."""
        going = [run for run in self.every(Run) if not self.is_over(run.fact)]
        runs = (run.fact for run in sorted(going, key=age, reverse=True))
        return sorted(runs, key=lambda run: not is_touched(run))

    def best(self, pace: str) -> list[RunEnd]:
        """List the ten best at a pace. Of two equal scores, the earlier comes first."""
        ends = (end for end in self.all(RunEnd) if end.pace == pace and end.score)
        return sorted(ends, key=lambda end: (-end.score, end.day))[:BEST_KEPT]

    def best_score(self, pace: str = NORMAL) -> int:
        ends = (end.fact for end in self.every(RunEnd))
        return max((end.score for end in ends if end.pace == pace), default=0)

    @property
    def initials(self) -> str:
        """The initials that the player last gave."""
        return next((end.initials for end in reversed(self.all(RunEnd)) if end.initials), "")


def is_touched(run: Run) -> bool:
    """Say whether a move has been made in a run, or a life lost."""
    return bool(run.moves) or (run.level, run.lives) != (1, LIVES)
