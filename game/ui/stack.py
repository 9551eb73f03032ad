"""The open scenes, from the menu at the bottom to the one in front."""

from pkgutil import resolve_name
from typing import cast

from game.modes.routes import Route
from game.ui.scene import Host, Scene


class _Unopened(Scene):
    """Holds a page's place in the stack until the player goes back to it."""


class Stack:
    """Opens and closes scenes. `App` builds on it, and is the `Host` that each is given."""

    def __init__(self) -> None:
        self.stack: list[Scene] = []

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def page(self) -> Scene:
        """The scene in front, not counting any dialog over it."""
        return self.visible()[0]

    def visible(self) -> list[Scene]:
        first = len(self.stack) - 1
        while self.stack[first].floats:
            first -= 1
        return self.stack[first:]

    def at(self, route: Route) -> bool:
        """Whether that page is in front, not counting any dialog over it."""
        return self.page.route == route

    def go(self, route: Route, afresh: bool = False) -> None:
        """Follow a route. Its scene opens over this one or, if `afresh`, over the menu alone."""
        if afresh:
            del self.stack[1:]
        if scene := self._follow(route):
            self.push(scene)

    def go_through(self, page: Route) -> None:
        """Put a page over the menu alone, on the way to another scene. It opens on going back."""
        del self.stack[1:]
        self.stack.append(_Unopened(cast(Host, self)))
        self.scene.route = page

    def push(self, scene: Scene) -> None:
        if self.stack:
            if scene.floats:
                self._open_top()
            self.scene.let_go()
            if scene.floats and self.scene.floats:  # one question at a time
                self.stack.pop()
            elif not scene.floats:
                self.scene.covered()
        self.stack.append(scene)
        self._arrive()

    def close(self, scene: Scene) -> None:
        if scene in self.stack:
            del self.stack[self.stack.index(scene) :]
            self._open_top()
            self._arrive()

    def _follow(self, route: Route) -> Scene | None:
        if scene := resolve_name(f"game.{route.code}")(self, *route.values):
            scene.route = route
        return cast(Scene | None, scene)

    def _open_top(self) -> None:
        if isinstance(self.scene, _Unopened) and self.scene.route:
            self.stack[-1] = self._follow(self.scene.route) or self.scene

    def _arrive(self) -> None:
        self.scene.shown()
