"""Edits a line of text: its caret, its selection, and what each editing key does."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.ui.input.bindings import Do

MOVING = (Do.LEFT, Do.RIGHT, Do.WORD_LEFT, Do.WORD_RIGHT, Do.HOME, Do.END)
# Each erases as far as this would move.
ERASING: Mapping[str, Do] = {
    Do.ERASE: Do.LEFT,
    Do.DELETE: Do.RIGHT,
    Do.ERASE_WORD: Do.WORD_LEFT,
    Do.DELETE_WORD: Do.WORD_RIGHT,
}
_WORD = re.compile(r"\W*\w*")


class Line(NamedTuple):
    """A line of text, with a selection that reaches from `anchor` to `caret`.

    >>> Line().typed("6179").moved(Do.LEFT).reaching(Do.RIGHT).typed("").text
    '617'
    """

    text: str = ""
    caret: int = 0
    anchor: int = 0  # the other end of the selection

    @property
    def parts(self) -> tuple[str, str, str]:
        """The text before the selection, in it, and after it."""
        start, end = sorted((self.caret, self.anchor))
        return self.text[:start], self.text[start:end], self.text[end:]

    @property
    def selected(self) -> str:
        return self.parts[1]

    def typed(self, text: str) -> "Line":
        """Return the line with `text` in place of the selection."""
        before, _, after = self.parts
        return Line(before + text + after, len(before + text), len(before + text))

    def all_selected(self) -> "Line":
        return Line(self.text, len(self.text), 0)

    def moved(self, way: str, selecting: bool = False) -> "Line":
        """Return the line after a key has moved the caret."""
        if self.selected and not selecting and way in (Do.LEFT, Do.RIGHT):
            caret = (min if way == Do.LEFT else max)(self.caret, self.anchor)
        else:
            caret = max(0, min(self.caret + self._distance(way), len(self.text)))
        return Line(self.text, caret, self.anchor if selecting else caret)

    def reaching(self, way: str) -> "Line":
        """Return the line with whatever an erasing key would take selected."""
        return self if self.selected else self.moved(way, selecting=True)

    def _distance(self, way: str) -> int:
        backward = way in (Do.LEFT, Do.WORD_LEFT, Do.HOME)
        rest = self.text[: self.caret][::-1] if backward else self.text[self.caret :]
        if way in (Do.WORD_LEFT, Do.WORD_RIGHT):
            rest = _WORD.findall(rest)[0]
        elif way in (Do.LEFT, Do.RIGHT):
            rest = rest[:1]
        return -len(rest) if backward else len(rest)
