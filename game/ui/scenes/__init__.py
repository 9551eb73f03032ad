"""The game's screens. One scene reaches another only by a route, which `scene_for` opens."""

import sys
from importlib import import_module
from pkgutil import walk_packages

from game.coach.task import Task
from game.modes import routes
from game.ui.scene import Host, Scene

_PACKAGES = [
    *(f"game.{name}" for name in ("text", "coach", "modes")),
    *(f"game.ui.{name}" for name in ("art", "widgets", "table", "scenes")),
]


def scene_for(app: Host, route: routes.Route) -> Scene:
    """Make the scene that a route names. It is imported only now, to keep the launch quick."""
    match route:
        case routes.Page.MENU:
            from game.screens.menu import Menu

            return Menu(app)
        case routes.Page.PLAY:
            from game.classic.screens.play import Play

            return Play(app)
        case routes.Page.TUTORIAL:
            from game.classic.screens.tutorial import Tutorial

            return Tutorial(app)
        case routes.Page.CHOOSE_DEAL:
            from game.screens.choose_deal import ChooseDeal

            return ChooseDeal(app)
        case routes.Page.PUZZLES:
            from game.puzzles.screens.puzzles import Puzzles

            return Puzzles(app)
        case routes.Page.DAILY:
            from game.screens.daily import DailyScene

            return DailyScene(app)
        case routes.Page.ARCADE:
            from game.arcade.screens.arcade import ArcadeScene

            return ArcadeScene(app)
        case routes.Page.ACHIEVEMENTS:
            from game.screens.achievements import Achievements

            return Achievements(app)
        case routes.Page.STATS:
            from game.screens.stats import Stats

            return Stats(app)
        case routes.Page.SETTINGS:
            from game.screens.settings import SettingsScene

            return SettingsScene(app)
        case routes.Page.HELP | routes.Help():
            from game.screens.how_to_play import HowToPlay

            return HowToPlay(app) if route is routes.Page.HELP else HowToPlay(app, route.chapter)
        case routes.ReviewOf(game):
            from game.classic.screens.review import ReviewScene

            return ReviewScene(app, game)
        case routes.SolutionOf(game, line, watched):
            from game.classic.screens.solution import SolutionScene

            return SolutionScene(app, game, line, watched)
        case routes.RunSolution(run):
            from game.classic.screens.solution import RunSolutionScene

            return RunSolutionScene(app, run)
        case routes.RunTable(run, paused):
            from game.arcade.screens.table import RunTableScene

            return RunTableScene(app, run, paused)
        case routes.RunChoice(run, outcome):
            from game.arcade.screens.choice import RunChoiceScene

            return RunChoiceScene(app, run, outcome)
        case routes.Solve(saved):
            from game.puzzles.screens.puzzle import PuzzleScene

            return PuzzleScene(app, saved)
        case routes.WorkedExample(chapter, then):
            from game.puzzles.screens.example import ExampleScene

            return ExampleScene(app, chapter, then)


def loading() -> Task[None]:
    """Import the rest of the game ahead of need, a module at a time and from the bottom up."""
    if getattr(sys, "frozen", False):  # it lets pkgutil see inside the executable; see the spec
        import_module("pyi_rth_pkgutil")
    for package in _PACKAGES:
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            yield
            import_module(module.name)
