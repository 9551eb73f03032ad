"""The languages that the game speaks, each named in itself."""

import re
from collections.abc import Iterable

__all__ = ["LANGUAGES", "SYSTEM", "nearest"]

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
    """The first of these that the game speaks, in any country's form.

    >>> nearest(["nl_NL", "pt-PT", "de"]), nearest([" DE_at.UTF-8"]), nearest(["C"])
    ('pt_BR', 'de', None)
    """
    spoken = {code[:2]: code for code in LANGUAGES}
    tongues = (re.split(r"[-_.@]", code.strip().lower())[0] for code in wanted)
    return next((spoken[tongue] for tongue in tongues if tongue in spoken), None)
