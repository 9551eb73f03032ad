"""Turns the mouse, the keyboard and the gamepad into actions and pointer movements."""

import math
from collections.abc import Hashable
from typing import Literal, NamedTuple

import pygame

from game.engine.rules import RESERVES
from game.ui.art.look import Device


class Action(NamedTuple):
    name: str
    repeat: bool = False  # from a key that is being held
    text: str = ""  # what the same key types


class Pointer(NamedTuple):
    kind: Literal["press", "move", "release"]
    at: tuple[int, int]


class Click(NamedTuple):
    """A click that put something new under the pointer: another card, or another scene."""

    at: tuple[int, int]
    when: float

    def doubled_by(self, pointer: Pointer, now: float, slip: int) -> bool:
        """Whether this press is the rest of a double click, and not meant for the new thing."""
        return now - self.when < _DOUBLE_CLICK and math.dist(pointer.at, self.at) <= slip


_DOUBLE_CLICK = 0.35

_LETTERS = {
    "d": "draw", "w": "w", "u": "undo", "y": "redo", "h": "hint", "n": "new", "r": "restart",
    "b": "rewind", "o": "more", "m": "mute", "t": "read",
}  # fmt: skip
_CHORDS = {"z": "undo", "y": "redo", "c": "copy", "v": "paste", "q": "quit"}
_KEYS = {
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "accept",
    pygame.K_KP_ENTER: "accept",
    pygame.K_ESCAPE: "back",
    pygame.K_TAB: "next",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_BACKSPACE: "erase",
    pygame.K_F1: "help",
    pygame.K_F2: "speech",
    pygame.K_F11: "full screen",
}
# By position, so that neither AZERTY nor Num Lock matters.
_DIGITS = {
    first + offset: reserve
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset, reserve in enumerate(RESERVES)
}
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "accept",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "draw",
    pygame.CONTROLLER_BUTTON_Y: "hint",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "undo",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "redo",
    pygame.CONTROLLER_BUTTON_START: "more",
    pygame.CONTROLLER_BUTTON_BACK: "read",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("page up", "page down"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "w"),
}
_PUSHED, _LET_GO = 20000, 12000  # apart, so that a trembling stick counts once

_REPEATING = {"space", "draw", "undo", "redo", "erase", "next", "previous"}
_REPEATING |= {"left", "right", "up", "down", "page up", "page down"}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.09

_POINTING: dict[int, Literal["press", "move", "release"]] = {
    pygame.MOUSEBUTTONDOWN: "press",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "release",
}


class Controls:
    """Remembers the device last used, and what is being held down."""

    def __init__(self) -> None:
        self.device: Device = "keys"
        self._held: tuple[Hashable, Action] | None = None
        self._repeat_at = 0.0
        self._pushed: set[Hashable] = set()

    def read(self, event: pygame.Event, now: float, density: float) -> Action | Pointer | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._press("keys", event.scancode, _key_action(event), now)
            case pygame.KEYUP:
                self._release(event.scancode)
            case pygame.CONTROLLERBUTTONDOWN:
                action = Action(_BUTTONS.get(event.button, ""))
                return self._press("pad", ("button", event.button), action, now)
            case pygame.CONTROLLERBUTTONUP:
                self._release(("button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(event.axis, event.value, now)
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:
                self._held = None  # its release will never come
                self._pushed.clear()
            case kind if kind in _POINTING and getattr(event, "button", 1) == pygame.BUTTON_LEFT:
                if kind == pygame.MOUSEBUTTONDOWN:
                    self.device = "mouse"
                x, y = event.pos
                return Pointer(_POINTING[kind], (round(x * density), round(y * density)))
        return None

    @property
    def next_due(self) -> float:
        return self._repeat_at if self._held else math.inf

    def repeat(self, now: float) -> Action | None:
        """The held action, when it is due again."""
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + _REPEAT_EVERY
        return self._held[1]

    def _press(self, device: Device, source: Hashable, action: Action, now: float) -> Action | None:
        if not (action.name or action.text):
            return None
        self.device = device
        self._held = (source, action._replace(repeat=True)) if action.name in _REPEATING else None
        self._repeat_at = now + _REPEAT_AFTER
        return action

    def _release(self, source: Hashable) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _tilt(self, axis: int, value: int, now: float) -> Action | None:
        for side, push in enumerate((-value, value)):
            if push < _LET_GO:
                self._pushed.discard((axis, side))
                self._release((axis, side))
        source = (axis, int(value > 0))
        if abs(value) < _PUSHED or source in self._pushed:
            return None
        self._pushed.add(source)
        return self._press("pad", source, Action(_AXES[axis][value > 0]), now)


def _key_action(event: pygame.Event) -> Action:
    letter, shift = _letter(event), event.mod & pygame.KMOD_SHIFT
    alt_gr = event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE)  # Windows sends Ctrl with it
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not alt_gr:
        return Action("redo" if letter == "z" and shift else _CHORDS.get(letter, ""))
    if event.mod & pygame.KMOD_LALT:
        return Action("")
    if event.key == pygame.K_TAB and shift:
        return Action("previous")
    name = _DIGITS.get(event.scancode) or _KEYS.get(event.key) or _LETTERS.get(letter, "")
    return Action(name, text=event.unicode if event.unicode.isprintable() else "")


def _letter(event: pygame.Event) -> str:
    """The Latin letter on a key, or on a keyboard without any, the one that QWERTY has there."""
    if 0 < event.key < 128:
        return chr(event.key).lower()
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return ""
