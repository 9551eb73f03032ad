"""Lists the game's languages, each under its own name, and matches locale codes to them."""

import re
from collections.abc import Iterable

SYSTEM = "system"
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
}


def nearest(wanted: Iterable[str]) -> str | None:
    """Return the game's code for the first of these locales whose language it has, or None.

    >>> nearest(["nl_NL", "pt-PT", "de"]), nearest([" DE_at.UTF-8"]), nearest(["C"])
    ('pt_BR', 'de', None)
    """
    spoken = {code[:2]: code for code in LANGUAGES}
    tongues = (re.split(r"[-_.@]", code.strip().lower())[0] for code in wanted)
    return next((spoken[tongue] for tongue in tongues if tongue in spoken), None)


def region_of(locales: Iterable[str]) -> str:
    """Return the region of the first of these locales that names one, or "".

    >>> region_of(["C.UTF-8", "en", "zh-Hant-TW", "de_AT"]), region_of(["fr_CA.UTF-8@euro"])
    ('TW', 'CA')
    """
    named = (re.match(r"[a-z]+(?:[-_][a-z]{4})?[-_]([a-z]{2})\b", code.lower()) for code in locales)
    return next((found[1].upper() for found in named if found), "")
