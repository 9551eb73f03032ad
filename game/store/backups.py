"""Backs the store up on a thread of its own, since checking a large one takes seconds."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from game.store import store_file, trouble, words


class Backups:
    """Makes one backup at a time for the writer, and calls `done` after each."""

    def __init__(self, folder: Path, tell: Callable[[str], object], done: Callable[[], object]):
        self._folder, self._tell, self._done = folder, tell, done
        self._thread: Thread | None = None
        self.due = True
        self.running = False
        self.found_damage = False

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
