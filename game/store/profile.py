"""The player's profile in memory, which is always up to date whatever the disk is doing."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from game.classic import results
from game.classic.facts import DeadEnd
from game.classic.honours import Honours
from game.classic.results import Recorded, Result, ResultRow, Saved, SaveRow, fresh_id
from game.classic.statistics import Ledger, with_rescue, with_result
from game.engine.history import Game
from game.modes.facts import Earned
from game.store.facts import F, Fact, Stamper, Version, branches, earliest
from game.store.logs import Logs
from game.store.registry import table_of
from game.store.settings import Setting, settings_of
from game.store.writer import Request, Writer

_CLOSING_SECONDS = 5.0
_NEWS_A_FRAME = 200  # versions, which take about three milliseconds


class Profile:
    """All that is known about the player. Only opening and closing it wait for the disk.

    Trouble with the store never raises an error here: it becomes a notice.
    """

    def __init__(self, folder: Path, held: bool = False) -> None:
        """Read the store in a folder.

        A launch passes `held`. Then nothing is written or backed up, and no long history is read,
        until `release` or `close`.
        """
        self.folder = folder
        self._writer = Writer(folder, held)
        found = self._writer.found
        self._logs, self._stamper = Logs(found.versions), Stamper()
        self._stamper.saw(max((version.at for version in found.versions), default=0))
        self.games, self.puzzles, self.runs = self._logs.games, self._logs.puzzles, self._logs.runs
        self.settings = settings_of(self.facts(Setting))
        self.has_history = found.whole  # False until a long one has been taken up
        self._news: Iterator[Version[Any]] | None = None
        self._unsent: list[Version[Any]] = []
        self._blocks = 0  # of `together`, now open
        self._results: list[Version[ResultRow]] = []  # this window's
        self._folded: tuple[object, list[Version[ResultRow]], Ledger] = None, [], found.ledger

    @property
    def earned(self) -> set[str]:
        """The achievements that have been announced."""
        return {earned.achievement for earned in self.facts(Earned)}

    @property
    def ledger(self) -> Ledger:
        """The summary of every result, written yet or not. It is one object until a change."""
        latest = self._writer.latest
        ledger, written = latest
        unwritten = [r for r in self._results[written:] if r in self.games.results(r.fact.attempt)]
        if self._folded[0] is not latest or self._folded[1] != unwritten:
            for _, attempt, result in (results.recorded_of(each.fact) for each in unwritten):
                if result.won and result.assisted and (dead_end := self.fact(DeadEnd, attempt)):
                    ledger = with_rescue(ledger, result, dead_end.moves)
                else:
                    ledger = with_result(ledger, result)
            self._folded = latest, unwritten, ledger
        return self._folded[2]

    @property
    def honours(self) -> Honours | None:
        """The honours of the stored results, as of the last `refresh`."""
        return self._writer.honours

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
        """Whether the store has caught up, and no backup is due."""
        return self._writer.settled

    def change(self, **settings: Any) -> None:
        """Change some settings. Only what differs is written, so another window's stay."""
        before, self.settings = self.settings, self.settings._replace(**settings)
        for name, new in settings.items():
            if new != getattr(before, name):
                self.note(Setting(name, new))

    def save(self, saved: Saved, base: Game | None = None) -> None:
        """Save a game. `base` is how it last stood here: another window's moves since then stay."""
        replaced = self._replaced(saved.attempt, base, saved.game.line)
        self._write(self._stamper.stamp(results.save_row(saved), replaced))

    def record(self, attempt: str, result: Result) -> None:
        """Record a loss and keep the game saved, as at a dead end."""
        self._write(self._result(attempt, result))

    def end(self, attempt: str, result: Result | None, base: Game | None = None) -> None:
        """End an attempt's save and record its result, if any, in one transaction."""
        versions: list[Version[Any]] = [self._result(attempt, result)] if result else []
        if replaced := self._replaced(attempt, base, result.moves if result else ""):
            last = max((each.fact for each in replaced), key=lambda save: len(save.line))
            line = "" if result and result.won else last.line  # a win's moves are in its result
            ended = last._replace(line=line, cursor=0, ended=True)
            versions.append(self._stamper.stamp(ended, replaced))
        self._write(*versions)

    def note(self, fact: Fact) -> None:
        """Store a fact. If it is known already, its table's rule says which version stays."""
        kind = type(fact)
        table = table_of(kind)
        known = self._logs.of(kind).versions(kind, *table.key_of(fact))
        if not (known and table.combine is earliest):
            self._write(self._stamper.stamp(fact, known if table.combine is branches else None))

    @contextmanager
    def together(self) -> Iterator[None]:
        """Write all that is stored within the block in one transaction, so no kill can split it."""
        self._blocks += 1
        try:
            yield
        finally:
            self._blocks -= 1
            if self._unsent and not self._blocks:
                self._writer.ask(self._unsent)
                self._unsent = []

    def fact(self, kind: type[F], attempt: str) -> F | None:
        """Return the fact of that kind whose key is an attempt, or any other single value."""
        return self._logs.of(kind).get(kind, attempt)

    def facts(self, kind: type[F]) -> list[F]:
        """Return every fact of that kind, oldest first."""
        return self._logs.of(kind).all(kind)

    def look_for_news(self) -> None:
        """Have the store read again if another window has written to it; see `take_up_news`."""
        self._writer.ask(Request.CATCH_UP)

    def refresh(self) -> None:
        """Read the honours, the losses and the ledger again."""
        self._writer.ask(Request.REFRESH)

    def export_csv(self) -> None:
        """Export every result. A notice says where, or why not."""
        self._writer.ask(Request.EXPORT)

    def export_copy(self) -> None:
        """Copy the store, for another computer to import. A notice says where, or why not."""
        self._writer.ask(Request.COPY)

    def import_from(self, path: Path) -> None:
        """Merge another store into this one. A notice gives the outcome."""
        self._writer.ask(path)

    def take_up_news(self) -> bool:
        """Take up a frame's worth of what another window or an import has stored.

        Return True once the last of some news is in. A long history arrives in the same way, just
        after the launch.
        """
        news = self._writer.news
        if self._news is None:
            if news.empty():
                return False
            self._news = iter(news.get())
        some = list(islice(self._news, _NEWS_A_FRAME))
        for version in some:
            self._logs.keep(version)
            self._stamper.saw(version.at)
        if len(some) == _NEWS_A_FRAME:
            return False
        self._news, self.has_history = None, True
        return news.empty() or self.take_up_news()

    @property
    def taking_up_news(self) -> bool:
        """Whether `take_up_news` has more to do in the next frame."""
        return self._news is not None

    def reset(self) -> None:
        """Clear the statistics, if a backup can be kept first. A notice gives the outcome."""
        self._writer.ask(Request.RESET)

    def notices(self) -> list[str]:
        """The messages for the player that are new since the last call."""
        waiting = self._writer.notices
        return [waiting.get() for _ in range(waiting.qsize())]

    def release(self) -> None:
        """Let a `held` profile start writing."""
        self._writer.release()

    def close(self) -> None:
        """Write what is left, without waiting for ever on a stuck disk."""
        self._writer.stop(_CLOSING_SECONDS)

    def _replaced(self, attempt: str, base: Game | None, line: str) -> list[Version[SaveRow]]:
        if base is None:
            return self.games.versions(SaveRow, attempt)
        return self.games.led_to(attempt, base.line, line)

    def _result(self, attempt: str, result: Result) -> Version[ResultRow]:
        version = self._stamper.stamp(results.result_row(Recorded(fresh_id(), attempt, result)))
        self._results.append(version)
        return version

    def _write(self, *versions: Version[Any]) -> None:
        for version in versions:
            self._logs.keep(version)
        with self.together():
            self._unsent += versions
