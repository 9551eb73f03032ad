"""What is stored of puzzles: each try, what happened in it, and lost games' turning points."""

from typing import Any, NamedTuple

from game.profile.facts.versions import (
    A_DAY,
    Facts,
    FactTable,
    Version,
    age,
    branches,
    is_id,
    is_moves,
    latest,
)
from game.profile.honours import MOST_STARS

KINDS = COURSE, ENDLESS, OWN = "course", "endless", "own"
SLIP, HINT, SOLVED, LEFT = "slip", "hint", "solved", "left"


class PuzzleTry(NamedTuple):
    """One try at a puzzle, with the puzzle itself."""

    attempt: str
    kind: str  # course, endless or own
    puzzle: str  # its id; then the rest of the puzzle
    record: str
    technique: str | None
    rating: int
    line: str
    moves: str = ""  # the player's, so far


class PuzzleEvent(NamedTuple):
    """Something that happened in a try."""

    attempt: str
    event: str  # slip, hint, solved or left
    day: str


class TurningPoint(NamedTuple):
    """The puzzle in a lost game. With no record, the game has been looked at and has none."""

    game: str
    record: str | None = None
    technique: str | None = None
    rating: int = 0
    line: str = ""


TRIES = FactTable(
    "puzzle_tries",
    PuzzleTry,
    f"""attempt {is_id("attempt")},
  kind TEXT NOT NULL CHECK (kind IN ('course', 'endless', 'own')),
  puzzle TEXT NOT NULL,
  record TEXT NOT NULL,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line {is_moves("line")},
  moves {is_moves("moves")}""",
    key=("attempt",),
    combine=branches,
    since=2,
    indexes=("CREATE INDEX tries_by_attempt ON puzzle_tries (attempt)",),
)
EVENTS = FactTable(
    "puzzle_events",
    PuzzleEvent,
    f"""attempt {is_id("attempt")},
  event TEXT NOT NULL CHECK (event IN ('slip', 'hint', 'solved', 'left')),
  day TEXT NOT NULL {A_DAY}""",
    key=("attempt", "event"),
    since=2,
    indexes=("CREATE UNIQUE INDEX events_by_attempt ON puzzle_events (attempt, event)",),
)
TURNING_POINTS = FactTable(
    "turning_points",
    TurningPoint,
    f"""game TEXT NOT NULL UNIQUE,
  record TEXT,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line {is_moves("line")}""",
    key=("game",),
    combine=latest,
    since=2,
)


class FirstTry(NamedTuple):
    attempt: str
    rating: int  # the puzzle's
    solved: bool  # before any slip or hint


class PuzzleLog(Facts):
    """Every try at a puzzle, and what follows from them."""

    def __init__(self) -> None:
        super().__init__((TRIES, EVENTS, TURNING_POINTS))
        self.version = 0  # goes up with any change but a move
        self._tries: dict[str, PuzzleTry] | None = None
        self._last = 0

    def keep(self, version: Version[Any]) -> bool:
        fact = version.fact
        is_move = isinstance(fact, PuzzleTry) and bool(self.versions(PuzzleTry, fact.attempt))
        if not super().keep(version):
            return False
        self.version += not is_move
        if isinstance(fact, PuzzleTry):
            if self._tries is not None and version.at > self._last:
                self._tries.pop(fact.attempt, None)
                self._tries[fact.attempt] = self._furthest(fact.attempt)
            else:
                self._tries = None
        self._last = max(self._last, version.at)
        return True

    @property
    def tries(self) -> dict[str, PuzzleTry]:
        """The tries by attempt, the one last played last."""
        if self._tries is None:
            order = dict.fromkeys(each.attempt for each in reversed(self.all(PuzzleTry)))
            self._tries = {attempt: self._furthest(attempt) for attempt in reversed(order)}
        return self._tries

    @property
    def turning_points(self) -> dict[str, TurningPoint]:
        """The turning points by game, the latest found last."""
        return {point.game: point for point in self.all(TurningPoint)}

    def happened(self, attempt: str, *events: str) -> bool:
        return any(self.versions(PuzzleEvent, attempt, event) for event in events)

    def stars(self, attempt: str) -> int:
        return self.stars_left(attempt) if self.happened(attempt, SOLVED) else 0

    def stars_left(self, attempt: str) -> int:
        """One for the solve, one for no slip and one for no hint."""
        return MOST_STARS - self.cost_a_star(attempt, SLIP) - self.cost_a_star(attempt, HINT)

    def solved(self, *kinds: str) -> dict[str, int]:
        """The best stars of each puzzle that has been solved, by id."""
        best: dict[str, int] = {}
        for each in self.tries.values():
            if each.kind in kinds and (stars := self.stars(each.attempt)):
                best[each.puzzle] = max(stars, best.get(each.puzzle, 0))
        return best

    def unfinished(self, kind: str) -> list[PuzzleTry]:
        """The one last played comes first, and any without a move come after the rest."""
        of_kind = (each for each in reversed(self.tries.values()) if each.kind == kind)
        going = [each for each in of_kind if not self.happened(each.attempt, SOLVED, LEFT)]
        return sorted(going, key=lambda each: not each.moves)

    def first_tries(self) -> list[FirstTry]:
        """At endless puzzles, in order. The first thing to happen in one settles it."""
        firsts: dict[str, FirstTry] = {}
        for event in self.all(PuzzleEvent):
            each = self.tries.get(event.attempt)
            if each and each.kind == ENDLESS and each.puzzle not in firsts:
                firsts[each.puzzle] = FirstTry(each.attempt, each.rating, event.event == SOLVED)
        return list(firsts.values())

    def cost_a_star(self, attempt: str, event: str) -> bool:
        """Say whether that happened before the solve. Another copy can add one afterwards."""
        solves = self.versions(PuzzleEvent, attempt, SOLVED)
        events = self.versions(PuzzleEvent, attempt, event)
        return any(all(each.at < solve.at for solve in solves) for each in events)

    def _furthest(self, attempt: str) -> PuzzleTry:
        versions = self.versions(PuzzleTry, attempt)
        return max(versions, key=lambda each: (len(each.fact.moves), age(each))).fact
