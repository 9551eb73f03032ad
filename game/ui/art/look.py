"""Gathers everything that decides how a screen is drawn."""

from typing import Literal, NamedTuple

from game.engine.cards import LETTERS
from game.engine.names import rank_letters
from game.i18n.message import ENGLISH, Language, shown
from game.store.settings import Settings
from game.ui.art.theme import PACE, THEMES, Style, Theme

Device = Literal["mouse", "keys", "pad"]

SMALLEST = (640, 480)
_REFERENCE = (1280, 800)
_LEAST_UNIT = 0.75  # below this, text stops shrinking with the window


class Look(NamedTuple):
    """The window's size, theme, settings, device and language, as one value that can key a cache.

    Screens are designed in units, and `unit` is the number of pixels in one.
    """

    width: int
    height: int
    unit: float
    theme: Theme
    settings: Settings
    device: Device
    language: Language = ENGLISH

    def words(self, text: str) -> str:
        """Return a message in the player's language."""
        return shown(text, self.language)

    @property
    def letters(self) -> str:
        """The letters that stand for the Ace and the court cards."""
        return self.words(rank_letters()) if self.settings.local_letters else LETTERS

    @property
    def is_short(self) -> bool:
        """Whether the window is low for its text, so that a full screen must leave words out."""
        return self.height < self.em(700)

    def px(self, units: float) -> int:
        """Convert design units to pixels."""
        return max(1, round(units * self.unit))

    def em(self, units: float) -> int:
        """Convert design units to pixels, for a length that grows with the text-size setting."""
        return self.px(units * self.settings.text_size / 100)

    def type(self, style: Style) -> Style:
        """Convert a text style from design units to pixels."""
        return Style(self.em(style.size), style.weight)

    def seconds(self, normal: float) -> float:
        """Return how long a movement takes at this player's speed, or 0 under reduced motion."""
        return 0 if self.settings.reduced_motion else normal * PACE[self.settings.speed]


def look_for(size: tuple[int, int], density: float, settings: Settings, device: Device) -> Look:
    """Return the look for a window of `size` pixels, with `density` pixels to a desktop point."""
    width, height = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
    fit = min(max(width, height) / _REFERENCE[0], min(width, height) / _REFERENCE[1])
    least = _LEAST_UNIT * min(density, width / SMALLEST[0], height / SMALLEST[1])
    return Look(width, height, max(fit, least), THEMES[settings.theme], settings, device)
