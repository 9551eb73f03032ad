"""Reads the lines of a file or a pipe, in UTF-8, UTF-16 or UTF-32, in constant memory."""

import codecs
import io
from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.engine.records import MAX_BYTES

_CHUNK = 16384
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_lines(source: io.BufferedIOBase) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, with its number, as soon as it has arrived.

    Of a line too long to be a record, only enough is kept to show that. Bytes that are not text
    become U+FFFD.
    """
    number, line, after_return = 1, "", False
    for text in chain(_decoded(source), "\n"):
        # A carriage return ends its line at once, since a pipe may have nothing more to say yet.
        fresh = text.removeprefix("\n") if after_return else text
        after_return = text.endswith("\r")
        *ends, rest = io.StringIO(fresh, newline=None).getvalue().split("\n")
        for end in ends:
            line = (line + end)[: MAX_BYTES + 1]
            if len(line) > MAX_BYTES or line.replace("\ufeff", "").strip():
                yield number, line
            number, line = number + 1, ""
        line = (line + rest)[: MAX_BYTES + 1]


def _decoded(source: io.BufferedIOBase) -> Iterator[str]:
    chunks = iter(partial(source.read1, _CHUNK), b"")
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= 4 or (len(head) > 1 and head.endswith((b"\n", b"\r"))):
            break
    return codecs.iterdecode(chain([head], chunks), _encoding(head), errors="replace")


def _encoding(head: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # Records are mostly ASCII, so in UTF-16 with no mark most of every other byte is zero.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(len(head) / 6, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"
