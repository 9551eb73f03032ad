"""Extracts the game's sentences into each language's .po file, checks them, and compiles them.

With no arguments it does all the languages. Name some codes to do only those.
"""

import io
import json
import string
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from typing import cast

from babel import Locale, localedata
from babel.dates import format_skeleton
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.i18n import dates
from game.i18n.languages import LANGUAGES
from game.i18n.message import forms

ROOT = Path(__file__).resolve().parents[2]
CODES = [code for code in LANGUAGES if code != "en"]


def po_path(code: str) -> Path:
    return ROOT / "assets" / "locale" / code / "LC_MESSAGES" / "doublets.po"


def extracted() -> Catalog:
    """Gather every sentence in the source, with the files that say it."""
    template = Catalog()
    for file, _line, words, notes, context in extract_from_dir(
        ROOT / "game", comment_tags=["Translators:"], strip_comment_tags=True
    ):
        template.add(words, None, [(f"game/{file}", 0)], auto_comments=notes, context=context)
    for context, english in from_cldr("en"):
        template.add(english, auto_comments=["Generated from CLDR."], context=context)
    return template


def from_cldr(code: str) -> dict[tuple[str, str], str]:
    """Return a language's dates, by their context and their English."""
    found = {}
    for (form, english), (number, month) in product(
        dates.FORMS.items(), enumerate(dates.MONTHS, 1)
    ):
        text = format_skeleton(form, datetime(1999, number, 28), locale=code)
        text = text.replace("1999", "{year}").replace("28", "{day}")
        found[form, english % month] = text[0].upper() + text[1:]  # a heading starts with its month
    return found


def week_starts() -> str:
    """Return the first weekday of each region where that is not Monday, as JSON."""
    days = {}
    # Babel gives Portugal's day to the other countries that write its Portuguese.
    names = [name for name in localedata.locale_identifiers() if name[:3] != "pt_"]
    for place in map(Locale.parse, [*sorted(names), "pt_BR", "pt_PT"]):
        if place.territory and place.first_week_day:
            days[place.territory] = place.first_week_day
    return json.dumps(days, sort_keys=True) + "\n"


def updated(code: str, template: Catalog) -> Catalog:
    """Return a language's catalogue, brought up to date with the source's sentences."""
    old = Catalog(
        locale=code,
        header_comment="# Doublets. The card-game words, to be kept the same throughout:",
        project="Doublets",
        version="1",
        msgid_bugs_address="none",
        revision_date=datetime.now(UTC),
        last_translator="model-translated",
        language_team="none",
        fuzzy=False,
    )
    if po_path(code).exists():
        with po_path(code).open("rb") as file:
            old = read_po(file, locale=code)
    old.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for (context, english), text in from_cldr(code).items():
        cast(Message, old.get(english, context)).string = text
    for message in old:
        # Babel guesses this flag, and GNU gettext then refuses a form such as {rank:acc}.
        message.flags.discard("python-brace-format")
    return old


def faults(catalog: Catalog) -> Iterator[str]:
    """Describe each thing that is wrong with a catalogue's translations."""
    known = {name for message in catalog for text in _texts(message) for name in forms(text)}
    for message in catalog:
        if message.id:
            english = message.id if isinstance(message.id, str) else message.id[-1]
            for fault in _faults(message, english, catalog.num_plurals, known):
                yield f"{english!r} {fault}"


def written(catalog: Catalog) -> bytes:
    output = io.BytesIO()
    write_po(output, catalog, 100, ignore_obsolete=True, include_lineno=False)
    return output.getvalue()


def compiled(catalog: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def _texts(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _faults(message: Message, english: str, plurals: int, known: set[str]) -> Iterator[str]:
    texts, wanted = _texts(message), {name for name, _form in _fields(english)}
    if message.fuzzy or not all(texts) or len(texts) != (plurals if message.pluralizable else 1):
        yield "is missing"
        return
    # A form that serves one number only can leave the number out.
    spare = {"count"} if message.pluralizable else set()
    for text in texts:
        try:
            variants = [_fields(form) for form in forms(text).values()]
        except ValueError as error:
            yield f"is malformed: {error}"
            continue
        for fields in variants:
            names = {name for name, _form in fields}
            if not wanted - (spare if text is texts[0] else set()) <= names <= wanted | spare:
                yield f"has the placeholders {sorted(names)}, not {sorted(wanted)}"
            yield from (
                f"asks for a form {form!r} that no word has"
                for _, form in fields
                if form not in known
            )
        if text.count("\n") != english.count("\n"):
            yield "has other line breaks"


def _fields(template: str) -> list[tuple[str, str]]:
    parts = string.Formatter().parse(template)
    return [
        (name + (f"!{how}" if how else ""), form or "")
        for _, name, form, how in parts
        if name is not None
    ]


def main(codes: list[str]) -> int:
    if set(codes) - set(CODES):
        sys.exit(f"The languages are {', '.join(CODES)}. Add one in game/i18n/languages.py.")
    template, status = extracted(), 0
    dates.WEEK_STARTS.write_text(week_starts(), encoding="utf-8", newline="\n")
    for code in codes or CODES:
        catalog, path = updated(code, template), po_path(code)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(written(catalog))
        found = list(faults(catalog))
        print(
            *(f"{code}: {fault}" for fault in found),
            f"{code}: {len(catalog)} sentences, {len(found)} faults",
            sep="\n",
        )
        if all(fault.endswith("is missing") for fault in found):  # those fall back to English
            path.with_suffix(".mo").write_bytes(compiled(catalog))
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
