"""The registry of the store's tables, and the steps from each format to the next.

The SQL text is part of the format: a store that holds any other is taken as damaged.
"""

from sqlite3 import Connection
from typing import Any, NamedTuple

__all__ = [
    "FACTS",
    "FORMAT",
    "MIGRATIONS",
    "SCHEMA",
    "TABLES",
    "DeadEnd",
    "Earned",
    "Fact",
    "Helped",
    "Par",
    "Place",
    "PuzzleEvent",
    "PuzzleFact",
    "PuzzleTry",
    "ResultRow",
    "Run",
    "RunEnd",
    "RunFact",
    "SaveRow",
    "Setting",
    "Table",
    "TurningPoint",
    "insert",
    "select",
    "table_of",
]


class ResultRow(NamedTuple):
    id: str
    attempt: str
    deal: str
    moves: str
    move_count: int
    won: int
    seconds: float
    score: int
    assisted: int
    grade: str
    day: str


class SaveRow(NamedTuple):
    attempt: str
    deal: str
    line: str
    cursor: int
    seconds: float
    assisted: int
    practice: int


class Setting(NamedTuple):
    name: str
    value: Any


class Place(NamedTuple):
    """Where an attempt is kept, if it is not the ordinary game."""

    attempt: str
    place: str
    day: str | None  # of a daily deal


class Par(NamedTuple):
    attempt: str
    moves: int | None  # None if no fair player wins the deal


class DeadEnd(NamedTuple):
    """The one that an attempt had met when it first took help."""

    attempt: str
    moves: str
    score: int


class Helped(NamedTuple):
    deal: str


class PuzzleTry(NamedTuple):
    attempt: str
    kind: str  # course, endless or own
    puzzle: str  # its id; then the rest of the puzzle
    record: str
    technique: str | None
    rating: int
    line: str
    moves: str = ""  # the player's, so far


class PuzzleEvent(NamedTuple):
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
    id: str
    attempt: str
    pace: str
    score: int
    level: int
    day: str
    initials: str


class Earned(NamedTuple):
    """An achievement that has been announced. It then outlasts a reset of the statistics."""

    achievement: str
    day: str


PuzzleFact = PuzzleTry | PuzzleEvent | TurningPoint
RunFact = Run | RunEnd
Fact = Place | Par | DeadEnd | Helped | PuzzleFact | RunFact | Earned


class Table(NamedTuple):
    name: str
    row: type[Any]  # a named tuple, whose fields are the columns
    sql: str
    indexes: tuple[str, ...] = ()  # and triggers
    since: int = 1  # the format that brought it
    statistics: bool = False  # a reset clears it
    replaces: bool = False  # a row is written again as it changes; but an import never replaces one

    @property
    def columns(self) -> str:
        return ", ".join(self.row._fields)


_ATTEMPT = "TEXT NOT NULL UNIQUE CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*')"

_RESULTS = Table(
    "results",
    ResultRow,
    """CREATE TABLE results (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE CHECK (length(id) = 16 AND id NOT GLOB '*[^0-9a-f]*'),
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  deal TEXT NOT NULL CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*'
    OR length(deal) = 155 AND deal NOT GLOB '*[^2-9ATJQKCDHS ]*'),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = ''),
  move_count INTEGER NOT NULL CHECK (move_count = length(moves)),
  won INTEGER NOT NULL CHECK (won IN (0, 1)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  grade TEXT NOT NULL CHECK (grade IN ('easy', 'medium', 'hard')),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001')
)""",
    (
        "CREATE INDEX by_attempt ON results (attempt)",
        # The ledger is read from these alone, already in order, which keeps a large store quick.
        "CREATE INDEX tallies ON results (grade, assisted, won, seconds, move_count, score)",
        "CREATE INDEX win_days ON results (won, day, assisted)",
        "CREATE INDEX won_deals ON results (won, assisted, deal)",
        "CREATE INDEX latest ON results (assisted)",
    ),
    statistics=True,
)
_SAVES = Table(
    "saves",
    SaveRow,
    """CREATE TABLE saves (
  number INTEGER PRIMARY KEY,
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  deal TEXT NOT NULL,
  line TEXT NOT NULL,
  cursor INTEGER NOT NULL CHECK (cursor BETWEEN 0 AND length(line)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  practice INTEGER NOT NULL CHECK (practice IN (0, 1))
)""",
)
_SETTINGS = Table(
    "settings", Setting, "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value NOT NULL)"
)

# A fact stands alone under its unique key, so two windows, a repair and an import all merge facts
# alike, with no code for any one table.
FACTS = (
    Table(
        "places",
        Place,
        f"""CREATE TABLE places (
  attempt {_ATTEMPT},
  place TEXT NOT NULL CHECK (place GLOB '[a-z]*' AND place NOT GLOB '*[^a-z]*'),
  day TEXT CHECK (day IS date(day, '+0 days') AND day >= '0001')
)""",
        since=2,
    ),
    Table(
        "pars",
        Par,
        f"""CREATE TABLE pars (
  attempt {_ATTEMPT},
  moves INTEGER CHECK (moves BETWEEN 1 AND 999)
)""",
        since=2,
        statistics=True,
    ),
    Table(
        "dead_ends",
        DeadEnd,
        f"""CREATE TABLE dead_ends (
  attempt {_ATTEMPT},
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = ''),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999)
)""",
        since=2,
    ),
    Table(
        "helped",
        Helped,
        """CREATE TABLE helped (
  deal TEXT NOT NULL UNIQUE CHECK (deal NOT GLOB '*[^0-9ATJQKCDHS ]*')
)""",
        since=2,
    ),
    Table(
        "puzzle_tries",
        PuzzleTry,
        f"""CREATE TABLE puzzle_tries (
  attempt {_ATTEMPT},
  kind TEXT NOT NULL CHECK (kind IN ('course', 'endless', 'own')),
  puzzle TEXT NOT NULL,
  record TEXT NOT NULL,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line TEXT NOT NULL CHECK (ltrim(line, 'dw1234567r') = ''),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = '')
)""",
        since=2,
        replaces=True,
    ),
    Table(
        "puzzle_events",
        PuzzleEvent,
        """CREATE TABLE puzzle_events (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  event TEXT NOT NULL CHECK (event IN ('slip', 'hint', 'solved', 'left')),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  UNIQUE (attempt, event)
)""",
        since=2,
    ),
    Table(
        "turning_points",
        TurningPoint,
        """CREATE TABLE turning_points (
  game TEXT NOT NULL UNIQUE,
  record TEXT,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line TEXT NOT NULL CHECK (ltrim(line, 'dw1234567r') = '')
)""",
        since=2,
    ),
    Table(
        "runs",
        Run,
        f"""CREATE TABLE runs (
  attempt {_ATTEMPT},
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  lives INTEGER NOT NULL CHECK (lives BETWEEN 1 AND 3),
  banked INTEGER NOT NULL CHECK (banked BETWEEN 0 AND 1e18),
  deal INTEGER NOT NULL CHECK (deal BETWEEN 1 AND 1e18),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = ''),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e5),
  closest REAL CHECK (closest BETWEEN 0 AND 1e5)
)""",
        (
            # A window that has fallen behind cannot take back a level cleared in another.
            """CREATE TRIGGER keep_levels BEFORE INSERT ON runs
WHEN NEW.level < (SELECT level FROM runs WHERE attempt = NEW.attempt)
BEGIN SELECT RAISE(IGNORE); END""",
        ),
        since=2,
        replaces=True,
    ),
    Table(
        "run_ends",
        RunEnd,
        """CREATE TABLE run_ends (
  id TEXT NOT NULL UNIQUE CHECK (length(id) = 16 AND id NOT GLOB '*[^0-9a-f]*'),
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1e18),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  initials TEXT NOT NULL CHECK (length(initials) <= 3)
)""",
        since=2,
        replaces=True,
    ),
    Table(
        "earned",
        Earned,
        """CREATE TABLE earned (
  achievement TEXT NOT NULL UNIQUE CHECK (achievement NOT GLOB '*[^a-z_]*'),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001')
)""",
        since=2,
    ),
)
TABLES = (_RESULTS, _SAVES, _SETTINGS, *FACTS)


def _creating(tables: list[Table]) -> tuple[str, ...]:
    """Indexes come last, so that the first tables start on the same pages in every format."""
    return (*(table.sql for table in tables), *(sql for table in tables for sql in table.indexes))


def _new_in(format_: int) -> tuple[str, ...]:
    return _creating([table for table in TABLES if table.since == format_])


# The statements that take format 1 to 2, then 2 to 3, and so on.
MIGRATIONS = (_new_in(2),)
FORMAT = len(MIGRATIONS) + 1
SCHEMA = _creating(list(TABLES))


def table_of(row: type[Any]) -> Table:
    return next(table for table in TABLES if table.row is row)


def insert(db: Connection, row: tuple[Any, ...], replace: bool = False) -> None:
    """A row that is there already stays, or else is replaced. One that fails a CHECK raises."""
    table, marks = table_of(type(row)), ", ".join("?" * len(row))
    into = f"INTO {table.name} ({table.columns}) VALUES ({marks})"
    db.execute(f"REPLACE {into}" if replace else f"INSERT {into} ON CONFLICT DO NOTHING", row)


def select(db: Connection, row: type[Any], where: str = "true", *values: object) -> list[Any]:
    """The rows of that type, oldest first."""
    table = table_of(row)
    query = f"SELECT {table.columns} FROM {table.name} WHERE {where} ORDER BY rowid"
    return list(map(row._make, db.execute(query, values)))
