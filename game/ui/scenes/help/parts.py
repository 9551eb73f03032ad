"""The kinds of block that a chapter of the help is written in."""

from typing import NamedTuple


class Heading(NamedTuple):
    text: str


class Cards(NamedTuple):
    """An illustration. Each item is a card, 'back' or 'arrow', alone or with a caption."""

    items: tuple[str | tuple[str, str], ...]
    says: str  # the same in words, for speech


class TwoColumns(NamedTuple):
    rows: tuple[tuple[str, str], ...]


class Example(NamedTuple):
    """A real position in miniature, with the hint that it gets."""

    record: str


Block = str | Heading | Cards | TwoColumns | Example
