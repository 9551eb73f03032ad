"""The route to a deal of 1.1's arcade. Importing it lets the app follow and deal it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.compat.arcade import mode, rules
from game.compat.arcade.stored import Run
from game.compat.scenes import scene_class
from game.ui.application import App
from game.ui.background.dealer import Dealer
from game.ui.routes import Page
from game.ui.scene_base import Host, Scene

_open_today = App._open


class ArcadeDeal(NamedTuple):
    run: Run
    paused: bool = False


def _open(self: App, route: Any) -> Scene:
    if not isinstance(route, ArcadeDeal):
        return _open_today(self, route)
    scene: Scene = scene_class("run")(self, *route)  # type: ignore[call-arg]
    scene.route = route  # type: ignore[assignment]
    return scene


App._open = _open  # type: ignore[method-assign]


def take_one_of(self: Dealer, grades: Sequence[str]) -> int:
    """Return the number of an ordinary deal of one of these grades."""
    number = self.take(self._random.choice(grades))
    assert isinstance(number, int)
    return number


Dealer.take_one_of = take_one_of  # type: ignore[attr-defined]


def to_arcade(app: Host, route: ArcadeDeal) -> None:
    """Open a run's deal over the arcade's page alone, so that leaving always leads there."""
    app.go_through(Page.ARCADE)
    app.go(route)  # type: ignore[arg-type]


def open_run(app: Host) -> None:
    """Open the saved run, paused, or else a new one."""
    going = mode.begin(app.profile, partial(take_one_of, app.dealer))
    to_arcade(app, ArcadeDeal(going, paused=rules.has_begun(going)))
