"""What every scene shares: a view built from boxes, the focus, scrolling and the pointer."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.ui.art.look import Look
from game.ui.art.theme import S
from game.ui.controls import Action, Click, Pointer
from game.ui.jobs import Jobs
from game.ui.widgets import focus
from game.ui.widgets.box import Box
from game.ui.widgets.view import Mark, Target, View, flatten

if TYPE_CHECKING:
    from game.ui.app import App

_SCROLL_STEP = 64


class _Press(NamedTuple):
    key: str | None
    at: tuple[int, int]
    scroll: int
    dragged: bool = False


class Scene:
    floats = False  # drawn over the scene below
    takes_text = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = ""
        self.scroll = 0
        self.jobs = Jobs()
        self._view: View | None = None
        self._press: _Press | None = None
        self._timers: list[tuple[float, Callable[[], object]]] = []

    # What a scene fills in.

    def build(self) -> Box:
        raise NotImplementedError

    def describe(self) -> str:
        """What speech says on arriving here, and for the key that reads the screen."""
        raise NotImplementedError

    def shown(self) -> None:
        """The scene has come to the front."""

    def tick(self, seconds: float) -> None:
        """Real time has passed with this scene in front of the player."""

    def type(self, text: str) -> None:
        """Text has been typed or pasted, in a scene that takes it."""

    def back(self) -> None:
        self.app.close(self)

    # The view.

    @property
    def look(self) -> Look:
        return self.app.look

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = flatten(self.build())
            self.scroll = min(self.scroll, self._view.reach)
            if self.focus not in self._view.targets and self._view.targets:
                self.focus, self._view = next(iter(self._view.targets)), None
                return self.view
        return self._view

    def changed(self) -> None:
        self._view = None

    @property
    def focused(self) -> Target | None:
        return self.view.targets.get(self.focus)

    def highlights(self) -> list[Mark]:
        """The hover and the focus ring, for the scene in front."""
        focused = self.focused if self.look.device != "mouse" else None
        return self.sheen() + (focus.show(self.look, focused) if focused else [])

    def sheen(self) -> list[Mark]:
        hovered = self.view.target_at(self.app.pointer) if self.app.pointer else None
        return focus.sheen(hovered) if hovered and hovered.control.act else []

    # Time.

    def after(self, seconds: float, do: Callable[[], object]) -> None:
        self._timers.append((self.app.now + seconds, do))

    def next_due(self) -> float:
        """When the scene will next change by itself."""
        return min((when for when, _ in self._timers), default=math.inf)

    def cancel_timers(self) -> None:
        self._timers.clear()

    def step(self) -> None:
        """One fixed step."""
        while self._timers:
            timer = min(self._timers, key=lambda timer: timer[0])
            if timer[0] > self.app.now:
                break
            self._timers.remove(timer)
            timer[1]()
            self.app.redraw()

    # Input.

    def act(self, action: Action) -> None:
        target, port = self.focused, self.view.port
        match action.name:
            case "back":
                self.back()
            case "accept" | "space" if target and not action.repeat:
                self._reveal(target)
                self.press(target)
            case "left" | "right" if target and target.control.adjust:
                target.control.adjust(focus.ARROWS[action.name][0])
            case "left" | "right" | "up" | "down":
                self._arrow(action.name)
            case "next" | "previous" if target:
                keys = list(self.view.targets)
                place = keys.index(target.control.key) + (1 if action.name == "next" else -1)
                self.move_focus(keys[place % len(keys)])
            case "page up" | "page down" if port:
                self.scroll_by(round(port.height * (0.85 if action.name == "page down" else -0.85)))
            case "home" | "end":
                self.scroll_by(self.view.reach * (1 if action.name == "end" else -1))

    def press(self, target: Target) -> None:
        self.focus = target.control.key
        if target.control.act:
            self.app.sounds.play("tap")
            target.control.act()
            self.changed()
            after = self.view.targets.get(self.focus) if self.app.scene is self else None
            if after and after.control.says != target.control.says:
                self.app.say(after.control.says)

    def move_focus(self, key: str) -> None:
        target = self.view.targets[key]
        self.focus = key
        self._reveal(target)
        self.app.say(target.control.says)

    def wheel(self, notches: float) -> None:
        self.scroll_by(round(-notches * self.look.px(_SCROLL_STEP)))

    def scroll_by(self, pixels: int) -> None:
        self.scroll = max(0, min(self.scroll + pixels, self.view.reach))
        self.changed()

    def point(self, pointer: Pointer) -> None:
        view, under = self.view, self.view.target_at(pointer.at)
        if pointer.kind == "press":
            self._press = _Press(under.control.key if under else None, pointer.at, self.scroll)
        if (press := self._press) is None:
            return
        held = view.targets.get(press.key or "")
        moved = pointer.at[1] - press.at[1]
        if held and held.control.slide:
            self.focus = held.control.key
            held.control.slide(max(0, min(1, (pointer.at[0] - held.rect.x) / held.rect.width)))
        elif view.port and view.reach and (press.dragged or abs(moved) > self.look.px(S)):
            self._press = press._replace(dragged=True)
            if 0 <= press.at[0] - view.port.right < self.look.px(3 * S):  # on the scroll bar
                moved = -moved * (view.reach + view.port.height) // view.port.height
            self.scroll_by(press.scroll - moved - self.scroll)
        elif pointer.kind == "release" and under and under is held:
            self.press(under)
            if self.app.scene is not self:
                self.app.click = Click(pointer.at, self.app.now)
        if pointer.kind == "release":
            self._press = None

    def let_go(self) -> None:
        """Something interrupted the pointer: forget what it was holding."""
        self._press = None

    def _arrow(self, arrow: str) -> None:
        """Move the focus; but first scroll, where it would jump over something unread."""
        view, start = self.view, self.focused
        if start is None:
            return
        targets = view.targets.values()
        way = focus.ARROWS[arrow][1]
        inside = [t for t in targets if t.clip]
        to = focus.neighbour(start.rect, inside, arrow) if start.clip else None
        to = to or focus.neighbour(start.rect, targets, arrow)
        room = view.reach - self.scroll if way > 0 else self.scroll if way else 0
        step = self.look.px(_SCROLL_STEP)
        if room and view.port and not (to and to.clip and self._is_near(to, step)):
            self.scroll_by(way * step)
        elif to:
            self.move_focus(to.control.key)

    def _is_near(self, target: Target, step: int) -> bool:
        assert self.view.port is not None
        return self.look.settings.speech or self.view.port.inflate(0, 4 * step).colliderect(
            target.rect
        )

    def _reveal(self, target: Target) -> None:
        if target.clip and (port := self.view.port):
            rect = target.rect.inflate(0, 2 * self.look.px(S))
            self.scroll_by(min(rect.top - port.top, max(0, rect.bottom - port.bottom)))
