"""The player's profile in memory, which is always up to date whatever the disk is doing."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, cast

from game.store import store_file, transfers, trouble, words
from game.store.facts import Fact, Log, Stamper, Version, branches, earliest
from game.store.folders import dated_path, rename, short_path, stray_store
from game.store.logs import Logs, kinds
from game.store.settings import Setting, settings_of
from game.store.writer import UNREAD, Errand, Request, Writer, summed

_CLOSING_SECONDS, _GLANCE = 5.0, 0.5
_NEWS_A_FRAME = 200  # versions, which take about three milliseconds


class Service:
    """Something that a feature builds on the profile. `profile[Places]` makes it at first use."""

    def __init__(self, profile: "Profile") -> None:
        self._profile = profile

    def catch_up(self) -> None:
        """Follow what another window or an import has stored."""

    def save(self) -> None:
        """Store whatever is not stored yet, before the profile closes."""


_Part = TypeVar("_Part", bound=Log | Service)


class Profile(Logs):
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
        found, left_over = self._writer.found, self._writer.left_over
        self._stamper = Stamper()
        super().__init__([*found.versions, *left_over])
        self.settings = settings_of(self.facts(Setting))
        self.has_settings = found is not UNREAD  # False while the store cannot be read
        self.has_history = found.whole  # False until a long or locked one has been taken up
        self._news: Iterator[Version[Any]] | None = None
        self._unsent: list[Version[Any]] = []
        self._services: dict[type, Service] = {}
        self._blocks = 0  # of `together`, now open
        self._own_sums = summed(left_over)  # this window's versions that a summary counts
        if stray := stray_store(folder):
            self.import_from(stray, once=True)

    def __getitem__(self, part: type[_Part]) -> _Part:
        """Return a feature's log, with its summary up to date, or one of its services."""
        if issubclass(part, Service):
            if part not in self._services:
                self._services[part] = part(self)
            return cast(_Part, self._services[part])
        log, (summaries, written) = self._logs[cast(type[Log], part)], self._writer.summed
        log.summary, log.unsummed = summaries.get(type(log)), self._own_sums[written:]
        return cast(_Part, log)

    def keep(self, version: Version[Any]) -> bool:
        self._stamper.saw(version.at)
        return super().keep(version)

    @property
    def summed(self) -> object:
        """A value that is replaced whenever the logs' summaries have been read again."""
        return self._writer.summed

    @property
    def at_risk(self) -> str:
        """Why some progress could be written nowhere, or "" if all of it could."""
        error, writer = self._writer.trouble, self._writer
        return trouble.reason(error) if error and writer.caught_up and not writer.safe else ""

    def secure(self) -> str:
        """Wait until all progress is written somewhere. If it cannot be, say why."""
        for service in self._services.values():
            service.save()
        self.release()
        self.look_for_news()  # which also tries again
        _wait_for(lambda: self._writer.safe or self.caught_up, _CLOSING_SECONDS)
        return "" if self._writer.safe else self.at_risk or words.Cause.SLOW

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

    def note(self, fact: Fact, replaced: Sequence[Version[Any]] | None = None) -> None:
        """Store a fact. If it is known already, its kind's rule says which version stays.

        For a kind that `branches`, it replaces every known version unless `replaced` names some.
        """
        kind = kinds()[type(fact)]
        known = self._by_fact[kind.fact].versions(kind.fact, *kind.key_of(fact))
        if known and kind.combine is earliest:
            return
        if kind.combine is branches and replaced is None:
            replaced = known
        version = self._stamper.stamp(fact, replaced)
        self.keep(version)
        self._own_sums += summed([version])
        with self.together():
            self._unsent.append(version)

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

    def look_for_news(self) -> None:
        """Have the store read again if another window has written to it; see `take_up_news`."""
        self._writer.ask(Request.CATCH_UP)

    def wait_for_news(self) -> None:
        """As `look_for_news`, but wait a moment for the answer."""
        self.look_for_news()
        _wait_for(lambda: self.caught_up or not self.has_history, _GLANCE)

    def run(self, errand: Errand) -> None:
        """Have some work done on the store, after all that has been noted so far."""
        self._writer.ask(errand)

    def export_copy(self) -> None:
        """Copy the store, for another computer to import. A notice says where, or why not."""
        self.run(Errand(transfers.export_copy, words.not_copied, changes=True))

    def import_from(self, path: Path, once: bool = False) -> None:
        """Merge another store into this one. With `once`, it is then renamed. A notice follows."""
        name = short_path(Path(path.name), longest=60)

        def merge(folder: Path) -> str:
            _gains, notice = transfers.add_history(transfers.read_history(path), name, folder)
            if once:
                rename(path, dated_path(path.parent, "merged", ".db"))
            return notice

        self.run(Errand(merge, partial(words.not_imported, name), changes=True))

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
            self.keep(version)
        if len(some) == _NEWS_A_FRAME:
            return False
        self._news, self.has_history = None, True
        if not self.has_settings:
            self.settings, self.has_settings = settings_of(self.facts(Setting)), True
        if not news.empty():
            return self.take_up_news()
        for service in list(self._services.values()):
            service.catch_up()
        return True

    @property
    def taking_up_news(self) -> bool:
        """Whether `take_up_news` has more to do in the next frame."""
        return self._news is not None

    def reset(self) -> None:
        """Clear the statistics, if a backup can be kept first. A notice gives the outcome."""

        def reset(folder: Path) -> str:
            kept = store_file.reset(folder)
            return words.was_reset(short_path(kept)) if kept else words.NOTHING_TO_RESET

        self.run(Errand(reset, words.not_reset, changes=True, resets=True))

    def notices(self) -> list[str]:
        """The messages for the player that are new since the last call."""
        waiting = self._writer.notices
        return [waiting.get() for _ in range(waiting.qsize())]

    def release(self) -> None:
        """Let a `held` profile start writing."""
        self._writer.release()

    def close(self) -> None:
        """Write what is left, without waiting for ever on a stuck disk."""
        for service in self._services.values():
            service.save()
        self._writer.stop(_CLOSING_SECONDS)


def _wait_for(done: Callable[[], bool], seconds: float) -> None:
    until = time.monotonic() + seconds
    while not done() and time.monotonic() < until:
        time.sleep(0.001)
