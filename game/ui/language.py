"""Finds the system's language, and loads a translation."""

import os
import sys
from functools import cache

import pygame

from game.text.languages import SYSTEM, nearest
from game.text.message import ENGLISH, Language
from game.ui.assets import ASSETS

__all__ = ["load"]


@cache
def load(setting: str) -> Language:
    code = nearest(_preferred() if setting == SYSTEM else [setting]) or "en"
    if code == "en":
        return ENGLISH
    from gettext import GNUTranslations  # a launch in English need not load it

    with (ASSETS / "locale" / code / "LC_MESSAGES" / "doublets.mo").open("rb") as file:
        return GNUTranslations(file)


def _preferred() -> list[str]:
    if sys.platform == "linux":  # in gettext's order, which SDL reverses
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        lists, chosen = os.environ.get(names[0], ""), filter(None, map(os.environ.get, names[1:]))
        return [*lists.split(":"), next(chosen, "")]
    return [each["language"] for each in pygame.system.get_pref_locales()]
