"""Each scene is in the module of its name. It goes to the next by a route, and imports no other."""

import sys
from importlib import import_module

from game.coach.task import Task, finish
from game.ui import routes
from game.ui.scene_base import Host, Scene

SCENES = {
    "menu": "menu.page.Menu",
    "play": "playing.Play",
    "tutorial": "help.tutorial.Tutorial",
    "review": "replays.review.ReviewScene",
    "solution": "replays.solution.SolutionScene",
    "choose_deal": "choose_deal.ChooseDeal",
    "puzzles": "puzzles.page.Puzzles",
    "puzzle": "puzzles.puzzle.PuzzleScene",
    "example": "puzzles.example.ExampleScene",
    "daily": "daily.DailyScene",
    "arcade": "arcade.page.ArcadeScene",
    "run": "arcade.run.RunScene",
    "achievements": "achievements.Achievements",
    "stats": "statistics.page.Stats",
    "how_to_play": "help.page.HowToPlay",
    "settings": "settings.SettingsScene",
}
_PACKAGES = [
    *(f"game.{name}" for name in ("text", "coach", "modes")),
    *(f"game.ui.{name}" for name in ("art", "widgets", "table", "scenes")),
]


def scene_for(app: Host, route: routes.Route) -> Scene:
    match route:
        case routes.Page():
            return scene_class(route)(app)
        case routes.Review(game):
            from game.ui.scenes.replays.review import ReviewScene

            return ReviewScene(app, game)
        case routes.Solution(game, line, watched):
            from game.ui.scenes.replays.solution import SolutionScene

            return SolutionScene(app, game, line, watched)
        case routes.ArcadeDeal(run, paused):
            from game.ui.scenes.arcade.run import RunScene

            return RunScene(app, run, paused)
        case routes.Help(chapter):
            from game.ui.scenes.help.page import HowToPlay

            return HowToPlay(app, chapter)
        case routes.Solve(saved):
            from game.ui.scenes.puzzles.puzzle import PuzzleScene

            return PuzzleScene(app, saved)
        case routes.WorkedExample(chapter, then):
            from game.ui.scenes.puzzles.example import ExampleScene

            return ExampleScene(app, chapter, then)


def scene_class(name: str) -> type[Scene]:
    """Imported when first asked for, so that the launch pays for only one."""
    module, _, scene = SCENES[name].rpartition(".")
    found: type[Scene] = getattr(import_module(f"{__name__}.{module}"), scene)
    return found


def loading() -> Task[None]:
    """Import the rest of the game ahead of need, a module at a time and from the bottom up."""
    from pkgutil import walk_packages

    if getattr(sys, "frozen", False):  # it lets pkgutil see inside the executable; see the spec
        import_module("pyi_rth_pkgutil")
    for package in _PACKAGES:
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            yield
            import_module(module.name)


def load_all() -> None:
    finish(loading())
