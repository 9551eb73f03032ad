"""What is stored of ordinary and daily games, and which of them are unfinished."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.classic.results import ALL_GRADES, GRADES, UNGRADED, ResultRow, Saved, SaveRow
from game.engine.history import Game
from game.engine.records import read_record
from game.store.facts import (
    A_DAY,
    Facts,
    FactTable,
    Version,
    age,
    branches,
    earliest,
    is_id,
    is_moves,
    is_recent,
    latest,
)

CLASSIC = "classic"  # the place of the ordinary game


class Place(NamedTuple):
    """Where an attempt is kept, if it is not the ordinary game."""

    attempt: str
    place: str
    day: str | None  # of a daily deal


class Par(NamedTuple):
    """The par that a win was measured against."""

    attempt: str
    moves: int | None  # None if no fair player wins the deal


class DeadEnd(NamedTuple):
    """The dead end that an attempt stood at when it first took help."""

    attempt: str
    moves: str
    score: int


class TakenUp(NamedTuple):
    """An attempt went back from a dead end, which withdraws any loss recorded for it until then."""

    attempt: str


class Helped(NamedTuple):
    """A deal that the player has had help with."""

    deal: str


def _wins_or_last_loss(results: Sequence[Version[ResultRow]]) -> list[Version[ResultRow]]:
    """Keep every win of an attempt, or else its last loss. Two windows can each end it."""
    wins = sorted({result.fact.id for result in results if result.fact.won})
    each = (earliest([r for r in results if r.fact.id == win])[0] for win in wins)
    return list(each) or latest(results)


# `watched` lists the attempts that a window last knew as unfinished; see `store_file.read`.
_UNFINISHED = "attempt IN watched"

RESULTS = FactTable(
    "results",
    ResultRow,
    f"""number INTEGER PRIMARY KEY,
  id {is_id("id")} UNIQUE,
  attempt {is_id("attempt")},
  deal TEXT NOT NULL CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*'
    OR deal GLOB '[1-9]*/[12]' AND deal NOT GLOB '*[^0-9]*??'
    OR length(deal) = 155 AND deal NOT GLOB '*[^2-9ATJQKCDHS ]*'),
  moves {is_moves("moves")},
  move_count INTEGER NOT NULL CHECK (move_count = length(moves)),
  won INTEGER NOT NULL CHECK (won IN (0, 1)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  grade TEXT NOT NULL CHECK (grade IN {(*ALL_GRADES, UNGRADED)}
    AND (grade IN {GRADES}) = (deal NOT GLOB '*/*')),
  day TEXT NOT NULL {A_DAY}""",
    key=("attempt",),
    combine=_wins_or_last_loss,
    since=1,
    indexes=(
        "CREATE INDEX by_attempt ON results (attempt)",
        # The ledger is read from these alone, already in order, which keeps a large store quick.
        "CREATE INDEX tallies ON results (grade, assisted, won, seconds, move_count, score)",
        "CREATE INDEX win_days ON results (won, day, assisted, grade)",
        "CREATE INDEX won_deals ON results (won, assisted, deal)",
        "CREATE INDEX latest ON results (assisted)",
    ),
    loaded=_UNFINISHED,
    reset=True,
)
SAVES = FactTable(
    "saves",
    SaveRow,
    f"""number INTEGER PRIMARY KEY,
  attempt {is_id("attempt")},
  deal TEXT NOT NULL,
  line TEXT NOT NULL,
  cursor INTEGER NOT NULL CHECK (cursor BETWEEN 0 AND length(line)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
  ended INTEGER NOT NULL DEFAULT 0 CHECK (ended IN (0, 1))""",
    key=("attempt",),
    combine=branches,
    since=1,
    indexes=(
        "CREATE INDEX saves_by_attempt ON saves (attempt)",
        "CREATE INDEX unfinished ON saves (attempt) WHERE NOT ended",
    ),
    loaded=_UNFINISHED,
    added={"ended": 3},
)
PLACES = FactTable(
    "places",
    Place,
    f"""attempt {is_id("attempt")} UNIQUE,
  place TEXT NOT NULL CHECK (place GLOB '[a-z]*' AND place NOT GLOB '*[^a-z]*'),
  day TEXT {A_DAY}""",
    key=("attempt",),
    since=2,
    loaded=_UNFINISHED,
)
PARS = FactTable(
    "pars",
    Par,
    f"""attempt {is_id("attempt")} UNIQUE,
  moves INTEGER CHECK (moves BETWEEN 1 AND 999)""",
    key=("attempt",),
    since=2,
    loaded="false",
    reset=True,
)
DEAD_ENDS = FactTable(
    "dead_ends",
    DeadEnd,
    f"""attempt {is_id("attempt")} UNIQUE,
  moves {is_moves("moves")},
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999)""",
    key=("attempt",),
    since=2,
    loaded=_UNFINISHED,
)
HELPED = FactTable(
    "helped",
    Helped,
    "deal TEXT NOT NULL UNIQUE CHECK (deal NOT GLOB '*[^0-9/ATJQKCDHS ]*')",
    key=("deal",),
    since=2,
    at_launch=is_recent("helped"),
)
TAKEN_UP = FactTable(
    "taken_up",
    TakenUp,
    f"attempt {is_id('attempt')} UNIQUE",
    key=("attempt",),
    combine=latest,
    since=3,
    indexes=(
        # The loss and its withdrawal can arrive in either order.
        """CREATE TRIGGER withdraw_loss AFTER INSERT ON taken_up
BEGIN DELETE FROM results WHERE attempt = NEW.attempt AND NOT won AND at < NEW.at; END""",
        """CREATE TRIGGER refuse_withdrawn_loss BEFORE INSERT ON results
WHEN NOT NEW.won AND NEW.at < (SELECT at FROM taken_up WHERE attempt = NEW.attempt)
BEGIN SELECT RAISE(IGNORE); END""",
    ),
    loaded=_UNFINISHED,
)


class GameLog(Facts):
    """The attempts that were unfinished at launch or have been begun since."""

    def __init__(self) -> None:
        super().__init__((RESULTS, SAVES, PLACES, PARS, DEAD_ENDS, HELPED, TAKEN_UP))

    def unfinished(self) -> list[Saved]:
        """Return the games that can be continued, oldest first.

        One with no move is offered only if it is its place's latest, and never hides another there.
        """
        attempts = {save.fact.attempt for save in self.every(SaveRow) if not save.fact.ended}
        lines = (save for attempt in attempts for save in self._lines(attempt))
        saves = [save.fact for save in sorted(lines, key=age)]
        last = {self.place(save.attempt): save for save in saves}
        begun = {self.place(save.attempt) for save in saves if save.line}
        behind = [save for place, save in last.items() if not save.line and place in begun]
        rest = [save for save in saves if save.line or save in last.values()]
        return [replayed(save) for save in (*behind, *(s for s in rest if s not in behind))]

    def place(self, attempt: str) -> str:
        """Return the name of the place where an attempt is kept."""
        found = self.get(Place, attempt)
        return found.place if found else CLASSIC

    def results(self, attempt: str) -> list[Version[ResultRow]]:
        """Return an attempt's results, without a loss that has been withdrawn."""
        withdrawals = self.versions(TakenUp, attempt)
        return [
            result
            for result in self.versions(ResultRow, attempt)
            if result.fact.won or all(result.at >= taken_up.at for taken_up in withdrawals)
        ]

    def led_to(self, attempt: str, *lines: str) -> list[Version[SaveRow]]:
        """Return the saves of an attempt that hold no move beyond one of these lines."""
        saves = (save for save in self.versions(SaveRow, attempt) if not save.fact.ended)
        return [save for save in saves if any(line.startswith(save.fact.line) for line in lines)]

    def _lines(self, attempt: str) -> list[Version[SaveRow]]:
        """Return one save for each way that an attempt has gone, with its clock and its help."""
        saves = [save for save in self.versions(SaveRow, attempt) if not self._is_over(save)]
        lines: list[Version[SaveRow]] = []
        for save in sorted(saves, key=lambda save: (len(save.fact.line), age(save)), reverse=True):
            if not any(longer.fact.line.startswith(save.fact.line) for longer in lines):
                behind = self.led_to(attempt, save.fact.line)
                seconds = max(each.fact.seconds for each in behind)
                assisted = any(each.fact.assisted for each in saves)
                lines.append(
                    save._replace(fact=save.fact._replace(seconds=seconds, assisted=assisted))
                )
        return lines

    def _is_over(self, save: Version[SaveRow]) -> bool:
        """Say whether the game has ended in some copy, and this save holds nothing more."""
        attempt, line = save.fact.attempt, save.fact.line
        ended = (each.fact.line for each in self.versions(SaveRow, attempt) if each.fact.ended)
        if any(last.startswith(line) for last in ended):
            return True
        for result, at, _ in self.results(attempt):
            holds_it, came_later = result.moves.startswith(line), at > save.at
            # A game at a dead end is saved just after its loss, and so is still offered.
            if (holds_it or came_later) if result.won else (holds_it and came_later):
                return True
        return False


def replayed(save: SaveRow) -> Saved:
    """Replay a saved game, which also proves it legal. Raise ValueError if it makes no sense."""
    game = _game_of(save.deal, save.line).at(save.cursor)
    if game.cursor != save.cursor or game.position.won:
        raise ValueError("This is not an unfinished game.")
    return Saved(save.attempt, game, save.seconds, bool(save.assisted), bool(save.practice))


@lru_cache(maxsize=16)
def _game_of(deal: str, line: str) -> Game:
    return read_record(f"{deal}:{line}")
