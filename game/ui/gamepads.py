"""Keeps each plugged-in gamepad open, since SDL reports only from open ones."""

from contextlib import suppress

import pygame


class Gamepads:
    def __init__(self) -> None:
        from pygame._sdl2 import controller  # too slow for the launch

        self._connect = controller.Controller
        self._open: list[controller.Controller] = []
        with suppress(pygame.error):  # a system without gamepad support still has keys
            controller.init()  # announces those already there as if they had just come

    @property
    def any_open(self) -> bool:
        return bool(self._open)

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error, IndexError):  # pulled out again already
                self._open.append(self._connect(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
