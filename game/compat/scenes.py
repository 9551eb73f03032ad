"""The scenes by their old names, and those of their functions that have changed."""

from importlib import import_module

from game.coach.task import finish
from game.compat.members import with_old_arguments
from game.engine.records import RecordError
from game.modes.pasted import read_share
from game.ui.scene_base import Host, Scene
from game.ui.scenes import loading
from game.ui.scenes.menu.mode_tiles import mode_tiles
from game.ui.scenes.pasting import open_pasted

SCENES = {
    "menu": "menu.page.Menu",
    "play": "playing.Play",
    "tutorial": "help.tutorial.Tutorial",
    "review": "replays.review.ReviewScene",
    "solution": "replays.solution.SolutionScene",
    "choose_deal": "pages.choose_deal.ChooseDeal",
    "puzzles": "puzzles.page.Puzzles",
    "puzzle": "puzzles.puzzle.PuzzleScene",
    "example": "puzzles.example.ExampleScene",
    "daily": "pages.daily.DailyScene",
    "arcade": "arcade.page.ArcadeScene",
    "run": "arcade.run.RunScene",
    "achievements": "pages.achievements.Achievements",
    "stats": "statistics.page.Stats",
    "how_to_play": "help.page.HowToPlay",
    "settings": "pages.settings.SettingsScene",
}

way_tiles = with_old_arguments(mode_tiles, ways="modes")


def scene_class(name: str) -> type[Scene]:
    module, _, scene = SCENES[name].rpartition(".")
    package = "game.compat" if name == "run" else "game.ui.scenes"
    found: type[Scene] = getattr(import_module(f"{package}.{module}"), scene)
    return found


def load_all() -> None:
    finish(loading())


def open_shared(app: Host, text: str) -> bool:
    """Open the share in this text. Return False if it holds none that can be read."""
    try:
        found = read_share(text)
    except RecordError:
        return False
    if found:
        open_pasted(app, found)
    return found is not None
