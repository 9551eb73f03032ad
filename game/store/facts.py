"""Facts are the things that a store holds, and this module says how two versions of one combine.

A fact is a named tuple, such as a result or a run. Its `FactTable` declares its columns, which of
them identify it, and a rule for combining its versions. Every write, a second window, an import
and a repair all go through that one rule.

A rule must give the same answer whatever the order or grouping of the versions, and however often
one is repeated. `tests/profile/test_merging.py` holds every table to that.
"""

import os
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.rules import MOVES

Fact = tuple[Any, ...]
F = TypeVar("F", bound=Fact)


class Version(NamedTuple, Generic[F]):
    """A fact as it was noted at one moment."""

    fact: F
    at: int = 0  # microseconds since 1970
    follows: str = ""  # the edits that led to it, for a table that `branches`


Rule = Callable[[Sequence[Version[Any]]], list[Version[Any]]]


def age(version: Version[Any]) -> tuple[int, str]:
    """Sort versions from the oldest, in the same order on every computer."""
    return version.at, f"{version.fact}{version.follows}"


def earliest(versions: Sequence[Version[F]]) -> list[Version[F]]:
    """Keep the first version. This suits a fact that never changes."""
    return [min(versions, key=age)]


def latest(versions: Sequence[Version[F]]) -> list[Version[F]]:
    """Keep the last version."""
    return [max(versions, key=age)]


def branches(versions: Sequence[Version[F]]) -> list[Version[F]]:
    """Keep each version that no other was made from.

    This suits something that can go back as well as on, such as a game with undo. If two copies
    both change it, neither version was made from the other, and both stay.
    """
    edits = {version: _edits(version) for version in versions}

    def replaced(old: Mapping[str, int]) -> bool:
        return any(
            new != old and all(new.get(branch, 0) >= at for branch, at in old.items())
            for new in edits.values()
        )

    return sorted((version for version, own in edits.items() if not replaced(own)), key=age)


def _edits(version: Version[Any]) -> dict[str, int]:
    """Read `follows`, a version vector: for each branch behind a version, its last edit's time."""
    if not version.follows:  # it was stored before format 3, so its contents name its branch
        return {f"{zlib.crc32(repr(tuple(version.fact)).encode()):08x}": 1}
    pairs = (edit.partition(":") for edit in version.follows.split())
    return {branch: int(at) if at.isdecimal() else 0 for branch, _, at in pairs}


class FactTable(NamedTuple):
    """All that the store needs to know about one kind of fact."""

    name: str
    fact: type[Any]  # a named tuple, whose fields are the columns
    columns: str  # their SQL, which is a part of the format
    key: tuple[str, ...]  # the fields that are the same in every version of one fact
    since: int  # the format that brought it
    combine: Rule = earliest
    indexes: tuple[str, ...] = ()  # and triggers
    loaded: str = "true"  # an SQL condition for the rows that a window keeps in memory
    at_launch: str = "true"  # another, for those of them that the first frame waits for
    reset: bool = False  # whether resetting the statistics clears it
    added: Mapping[str, int] = {}  # the format that brought each later column

    def key_of(self, fact: Fact) -> Fact:
        """Return the values that identify a fact."""
        return tuple([getattr(fact, field) for field in self.key])


def is_id(column: str) -> str:
    """Return the SQL for a column that holds an id from `fresh_id`."""
    return f"TEXT NOT NULL CHECK (length({column}) = 16 AND {column} NOT GLOB '*[^0-9a-f]*')"


def is_moves(column: str) -> str:
    """Return the SQL for a column that holds moves, as in a record."""
    return f"TEXT NOT NULL CHECK (ltrim({column}, '{MOVES}') = '')"


def is_recent(table: str) -> str:
    """Return an SQL condition for a table's latest rows, which are all that most players have."""
    return f"rowid > (SELECT max(rowid) FROM {table}) - 200"


A_DAY = "CHECK (day IS date(day, '+0 days') AND day >= '0001')"


class Facts:
    """Facts in memory, combined by the same rules as in the store."""

    def __init__(self, tables: Iterable[FactTable]) -> None:
        self.tables = {table.fact: table for table in tables}
        self._versions: dict[type, dict[Fact, list[Version[Any]]]] = {t: {} for t in self.tables}

    def keep(self, version: Version[Any]) -> bool:
        """Combine a version with those already here. Return whether that changed anything."""
        table = self.tables[type(version.fact)]
        known, key = self._versions[table.fact], table.key_of(version.fact)
        before = known.get(key)
        known[key] = table.combine([*before, version]) if before else [version]
        return known[key] != before

    def versions(self, kind: type[F], *key: object) -> list[Version[F]]:
        """Return the versions of the fact with that key, oldest first. Most facts have one."""
        return self._versions[kind].get(key, [])

    def get(self, kind: type[F], *key: object) -> F | None:
        """Return the fact with that key, if there is one."""
        return next((version.fact for version in reversed(self.versions(kind, *key))), None)

    def every(self, kind: type[F]) -> Iterator[Version[F]]:
        """Yield every version of that kind, in no set order."""
        return (version for versions in self._versions[kind].values() for version in versions)

    def all(self, kind: type[F]) -> list[F]:
        """Return the facts of that kind, oldest first."""
        return [version.fact for version in sorted(self.every(kind), key=age)]


class Stamper:
    """Makes one window's new versions. Each is later than all that the window has seen."""

    def __init__(self) -> None:
        self._last = 0
        self._own_branches: dict[str, str] = {}  # by the `follows` of each one's last version

    def saw(self, at: int) -> None:
        """Take note of a stored time, which another clock may have put ahead of this one."""
        self._last = max(self._last, at)

    def stamp(self, fact: F, replaced: Sequence[Version[F]] | None = None) -> Version[F]:
        """Make a version of a fact. In a table that `branches`, say which ones it replaces."""
        at = self._last = max(self._last + 1, time.time_ns() // 1000)
        if replaced is None:
            return Version(fact, at)
        edits: dict[str, int] = {}
        for old in replaced:
            edits |= {name: max(t, edits.get(name, 0)) for name, t in _edits(old).items()}
        own = [self._own_branches.pop(old.follows, "") for old in replaced]
        branch = max(own, default="") or os.urandom(4).hex()
        follows = " ".join(f"{name}:{t}" for name, t in sorted((edits | {branch: at}).items()))
        self._own_branches[follows] = branch
        return Version(fact, at, follows)
