"""What a chapter of the help is made of."""

from typing import NamedTuple

from game.i18n.message import pgettext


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


class Film(NamedTuple):
    """A miniature table that plays a few takes from a record, over and over."""

    record: str
    says: str  # under it
    keys: bool = False  # whether it shows the key of each move
    undone: bool = False  # whether the takes are then undone one by one


Block = str | Heading | Cards | TwoColumns | Example | Film


class Chapter(NamedTuple):
    """A tab of the help. Chapters with one title are joined, since only six fit a row of tabs."""

    title: str
    blocks: tuple[Block, ...]


MODES = pgettext("help chapter", "Modes")
