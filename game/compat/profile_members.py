"""The members that the profile's classes have lost."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.compat import tables
from game.compat.members import alias, gives
from game.compat.schema import PuzzleFact, RunFact
from game.profile.facts import old_runs, puzzle_log, runs
from game.profile.facts.games import Helped
from game.profile.facts.puzzle_log import PuzzleTry
from game.profile.facts.versions import Facts, Stamper, branches
from game.profile.honours import Feats, Honours
from game.profile.player_profile import Profile
from game.profile.results import Saved
from game.profile.store import writer

alias(Profile, marks="honours")
alias(runs.Run, level="number", score="banked")
alias(Feats, longest_run="longest_chain")
alias(Honours, longest_run="most_wins_in_a_row", longest_unassisted_run="most_unassisted_in_a_row")
_STAMPER = Stamper()


@gives(Profile)
class _Profile(Profile):
    @property
    def saved(self) -> Saved | None:
        """The latest unfinished game."""
        return next(reversed(self.games.unfinished()), None)

    @property
    def saves(self) -> dict[str, Saved]:
        return {saved.attempt: saved for saved in self.games.unfinished()}

    def take_up_import(self) -> bool:
        while not (done := self.take_up_news()) and self.taking_up_news:
            pass
        return done

    @property
    def helped(self) -> set[str]:
        return {helped.deal for helped in self.facts(Helped)}


@gives(puzzle_log.PuzzleLog, old_runs.OldRunLog)
class _Log(Facts):
    def add(self, fact: Any) -> None:
        kind = type(fact)
        replaces = self.tables[kind].combine is branches
        self.keep(_STAMPER.stamp(fact, self.versions(kind, fact.attempt) if replaces else None))

    def merge(self, facts: Iterable[Any]) -> None:
        for fact in facts:
            if not (isinstance(fact, PuzzleTry) and self.versions(PuzzleTry, fact.attempt)):
                self.add(fact)


class PuzzleLog(puzzle_log.PuzzleLog):
    def __init__(self, facts: Iterable[PuzzleFact] = ()) -> None:
        super().__init__()
        _Log.merge(self, facts)  # type: ignore[arg-type]


@gives(runs.RunLog)
class _RunLog(runs.RunLog):
    def add(self, fact: RunFact) -> None:
        _Log.add(self.old, fact)  # type: ignore[arg-type]

    def merge(self, facts: Iterable[RunFact]) -> None:
        _Log.merge(self.old, facts)  # type: ignore[arg-type]


class RunLog(old_runs.OldRunLog):
    def __init__(self, facts: Iterable[RunFact] = ()) -> None:
        super().__init__()
        _Log.merge(self, facts)  # type: ignore[arg-type]


class Writer(writer.Writer):
    def ask(self, request: tables.Changes | writer.Request | Path) -> None:  # type: ignore[override]
        super().ask(tables.undated(request) if isinstance(request, tables.Changes) else request)
