"""What is stored of puzzles: each try, what happened in it, and lost games' turning points."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from operator import itemgetter
from typing import Annotated, Any, NamedTuple, Self

from game.engine.score import MOST_STARS
from game.i18n.message import ngettext
from game.store.facts import Fact, Gain, Kind, Log, Version, branches, latest
from game.store.values import Day, Id, Moves

KINDS = ("course", "endless", "drill", "own", "daily", "shared")
COURSE, ENDLESS, DRILL, OWN, DAILY, SHARED = KINDS
SLIP, HINT, SOLVED, LEFT = "slip", "hint", "solved", "left"

_Rating = Annotated[int, range(10_000)]


class PuzzleTry(NamedTuple):
    """One try at a puzzle, with the puzzle itself."""

    attempt: Id
    kind: Annotated[str, KINDS]
    puzzle: str  # its id; then the rest of the puzzle
    record: str
    technique: str | None
    rating: _Rating
    line: Moves
    moves: Moves = ""  # the player's, so far


class PuzzleEvent(NamedTuple):
    """Something that happened in a try."""

    attempt: Id
    event: Annotated[str, (SLIP, HINT, SOLVED, LEFT)]
    day: Day


class TurningPoint(NamedTuple):
    """The puzzle in a lost game. With no record, the game has been looked at and has none."""

    game: str
    record: str | None = None
    technique: str | None = None
    rating: _Rating = 0
    line: Moves = ""


def counted_attempt(day: str) -> str:
    """Return the id of the one try that counts at a day's puzzle.

    It is the same in every window and copy, so their first tries merge into one, slips and all.

    >>> counted_attempt("2026-12-25")
    '0000000020261225'
    """
    return day.replace("-", "").zfill(16)


class FirstTry(NamedTuple):
    """The try at an endless puzzle that counts towards the rating."""

    attempt: str
    rating: int  # the puzzle's
    solved: bool  # before any slip or hint


def _is_needed_at_launch(tried: PuzzleTry, facts: Sequence[Fact]) -> bool:
    events = {fact.event for fact in facts if isinstance(fact, PuzzleEvent)}
    return tried.kind == COURSE or not events & {SOLVED, LEFT}


class PuzzleLog(Log):
    """Every try at a puzzle. Its totals are kept up to date, so a long history slows no frame."""

    kinds = (
        Kind("puzzle_try", PuzzleTry, ("attempt",), branches, pinned=_is_needed_at_launch),
        Kind("puzzle_event", PuzzleEvent, ("attempt", "event")),
        Kind("turning_point", TurningPoint, ("game",), latest),
    )

    def __init__(self) -> None:
        super().__init__()
        self.version = 0  # goes up with any change but a move
        self.tries: dict[str, PuzzleTry] = {}  # by attempt; of two branches, the further
        self.on_their_day: set[date] = set()  # the days whose puzzle was solved by their end
        self._last: dict[str, Version[PuzzleTry]] = {}  # these three by kind
        self._going: defaultdict[str, set[str]] = defaultdict(set)
        self._solved: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._attempts: defaultdict[tuple[str, str], set[str]] = defaultdict(set)  # at each puzzle
        self._firsts: list[tuple[int, FirstTry]] = []  # with when each was settled
        self._first_of: dict[str, tuple[int, FirstTry]] = {}

    def keep(self, version: Version[Any]) -> bool:
        if not super().keep(version):
            return False
        fact = version.fact
        is_move = isinstance(fact, PuzzleTry) and fact.attempt in self.tries
        if isinstance(fact, PuzzleTry):
            known = self.versions(PuzzleTry, fact.attempt)
            self.tries[fact.attempt] = max(known, key=_how_far).fact
            self._last[fact.kind] = max(version, self._last.get(fact.kind, version), key=_when)
        if not is_move:
            self.version += 1
            if not isinstance(fact, TurningPoint) and fact.attempt in self.tries:
                self._add_up(self.tries[fact.attempt])
        return True

    def gains(self, before: Self) -> list[Gain]:
        tries = set(self.tries.values()) - set(before.tries.values())
        events = (each for each in self.all(PuzzleEvent) if not before.happened(*each[:2]))
        count = len({each.attempt for each in tries if each.moves} | {e.attempt for e in events})
        words = ngettext(
            "{count} puzzle added or taken further.",
            "{count} puzzles added or taken further.",
            count,
        )
        return [Gain("puzzles", count, words)]

    def last(self, *kinds: str) -> PuzzleTry | None:
        """Return the try last played among those kinds, or among all if none is named."""
        found = (each for kind, each in self._last.items() if kind in kinds or not kinds)
        last = max(found, key=_when, default=None)
        return self.tries[last.fact.attempt] if last else None

    @property
    def turning_points(self) -> dict[str, TurningPoint]:
        """The turning points by game, the latest found last."""
        return {point.game: point for point in self.all(TurningPoint)}

    def was_tried(self, kind: str, puzzle: str) -> bool:
        """Say whether the puzzle with that id has ever been opened."""
        return (kind, puzzle) in self._attempts

    def happened(self, attempt: str, *events: str) -> bool:
        """Say whether any of those events happened in a try."""
        return any(self.versions(PuzzleEvent, attempt, event) for event in events)

    def cost_a_star(self, attempt: str, event: str) -> bool:
        """Say whether a slip or a hint came before the solve. Another copy can add one after."""
        solves = self.versions(PuzzleEvent, attempt, SOLVED)
        events = self.versions(PuzzleEvent, attempt, event)
        return any(all(each.at < solve.at for solve in solves) for each in events)

    def stars(self, attempt: str) -> int:
        """Count the stars that a try has won."""
        return self.stars_left(attempt) if self.happened(attempt, SOLVED) else 0

    def stars_left(self, attempt: str) -> int:
        """Count the stars still to be had: one for the solve, one for no slip, one for no hint."""
        return MOST_STARS - self.cost_a_star(attempt, SLIP) - self.cost_a_star(attempt, HINT)

    def solved(self, *kinds: str) -> dict[str, int]:
        """Return the best stars of each solved puzzle of those kinds, by its id."""
        best: dict[str, int] = {}
        for kind in kinds:
            best |= self._solved[kind]
        return best

    def daily_stars(self, day: date) -> int:
        """Count the stars that a day's puzzle earned at the first try."""
        return self.stars(counted_attempt(day.isoformat()))

    def unfinished(self, kind: str) -> list[PuzzleTry]:
        """List the tries under way, the latest first, and any without a move after the rest."""
        played = (self.versions(PuzzleTry, attempt)[-1] for attempt in self._going[kind])
        going = [self.tries[each.fact.attempt] for each in sorted(played, key=_when, reverse=True)]
        return sorted(going, key=lambda each: not each.moves)

    def first_tries(self) -> list[FirstTry]:
        """List the first try at each endless puzzle, in order. Its first event settles it."""
        return list(map(itemgetter(1), self._firsts))

    def _add_up(self, changed: PuzzleTry) -> None:
        """Bring the totals up to date for the puzzle of a try that is new, or has a new event."""
        attempt, kind, puzzle = changed[:3]
        attempts = self._attempts[kind, puzzle]
        attempts.add(attempt)
        self._going[kind].add(attempt)
        if self.happened(attempt, SOLVED, LEFT):
            self._going[kind].remove(attempt)
        if kind == DAILY:
            if attempt == counted_attempt(puzzle):
                self._add_up_day(attempt, puzzle)
        elif stars := max(map(self.stars, attempts)):
            self._solved[kind][puzzle] = stars
        settled = [
            (event.at, FirstTry(each, changed.rating, name == SOLVED))
            for each in (attempts if kind == ENDLESS else ())
            for name in (SLIP, HINT, SOLVED, LEFT)
            for event in self.versions(PuzzleEvent, each, name)
        ]
        if settled:
            if old := self._first_of.get(puzzle):
                del self._firsts[bisect_left(self._firsts, old)]
            self._first_of[puzzle] = min(settled)
            insort(self._firsts, min(settled))

    def _add_up_day(self, attempt: str, day: str) -> None:
        if solve := self.get(PuzzleEvent, attempt, SOLVED):
            self._solved[DAILY][day] = self.stars(attempt)
            # A share from a friend in the east can be solved before its day has come here.
            if solve.day <= day:
                self.on_their_day.add(date.fromisoformat(day))
            else:
                self.on_their_day.discard(date.fromisoformat(day))


LOGS = (PuzzleLog,)
DAYS_SOLVED = (lambda logs: map(date.fromisoformat, logs[PuzzleLog].solved(DAILY)),)
DAYS_WON = (lambda logs: logs[PuzzleLog].on_their_day,)


def _when(version: Version[PuzzleTry]) -> tuple[int, str]:
    return version.at, version.fact.attempt


def _how_far(version: Version[PuzzleTry]) -> tuple[int, int, str]:
    return len(version.fact.moves), version.at, version.fact.moves
