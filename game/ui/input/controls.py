"""Turns the mouse, the keyboard and the gamepad into actions and pointer movements."""

import math
from collections.abc import Hashable
from typing import Literal, NamedTuple

import pygame

from game.ui.art.look import Device
from game.ui.input.bindings import REPEATING, Do, bound


class Action(NamedTuple):
    """One press of a key or a button, or its repeat while it is held."""

    name: str  # a `Do`, or a name of a feature's own
    repeat: bool = False  # from a key that is being held
    text: str = ""  # what the same key types
    shift: bool = False


class Pointer(NamedTuple):
    """Something that the mouse did, and where, in the window's pixels."""

    kind: Literal["press", "move", "release", "right", "other"]  # the last two are presses too
    at: tuple[int, int]


class Click(NamedTuple):
    """A click that put something new under the pointer: another card, or another scene."""

    at: tuple[int, int]
    when: float

    def doubled_by(self, pointer: Pointer, now: float, slip: int) -> bool:
        """Say whether a press is the rest of a double click, and so not meant for the new thing."""
        return now - self.when < _DOUBLE_CLICK and math.dist(pointer.at, self.at) <= slip


_DOUBLE_CLICK = 0.35
_ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE
_WHEEL = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)

# What the table of bindings calls each key, button and stick.
_NAMED = "Space Tab Left Right Up Down PageUp PageDown Home End Backspace Delete Insert"
_KEYS = {
    **{getattr(pygame, f"K_{name.upper()}"): name for name in _NAMED.split()},
    **{pygame.K_F1 + offset: f"F{offset + 1}" for offset in range(12)},
    **{pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter", pygame.K_ESCAPE: "Esc"},
}
# By position, so that neither AZERTY nor Num Lock matters.
_DIGITS = {
    first + offset: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset, digit in enumerate("123456789")
}
# The other label of each key of the keypad, from 1, which holds while Num Lock is off.
_LABELS = ("End", "Down", "PageDown", "Left", "5", "Right", "Home", "Up", "PageUp")
_KEYPAD = dict(enumerate(_LABELS, pygame.KSCAN_KP_1))
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("RightStickUp", "RightStickDown"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "RT"),
}
_PUSHED, _LET_GO = 20000, 12000  # apart, so that a trembling stick counts once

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
        self._caps_down = False

    def read(
        self, event: pygame.Event, now: float, density: float, digits: bool = True
    ) -> Action | Pointer | None:
        """Return the action or the pointer's movement that an event stands for, if any.

        `digits` says whether the digit keys do something in the scene that will get it.
        """
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP if event.key == pygame.K_CAPSLOCK:
                self._caps_down = event.type == pygame.KEYDOWN
            case pygame.KEYDOWN:
                action = _key_action(event, digits, self._caps_down)
                return self._press("keys", event.scancode, action, now)
            case pygame.KEYUP:
                self._release(event.scancode)
            case pygame.CONTROLLERBUTTONDOWN:
                action = _pad_action(_BUTTONS.get(event.button, ""))
                return self._press("pad", ("button", event.button), action, now)
            case pygame.CONTROLLERBUTTONUP:
                self._release(("button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(event.axis, event.value, now)
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:
                self._held = None  # its release will never come
                self._pushed.clear()
                self._caps_down = False
            case kind if kind in _POINTING and getattr(event, "button", 1) == pygame.BUTTON_LEFT:
                if kind == pygame.MOUSEBUTTONDOWN:
                    self.device = "mouse"
                x, y = event.pos
                return Pointer(_POINTING[kind], (round(x * density), round(y * density)))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_X1:  # labelled Back
                return self._press("mouse", "back button", Action(Do.BACK), now)
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL:
                self.device, (x, y) = "mouse", event.pos
                at = (round(x * density), round(y * density))
                return Pointer("right" if event.button == pygame.BUTTON_RIGHT else "other", at)
        return None

    @property
    def next_due(self) -> float:
        """The time at which the held key next repeats."""
        return self._repeat_at if self._held else math.inf

    def repeat(self, now: float) -> Action | None:
        """Return the held action if it is due to repeat."""
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + _REPEAT_EVERY
        return self._held[1]

    def _press(self, device: Device, source: Hashable, action: Action, now: float) -> Action | None:
        if not (action.name or action.text):
            return None
        self.device = device
        self._held = (source, action._replace(repeat=True)) if action.name in REPEATING else None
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
        return self._press("pad", source, _pad_action(_AXES[axis][value > 0]), now)


def _pad_action(button: str) -> Action:
    return Action(bound(pad=True).get(button, Do.NOTHING))


def _key_action(event: pygame.Event, digits: bool, caps_down: bool) -> Action:
    held = _held_with(event.mod)
    key = _DIGITS.get(event.scancode) or _KEYS.get(event.key) or _letter(event).upper()
    shift, keys = bool(event.mod & pygame.KMOD_SHIFT), bound(pad=False)
    if not (event.mod & pygame.KMOD_NUM or (digits and key in keys)):
        key = _KEYPAD.get(event.scancode, key)
    do = (shift and keys.get(f"{held}Shift+{key}")) or keys.get(held + key, Do.NOTHING)
    # X11 can make Caps Lock a Ctrl key, and SDL then says only that Caps Lock is down. As it may
    # be an ordinary one, it changes no key that acts alone, and a slip onto Q does not quit.
    if caps_down and not (held or do) and key != "Q":
        do = (shift and keys.get(f"Ctrl+Shift+{key}")) or keys.get(f"Ctrl+{key}", Do.NOTHING)
    types = not held or event.mod & _ALT_GR
    text = event.unicode if event.unicode.isprintable() and types else ""
    return Action(do, text=text, shift=shift)


def _held_with(mod: int) -> str:
    if mod & (pygame.KMOD_ALT | _ALT_GR):  # before Ctrl: to Windows, Ctrl+Alt is AltGr
        return "Alt+"
    if mod & pygame.KMOD_CTRL and mod & pygame.KMOD_GUI:
        return "Ctrl+Cmd+"
    return "Ctrl+" if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""


def _letter(event: pygame.Event) -> str:
    """Return a key's Latin letter, or on a keyboard without any, the one that QWERTY has there."""
    if 0 < event.key < 128:
        return chr(event.key).lower()
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return ""
