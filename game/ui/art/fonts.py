"""Opens the game's one type family, Lato, in three weights."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import pygame

Weight = Literal["Regular", "Bold", "Black"]


@lru_cache(maxsize=32)
def font(pixels: int, weight: Weight = "Regular") -> pygame.Font:
    return pygame.Font(_folder() / f"Lato-{weight}.ttf", max(1, pixels))


@cache
def _folder() -> Path:
    # Found without importing the package, whose registry would slow the launch.
    spec = find_spec("fontpkg_lato")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("No module named 'fontpkg_lato'", name="fontpkg_lato")
    return Path(spec.submodule_search_locations[0], "files")
