"""The scenes by name. One asks the app for the next, and imports no other."""

from collections.abc import Callable, Mapping

from game.ui.scene import Scene
from game.ui.scenes.choose_deal import ChooseDeal
from game.ui.scenes.how_to_play import HowToPlay
from game.ui.scenes.menu import Menu
from game.ui.scenes.play import Play
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.solution import SolutionScene
from game.ui.scenes.stats import Stats
from game.ui.scenes.tutorial import Tutorial

SCENES: Mapping[str, Callable[..., Scene]] = {
    "menu": Menu,
    "play": Play,
    "tutorial": Tutorial,
    "review": ReviewScene,
    "solution": SolutionScene,
    "choose deal": ChooseDeal,
    "stats": Stats,
    "how to play": HowToPlay,
    "settings": SettingsScene,
}
