"""Standard output and error, which may be missing, closed, full or unable to show a letter."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


class CommandFailed(Exception):
    """A command cannot go on, for a reason that is no bug."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.message, self.status = message, status


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a build with no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str, end: str = "\n", file: TextIO | None = None) -> None:
    """Flushed at once, so that a program at the other end of a pipe can converse."""
    try:
        print(text, end=end, file=file, flush=True)
    except OSError as error:
        _drop(file or sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL
            raise BrokenPipeError from None
        raise CommandFailed(f"The output cannot be written: {error.strerror}.") from None


def complain(text: str, end: str = "\n") -> None:
    with suppress(OSError):
        print(text, end=end, file=sys.stderr, flush=True)


def _drop(stream: TextIO) -> None:
    """Python flushes a stream as it exits, and would report the same failure again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
