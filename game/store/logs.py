"""All the facts that a window keeps in memory, each in its feature's log."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar, cast

from game.features import gathered
from game.store.facts import F, Fact, Kind, Log, Version
from game.store.settings import SettingsLog

L = TypeVar("L", bound=Log)


def all_logs() -> tuple[type[Log], ...]:
    return (SettingsLog, *gathered("facts", "LOGS"))


@cache
def kinds() -> dict[type, Kind]:
    """Return every kind of fact, by its type."""
    return {kind.fact: kind for log in all_logs() for kind in log.kinds}


def subject_of(fact: Fact) -> str:
    """Return what a fact is about: see `Kind`."""
    return str(getattr(fact, kinds()[type(fact)].key[0]))


def combined(versions: Iterable[Version[Any]]) -> list[Version[Any]]:
    """Return the versions that their kinds' rules keep."""
    groups: dict[tuple[type, Fact], list[Version[Any]]] = {}
    for version in versions:
        fact = type(version.fact)
        groups.setdefault((fact, kinds()[fact].key_of(version.fact)), []).append(version)
    return [kept for (fact, _key), group in groups.items() for kept in kinds()[fact].combine(group)]


class Logs:
    """One log of each type. `logs[GameLog]` gives one."""

    def __init__(self, versions: Iterable[Version[Any]] = ()) -> None:
        self._logs = {log: log() for log in all_logs()}
        self._by_fact = {kind.fact: log for log in self._logs.values() for kind in log.kinds}
        for version in versions:
            self.keep(version)

    def __getitem__(self, log: type[L]) -> L:
        return cast(L, self._logs[log])

    def keep(self, version: Version[Any]) -> bool:
        """Combine a version with those already here. Return whether that changed anything."""
        return self._by_fact[type(version.fact)].keep(version)

    def fact(self, kind: type[F], subject: str) -> F | None:
        """Return the fact of that kind whose whole key is the subject."""
        return self._by_fact[kind].get(kind, subject)

    def facts(self, kind: type[F]) -> list[F]:
        """Return every fact of that kind, oldest first."""
        return self._by_fact[kind].all(kind)
