"""What goes into the store and comes out of it, and the SQL for each."""

from collections.abc import Iterator, Mapping
from sqlite3 import Connection
from typing import Any, NamedTuple, get_args

from game.engine.history import Game
from game.profile import rows
from game.profile.digest import columns
from game.profile.digest import read_ledger as read_ledger
from game.profile.results import Recorded, Result, Saved
from game.profile.rows import to_result as to_result
from game.profile.rows import to_saved as to_saved
from game.profile.schema import FORMAT as FORMAT
from game.profile.schema import SCHEMA as SCHEMA
from game.profile.schema import (
    DeadEnd,
    Earned,
    Fact,
    Place,
    PuzzleFact,
    RunFact,
    SaveRow,
    Setting,
    insert,
    select,
    table_of,
)
from game.profile.settings import Settings, read_settings
from game.profile.statistics import Ledger

RESULT_COLUMNS = ", ".join(Result._fields)
SAVE_COLUMNS = table_of(SaveRow).columns
Row = tuple[Any, ...]  # as 1.0 had it


class Contents(NamedTuple):
    settings: Settings = Settings()
    saved: Saved | None = None  # the latest of `saves`
    ledger: Ledger = Ledger()
    saves: Mapping[str, Saved] = {}  # by attempt, oldest first
    facts: tuple[Fact, ...] = ()  # about those attempts
    helped: frozenset[str] = frozenset()  # deals
    puzzles: tuple[PuzzleFact, ...] = ()
    runs: tuple[RunFact, ...] = ()
    earned: frozenset[str] = frozenset()  # achievements


class Changes(NamedTuple):
    """What one transaction writes."""

    settings: Mapping[str, Any] = {}
    saves: Mapping[str, Saved | None] = {}  # by attempt, oldest first; None clears the save
    endings: tuple[Recorded, ...] = ()
    facts: tuple[Fact, ...] = ()
    # The game that each save goes on from. Without one, it replaces whatever is there.
    bases: Mapping[str, Game] = {}

    def then(self, later: "Changes") -> "Changes":
        saves = {key: saved for key, saved in self.saves.items() if key not in later.saves}
        return Changes(
            {**self.settings, **later.settings},
            {**saves, **later.saves},
            self.endings + later.endings,
            self.facts + later.facts,
            {**later.bases, **self.bases},
        )

    def pieces(self) -> Iterator["Changes"]:
        """The smallest parts that can be written alone. A save is cleared only with its result."""
        ended = {ending.attempt for ending in self.endings}
        cleared = {key for key, saved in self.saves.items() if saved is None and key in ended}
        for name, value in self.settings.items():
            yield Changes(settings={name: value})
        for attempt, saved in self.saves.items():
            if attempt not in cleared:
                yield Changes(saves={attempt: saved}, bases=self.bases)
        for ending in self.endings:
            saves = {ending.attempt: None} if ending.attempt in cleared else {}
            yield Changes(saves=saves, endings=(ending,), bases=self.bases)
        for fact in self.facts:
            yield Changes(facts=(fact,))


def create(db: Connection) -> None:
    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def write(db: Connection, changes: Changes) -> None:
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", changes.settings.items())
    won = {ending.attempt for ending in changes.endings if ending.result.won}
    for attempt, saved in changes.saves.items():
        _write_save(db, attempt, saved, None if attempt in won else changes.bases.get(attempt))
    for ending in changes.endings:
        _write_result(db, ending)
    for fact in changes.facts:
        insert(db, fact, table_of(type(fact)).replaces)


def _write_save(db: Connection, attempt: str, saved: Saved | None, base: Game | None) -> None:
    """Two windows can hold the same attempt. Neither replaces moves that it has not seen."""
    stored: list[SaveRow] = select(db, SaveRow, "attempt = ?", attempt)
    ours = stored
    if base:
        lines = (base.line, saved.game.line if saved else "")
        ours = [row for row in stored if any(line.startswith(row.line) for line in lines)]
        overtaken = not ours and (stored or has_ended(db, attempt))
        if overtaken and saved and saved.game == base:  # only its clock has run
            return
    for row in ours:
        db.execute("DELETE FROM saves WHERE attempt = ? AND line = ?", (attempt, row.line))
        if saved and base:
            seconds, assisted = max(saved.seconds, row.seconds), saved.assisted or row.assisted
            saved = saved._replace(seconds=seconds, assisted=bool(assisted))
    if saved:
        insert(db, rows.save_row(saved))


def _write_result(db: Connection, recorded: Recorded) -> None:
    """Two windows can end the same attempt. Each win counts; a loss yields to any other result."""
    if recorded.result.won:
        db.execute("DELETE FROM results WHERE attempt = ? AND NOT won", (recorded.attempt,))
    if recorded.result.won or not has_ended(db, recorded.attempt):
        insert(db, rows.result_row(recorded))


def has_ended(db: Connection, attempt: str) -> bool:
    return bool(db.execute("SELECT 1 FROM results WHERE attempt = ?", (attempt,)).fetchone())


def read_contents(db: Connection) -> Contents:
    """Raises ValueError or TypeError, as all the readers do, for a value that makes no sense."""
    saves: dict[str, Saved] = {}
    for row in select(db, SaveRow):
        saves.pop(row.attempt, None)
        saves[row.attempt] = to_saved(row)
    unfinished = "attempt IN (SELECT attempt FROM saves)"
    return Contents(
        _read_settings(db),
        next(reversed(saves.values()), None),
        read_ledger(db),
        saves,
        (*select(db, Place, unfinished), *select(db, DeadEnd, unfinished)),
        frozenset(columns(db, "SELECT deal FROM helped", "deal")[0]),
        tuple(fact for kind in get_args(PuzzleFact) for fact in select(db, kind)),
        tuple(fact for kind in get_args(RunFact) for fact in select(db, kind)),
        frozenset(earned.achievement for earned in select(db, Earned)),
    )


def read_results(db: Connection) -> Iterator[Result]:
    """Every result, oldest first."""
    return map(to_result, db.execute(f"SELECT {RESULT_COLUMNS} FROM results ORDER BY number"))


def _read_settings(db: Connection) -> Settings:
    stored = dict(select(db, Setting))
    for name, default in Settings._field_defaults.items():
        if isinstance(default, bool) and stored.get(name) in (0, 1):
            stored[name] = bool(stored[name])
    return read_settings(stored)
