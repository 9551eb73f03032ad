"""The registry of tables as 1.1 had it. The game itself uses `registry.py`."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from game.compat.arcade.stored import Run, RunEnd
from game.profile.facts import registry
from game.profile.facts.earned import Earned
from game.profile.facts.games import DeadEnd, Helped, Par, Place, ResultRow, SaveRow
from game.profile.facts.puzzle_log import PuzzleEvent, PuzzleTry, TurningPoint
from game.profile.facts.registry import FORMAT, SCHEMA
from game.profile.facts.setting_rows import Setting
from game.profile.facts.versions import Stamper, branches, earliest
from game.profile.store import queries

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

PuzzleFact = PuzzleTry | PuzzleEvent | TurningPoint
RunFact = Run | RunEnd
Fact = Place | Par | DeadEnd | Helped | PuzzleFact | RunFact | Earned


class Table(NamedTuple):
    name: str
    row: type[Any]
    sql: str
    indexes: tuple[str, ...] = ()
    since: int = 1
    statistics: bool = False
    replaces: bool = False

    @property
    def columns(self) -> str:
        return ", ".join(self.row._fields)


TABLES = tuple(
    Table(new.name, new.fact, sql, new.indexes, new.since, new.reset, new.combine is not earliest)
    for new, sql in zip(registry.TABLES, registry.CREATE_TABLES, strict=False)
)
FACTS = TABLES[3:]
MIGRATIONS = tuple(
    tuple(table.sql for table in TABLES if table.since == format_)
    for format_ in range(2, FORMAT + 1)
)
_STAMPER = Stamper()


def table_of(row: type[Any]) -> Table:
    return next(table for table in TABLES if table.row is row)


def insert(db: Connection, row: tuple[Any, ...], replace: bool = False) -> None:
    table = registry.table_of(type(row))
    where = " AND ".join(f"{field} = ?" for field in table.key)
    there = queries.versions(db, table.fact, where, *table.key_of(row))
    if replace or not there or isinstance(row, ResultRow | SaveRow):
        replaced = (there if replace else []) if table.combine is branches else None
        queries.combine(db, [_STAMPER.stamp(row, replaced)])


def select(db: Connection, row: type[Any], where: str = "true", *values: object) -> list[Any]:
    return queries.select(db, row, f"NOT ended AND ({where})" if row is SaveRow else where, *values)
