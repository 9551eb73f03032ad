"""Finds the system's language and region, and loads a translation."""

import os
import sys
from functools import cache
from gettext import GNUTranslations

import pygame

from game.i18n import dates
from game.i18n.languages import SYSTEM, nearest, region_of
from game.i18n.message import ENGLISH, Language
from game.resources import ASSETS


@cache
def load(setting: str) -> Language:
    """Return the translation that the language setting asks for."""
    code = _code(setting)
    if code == "en":
        return ENGLISH
    with (ASSETS / "locale" / code / "LC_MESSAGES" / "doublets.mo").open("rb") as file:
        return GNUTranslations(file)


def first_weekday(setting: str) -> int:
    """Return the week's first day in the system's region, or else the language's. Monday is 0."""
    return dates.first_weekday(region_of([*_regional(), _code(setting)]))


def _code(setting: str) -> str:
    return nearest(_preferred() if setting == SYSTEM else [setting]) or "en"


def _regional() -> list[str]:
    if sys.platform == "linux":
        return [_posix_locale("LC_TIME")]
    locales = pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country']}" for each in locales if each["country"]]


def _posix_locale(category: str) -> str:
    return next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")


def _preferred() -> list[str]:
    if sys.platform == "linux":  # in gettext's order, which SDL reverses
        return [*os.environ.get("LANGUAGE", "").split(":"), _posix_locale("LC_MESSAGES")]
    return [each["language"] for each in pygame.system.get_pref_locales()]
