"""Reads the lines of a file or a pipe, in constant memory."""

import codecs
import io
from collections.abc import Iterator
from functools import partial
from itertools import chain

import webencodings

from game.engine.records import MAX_BYTES

_CHUNK = 16384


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
    """Decode UTF-8, or whatever a byte-order mark names."""
    first = source.read1(_CHUNK)
    if first.endswith((b"\n", b"\r")) and len(first) < 3:  # the decoder would wait for a third byte
        first = codecs.BOM_UTF8 + first
    chunks = chain([first], iter(partial(source.read1, _CHUNK), b"") if first else ())
    return webencodings.iter_decode(chunks, webencodings.UTF8)[0]
