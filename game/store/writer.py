"""The one thread that writes to the store, so that no frame waits for the disk."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from sqlite3 import Connection
from threading import Event, Thread
from typing import Any, NamedTuple, TypeVar

from game.store import rows, store_file, trouble, unsaved, words
from game.store.facts import Log, Version
from game.store.folders import write_log
from game.store.logs import combined, kinds, subject_of
from game.store.repair import mending

RETRY_SECONDS = 2.0

UNREAD = store_file.Snapshot(whole=False)

T = TypeVar("T")
Batch = list[Version[Any]]  # written together or not at all, as a result is with its save


class Errand(NamedTuple):
    """Work on the store's folder, such as an export. It returns a notice for the player."""

    work: Callable[[Path], str]
    failure: Callable[[str], str]  # makes the notice from a cause
    changes: bool = False  # it changes the store, or must hold all that was played before it
    resets: bool = False


class Request(Enum):
    CATCH_UP = auto()
    STOP = auto()


class Summed(NamedTuple):
    """The logs' summaries, and how many of this window's `summed` versions they hold."""

    summaries: Mapping[type[Log], object]
    written: int = 0


class Writer:
    """Reads the store when made, then does what it is asked, in order, on its own thread."""

    def __init__(self, folder: Path, held: bool = False) -> None:
        self._folder = folder
        # Changed by the window's thread only.
        self._asked = self._batches = 0  # requests, and those of them that store something
        self._stopping = False
        # Between the threads. None says that a backup has ended.
        self._queue: SimpleQueue[Batch | Errand | Request | None] = SimpleQueue()
        self.notices: SimpleQueue[str] = SimpleQueue()
        self.news: SimpleQueue[Batch] = SimpleQueue()  # from another window or an import
        # The rest are changed by the writer's only. Always _safe <= _accepted <= _batches.
        self._answered = self._accepted = 0  # the two counts above, as far as it has got
        self._safe = 0  # batches that are in the store or in a side file
        self._written = 0  # `summed` versions, since the launch
        self._own: Batch = []  # all that this window has written
        self._revision: bytes | None = None  # the last that this window has taken up
        self.trouble: Exception | None = None
        # Work that is due. `_catch_up` clears each flag only once its work has succeeded.
        self._repaired_since = self._changed_since_backup = False
        self._stale = self._unsure = False  # summaries to read; another window may have written
        self._backups = _Backups(folder, self.notices.put, partial(self._queue.put, None))
        self._side_files, waiting = unsaved.waiting(folder)
        self._watched = {subject_of(version.fact) for version in waiting}
        try:
            self.found = self._mending(lambda at: store_file.read(at, self._watched, held))
        except Exception as error:
            self.found = UNREAD
            self._report(error, words.cannot_read)
        self._behind = not self.found.whole  # there is news to read
        self._passed_on: set[tuple[type, Version[Any]]] = set()
        self._pass_on(self.found)
        # What an earlier window could not store. This one writes it as its own.
        self.left_over = [new for new in waiting if (type(new.fact), new) not in self._passed_on]
        self._unwritten = list(self.left_over)
        self._released = Event()
        if not held:
            self.release()
        self.ask([])  # for what is due from the start
        self._thread = Thread(target=self._work_until_stopped, name="writer", daemon=True)
        self._thread.start()

    @property
    def caught_up(self) -> bool:
        """Whether everything asked for so far has been done, or has failed once."""
        return self._answered == self._asked or not self._thread.is_alive()

    @property
    def safe(self) -> bool:
        """Whether all that this window has noted is in the store or in a side file."""
        return self._safe == self._batches

    @property
    def settled(self) -> bool:
        """Whether it has caught up, and no backup is due."""
        waiting = (self._backups.due or self._backups.found_damage) and not self.trouble
        return not self._thread.is_alive() or (
            self.caught_up and not waiting and not self._backups.running
        )

    def ask(self, request: Batch | Errand | Request) -> None:
        self._asked += 1
        self._batches += isinstance(request, list) and bool(request)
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
        while request is not Request.STOP:
            taken, request = self._take()
            self._unsure |= request is Request.CATCH_UP
            self._catch_up()
            if isinstance(request, Errand):
                self._run(request)
            self._back_up()
            self._answered += taken
        self._backups.due |= self._changed_since_backup
        for _ in range(2):  # the one under way, or this one, may find damage
            self._backups.wait()
            if self._backups.found_damage:
                self._catch_up()
            self._back_up()
        self._backups.wait()

    def _take(self) -> tuple[int, Errand | Request | None]:
        """Sleep until there is work, then gather the waiting changes, up to the next request."""
        retry = self.trouble and not isinstance(self.trouble, trouble.NewerFormat)
        taken = 0
        with suppress(Empty):
            request = self._queue.get(timeout=RETRY_SECONDS if retry else None)
            while isinstance(request, list):
                self._accept(request)
                taken += 1
                request = self._queue.get_nowait()
            return taken + (request is not None), request
        return taken, None

    def _accept(self, batch: Batch) -> None:
        """Add a batch to what is unwritten, or set it aside so that it holds up nothing else."""
        self._accepted += bool(batch)
        if all(map(unsaved.is_sound, batch)):
            self._unwritten += batch
            return
        self._written += len(summed(batch))
        self._stale = True
        with suppress(OSError):
            self.notices.put(words.refused(unsaved.set_aside(self._folder, batch).name))

    def _catch_up(self) -> None:
        """Write, repair and read whatever is due. Trouble is told once, and retried."""
        try:
            if self._unwritten or self._side_files:
                self._write()
            self._safe = self._accepted
            if self._backups.found_damage:
                self._mending(store_file.check)
                self._backups.found_damage = False
            if self._repaired_since:  # which may have been unable to read what this window wrote
                self._mending(lambda folder: store_file.put(folder, self._own, None))
                self._repaired_since, self._behind = False, True
            if self._unsure:
                self._behind |= self._load(rows.revision) != self._revision
                self._unsure = False
            # Only ever after a good write, so that it is certain what the summaries hold.
            if self._behind:
                found = self._mending(partial(store_file.read, watched=self._watched))
                self.news.put(self._pass_on(found))
            elif self._stale:
                self.summed = Summed(self._load(rows.summaries), self._written)
            self._behind = self._stale = False
            self.trouble = None
        except Exception as error:
            self._report(error, words.cannot_save)

    def _write(self) -> None:
        """Write what is unwritten. If that must wait or fails, a side file holds it meanwhile."""
        versions = combined(self._unwritten)
        put = partial(store_file.put, versions=versions, known=self._revision)
        try:
            self._revision = put(self._folder, patient=False)
        except Exception as error:
            self._keep_aside(away=isinstance(error, trouble.NewerFormat))
            # While trouble lasts, waiting for a lock would keep later moves from the side file.
            self._revision = self._mending(partial(put, patient=not self.trouble))
        unsaved.discard(self._side_files)
        self._behind |= self._revision is None
        self._watched |= {subject_of(version.fact) for version in versions}
        self._own = combined([*self._own, *versions])
        if sums := summed(self._unwritten):
            self._written += len(sums)
            self._stale = self._backups.due = True
        self._unwritten, self._side_files = [], []
        self._changed_since_backup = True

    def _keep_aside(self, away: bool) -> None:
        if self._safe < self._accepted and (
            path := unsaved.keep(self._folder, self._unwritten, away)
        ):
            unsaved.discard(self._side_files)
            self._side_files, self._safe = [path], self._accepted

    def _pass_on(self, found: store_file.Snapshot) -> Batch:
        """Take note of a reading of the store. Return what was not there last time."""
        known, self._passed_on = self._passed_on, {(type(v.fact), v) for v in found.versions}
        self._watched |= {
            subject_of(v.fact) for v in found.versions if kinds()[type(v.fact)].archived
        }
        self._revision = found.revision
        self.summed = Summed(found.summaries, self._written)
        return [new for new in found.versions if (type(new.fact), new) not in known]

    def _back_up(self) -> None:
        if self._backups.due and not (self._backups.running or self.trouble):
            self._changed_since_backup = False
            self._backups.start()

    def _run(self, errand: Errand) -> None:
        try:
            if errand.changes:
                if self.trouble:
                    raise self.trouble
                self._backups.wait()
            notice = self._mending(errand.work)
        except Exception as error:
            notice = errand.failure(trouble.reason(error))
        else:
            if errand.resets:
                self._own = []
            if errand.changes:
                self._unsure = self._backups.due = True
                self._catch_up()
        self.notices.put(notice)

    def _load(self, read: Callable[[Connection], T]) -> T:
        return self._mending(partial(store_file.load, read))

    def _mending(self, work: Callable[[Path], T]) -> T:
        return mending(self._folder, work, self._repaired)

    def _repaired(self, notice: str) -> None:
        self.notices.put(notice)
        self._stale = self._backups.due = self._repaired_since = True

    def _report(self, error: Exception, what: Callable[[str], str]) -> None:
        """Tell the player once, however long the trouble lasts."""
        if self.trouble is None:
            if isinstance(error, trouble.NewerFormat):
                self.notices.put(words.NEWER)
            elif isinstance(error, trouble.TROUBLE):
                self.notices.put(what(trouble.reason(error)))
            else:
                self.notices.put(write_log(error))
        self.trouble = error


def summed(versions: Iterable[Version[Any]]) -> Batch:
    """Return the versions that a summary counts."""
    return [version for version in versions if kinds()[type(version.fact)].summed]


class _Backups:
    """Makes one backup at a time, on its own thread, since checking a large store takes seconds."""

    def __init__(self, folder: Path, tell: Callable[[str], object], done: Callable[[], object]):
        self._folder, self._tell, self._done = folder, tell, done
        self._thread: Thread | None = None
        self.due = True
        self.running = self.found_damage = False

    def start(self) -> None:
        self.running = True  # first, so that there is no moment when it seems neither
        self.due = False
        self._thread = Thread(target=self._back_up, name="backup", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _back_up(self) -> None:
        try:
            if kept := store_file.back_up(self._folder):
                self._tell(words.other_backup(kept.name))
        except trouble.Damaged:
            self.found_damage = True
        except Exception:
            pass  # the store itself is as it was, and the next result brings another try
        self.running = False
        self._done()
