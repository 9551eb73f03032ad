"""Writes to standard output and error, which may be missing, closed, full or lack a letter."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


class CommandFailed(Exception):
    """Raised when a command cannot go on, with a message for the user and an exit status."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.message, self.status = message, status


def prepare_streams() -> None:
    """Make both streams safe to write to: they exist, and escape what they cannot encode."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a build with no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str, end: str = "\n", file: TextIO | None = None) -> None:
    """Print and flush, so that a program at the other end of a pipe gets each answer at once."""
    try:
        print(text, end=end, file=file, flush=True)
    except OSError as error:
        _drop(file or sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL
            raise BrokenPipeError from None
        raise CommandFailed(f"The output cannot be written: {error.strerror}.") from None


def complain(text: str, end: str = "\n") -> None:
    """Print to standard error, ignoring any failure to do so."""
    with suppress(OSError):
        print(text, end=end, file=sys.stderr, flush=True)


def _drop(stream: TextIO) -> None:
    """Point a failed stream at the null device, or Python's flush at exit would fail again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
