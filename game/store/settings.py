"""The player's settings, and the values that each may take."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from game.i18n.languages import LANGUAGES, SYSTEM
from game.store.facts import Kind, Log, latest

USUAL_RATE = 50


class Settings(NamedTuple):
    theme: str = "emerald"
    deck: str = "classic"
    four_colour: bool = False
    text_size: int = 100  # per cent
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 80  # per cent
    muted: bool = False
    speech: bool = False
    left_handed: bool = False
    show_clock: bool = True
    highlight: bool = True
    winnable_light: bool = False
    full_screen: bool = False
    window_width: int = 1280
    window_height: int = 800
    difficulty: str = "easy"
    seen_cards: bool = True
    tutorial_opened: bool = False
    maximised: bool = False
    window_place: str = ""  # "x,y" on the desktop; with none, the system chooses
    back: str = "threads"  # of the cards
    music_volume: int = 60  # per cent
    language: str = SYSTEM
    local_letters: bool = False
    speech_rate: int = USUAL_RATE  # per cent of the way from the voice's slowest to its fastest
    speech_style: str = "full"
    endless_technique: str = ""  # that endless puzzles must need; with none, any
    undo_warned: bool = False  # whether the player has been told that it costs stars
    hint_warned: bool = False


CHOICES: Mapping[str, tuple[str, ...] | range] = {
    "theme": ("emerald", "midnight", "contrast", "claret", "walnut"),
    "back": ("threads", "orbit", "lattice", "tide", "sunburst"),
    "endless_technique": ("", "kings", "patience", "gap", "dig", "both"),
    "deck": ("classic", "large"),
    "text_size": range(100, 151, 25),
    "speed": ("relaxed", "normal", "fast"),
    "volume": range(0, 101, 10),
    "music_volume": range(0, 101, 10),
    "speech_rate": range(0, 101, 10),
    "speech_style": ("full", "terse"),
    "language": (SYSTEM, *LANGUAGES),
    "window_width": range(640, 16385),
    "window_height": range(480, 16385),
    "difficulty": ("easy", "medium", "hard", "expert", "master", "any"),
}


def read_settings(stored: Mapping[str, Any]) -> Settings:
    """Make settings from the stored values that make sense, and defaults for the rest."""
    valid = {
        name: stored[name]
        for name, default in Settings._field_defaults.items()
        if type(stored.get(name)) is type(default)
        and (name not in CHOICES or stored[name] in CHOICES[name])
    }
    return Settings(**valid)


class Setting(NamedTuple):
    """One setting. It suits this computer, so an import leaves it behind."""

    name: str
    value: Any


class SettingsLog(Log):
    """The settings that the player has changed."""

    kinds = (Kind("setting", Setting, ("name",), latest, travels=False),)


def settings_of(stored: Iterable[Setting]) -> Settings:
    return read_settings(dict(stored))
