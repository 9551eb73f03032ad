"""Shows progress on a terminal while a long file is being answered."""

import io
import sys
from time import monotonic

from game.cli.lines import read_lines
from game.cli.streams import complain

QUIET_SECONDS = 0.5  # a short job shows nothing
_REDRAW_SECONDS = 0.1


class ProgressLine:
    """A line on standard error that counts through the input, and is erased at the end."""

    def __init__(self, source: io.BufferedIOBase) -> None:
        self._source = source
        self._wanted = sys.stderr.isatty() and not source.isatty()
        self._quiet_until = self._due = monotonic() + QUIET_SECONDS
        self._total = ""
        self._shown = ""

    def __enter__(self) -> "ProgressLine":
        if self._wanted and self._source.seekable():  # a pipe cannot be read twice
            start = self._source.tell()
            last = max((number for number, _ in read_lines(self._source)), default=0)
            self._source.seek(start)
            self._total = f" of {last:,}"
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, line: int) -> None:
        """Say which line is being worked on."""
        now = monotonic()
        if self._wanted and now >= (self._due if self._shown else self._quiet_until):
            self._due = now + _REDRAW_SECONDS
            self._shown = f"Working on line {line:,}{self._total}"
            complain(f"\r{self._shown}", end="")

    def clear(self) -> None:
        if self._shown:
            complain(f"\r{' ' * len(self._shown)}\r", end="")
            self._shown = ""
