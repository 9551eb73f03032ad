"""Looks after the gamepads that are plugged in."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

# No desktop counts a gamepad as activity, so its screensaver may start as soon as this runs out.
_AWAKE_FOR = 600.0
_DRIFT = 12000  # a stick at rest can report up to this


class Gamepads:
    """Keeps each gamepad open, as SDL needs, and holds off the screensaver while one is in use."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._awake_for = 0.0
        with suppress(pygame.error):  # a system without gamepad support still has keys
            controller.init()  # announces those already there as if they had just come

    @property
    def any_open(self) -> bool:
        return bool(self._open)

    def notice(self, event: pygame.Event) -> None:
        """Open a gamepad that has come, drop one that has gone, and note any use of one."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error, IndexError):  # pulled out again already
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            if not self._open:
                self._keep_awake(0)
        elif event.type == pygame.CONTROLLERBUTTONDOWN or (
            event.type == pygame.CONTROLLERAXISMOTION and abs(event.value) > _DRIFT
        ):
            self._keep_awake(_AWAKE_FOR)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keep_awake(0)

    def advance(self, seconds: float) -> None:
        """Count down the time until the screensaver is allowed again."""
        self._keep_awake(max(0, self._awake_for - seconds))

    def _keep_awake(self, seconds: float) -> None:
        if bool(seconds) != bool(self._awake_for):
            pygame.display.set_allow_screensaver(not seconds)
        self._awake_for = seconds
