"""All the facts that a window keeps in memory."""

from collections.abc import Iterable
from typing import Any

from game.arcade.facts import RunLog
from game.classic.facts import GameLog
from game.puzzles.facts import PuzzleLog
from game.store.facts import Facts, Version
from game.store.registry import TABLES


class Logs:
    """Hands each version to the log for its kind. A kind with no log of its own goes in `rest`."""

    def __init__(self, versions: Iterable[Version[Any]] = ()) -> None:
        self.games, self.puzzles, self.runs = GameLog(), PuzzleLog(), RunLog()
        own = (self.games, self.puzzles, self.runs, self.runs.old)
        self._logs: dict[type, Facts] = {kind: log for log in own for kind in log.tables}
        self.rest = Facts(table for table in TABLES if table.fact not in self._logs)
        for version in versions:
            self.keep(version)

    def of(self, kind: type) -> Facts:
        """Return the log that holds facts of that type."""
        return self._logs.get(kind, self.rest)

    def keep(self, version: Version[Any]) -> bool:
        """Combine a version with those already here. Return whether that changed anything."""
        return self.of(type(version.fact)).keep(version)
