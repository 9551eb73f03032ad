"""Sound effects. With no audio device the game is silent and otherwise the same."""

from contextlib import suppress

import pygame

from game.profile.settings import Settings
from game.ui.assets import ASSETS

_CLOSE_AFTER = 8.0  # seconds without a sound; an open mixer costs CPU even when silent
_RETRY_AFTER = 30.0


class Sounds:
    def __init__(self) -> None:
        self.queued: list[str] = []
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._close_at: float | None = None
        self._retry_at = 0.0

    def play(self, name: str) -> None:
        if name not in self.queued:
            self.queued.append(name)

    def flush(self, settings: Settings, now: float) -> None:
        """Play what is queued. Called after the frame is shown, so opening never delays one."""
        if self.queued:
            names, self.queued = self.queued, []
            if settings.volume and not settings.muted and self._open(now):
                for name in names:
                    self._start(name, (settings.volume / 100) ** 2)  # ears hear it as even steps
        elif self._close_at is not None and now > self._close_at:
            self._close_at = None
            self._loaded.clear()
            pygame.mixer.quit()

    def _open(self, now: float) -> bool:
        if self._close_at is None:
            if now < self._retry_at:
                return False
            try:
                import pygame.mixer as mixer  # left out of the launch

                mixer.init(44100, buffer=1024)
            except (pygame.error, ImportError):
                self._retry_at = now * 2 + _RETRY_AFTER  # ever more rarely: ALSA complains aloud
                return False
        self._close_at = now + _CLOSE_AFTER
        return True

    def _start(self, name: str, volume: float) -> None:
        with suppress(pygame.error):  # the device can go at any moment
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            sound = self._loaded[name]
            sound.set_volume(volume)
            if sound.get_num_channels() < 2:  # fast hands would pile one sound up until it clips
                sound.play()
