"""What every scene shares: a view built from boxes, the focus, scrolling and the pointer."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, Protocol

from game.modes import routes
from game.modes.routes import Route
from game.store.profile import Profile
from game.ui.art.look import Look
from game.ui.art.theme import S, Theme
from game.ui.desktop.sounds import Sounds
from game.ui.drawing.timing import Scheduler, progress
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Click, Pointer
from game.ui.jobs import Jobs
from game.ui.widgets import focus
from game.ui.widgets.box import Area, Box
from game.ui.widgets.view import Mark, Target, View, flatten

_SCROLL_STEP = 64
_PAGE = 0.85  # of what is in sight, so that a line or two stays


class Host(Protocol):
    """All that a scene may ask of the running game."""

    profile: Profile
    random: Random
    jobs: Jobs
    sounds: Sounds
    look: Look
    pointer: tuple[int, int] | None
    click: Click | None

    @property
    def now(self) -> float: ...
    @property
    def scene(self) -> "Scene": ...

    @property
    def page(self) -> "Scene": ...
    def go(self, route: Route, afresh: bool = False) -> None: ...
    def go_through(self, page: Route) -> None: ...
    def at(self, name: Route) -> bool: ...
    def push(self, scene: "Scene") -> None: ...
    def close(self, scene: "Scene") -> None: ...
    def quit(self) -> None: ...

    def redraw(self) -> None: ...
    def keep_moving(self) -> None: ...
    def fade(self) -> None: ...
    def say(self, words: str, interrupt: bool = True) -> None: ...
    def notify(self, message: str, topic: str = "") -> None: ...
    def take_back_notice(self, topic: str) -> None: ...
    def change(self, **settings: Any) -> None: ...
    def paste(self, text: str) -> None: ...


class _Press(NamedTuple):
    key: str | None
    at: tuple[int, int]
    scroll: int
    dragged: bool = False


class Scene:
    """One screen. A subclass writes `build` and `describe`, and overrides what else it needs."""

    floats = False  # drawn over the scene below
    takes_text = False
    route: Route | None = None  # the one that opened it; a dialog has none
    glow = ""  # the felt's colour, on a theme of the scene's own
    music = ""

    def __init__(self, app: Host) -> None:
        self.app = app
        self.focus = ""
        self.scroll = 0
        self.jobs = Jobs()
        self.scheduler = Scheduler(lambda: app.now)
        self._view: View | None = None
        self._press: _Press | None = None

    # What a scene fills in.

    def build(self) -> Box:
        raise NotImplementedError

    def describe(self) -> str:
        """Return what speech says on arriving here, and for the key that reads the screen."""
        raise NotImplementedError

    @property
    def theme(self) -> Theme | None:
        """The theme that this scene has in place of the player's, if any."""
        return None

    @property
    def help_route(self) -> Route | None:
        """Where the help key leads from here."""
        return routes.HELP

    def shown(self) -> None:
        """Hear that the scene has come to the front."""

    def covered(self) -> None:
        """Hear that another page, not just a dialog, has opened over this one."""

    def catch_up(self) -> None:
        """Follow what another window or an import has stored."""

    def summed_up(self) -> None:
        """Hear that the stored results have been added up again, after a win or at midnight."""

    @property
    def takes_digits(self) -> bool:
        """Whether the digit keys do something here. If not, the keypad can navigate."""
        return False

    @property
    def why_no_copy(self) -> str:
        """Why no record may be copied here, or in anything opened from here. Empty if one may."""
        return ""

    def tick(self, seconds: float) -> None:
        """Count real time that has passed with this scene in front of the player."""

    def type(self, text: str) -> None:
        """Take typed or pasted text, in a scene that sets `takes_text`."""

    def back(self) -> None:
        self.app.close(self)

    def open_help(self) -> None:
        if self.help_route:
            self.app.go(self.help_route)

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

    @property
    def notice_area(self) -> Area | None:
        """Where notices look for free room first, if not at the top of the window."""
        return None

    def changed(self) -> None:
        self._view = None

    @property
    def focused(self) -> Target | None:
        return self.view.targets.get(self.focus)

    def highlights(self) -> list[Mark]:
        """Return the marks of the hover and the focus ring."""
        focused = self.focused if self.look.device != "mouse" else None
        return self.sheen() + (focus.show(self.look, focused) if focused else [])

    def sheen(self) -> list[Mark]:
        hovered = self.view.target_at(self.app.pointer) if self.app.pointer else None
        return focus.sheen(hovered) if hovered and hovered.control.act else []

    # Time.

    def after(self, seconds: float, do: Callable[[], object]) -> None:
        self.scheduler.after(seconds, do)

    def through(self, began: float, seconds: float, delay: float = 0) -> float:
        """Return how far a movement has got, from 0 to 1, and ask for frames until it is over."""
        look = self.look
        if (t := progress(self.app.now, began + look.seconds(delay), look.seconds(seconds))) < 1:
            self.app.keep_moving()
        return t

    def next_due(self) -> float:
        """Return the time at which the scene will next change by itself."""
        return self.scheduler.next_due

    # Input.

    def act(self, action: Action) -> None:
        target, port = self.focused, self.view.port
        match action.name:
            case Do.BACK:
                self.back()
            case Do.ACCEPT | Do.SPACE if target and not action.repeat:
                self._reveal(target)
                self.press(target)
            case Do.LEFT | Do.RIGHT if target and target.control.adjust:
                target.control.adjust(focus.ARROWS[action.name][0])
            case Do.LEFT | Do.RIGHT | Do.UP | Do.DOWN:
                self._arrow(action.name)
            case Do.NEXT | Do.PREVIOUS if target:
                keys = list(self.view.targets)
                place = keys.index(target.control.key) + (1 if action.name == Do.NEXT else -1)
                self.move_focus(keys[place % len(keys)])
            case Do.PAGE_UP | Do.PAGE_DOWN if port:
                way = 1 if action.name == Do.PAGE_DOWN else -1
                self.scroll_by(round(way * port.height * _PAGE))
            case Do.HOME | Do.END:
                self.scroll_by(self.view.reach * (1 if action.name == Do.END else -1))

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
        if pointer.kind in ("right", "other"):
            self.let_go()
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

    @property
    def holding(self) -> bool:
        """Whether the pointer has hold of something that going back should only drop."""
        return False

    def let_go(self) -> None:
        """Drop whatever the pointer was holding, since something has interrupted it."""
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

    def bring_into_sight(self, key: str) -> None:
        """Scroll to a control, if it is there, without moving the focus."""
        if target := self.view.targets.get(key):
            self._reveal(target)

    def _reveal(self, target: Target) -> None:
        if target.clip and (port := self.view.port):
            rect = target.rect.inflate(0, 2 * self.look.px(S))
            self.scroll_by(min(rect.top - port.top, max(0, rect.bottom - port.bottom)))
