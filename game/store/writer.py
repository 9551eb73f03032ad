"""The one thread that writes to the store, so that no frame waits for the disk."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

from game.classic import results
from game.classic.facts import TakenUp
from game.classic.honours import Honours
from game.classic.results import ResultRow, SaveRow
from game.classic.statistics import Ledger
from game.store import queries, refused, store_file, transfers, trouble, words
from game.store.backups import Backups
from game.store.facts import Facts, Version
from game.store.folders import short_path, write_log
from game.store.refused import Batch
from game.store.registry import TABLES
from game.store.repair import mending

RETRY_SECONDS = 2.0

T = TypeVar("T")


class Request(Enum):
    """Something other than a write that a window can ask for."""

    REFRESH = auto()
    EXPORT = auto()
    RESET = auto()
    STOP = auto()
    COPY = auto()
    CATCH_UP = auto()


class Writer:
    """Reads the store when made, then does what it is asked, in order, on its own thread."""

    def __init__(self, folder: Path, held: bool = False) -> None:
        self._folder = folder
        # A path is a file to import. None says that a backup has ended.
        self._queue: SimpleQueue[list[Version[Any]] | Request | Path | None] = SimpleQueue()
        self._asked = self._answered = 0  # each is changed by one thread only
        self._unwritten: list[Batch] = []
        self._written = 0  # results, since the launch
        self._own = Facts(TABLES)  # all that this window has written
        self._repaired_since = False
        self._stale = False  # the ledger needs reading
        self._changed_since_backup = False
        self._stopping = False
        self._trouble: Exception | None = None
        self.notices: SimpleQueue[str] = SimpleQueue()
        # What another window or an import has stored, for this window to take up.
        self.news: SimpleQueue[list[Version[Any]]] = SimpleQueue()
        self._behind = False  # there is some
        self._unsure = False  # there may be
        self.honours: Honours | None = None  # these two as of the last refresh
        self.losses: list[str] = []
        self._backups = Backups(folder, self.notices.put, partial(self._queue.put, None))
        try:
            self.found = self._mending(partial(store_file.read, launching=held))
            self._behind = not self.found.whole
        except Exception as error:
            self.found, self._behind = store_file.Snapshot(), True
            self._report(error, words.cannot_read)
        self._revision = self.found.revision  # the last that this window has taken up
        self._passed_on = self.found.versions
        self._watched = _saved_attempts(self.found.versions)
        # The stored ledger, and how many of this window's results are in it: replaced as a pair.
        self.latest: tuple[Ledger, int] = (self.found.ledger, 0)
        self._released = Event()
        if not held:
            self.release()
        self._thread = Thread(target=self._work_until_stopped, name="writer", daemon=True)
        self._thread.start()

    @property
    def caught_up(self) -> bool:
        """Whether everything asked for so far has been done, or has failed once."""
        return self._answered == self._asked or not self._thread.is_alive()

    @property
    def settled(self) -> bool:
        """Whether it has caught up, and no backup is due."""
        waiting = (self._backups.due or self._backups.found_damage) and not self._trouble
        return not self._thread.is_alive() or (
            self.caught_up and not waiting and not self._backups.running
        )

    def ask(self, request: list[Version[Any]] | Request | Path) -> None:
        """Queue some versions to write together, a request, or a file to import."""
        self._asked += 1
        self._queue.put(request)

    def release(self) -> None:
        self._released.set()

    def stop(self, patience: float) -> None:
        """Write what is left and back it up, waiting at most that many seconds."""
        if not self._stopping:
            self._stopping = True
            self.release()
            self.ask(Request.STOP)
            self._thread.join(patience)

    def _work_until_stopped(self) -> None:
        self._released.wait()
        request = None
        if not self.found.whole:
            self._catch_up()
        while request is not Request.STOP:
            if not self._trouble:
                self._back_up()
            taken, request = self._take()
            self._stale |= request is Request.REFRESH
            self._unsure |= request in (Request.REFRESH, Request.CATCH_UP)
            self._catch_up()
            self._serve(request)
            self._answered += taken
        self._last_backup()

    def _take(self) -> tuple[int, Request | Path | None]:
        """Sleep until there is work, then gather the waiting changes, up to the next request."""
        retry = self._trouble and not isinstance(self._trouble, trouble.NewerFormat)
        taken = 0
        with suppress(Empty):
            request = self._queue.get(timeout=RETRY_SECONDS if retry else None)
            while isinstance(request, list):
                self._unwritten.append(request)
                taken += 1
                request = self._queue.get_nowait()
            return taken + (request is not None), request
        return taken, None

    def _catch_up(self) -> None:
        """Repair, write and read whatever is due. Trouble is told once, and retried."""
        try:
            if self._backups.found_damage:
                self._mending(store_file.check)
                self._backups.found_damage = False
            if self._unwritten:
                self._write()
            if self._repaired_since:
                self._mending(self._write_again)
            if self._unsure:
                self._behind |= self._mending(store_file.load_revision) != self._revision
                self._unsure = False
            # Only ever after a good write, so that it is certain which results the ledger holds.
            if self._behind:
                self._read_news()
            if self._stale:
                self.latest = (self._mending(store_file.load_ledger), self._written)
                self._stale = False
            self._trouble = None
        except Exception as error:
            self._report(error, words.cannot_save)

    def _write(self) -> None:
        try:
            self._put(self._unwritten)
        except Exception:
            taken, left = refused.sort_out(self._unwritten)
            if not left:
                raise
            self._put(taken)
            self.notices.put(words.refused(refused.set_aside(self._folder, left).name))
        facts = [version.fact for batch in self._unwritten for version in batch]
        self._unwritten = []
        self._written += sum(isinstance(fact, ResultRow) for fact in facts)
        self._changed_since_backup = True
        if any(isinstance(fact, ResultRow | TakenUp) for fact in facts):
            self._stale = self._backups.due = True

    def _put(self, batches: list[Batch]) -> None:
        versions = [version for batch in batches for version in batch]
        self._revision = self._mending(
            lambda folder: store_file.put(folder, versions, self._revision)
        )
        self._behind |= self._revision is None
        self._watched |= _saved_attempts(versions)
        for version in versions:
            self._own.keep(version)

    def _write_again(self, folder: Path) -> None:
        """Put back what this window wrote, which a repair may have been unable to read."""
        with store_file.writing(folder) as db:
            queries.combine(
                db, (each for kind in self._own.tables for each in self._own.every(kind))
            )
        self._repaired_since = False

    def _read_news(self) -> None:
        """Read the store again, and pass on to the window whatever was not there last time."""
        found = self._mending(partial(store_file.read, watched=self._watched))
        known = {(type(version.fact), version) for version in self._passed_on}
        self.latest = (found.ledger, self._written)
        news = (new for new in found.versions if (type(new.fact), new) not in known)
        self.news.put(sorted(news, key=lambda new: new.at))
        self._revision, self._passed_on = found.revision, found.versions
        self._watched = _saved_attempts(found.versions)
        self._behind = self._stale = False

    def _back_up(self) -> None:
        if self._backups.due and not self._backups.running:
            self._changed_since_backup = False
            self._backups.start()

    def _last_backup(self) -> None:
        self._backups.due |= self._changed_since_backup
        for _ in range(2):  # the one under way, or this one, may find damage
            self._backups.wait()
            self._catch_up()
            if not self._trouble:
                self._back_up()
        self._backups.wait()

    def _serve(self, request: Request | Path | None) -> None:
        folder, tell = self._folder, self._repaired
        match request:
            case Request.REFRESH:
                self._refresh()
            case Request.EXPORT:
                facts = (version.fact for batch in self._unwritten for version in batch)
                unwritten = [
                    results.recorded_of(f).result for f in facts if isinstance(f, ResultRow)
                ]
                self._try(lambda: transfers.export_csv(folder, unwritten, tell), words.not_exported)
            case Request.COPY:
                self._try(self._copy, words.not_copied)
            case Request.RESET:
                self._try(self._reset, words.not_reset)
            case Path():
                name = short_path(Path(request.name), longest=60)
                self._try(partial(self._import, request), partial(words.not_imported, name))

    def _refresh(self) -> None:
        try:
            self.losses = store_file.load_losses(self._folder)
            self.honours = store_file.load_honours(self._folder)
        except trouble.TROUBLE:
            pass  # the ledger's reading has told of it
        except Exception as error:
            self.notices.put(write_log(error))

    def _try(self, work: Callable[[], str], failure: Callable[[str], str]) -> None:
        try:
            self.notices.put(work())
        except Exception as error:
            self.notices.put(failure(trouble.reason(error)))

    def _need_whole_store(self) -> None:
        if self._trouble:
            raise self._trouble
        self._backups.wait()

    def _copy(self) -> str:
        self._need_whole_store()
        return transfers.export_copy(self._folder, self._repaired)

    def _reset(self) -> str:
        self._need_whole_store()
        kept = self._mending(store_file.reset)
        if kept is None:
            return words.NOTHING_TO_RESET
        self.latest, self.honours = (Ledger(), self._written), Honours()
        self._own = Facts(TABLES)
        self._backups.due = True
        return words.was_reset(short_path(kept))

    def _import(self, path: Path) -> str:
        self._need_whole_store()
        notice = transfers.import_from(self._folder, path, self._repaired)
        self._read_news()
        self.honours = store_file.load_honours(self._folder)
        self._backups.due = True
        return notice

    def _mending(self, work: Callable[[Path], T]) -> T:
        return mending(self._folder, work, self._repaired)

    def _repaired(self, notice: str) -> None:
        self.notices.put(notice)
        self._stale = self._backups.due = self._repaired_since = True

    def _report(self, error: Exception, what: Callable[[str], str]) -> None:
        """Tell the player once, however long the trouble lasts."""
        if self._trouble is None:
            if isinstance(error, trouble.NewerFormat):
                self.notices.put(words.NEWER)
            elif isinstance(error, trouble.TROUBLE):
                self.notices.put(what(trouble.reason(error)))
            else:
                self.notices.put(write_log(error))
        self._trouble = error


def _saved_attempts(versions: Batch) -> set[str]:
    saves = (version.fact for version in versions if isinstance(version.fact, SaveRow))
    return {save.attempt for save in saves if not save.ended}
