"""What is stored of Double or Quits: one row for each run, which is also its result."""

from bisect import bisect_left, insort
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from game.arcade.old_runs import BEST_KEPT, NORMAL, RELAXED, OldRun, OldRunLog
from game.store.facts import A_DAY, Facts, FactTable, Version, age, is_id, is_recent

INITIALS = 3
LIVES = 3
TABLES = 10
TOP_STAKE = 5
LAST_SEED = 10**18

# What a run waits for, in the order that they come for one table, and then how it ended.
DECIDING, PICKING, PLAYING, LOST, WON = STAGES = ("deciding", "picking", "playing", "lost", "won")


class Run(NamedTuple):
    """A run of Double or Quits, as it last stood."""

    attempt: str
    pace: str
    seed: int
    stake: int
    stage: str = PICKING
    number: int = 1  # of the table in play or on offer
    lives: int = LIVES
    banked: int = 0
    pot: int = 0  # before the table in play
    multiplier: int = 1
    tools: str = ""  # the letters of those held
    scores: str = ""  # the score after each table so far, with spaces between
    spent: str = ""  # the kinds of the last table that have been lost, with spaces between
    closest: float | None = None  # the fewest seconds that were left at a clear
    # The table in play, or else the one last played, with the fields of `Table`.
    kind: str = ""
    record: str = ""
    twist: str = ""
    clock: int = 0
    prize: int = 0
    tool: str = ""
    moves: str = ""  # made at that table, with the uses of tools
    seconds: float = 0  # left
    # What the rules never read.
    highest: int = 1  # multiplier
    began: int = 0  # microseconds since 1970, which say which run of a seed came first
    day: str | None = None  # on which it ended
    initials: str = ""
    rival: str = ""  # the `scores` of the friend who shared the seed
    rival_pace: str = NORMAL

    @property
    def over(self) -> bool:
        return self.stage in (LOST, WON)

    @property
    def touched(self) -> bool:
        """Whether anything has been played or lost. Until then, the run does not count."""
        carried_over = self.record and not self.kind
        return bool(self.moves or carried_over) or (self.number, self.lives) != (1, LIVES)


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


def _is_scores(column: str) -> str:
    return f"TEXT NOT NULL CHECK (length({column}) <= 200 AND {column} NOT GLOB '*[^0-9 ]*')"


RUNS = FactTable(
    "arcade_runs",
    Run,
    f"""attempt {is_id("attempt")} UNIQUE,
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  seed INTEGER NOT NULL CHECK (seed BETWEEN 0 AND 1e18),
  stake INTEGER NOT NULL CHECK (stake IN (1, 2, 3, 4, 5)),
  stage TEXT NOT NULL CHECK (stage IN ('deciding', 'picking', 'playing', 'lost', 'won')),
  number INTEGER NOT NULL CHECK (number BETWEEN 1 AND 10),
  lives INTEGER NOT NULL CHECK (lives IN (1, 2, 3) OR (lives = 0 AND stage = 'lost')),
  banked INTEGER NOT NULL CHECK (banked BETWEEN 0 AND 2e18),
  pot INTEGER NOT NULL CHECK (pot BETWEEN 0 AND 1e9),
  multiplier INTEGER NOT NULL
    CHECK (multiplier IN (1, 2, 4) OR (multiplier = 8 AND stage != 'deciding')),
  tools TEXT NOT NULL CHECK (length(tools) <= 2 AND tools NOT GLOB '*[^BXTR]*'),
  scores {_is_scores("scores")},
  spent TEXT NOT NULL CHECK (length(spent) <= 9 OR stage = 'lost'),
  closest REAL CHECK (closest BETWEEN 0 AND 1e5),
  kind TEXT NOT NULL CHECK (kind IN ('', 'safe', 'bold', 'wild')),
  record TEXT NOT NULL CHECK (length(record) <= 1000),
  twist TEXT NOT NULL CHECK (length(twist) <= 20),
  clock INTEGER NOT NULL CHECK (clock BETWEEN 0 AND 1e5),
  prize INTEGER NOT NULL CHECK (prize BETWEEN 0 AND 1e6),
  tool TEXT NOT NULL CHECK (tool IN ('', 'B', 'X', 'T', 'R')),
  moves TEXT NOT NULL CHECK (length(moves) <= 1000),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e5),
  highest INTEGER NOT NULL CHECK (highest IN (1, 2, 4, 8)),
  began INTEGER NOT NULL CHECK (began BETWEEN 0 AND 1e18),
  day TEXT {A_DAY},
  initials TEXT NOT NULL CHECK (length(initials) <= 3),
  rival {_is_scores("rival")},
  rival_pace TEXT NOT NULL CHECK (rival_pace IN ('normal', 'relaxed'))""",
    key=("attempt",),
    combine=_furthest,
    since=3,
    indexes=("CREATE INDEX runs_by_stage ON arcade_runs (stage, stake)",),
    # The highest win says which stakes are open.
    at_launch=f"""rowid IN (SELECT rowid FROM arcade_runs WHERE {is_recent("arcade_runs")} UNION
        SELECT * FROM (SELECT rowid FROM arcade_runs WHERE stage = 'won'
            ORDER BY stake DESC LIMIT 1))""",
)


class RunLog(Facts):
    """Every run. What follows from them is kept up as each arrives, so no answer walks them all."""

    def __init__(self) -> None:
        super().__init__((RUNS,))
        self.old = OldRunLog()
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
        self.highest = max(self.highest, run.highest)
        self.most_banked = max(self.most_banked, run.banked)
        if run.closest is not None and (self.closest is None or run.closest < self.closest):
            self.closest = run.closest
        if run.initials:
            self._initials = max(self._initials, (version.at, run.initials))

    def unfinished(self) -> list[Run]:
        """List the runs under way, the latest first, and any untouched one after the rest."""
        runs = (run.fact for run in sorted(self._going.values(), key=age, reverse=True))
        return sorted(runs, key=lambda run: not run.touched)

    def to_carry_over(self) -> list[OldRun]:
        """List the runs that 1.1 saved, but for any that has gone as far in this version."""
        going = ((old, self.get(Run, old.attempt)) for old in self.old.records.going)
        return [old for old, since in going if since is None or old.banked > since.banked]

    @property
    def table_under_way(self) -> int | None:
        """The number of the table that the run to continue has reached, if there is one."""
        numbers = [run.number for run in self.unfinished() if run.touched]
        numbers += (min(old.level, TABLES) for old in self.to_carry_over())
        return next(iter(numbers), None)

    def is_a_repeat(self, run: Run) -> bool:
        """Say whether a run's seed had been played before it."""
        own = run.began, run.attempt
        return self._first.get(run.seed, own) < own

    def best(self, pace: str) -> list[Run]:
        """List the ten best at a pace. Of two equal scores, the earlier comes first."""
        runs = (self.get(Run, attempt) for score, _began, attempt in self._ranked[pace] if score)
        return list(islice((run for run in runs if run and not self.is_a_repeat(run)), BEST_KEPT))

    def best_score(self, pace: str = NORMAL) -> int:
        return max((run.banked for run in self.best(pace)), default=0)

    def best_ever(self, pace: str = NORMAL) -> int:
        """Return the best score at a pace, counting the runs of 1.1."""
        return max([self.best_score(pace), *(end.score for end in self.old.records.best[pace])])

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
        return self._initials[1] or self.old.records.initials


def _rank(run: Run) -> tuple[int, int, str]:
    return -run.banked, run.began, run.attempt
