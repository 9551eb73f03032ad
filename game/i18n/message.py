"""Defines messages: strings that read as English, and are translated only when they are shown.

So a note that is already on the screen follows a change of language, and the text commands stay
English with no switch. `+`, `join` and f-strings give plain text, which is never translated.

>>> moves = ngettext("{count} move", "{count} moves", 1200)
>>> moves, moves.plural
('1,200 moves', '{count} moves')
"""

import re
from collections.abc import Callable, Iterable
from gettext import GNUTranslations, NullTranslations
from typing import TypeAlias

Language: TypeAlias = GNUTranslations | None
ENGLISH = None  # messages are already in it

# Each form of a rank ends in its name, as "einen Buben" does, but for a bare article or pronoun.
_LAST_WORD = re.compile(r"\w+$")
_WITHOUT_THE_NAME = ("art", "it")


class Message(str):
    """English text that remembers its template and values, so that it can be translated later."""

    template: str
    values: dict[str, object]
    context = ""
    plural = ""
    amount = 0
    rank = 0  # the rank that it names, if it is one of `cards.py`'s names


class _Joined(str):
    separator: str
    parts: tuple[str, ...]


def _message(template: str, values: dict[str, object]) -> Message:
    message = Message(template.format_map(values))
    message.template, message.values = template, values
    return message


def _(template: str, /, **values: object) -> str:
    """Make a message. Its values go by name, so that a translation can put them in any order."""
    return _message(template, values)


def pgettext(context: str, template: str, /, **values: object) -> str:
    """Make a message with a context, for words that a translator could not understand alone."""
    message = _message(template, values)
    message.context = context
    return message


def ngettext(singular: str, plural: str, amount: int, /, **values: object) -> str:
    """Make a message whose form depends on `amount`. Both forms may use `{count}`."""
    message = _message(singular if amount == 1 else plural, {"count": number(amount), **values})
    message.template, message.plural, message.amount = singular, plural, amount
    return message


def naming(rank: int, name: str) -> str:
    """Mark a message as a rank's name, which a screen can then draw as a tile."""
    if isinstance(name, Message):
        name.rank = rank
    return name


def joined(separator: str, parts: Iterable[str]) -> str:
    """Join messages so that each stays translatable. Empty ones are left out."""
    kept = tuple(part for part in parts if part)
    whole = _Joined(separator.join(kept))
    whole.separator, whole.parts = separator, kept
    return whole


def sentences(*parts: str) -> str:
    """Join messages as sentences, adding a full stop to any that lacks one, such as a title."""
    ended = (p if p[-1] in ".!?…" else joined("", (p, ".")) for p in parts if p)
    return joined(" ", ended)


def labelled(name: str, value: str) -> str:
    return pgettext("a name and its value", "{name}: {value}", name=name, value=value)


_THOUSANDS = pgettext("between the thousands of a number", ",")


def number(value: int) -> str:
    """Write a number with the thousands separator of the language that it is shown in."""
    groups = f"{value:,}".split(",")
    if 1000 <= value < 10_000:  # some languages leave these whole
        return pgettext(
            "a number of four digits", "{first},{rest}", first=groups[0], rest=groups[1]
        )
    return joined(_THOUSANDS, groups)


def per_cent(value: int) -> str:
    return _("{number}%", number=value)


def shown(
    text: str, language: Language, form: str = "", tile: Callable[[int], str] | None = None
) -> str:
    """Translate a message. Plain text, such as a path or a player's own words, stays as it is.

    If `tile` is given, what it returns for a rank stands in place of that rank's name.
    """
    if language is None and tile is None:
        return str(text)
    if isinstance(text, _Joined):
        parts = (shown(part, language, form, tile) for part in text.parts)
        return shown(text.separator, language).join(parts)
    if not isinstance(text, Message):
        return text
    if tile and text.rank and form not in _WITHOUT_THE_NAME:
        return _LAST_WORD.sub(tile(text.rank), shown(text, language, form))
    catalogue = language or NullTranslations()
    if text.plural:
        template = catalogue.ngettext(text.template, text.plural, text.amount)
    elif text.context:
        template = catalogue.pgettext(text.context, text.template)
    else:
        template = catalogue.gettext(text.template)
    its_forms = forms(template)
    values = {name: _Value(value, language, tile) for name, value in text.values.items()}
    return its_forms.get(form, its_forms[""]).format_map(values)


def forms(translation: str) -> dict[str, str]:
    """Split a translation into its grammatical forms. A sentence picks one with `{rank:acc}`.

    >>> forms("ein Bube|acc=einen Buben")
    {'': 'ein Bube', 'acc': 'einen Buben'}
    """
    plain, *others = translation.split("|")
    return {"": plain, **dict(other.partition("=")[::2] for other in others)}


class _Value:
    def __init__(
        self, value: object, language: Language, tile: Callable[[int], str] | None
    ) -> None:
        self._value, self._language, self._tile = value, language, tile

    def __format__(self, form: str) -> str:
        if isinstance(self._value, str):
            return shown(self._value, self._language, form, self._tile)
        return str(self._value)
