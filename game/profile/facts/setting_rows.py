"""What is stored of the settings: a row for each one that the player has changed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.profile.facts.versions import FactTable, latest
from game.profile.settings import Settings, read_settings


class Setting(NamedTuple):
    """One setting. It suits this computer, so an import leaves it behind."""

    name: str
    value: Any


SETTINGS = FactTable(
    "settings",
    Setting,
    "name TEXT NOT NULL UNIQUE, value NOT NULL",
    key=("name",),
    combine=latest,
    since=1,
)


def settings_of(rows: Iterable[Setting]) -> Settings:
    """Gather stored rows into settings. SQLite gives yes and no back as 1 and 0."""
    stored = dict(rows)
    for name, default in Settings._field_defaults.items():
        if isinstance(default, bool) and stored.get(name) in (0, 1):
            stored[name] = bool(stored[name])
    return read_settings(stored)
