"""The routes: values that name a scene and hold what it needs. `scenes.scene_for` opens them."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.arcade.facts import Run
from game.engine.history import Game
from game.puzzles.facts import PuzzleTry

if TYPE_CHECKING:
    from game.arcade.mode import Outcome


class Page(StrEnum):
    """The scenes that need nothing to open. A value is also the id of a button that leads there."""

    MENU = "menu"
    PLAY = "play"
    TUTORIAL = "tutorial"
    CHOOSE_DEAL = "choose_deal"
    PUZZLES = "puzzles"
    DAILY = "daily"
    ARCADE = "arcade"
    ACHIEVEMENTS = "achievements"
    STATS = "stats"
    HELP = "how_to_play"
    SETTINGS = "settings"


class ReviewOf(NamedTuple):
    game: Game


class RunSolution(NamedTuple):
    run: Run  # at the table that was lost


class SolutionOf(NamedTuple):
    game: Game
    line: str | None = None  # with none, one is searched for
    watched: bool = False  # the line is a friend's


class Solve(NamedTuple):
    """A try at a puzzle, begun or resumed."""

    saved: PuzzleTry


class WorkedExample(NamedTuple):
    chapter: str
    then: str  # the id of the puzzle that it leads to


class RunTable(NamedTuple):
    run: Run
    paused: bool = False


class RunChoice(NamedTuple):
    """The screen between two tables of a run."""

    run: Run
    outcome: "Outcome | None" = None  # of the table just played


class Help(NamedTuple):
    chapter: str


Route = (
    Page | RunTable | RunChoice | RunSolution | Help | ReviewOf | SolutionOf | Solve | WorkedExample
)
