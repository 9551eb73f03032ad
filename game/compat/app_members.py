"""The members that the app and its scenes have lost."""

from typing import Any

from game.compat.arcade.run import RunScene
from game.compat.members import gives
from game.compat.scenes import scene_class
from game.engine.history import Game
from game.modes.attempt import Attempt
from game.ui.application import App
from game.ui.art.theme import ARCADE
from game.ui.routes import Help, Page
from game.ui.scene_base import Scene
from game.ui.scenes.arcade.page import ArcadeScene
from game.ui.scenes.table_scene import TableScene


@gives(App)
class _App(App):
    @property
    def attempt(self) -> Attempt | None:
        return self.places.current

    @attempt.setter
    def attempt(self, attempt: Attempt) -> None:
        self.places.enter(attempt)

    @property
    def unfinished(self) -> Game | None:
        return next((attempt.game for attempt in self.places.unfinished()), None)

    def at(self, name: str) -> bool:
        return type(self._visible()[0]) is scene_class(name)

    def open(self, name: str, *args: Any) -> None:
        scene = scene_class(name)(self, *args)
        scene.route = next((page for page in Page if page == name), None)
        self.push(scene)

    def switch(self, name: str, *args: Any) -> None:
        del self._stack[1:]
        self.open(name, *args)


@gives(Scene)
class _Scene(Scene):
    arcade = False

    def cancel_timers(self) -> None:
        self.scheduler.clear()


@gives(ArcadeScene, RunScene)
class _InTheArcade:
    arcade = True


def _in_the_arcade(kind: type, member: str, value: object) -> None:
    """Make a property give this value in any scene that sets `arcade`."""
    usual = getattr(kind, member).fget
    setattr(kind, member, property(lambda scene: value if scene.arcade else usual(scene)))


for _kind in (Scene, TableScene):
    _in_the_arcade(_kind, "theme", ARCADE)
    _in_the_arcade(_kind, "help_route", Help("Arcade"))
