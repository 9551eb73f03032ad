"""A player's profile as the game sees it: always up to date, whatever the disk is doing."""

from functools import reduce
from pathlib import Path
from typing import Any

from game.profile.results import Ending, Result, Saved, fresh_id
from game.profile.statistics import Ledger, with_result
from game.profile.tables import Changes
from game.profile.writer import Errand, Writer

_CLOSING_SECONDS = 5.0


class Profile:
    """Trouble with the store never raises: it becomes a notice. Only opening and closing wait."""

    def __init__(self, folder: Path) -> None:
        self._writer = Writer(folder)
        self.settings = self._writer.found.settings
        # The game found at opening. It is kept current, so that resuming twice cannot fork it.
        self.saved = self._writer.found.saved
        self._results: list[Result] = []  # this run's
        self._folded = self._writer.latest, 0, self._writer.found.ledger

    @property
    def ledger(self) -> Ledger:
        """Every result, written yet or not. It stays the same object until something changes."""
        latest = self._writer.latest
        base, count, ledger = self._folded
        if base is not latest:
            ledger, count = latest
        ledger = reduce(with_result, self._results[count:], ledger)
        self._folded = latest, len(self._results), ledger
        return ledger

    @property
    def settled(self) -> bool:
        """Whether everything asked for so far has been done, or has failed once."""
        return self._writer.settled

    def change(self, **settings: Any) -> None:
        """Only what differs is written, which leaves another window's changes alone."""
        before, self.settings = self.settings, self.settings._replace(**settings)
        if changed := {name: new for name, new in settings.items() if new != getattr(before, name)}:
            self._writer.ask(Changes(settings=changed))

    def save(self, saved: Saved) -> None:
        self._follow(saved.attempt, saved)
        self._writer.ask(Changes(saves={saved.attempt: saved}))

    def end(self, attempt: str, result: Result | None) -> None:
        """Clear an attempt's save and record its result, if any, in one transaction."""
        self._follow(attempt, None)
        endings = (Ending(fresh_id(), attempt, result),) if result else ()
        self._results += [ending.result for ending in endings]
        self._writer.ask(Changes(saves={attempt: None}, endings=endings))

    def refresh(self) -> None:
        """Read the ledger again, for the results of another window."""
        self._writer.ask(Errand.REFRESH)

    def export_csv(self) -> None:
        """Export every result. A notice says where, or why not."""
        self._writer.ask(Errand.EXPORT)

    def reset(self) -> None:
        """Clear the statistics, if a backup can be kept first. A notice gives the outcome."""
        self._writer.ask(Errand.RESET)

    def notices(self) -> list[str]:
        """The messages for the player that are new since the last call."""
        waiting = self._writer.notices
        return [waiting.get() for _ in range(waiting.qsize())]

    def close(self) -> None:
        """Write what is left, without waiting for ever on a stuck disk."""
        self._writer.stop(_CLOSING_SECONDS)

    def _follow(self, attempt: str, saved: Saved | None) -> None:
        if self.saved and self.saved.attempt == attempt:
            self.saved = saved
