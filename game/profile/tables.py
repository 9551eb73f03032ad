"""The store's tables, and the SQL that writes and reads them."""

from collections.abc import Iterator, Mapping
from datetime import date
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.engine.records import read_record, write_deal
from game.profile.results import GRADES, Ending, Result, Saved
from game.profile.settings import Settings, read_settings
from game.profile.statistics import LAST_DAILY, RECENT, DayWins, Ledger, Tally

FORMAT = 1

# This text is part of the format: a store that holds any other is taken as damaged.
SCHEMA = (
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
    "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value NOT NULL)",
    "CREATE INDEX by_attempt ON results (attempt)",
    # The ledger is read from these alone, already in order, which keeps a large store quick.
    "CREATE INDEX tallies ON results (grade, assisted, won, seconds, move_count, score)",
    "CREATE INDEX win_days ON results (won, day, assisted)",
    "CREATE INDEX won_deals ON results (won, assisted, deal)",
    "CREATE INDEX latest ON results (assisted)",
)

RESULT_COLUMNS = ", ".join(Result._fields)
SAVE_COLUMNS = "attempt, deal, line, cursor, seconds, assisted, practice"

Row = tuple[Any, ...]


class Contents(NamedTuple):
    settings: Settings = Settings()
    saved: Saved | None = None
    ledger: Ledger = Ledger()


class Changes(NamedTuple):
    """What one transaction writes."""

    settings: Mapping[str, Any] = {}
    saves: Mapping[str, Saved | None] = {}  # by attempt, oldest first; None clears the save
    endings: tuple[Ending, ...] = ()

    def then(self, later: "Changes") -> "Changes":
        saves = {key: saved for key, saved in self.saves.items() if key not in later.saves}
        return Changes(
            {**self.settings, **later.settings},
            {**saves, **later.saves},
            self.endings + later.endings,
        )


def create(db: Connection) -> None:
    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def write(db: Connection, changes: Changes) -> None:
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", changes.settings.items())
    for attempt, saved in changes.saves.items():
        db.execute("DELETE FROM saves WHERE attempt = ?", (attempt,))
        if saved:
            _, game, *rest = saved
            db.execute(
                f"INSERT INTO saves ({SAVE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
                (attempt, write_deal(game.deal), game.line, game.cursor, *rest),
            )
    for ending in changes.endings:
        _write_ending(db, ending)


def _write_ending(db: Connection, ending: Ending) -> None:
    """Two windows can end the same attempt. Each win counts; a loss yields to any other result."""
    result_id, attempt, result = ending
    if result.won:
        db.execute("DELETE FROM results WHERE attempt = ? AND NOT won", (attempt,))
    elif db.execute("SELECT 1 FROM results WHERE attempt = ?", (attempt,)).fetchone():
        return
    db.execute(
        f"INSERT INTO results (id, attempt, move_count, {RESULT_COLUMNS})"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
        (result_id, attempt, len(result.moves), *result[:-1], result.day.isoformat()),
    )


def read_contents(db: Connection) -> Contents:
    """Raises ValueError or TypeError, as all the readers do, for a value that makes no sense."""
    row = db.execute(f"SELECT {SAVE_COLUMNS} FROM saves ORDER BY number DESC LIMIT 1").fetchone()
    return Contents(_read_settings(db), to_saved(row) if row else None, read_ledger(db))


def read_results(db: Connection) -> Iterator[Result]:
    """Every result, oldest first."""
    return map(to_result, db.execute(f"SELECT {RESULT_COLUMNS} FROM results ORDER BY number"))


def read_ledger(db: Connection) -> Ledger:
    tallies = db.execute(
        "SELECT grade, assisted, won, count(*), min(seconds), min(move_count), max(score)"
        " FROM results GROUP BY grade, assisted, won"
    )
    newest = f"SELECT number FROM results WHERE assisted = ? ORDER BY number DESC LIMIT {RECENT}"
    latest = db.execute(
        f"SELECT {RESULT_COLUMNS} FROM results WHERE number IN ({newest}) OR number IN ({newest})"
        " ORDER BY number DESC",
        (False, True),
    )
    days = _words(
        db, "SELECT day || assisted || count(*) AS word FROM results WHERE won = 1"
        " GROUP BY day, assisted"
    )  # fmt: skip
    return Ledger(
        tuple(map(_to_tally, tallies)),
        tuple(DayWins(date.fromisoformat(w[:10]), _flag(int(w[10:11])), int(w[11:])) for w in days),
        _won_deals(db, assisted=True),
        _won_deals(db, assisted=False),
        tuple(map(to_result, latest)),
    )


def to_saved(row: Row) -> Saved:
    """Loading a game replays it, which also proves it legal."""
    attempt, deal, line, cursor, seconds, assisted, practice = row
    game = read_record(f"{deal}:{line}").at(cursor)
    if game.cursor != cursor or game.position.won:
        raise ValueError("This is not an unfinished game.")
    return Saved(attempt, game, _seconds(seconds), _flag(assisted), _flag(practice))


def to_result(row: Row) -> Result:
    deal, moves, won, seconds, score, assisted, grade, day = row
    if not str.isprintable(deal + moves):  # SQL's checks stop reading at a zero byte
        raise ValueError("This is not a record.")
    return Result(
        deal,
        moves,
        _flag(won),
        _seconds(seconds),
        int(score),
        _flag(assisted),
        _grade(grade),
        date.fromisoformat(day),
    )


def _to_tally(row: Row) -> Tally:
    grade, assisted, won, count, seconds, moves, score = row
    tally = Tally(_grade(grade), _flag(assisted), count, 0, None, None, int(score))
    if _flag(won):
        return tally._replace(wins=count, fastest_win=_seconds(seconds), fewest_moves=int(moves))
    return tally


def _read_settings(db: Connection) -> Settings:
    stored = dict(db.execute("SELECT name, value FROM settings"))
    for name, default in Settings._field_defaults.items():
        if isinstance(default, bool) and stored.get(name) in (0, 1):
            stored[name] = bool(stored[name])
    return read_settings(stored)


def _won_deals(db: Connection, assisted: bool) -> frozenset[int]:
    query = (
        f"SELECT deal AS word FROM results WHERE won = 1 AND assisted = {assisted:d}"
        f" AND length(deal) <= {len(str(LAST_DAILY))} AND CAST(deal AS INTEGER) <= {LAST_DAILY}"
    )
    return frozenset(map(int, _words(db, query)))


def _words(db: Connection, query: str) -> list[str]:
    """A long column fetched as one row, since each row waits its turn for the interpreter."""
    (text,) = db.execute(f"SELECT group_concat(word, ' ') FROM ({query})").fetchone()
    return str(text or "").split()


def _flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError(f"{value!r} is neither yes nor no.")
    return bool(value)


def _seconds(value: float) -> float:
    if not 0 <= value <= 1e9:
        raise ValueError(f"{value!r} is not a time.")
    return value


def _grade(value: str) -> str:
    if value not in GRADES:
        raise ValueError(f"{value!r} is not a grade.")
    return value
