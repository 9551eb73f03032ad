"""Reads and writes the versions of any fact, by what its table declares."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from typing import Any

from game.store.facts import F, Fact, FactTable, Version
from game.store.registry import FORMAT, SCHEMA, table_of

_STAMPED = 3  # the format from which a row says when it was written


def create(db: Connection) -> None:
    """Make the tables of an empty store."""
    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def column_names(table: FactTable) -> str:
    """List the columns that hold a version, for SQL."""
    return ", ".join((*table.fact._fields, "at", "follows"))


def columns_in(table: FactTable, format_: int) -> str:
    """List what stands for each of `column_names` in a store of that format, for SQL."""
    fields = [
        repr(table.fact._field_defaults[field]) if table.added.get(field, 1) > format_ else field
        for field in table.fact._fields
    ]
    if format_ >= _STAMPED:
        return ", ".join((*fields, "at", "follows"))
    # An older row knows at most its day. Within that, rows keep their order.
    day = "coalesce(strftime('%s', day), 0) * 1000000 + " if "day" in fields else ""
    return ", ".join((*fields, f"{day}rowid", "''"))


def version_of(kind: type[F], row: Sequence[Any]) -> Version[F]:
    """Make a version from the values of `column_names`."""
    return Version(tuple.__new__(kind, row[:-2]), row[-2], row[-1])


def versions(
    db: Connection, kind: type[F], where: str = "true", *values: object
) -> list[Version[F]]:
    """Read the versions of one kind of fact, in the order in which they were stored."""
    table = table_of(kind)
    query = f"SELECT {column_names(table)} FROM {table.name} WHERE {where} ORDER BY rowid"
    return [version_of(kind, row) for row in db.execute(query, values)]


def select(db: Connection, kind: type[F], where: str = "true", *values: object) -> list[F]:
    """Read facts of one kind, in the order in which they were stored."""
    return [version.fact for version in versions(db, kind, where, *values)]


def combine(db: Connection, incoming: Iterable[Version[Any]]) -> list[Version[Any]]:
    """Combine versions with those stored, by their tables' rules. Return the ones newly stored.

    This is the only way in which a fact is written.
    """
    groups: dict[tuple[type, Fact], list[Version[Any]]] = {}
    for version in incoming:
        kind = type(version.fact)
        groups.setdefault((kind, table_of(kind).key_of(version.fact)), []).append(version)
    return [
        added
        for (kind, key), group in groups.items()
        for added in _combine_one(db, table_of(kind), key, group)
    ]


def _combine_one(
    db: Connection, table: FactTable, key: Fact, incoming: list[Version[Any]]
) -> list[Version[Any]]:
    names, where = column_names(table), " AND ".join(f"{field} = ?" for field in table.key)
    rows = db.execute(f"SELECT rowid, {names} FROM {table.name} WHERE {where}", key)
    stored = {row[0]: version_of(table.fact, row[1:]) for row in rows}
    kept = table.combine([*stored.values(), *incoming])
    for rowid, version in stored.items():
        if version not in kept:
            db.execute(f"DELETE FROM {table.name} WHERE rowid = ?", (rowid,))
    marks = ", ".join("?" * (len(table.fact._fields) + 2))
    insert = f"INSERT INTO {table.name} ({names}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    fresh = (version for version in kept if version not in stored.values())
    return [new for new in fresh if db.execute(insert, (*new.fact, *new[1:])).rowcount]


def order_results(db: Connection) -> None:
    """Number the results by when they happened, so that every copy has the same wins in a row."""
    numbers = [n for (n,) in db.execute("SELECT number FROM results ORDER BY at, id")]
    if numbers != sorted(numbers):
        db.execute("UPDATE results SET number = -number")
        db.executemany("UPDATE results SET number = ? WHERE number = -?", enumerate(numbers, 1))
