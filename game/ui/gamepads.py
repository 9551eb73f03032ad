"""Keeps each plugged-in gamepad open, since SDL reports only from open ones."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        with suppress(pygame.error):  # a system without gamepad support still has keys
            controller.init()  # announces those already there as if they had just come

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error, IndexError):  # pulled out again already
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
