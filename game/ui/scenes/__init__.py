"""Each scene is in the module of its name. It goes to the next by a route, and imports no other."""

import sys
from importlib import import_module

from game.coach.task import Task, finish
from game.ui import routes
from game.ui.scene import Host, Scene

SCENES = {
    "menu": "Menu",
    "play": "Play",
    "tutorial": "Tutorial",
    "review": "ReviewScene",
    "solution": "SolutionScene",
    "choose_deal": "ChooseDeal",
    "puzzles": "Puzzles",
    "puzzle": "PuzzleScene",
    "example": "ExampleScene",
    "daily": "DailyScene",
    "arcade": "ArcadeScene",
    "run": "RunScene",
    "achievements": "Achievements",
    "stats": "Stats",
    "how_to_play": "HowToPlay",
    "settings": "SettingsScene",
}
_PACKAGES = [
    *(f"game.{name}" for name in ("text", "coach", "modes")),
    *(f"game.ui.{name}" for name in ("art", "widgets", "table", "arcade", "help", "scenes")),
]


def scene_for(app: Host, route: routes.Route) -> Scene:
    match route:
        case routes.Page():
            return scene_class(route)(app)
        case routes.Review(game):
            from game.ui.scenes.review import ReviewScene

            return ReviewScene(app, game)
        case routes.Solution(game, line, watched):
            from game.ui.scenes.solution import SolutionScene

            return SolutionScene(app, game, line, watched)
        case routes.ArcadeDeal(run, paused):
            from game.ui.scenes.run import RunScene

            return RunScene(app, run, paused)
        case routes.Help(chapter):
            from game.ui.scenes.how_to_play import HowToPlay

            return HowToPlay(app, chapter)
        case routes.Solve(saved):
            from game.ui.scenes.puzzle import PuzzleScene

            return PuzzleScene(app, saved)
        case routes.WorkedExample(chapter, then):
            from game.ui.scenes.example import ExampleScene

            return ExampleScene(app, chapter, then)


def scene_class(name: str) -> type[Scene]:
    """Imported when first asked for, so that the launch pays for only one."""
    found: type[Scene] = getattr(import_module(f"{__name__}.{name}"), SCENES[name])
    return found


def loading() -> Task[None]:
    """Import the rest of the game ahead of need, a module at a time and from the bottom up."""
    from pkgutil import iter_modules

    if getattr(sys, "frozen", False):  # it lets pkgutil see inside the executable; see the spec
        import_module("pyi_rth_pkgutil")
    for package in _PACKAGES:
        for module in iter_modules(import_module(package).__path__, f"{package}."):
            yield
            import_module(module.name)


def load_all() -> None:
    finish(loading())
