"""The route to a deal of 1.1's arcade. Importing it teaches the app to follow that route."""

from typing import Any, NamedTuple

from game.compat.arcade import mode, rules
from game.compat.arcade.stored import Run
from game.compat.scenes import scene_class
from game.ui.application import App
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


def to_arcade(app: Host, route: ArcadeDeal) -> None:
    """Open a run's deal over the arcade's page alone, so that leaving always leads there."""
    app.go_through(Page.ARCADE)
    app.go(route)  # type: ignore[arg-type]


def open_run(app: Host) -> None:
    """Open the saved run, paused, or else a new one."""
    going = mode.begin(app.profile, app.dealer.take_one_of)
    to_arcade(app, ArcadeDeal(going, paused=rules.has_begun(going)))
