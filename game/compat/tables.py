"""What went into the store and came out of it in 1.0 and 1.1, in terms of today's facts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple, get_args

from game.compat.schema import FORMAT as FORMAT
from game.compat.schema import SCHEMA as SCHEMA
from game.compat.schema import (
    DeadEnd,
    Earned,
    Fact,
    Helped,
    Place,
    PuzzleFact,
    ResultRow,
    RunFact,
    SaveRow,
    Setting,
)
from game.engine.history import Game
from game.profile.facts.games import replayed
from game.profile.facts.logs import Logs
from game.profile.facts.registry import TABLES, table_of
from game.profile.facts.setting_rows import settings_of
from game.profile.facts.versions import Stamper, Version, branches
from game.profile.results import Recorded, Result, Saved
from game.profile.settings import Settings
from game.profile.statistics import Ledger
from game.profile.store import queries, rows
from game.profile.store.digest import read_ledger as read_ledger
from game.profile.store.digest import read_results as read_results
from game.profile.store.queries import create as create
from game.profile.store.rows import to_result as to_result

RESULT_COLUMNS = ", ".join(Result._fields)
SAVE_COLUMNS = ", ".join(SaveRow._fields[:-1])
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


_STAMPER = Stamper()


def write(db: Connection, changes: Changes) -> None:
    plain = [*map(Setting._make, changes.settings.items()), *map(rows.result_row, changes.endings)]
    versions: list[Version[Any]] = [_STAMPER.stamp(fact) for fact in plain]
    for attempt, saved in changes.saves.items():
        stored = queries.versions(db, SaveRow, "attempt = ?", attempt)
        if base := changes.bases.get(attempt):
            lines = (base.line, saved.game.line if saved else "")
            stored = [old for old in stored if any(new.startswith(old.fact.line) for new in lines)]
        if saved:
            versions.append(_STAMPER.stamp(rows.save_row(saved), stored))
        elif stored:
            versions.append(_STAMPER.stamp(stored[-1].fact._replace(ended=True), stored))
    queries.combine(db, versions)
    for fact in changes.facts:
        replaced = None
        if table_of(type(fact)).combine is branches:
            replaced = queries.versions(db, type(fact), "attempt = ?", fact[0])
        queries.combine(db, [_STAMPER.stamp(fact, replaced)])


def has_ended(db: Connection, attempt: str) -> bool:
    return bool(db.execute("SELECT 1 FROM results WHERE attempt = ?", (attempt,)).fetchone())


def read_contents(db: Connection) -> Contents:
    going = "IN (SELECT attempt FROM saves WHERE NOT ended)"
    tables = (queries.versions(db, t.fact, t.loaded.replace("IN watched", going)) for t in TABLES)
    return contents_of((version for table in tables for version in table), read_ledger(db))


def contents_of(versions: Iterable[Version[Any]], ledger: Ledger) -> Contents:
    logs = Logs(versions)
    games = logs.games.unfinished()
    return Contents(
        settings_of(logs.rest.all(Setting)),
        games[-1] if games else None,
        ledger,
        {saved.attempt: saved for saved in games},
        (*logs.games.all(Place), *logs.games.all(DeadEnd)),
        frozenset(helped.deal for helped in logs.games.all(Helped)),
        (
            *logs.puzzles.tries.values(),
            *(fact for kind in get_args(PuzzleFact)[1:] for fact in logs.puzzles.all(kind)),
        ),
        tuple(fact for kind in get_args(RunFact) for fact in logs.runs.old.all(kind)),
        frozenset(earned.achievement for earned in logs.rest.all(Earned)),
    )


def changes_of(versions: list[Version[Any]], spares: Mapping[str, Saved | None] = {}) -> Changes:
    facts = [version.fact for version in versions]
    saves: dict[str, Saved | None] = {}
    for saved in Logs(versions).games.unfinished():
        spare = spares.get(saved.attempt)
        further = spare and spare.game.line.startswith(saved.game.line)
        saves[saved.attempt] = spare if further else saved
    return Changes(
        dict(fact for fact in facts if isinstance(fact, Setting)),
        saves,
        tuple(rows.recorded_of(fact) for fact in facts if isinstance(fact, ResultRow)),
        tuple(fact for fact in facts if isinstance(fact, Fact)),
    )


def undated(changes: Changes) -> list[Version[Any]]:
    """Make versions of changes that do not say when they were made, as an upgrade does."""
    facts: list[Any] = [
        *map(Setting._make, changes.settings.items()),
        *map(rows.result_row, changes.endings),
        *(rows.save_row(saved) for saved in changes.saves.values() if saved),
        *changes.facts,
    ]
    return [Version(fact, _midnight(fact) + nth) for nth, fact in enumerate(facts, 1)]


def _midnight(fact: object) -> int:
    day = getattr(fact, "day", None)
    return int(datetime.fromisoformat(f"{day}T00:00Z").timestamp()) * 10**6 if day else 0


def to_saved(row: Sequence[Any]) -> Saved:
    return replayed(SaveRow(*row))
