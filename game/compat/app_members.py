"""The members that the app has lost."""

from typing import Any

from game.compat.members import gives
from game.engine.history import Game
from game.modes.attempt import Attempt
from game.ui.application import App
from game.ui.scenes import scene_class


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

    def open(self, name: str, *args: Any) -> None:
        self.push(scene_class(name)(self, *args))

    def switch(self, name: str, *args: Any) -> None:
        del self._stack[1:]
        self.open(name, *args)
