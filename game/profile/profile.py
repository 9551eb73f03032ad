"""A player's profile as the game sees it: always up to date, whatever the disk is doing."""

from pathlib import Path
from typing import Any, TypeVar

from game.engine.history import Game
from game.profile.marks import Marks
from game.profile.puzzles import PuzzleLog
from game.profile.results import Recorded, Result, Saved, fresh_id
from game.profile.runs import RunLog
from game.profile.schema import DeadEnd, Earned, Fact, Helped, Place, PuzzleFact, RunFact
from game.profile.statistics import Ledger, with_rescue, with_result
from game.profile.tables import Changes
from game.profile.writer import Request, Writer

_CLOSING_SECONDS = 5.0

F = TypeVar("F", Place, DeadEnd)


class Profile:
    """Trouble with the store never raises: it becomes a notice. Only opening and closing wait."""

    def __init__(self, folder: Path, held: bool = False) -> None:
        """If `held`, nothing is written or backed up until `release` or `close`."""
        self._writer = Writer(folder, held)
        found = self._writer.found
        self.settings = found.settings
        # The games found at opening. They are kept current, so that resuming twice cannot fork one.
        self.saves = dict(found.saves)
        self.helped = set(found.helped)  # the deals that the player has had help with
        self.puzzles = PuzzleLog(found.puzzles)
        self.runs = RunLog(found.runs)
        self.earned = set(found.earned)  # the achievements that have been announced
        self._facts = list(found.facts)
        self._played_during_import: dict[str, Saved | None] = {}
        self._endings: list[Recorded] = []  # this run's
        self._folded = self._writer.latest, 0, found.ledger

    @property
    def saved(self) -> Saved | None:
        """The latest of `saves`."""
        return next(reversed(self.saves.values()), None)

    @property
    def ledger(self) -> Ledger:
        """Every result, written yet or not. It stays the same object until something changes."""
        latest = self._writer.latest
        base, count, ledger = self._folded
        if base is not latest:
            ledger, count = latest
        for _, attempt, result in self._endings[count:]:
            if result.won and result.assisted and (dead_end := self.fact(DeadEnd, attempt)):
                ledger = with_rescue(ledger, result, dead_end.moves)
            else:
                ledger = with_result(ledger, result)
        self._folded = latest, len(self._endings), ledger
        return ledger

    @property
    def marks(self) -> Marks | None:
        """Of the stored results, as of the last `refresh`."""
        return self._writer.marks

    @property
    def losses(self) -> list[str]:
        """Lost games that may hold a puzzle, the latest first, as of the last `refresh`."""
        return self._writer.losses

    @property
    def caught_up(self) -> bool:
        """Whether everything asked for so far has been done, or has failed once."""
        return self._writer.caught_up

    @property
    def settled(self) -> bool:
        """Caught up, with no backup due."""
        return self._writer.settled

    def change(self, **settings: Any) -> None:
        """Only what differs is written, which leaves another window's changes alone."""
        before, self.settings = self.settings, self.settings._replace(**settings)
        if changed := {name: new for name, new in settings.items() if new != getattr(before, name)}:
            self._writer.ask(Changes(settings=changed))

    def save(self, saved: Saved, base: Game | None = None) -> None:
        """`base` is the game as last saved or loaded: another window's moves since then stay."""
        self._write_save(saved.attempt, saved, base, ())

    def end(self, attempt: str, result: Result | None, base: Game | None = None) -> None:
        """Clear an attempt's save and record its result, if any, in one transaction."""
        endings = (Recorded(fresh_id(), attempt, result),) if result else ()
        self._endings += endings
        self._write_save(attempt, None, base, endings)

    def note(self, fact: Fact) -> None:
        if isinstance(fact, Helped):
            if fact.deal in self.helped:
                return
            self.helped.add(fact.deal)
        if isinstance(fact, PuzzleFact):
            self.puzzles.add(fact)
        elif isinstance(fact, RunFact):
            self.runs.add(fact)
        elif isinstance(fact, Earned):
            self.earned.add(fact.achievement)
        elif isinstance(fact, Place | DeadEnd):
            self._facts.append(fact)
        self._writer.ask(Changes(facts=(fact,)))

    def fact(self, kind: type[F], attempt: str) -> F | None:
        """About an attempt that was unfinished at opening, or begun since."""
        return next((f for f in self._facts if isinstance(f, kind) and f.attempt == attempt), None)

    def refresh(self) -> None:
        """Read the marks and the losses, and the ledger again for the results of another window."""
        self._writer.ask(Request.REFRESH)

    def export_csv(self) -> None:
        """Export every result. A notice says where, or why not."""
        self._writer.ask(Request.EXPORT)

    def export_copy(self) -> None:
        """Copy the store, for another computer to import. A notice says where, or why not."""
        self._writer.ask(Request.COPY)

    def import_from(self, path: Path) -> None:
        """Merge another store into this one. A notice gives the outcome."""
        self._played_during_import.clear()
        self._writer.ask(path)

    def take_up_import(self) -> bool:
        """Bring `saves` up to date, if an import has ended since the last call."""
        if self._writer.imports.empty():
            return False
        found, played = self._writer.imports.get(), self._played_during_import
        stored = {key: saved for key, saved in found.saves.items() if key not in played}
        self.saves = stored | {key: saved for key, saved in played.items() if saved}
        self.helped |= found.helped
        self._facts += found.facts
        self.puzzles.merge(found.puzzles)
        self.runs.merge(found.runs)
        self.earned |= found.earned
        return True

    def reset(self) -> None:
        """Clear the statistics, if a backup can be kept first. A notice gives the outcome."""
        self._writer.ask(Request.RESET)

    def notices(self) -> list[str]:
        """The messages for the player that are new since the last call."""
        waiting = self._writer.notices
        return [waiting.get() for _ in range(waiting.qsize())]

    def release(self) -> None:
        self._writer.release()

    def close(self) -> None:
        """Write what is left, without waiting for ever on a stuck disk."""
        self._writer.stop(_CLOSING_SECONDS)

    def _write_save(
        self, attempt: str, saved: Saved | None, base: Game | None, endings: tuple[Recorded, ...]
    ) -> None:
        self._played_during_import[attempt] = saved
        if self.saves.pop(attempt, None) and saved:
            self.saves[attempt] = saved
        bases = {attempt: base} if base else {}
        self._writer.ask(Changes(saves={attempt: saved}, endings=endings, bases=bases))
