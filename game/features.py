"""Lists the features, and gathers what they declare.

A feature is a folder. The rest of the game finds its parts by these names, all of them optional:

    facts.LOGS                 what it stores
    facts.DAYS_WON             the days that it adds to the daily streak
    facts.DAYS_SOLVED          and those that it adds to a month's medal
    solving.ON_HELP            what it does when the player has had help with a deal
    achievements.ACHIEVEMENTS  what can be earned in it
    help.CHAPTERS              its part of How to play
    shares.FORMS               the pasted texts that it understands
    screens.keys.KEYS          its keys and gamepad buttons
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

FEATURES = ("classic", "puzzles", "arcade")


@cache
def gathered(module: str, name: str) -> tuple[Any, ...]:
    """Join the lists of that name from each feature that has that module, importing it only now.

    A module that a feature imports must not call this while it loads, which would make a circle.
    """
    paths = filter(_exists, (f"game.{feature}.{module}" for feature in ("modes", *FEATURES)))
    return tuple(each for path in paths for each in getattr(import_module(path), name, ()))


def _exists(path: str) -> bool:
    parent = path.rpartition(".")[0]
    return not parent or (_exists(parent) and find_spec(path) is not None)
