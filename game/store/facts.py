"""Facts are the things that a store holds, and this module says how two versions of one combine.

A fact is a named tuple, such as a result or a run. Its `Kind` declares which fields identify it,
and a rule for combining its versions. Every write, a second window, an import and a repair all go
through that one rule.

A rule must give the same answer whatever the order or grouping of the versions, and however often
one is repeated. `tests/store/test_merging.py` holds every kind to that.
"""

import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

Fact = tuple[Any, ...]
F = TypeVar("F", bound=Fact)


class Version(NamedTuple, Generic[F]):
    """A fact as it was noted at one moment."""

    fact: F
    at: int = 0  # microseconds since 1970
    follows: str = ""  # the edits that led to it, for a kind that `branches`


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
    pairs = (edit.partition(":") for edit in version.follows.split())
    return {branch: int(at) if at.isdecimal() else 0 for branch, _, at in pairs}


Find = Callable[[str], Sequence[Fact]]  # gives the stored facts about a subject


class Kind(NamedTuple):
    """All that the store needs to know about one kind of fact.

    The first field of the key is the fact's subject. Facts of one subject, such as a game's save
    and its result, are read and written together.
    """

    name: str  # a part of the format, as are the names of the fields
    fact: type[Any]  # a named tuple, whose annotations say what each field may hold
    key: tuple[str, ...]  # the fields that are the same in every version of one fact
    combine: Rule = earliest
    # Whether every launch must read a fact's subject, given all the facts about it.
    pinned: Callable[[Any, Sequence[Fact]], bool] | None = None
    archived: bool = False  # a window holds it only for a pinned subject
    summed: bool = False  # a change to it changes its log's summary
    reset: bool = False  # resetting the statistics clears it
    travels: bool = True  # an import brings it along
    # Gives what can be saved of a garbled fact, or raises ValueError. A sound one comes back as is.
    mended: Callable[[Any], Fact] | None = None
    # Gives a new fact as it should be stored, in the light of what other windows have stored.
    amended: Callable[[Any, Find], Fact] | None = None

    def key_of(self, fact: Fact) -> Fact:
        """Return the values that identify a fact."""
        return tuple([getattr(fact, field) for field in self.key])


class Reader(Protocol):
    """Gives every stored version of one kind of fact, oldest first."""

    def __call__(self, fact: type[F], /) -> Iterator[Version[F]]: ...


class Gain(NamedTuple):
    """Something that an import added or took further."""

    key: str  # in the JSON of the `import` command, which leaves out one with no key
    amount: int
    words: str


class Log:
    """A feature's facts in memory, combined by the same rules as in the store."""

    kinds: tuple[Kind, ...] = ()

    def __init__(self) -> None:
        self._kinds = {kind.fact: kind for kind in self.kinds}
        self._versions: dict[type, dict[Fact, list[Version[Any]]]] = {t: {} for t in self._kinds}
        self.summary: Any = None  # from `sum_up`, once the store has been read
        self.unsummed: Sequence[Version[Any]] = ()  # this window's, not yet in the summary

    @staticmethod
    def sum_up(read: Reader) -> object:
        """Sum up the archived facts, which are too many to keep. The writer's thread calls it."""
        return None

    def gains(self, before: Self) -> list[Gain]:
        """Say what this log holds that it did not before an import."""
        return []

    def keep(self, version: Version[Any]) -> bool:
        """Combine a version with those already here. Return whether that changed anything."""
        kind = self._kinds[type(version.fact)]
        known, key = self._versions[kind.fact], kind.key_of(version.fact)
        before = known.get(key)
        known[key] = kind.combine([*before, version]) if before else [version]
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
        """Make a version of a fact. For a kind that `branches`, say which ones it replaces."""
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
