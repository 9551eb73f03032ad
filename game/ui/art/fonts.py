"""The one type family, Lato, in three weights."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import pygame

from game.ui.desktop.system import stop_hinting

Weight = Literal["Regular", "Bold", "Black"]

_HINTED_BELOW = 30  # pixels. Above, it cannot be seen and is two thirds of the time


@lru_cache(maxsize=32)
def font(pixels: int, weight: Weight = "Regular") -> pygame.Font:
    face = pygame.Font(_folder() / f"Lato-{weight}.ttf", max(1, pixels))
    if pixels >= _HINTED_BELOW:
        stop_hinting(face)
    return face


@cache
def _folder() -> Path:
    # Found without importing the package, whose registry would slow the launch.
    spec = find_spec("fontpkg_lato")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("No module named 'fontpkg_lato'", name="fontpkg_lato")
    return Path(spec.submodule_search_locations[0], "files")
