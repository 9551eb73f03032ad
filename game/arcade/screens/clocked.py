"""A table that is played against a clock."""

import math
from abc import ABC, abstractmethod
from typing import Protocol

from game.arcade.screens.instruments import LAST_SECONDS
from game.i18n.message import ngettext
from game.ui.drawing.timing import progress
from game.ui.scenes.table_scene import TableScene

_BEAT_TIME = 0.45
_SPOKEN_AT = (60, 30, LAST_SECONDS)


class Clocked(Protocol):
    """A mode with a clock."""

    @property
    def seconds(self) -> float:
        """The time that is left."""

    def tick(self, seconds: float) -> None:
        """Run the clock down."""

    def save(self) -> None:
        """Store the run, with its clock."""


class ClockedScene(TableScene, ABC):
    """Runs a mode's clock, sounds and speaks the last seconds, and saves on leaving."""

    _clocked: Clocked
    _away = False  # it comes back from any other page paused
    _beat_at = -math.inf

    @abstractmethod
    def _pause(self) -> None:
        """Stop the clock and hide the cards."""

    @abstractmethod
    def _wind_up(self) -> object:
        """Go on from a table that is over."""

    def shown(self) -> None:
        if self._away:
            self._away = False
            self._pause()

    def covered(self) -> None:
        self._away = True

    def unplugged(self) -> None:
        self._pause()

    def tick(self, seconds: float) -> None:
        before = math.ceil(self._clocked.seconds)
        self._clocked.tick(seconds)
        self._clock_moved(before)

    def next_due(self) -> float:
        return min(super().next_due(), self.app.now + max(0.01, self._clocked.seconds % 1 or 1))

    def let_go(self) -> None:
        super().let_go()
        self._clocked.save()

    def _clock_moved(self, before: int) -> None:
        now = math.ceil(self._clocked.seconds)
        if now == before:
            return
        self.app.redraw()
        if self.mode.over:
            self._wind_up()
            return
        # Refusals in quick succession must not make it strobe.
        if now <= LAST_SECONDS and self.app.now > self._beat_at + _BEAT_TIME:
            self._beat_at = self.app.now
            self.app.sounds.play("tick")
        if any(now <= mark < before for mark in _SPOKEN_AT):
            self.app.say(ngettext("{count} second left", "{count} seconds left", now), False)

    def _beat(self) -> float:
        """Return 1 as each of the last seconds starts, falling to 0."""
        return 1 - self._since(self._beat_at, _BEAT_TIME)

    def _since(self, began: float, seconds: float) -> float:
        if (t := progress(self.app.now, began, self.look.seconds(seconds))) < 1:
            self.app.keep_moving()
        return t
