"""Lets windows take turns at the store. SQLite's own locks cannot cover replacing its file."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_PATIENCE = 3.0  # seconds; another window may be repairing or resetting a large store


@contextmanager
def locked(folder: Path, name: str = "doublets.lock") -> Iterator[None]:
    """Hold the store's lock, or the one that is named. A killed process lets go of it."""
    folder.mkdir(parents=True, exist_ok=True)
    file = os.open(folder / name, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        deadline = time.monotonic() + _PATIENCE
        while not _try_lock(file):
            if time.monotonic() > deadline:
                raise TimeoutError(errno.EBUSY, "Busy")
            time.sleep(0.005)
        yield
    finally:
        os.close(file)


def _try_lock(file: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Windows and Wine have different codes for a busy lock.
        if isinstance(error, BlockingIOError) or sys.platform == "win32":
            return False
        raise
    return True
