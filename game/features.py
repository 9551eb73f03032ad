"""Lists the features, and gathers what they declare.

A feature is a folder. The rest of the game finds its parts by these names, all of them optional:

    facts.KINDS                what it stores
    achievements.ACHIEVEMENTS  what can be earned in it
    help.CHAPTERS              its part of How to play
    shares.READERS             the pasted texts that it understands
    keys.KEYS                  its keys and gamepad buttons
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

FEATURES = ("classic", "puzzles", "arcade")


@cache
def gathered(module: str, name: str) -> tuple[Any, ...]:
    """Join the lists of that name from each feature that has that module, importing it only now."""
    paths = filter(find_spec, (f"game.{feature}.{module}" for feature in FEATURES))
    return tuple(each for path in paths for each in getattr(import_module(path), name, ()))
