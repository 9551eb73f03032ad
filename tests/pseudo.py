"""A made-up language: every sentence in the source, accented and 40% longer."""

import gettext
import io
import math
import re
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo

from media.translations import from_cldr
from tests.games import ROOT

PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ACCENTED = "áƀçďéƒğĥíĵķłɱñóþɋřšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶŁḾÑÓÞɊŘŠŢÚṼŴẊÝŽ"
_ACCENTS = str.maketrans(PLAIN, ACCENTED)


def disguised(template):
    """Each word grows by its share, as in German, and the placeholders stay."""

    def longer(found):
        word = found[0]
        if word.startswith("{"):
            return word
        return (word + word.lower()[: math.ceil(len(word) * 0.4)]).translate(_ACCENTS)

    return re.sub(r"\{\w+\}|[A-Za-z]+", longer, template)


@cache
def extracted():
    """What a translator would be given."""
    catalog = Catalog(locale="de", fuzzy=False)
    for file, line, words, _, context in extract_from_dir(ROOT / "game"):
        translation = disguised(words) if isinstance(words, str) else tuple(map(disguised, words))
        catalog.add(words, translation, [(file, line)], context=context)
    for context, english in from_cldr("en"):
        catalog.add(english, disguised(english), context=context)
    return catalog


@cache
def pseudo_language():
    compiled = io.BytesIO()
    write_mo(compiled, extracted())
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def english_in(text):
    """Words left untranslated. A lone letter is a rank or a key, and so are these pairs."""
    words = re.findall(r"[A-Za-z]{2,}", text)
    return [word for word in words if word not in ("LB", "RB", "LT", "RT")]
