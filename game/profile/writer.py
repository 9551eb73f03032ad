"""The one thread that waits for the disk, so that no frame has to."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar

from game.engine.words import counted
from game.profile import store
from game.profile.folders import export_folder, place
from game.profile.repair import mending
from game.profile.statistics import Ledger
from game.profile.tables import Changes, Contents

RETRY_SECONDS = 2.0
_NEWER = (
    "Your saved data is from a newer Doublets, and is left untouched. "
    "You can play, but nothing is saved until you update."
)

T = TypeVar("T")


class Errand(Enum):
    REFRESH = auto()
    EXPORT = auto()
    RESET = auto()
    STOP = auto()


class Writer:
    """Reads the store when made, then does what it is asked, in order, on its own thread."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._queue: SimpleQueue[Changes | Errand] = SimpleQueue()
        self._asked = self._answered = 0  # each is changed by one thread only
        self._unwritten = Changes()
        self._written = 0  # results, in this run
        self._stale = False  # the ledger needs reading
        self._backup_due = True
        self._changed_since_backup = False
        self._stopping = False
        self._trouble: Exception | None = None
        self.notices: SimpleQueue[str] = SimpleQueue()
        try:
            self.found = self._mending(store.load)
        except Exception as error:
            self.found, self._stale = Contents(), True
            self._report(error, "Your saved data cannot be read")
        # The stored ledger, and how many of this run's results are in it: replaced as a pair.
        self.latest: tuple[Ledger, int] = (self.found.ledger, 0)
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    @property
    def settled(self) -> bool:
        return self._answered == self._asked or not self._thread.is_alive()

    def ask(self, request: Changes | Errand) -> None:
        self._asked += 1
        self._queue.put(request)

    def stop(self, patience: float) -> None:
        if not self._stopping:
            self._stopping = True
            self.ask(Errand.STOP)
            self._thread.join(patience)

    def _run(self) -> None:
        errand = None
        while errand is not Errand.STOP:
            self._back_up()
            taken, errand = self._take()
            self._stale |= errand is Errand.REFRESH
            self._catch_up()
            if errand is Errand.EXPORT:
                self._errand(self._export, "The results could not be exported")
            elif errand is Errand.RESET:
                self._errand(self._reset, "The statistics were not reset")
            self._answered += taken
        self._backup_due |= self._changed_since_backup
        self._back_up()

    def _take(self) -> tuple[int, Errand | None]:
        """Sleep until there is work, then gather the waiting changes, up to the next errand."""
        retry = self._trouble and not isinstance(self._trouble, store.NewerFormat)
        taken = 0
        with suppress(Empty):
            request = self._queue.get(timeout=RETRY_SECONDS if retry else None)
            while isinstance(request, Changes):
                self._unwritten = self._unwritten.then(request)
                taken += 1
                request = self._queue.get_nowait()
            return taken + 1, request
        return taken, None

    def _catch_up(self) -> None:
        try:
            if any(changes := self._unwritten):
                self._mending(lambda folder: store.write(folder, changes))
                self._unwritten = Changes()
                self._written += len(changes.endings)
                self._changed_since_backup = True
                if changes.endings:
                    self._stale = self._backup_due = True
            # Only ever after a good write, so that it is certain which results the ledger holds.
            if self._stale:
                self.latest = (self._mending(store.load_ledger), self._written)
                self._stale = False
            self._trouble = None
        except Exception as error:
            self._report(error, "Doublets cannot save just now")

    def _back_up(self) -> None:
        if not self._backup_due or self._trouble:
            return
        self._backup_due = self._changed_since_backup = False
        try:
            self._mending(store.back_up)
        except store.Damaged as error:
            self._report(error, "Doublets cannot save just now")
        except Exception:
            return  # the store itself is as it was, and the next result brings another try
        if self._stale:
            self._catch_up()

    def _errand(self, errand: Callable[[], str], failure: str) -> None:
        try:
            self.notices.put(errand())
        except Exception as error:
            self.notices.put(f"{failure}: {store.reason(error)}.")

    def _export(self) -> str:
        from game.profile.export import write_csv

        results = self._mending(store.load_results)
        results += [ending.result for ending in self._unwritten.endings]
        path = write_csv(export_folder(self._folder), results)
        return f"Exported {counted(len(results), 'game')} to {place(path)}"

    def _reset(self) -> str:
        if self._trouble:
            raise self._trouble
        kept = self._mending(store.reset)
        if kept is None:
            return "There are no statistics to reset."
        self.latest = (Ledger(), self._written)
        self._backup_due = True
        return f"Statistics reset. The old ones are kept in {place(kept)}"

    def _mending(self, work: Callable[[Path], T]) -> T:
        return mending(self._folder, work, self._repaired)

    def _repaired(self, notice: str) -> None:
        self.notices.put(notice)
        self._stale = self._backup_due = True

    def _report(self, error: Exception, what: str) -> None:
        """Tell the player once, however long the trouble lasts."""
        if self._trouble is None:
            if isinstance(error, store.NewerFormat):
                self.notices.put(_NEWER)
            elif isinstance(error, store.TROUBLE):
                self.notices.put(f"{what}: {store.reason(error)}. Play on: it will keep trying.")
            else:
                from game.profile.crash import write_log

                self.notices.put(write_log(error))
        self._trouble = error
