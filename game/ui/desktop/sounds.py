"""Plays sound effects and music. With no audio device the game is silent and otherwise the same."""

from contextlib import suppress
from importlib import import_module
from threading import Thread

import pygame

from game.coach.task import Task
from game.resources import ASSETS
from game.store.settings import Settings

_LONGEST_SOUND = 8.0  # seconds
_RETRY_AFTER = 30.0
_FADE_IN = 600  # milliseconds


class Sounds:
    """Gathers the sounds that a frame asks for, and opens and closes the mixer as needed."""

    def __init__(self) -> None:
        self.queued: list[str] = []
        self.track = ""  # the music that should be playing
        # An open mixer costs CPU even when silent. But wireless speakers lose the first sound
        # after it has been closed, so it stays open for a player.
        self.in_use = False
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._streaming = ""
        self._close_at: float | None = None
        self._closing: Thread | None = None
        self._retry_at = 0.0

    def get_ready(self, settings: Settings, now: float) -> Task[None]:
        """Open the mixer in quiet frames, since the first sound usually comes with a busy one."""
        if _heard(settings.volume, settings):
            with suppress(ImportError):
                import_module("pygame.mixer")
            yield
            self._open(now)
            yield

    def wait(self) -> None:
        """Wait until a closing mixer has closed. Nothing else may use or quit it meanwhile."""
        if self._closing:
            self._closing.join()

    def play(self, name: str) -> None:
        """Queue a sound, to be played when the frame has been shown."""
        if name not in self.queued:
            self.queued.append(name)

    def flush(self, settings: Settings, now: float) -> None:
        """Play what is queued. Called after the frame is shown, so opening never delays one."""
        names, self.queued = self.queued, []
        if names and (volume := _heard(settings.volume, settings)) and self._open(now):
            for name in names:
                self._start(name, volume)
        volume = _heard(settings.music_volume, settings) if self.track else 0
        if volume and self._open(now):
            self._stream(volume)
        elif self._streaming:
            # Never `pause` or `unpause`: they keep Python's lock while they wait for the mixer's,
            # and a sound that ends just then does the reverse, which hangs the game.
            self._streaming = ""
            pygame.mixer.music.stop()
        if self._close_at is not None and now > self._close_at and not self.in_use:
            self._close_at = None
            self._loaded.clear()
            self._closing = Thread(target=pygame.mixer.quit)  # it waits for the device to drain
            self._closing.start()

    def _open(self, now: float) -> bool:
        if self._close_at is None:
            if now < self._retry_at or (self._closing and self._closing.is_alive()):
                return False
            try:
                pygame.mixer.init(44100, buffer=1024)
            except (pygame.error, ImportError):
                self._retry_at = now * 2 + _RETRY_AFTER  # ever more rarely: ALSA complains aloud
                return False
        self._close_at = now + _LONGEST_SOUND
        return True

    def _stream(self, volume: float) -> None:
        music = pygame.mixer.music
        with suppress(pygame.error, OSError):
            music.set_volume(volume)
            if self.track != self._streaming:
                self._streaming = self.track
                music.load(ASSETS / "music" / f"{self.track}.ogg")
                music.play(-1, fade_ms=_FADE_IN)

    def _start(self, name: str, volume: float) -> None:
        with suppress(pygame.error):  # the device can go at any moment
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            sound = self._loaded[name]
            sound.set_volume(volume)
            if sound.get_num_channels() < 2:  # fast hands would pile one sound up until it clips
                sound.play()


def _heard(per_cent: int, settings: Settings) -> float:
    return 0 if settings.muted else (per_cent / 100) ** 2  # ears hear it as even steps
