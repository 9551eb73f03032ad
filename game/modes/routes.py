"""Lists the ways into each screen. One feature opens another's screens only by a route.

A route names its code in a string, so a launch imports only its first screen.
"""

from typing import NamedTuple


class Route(NamedTuple):
    """A scene to open, or a function that leads to one. Either takes the app, and then `values`."""

    code: str  # "module:name", within the package
    key: str = ""  # the id of a button that leads there
    values: tuple[object, ...] = ()

    def __call__(self, *values: object) -> "Route":
        return self._replace(values=values)


MENU = Route("screens.menu:Menu", "menu")
HELP = Route("screens.how_to_play:HowToPlay", "how_to_play")  # at a chapter, if one is given
STATS = Route("screens.stats:Stats", "stats")
SETTINGS = Route("screens.settings:SettingsScene", "settings")
DAILY = Route("screens.daily:DailyScene", "daily")
ACHIEVEMENTS = Route("screens.achievements:Achievements", "achievements")
CHOOSE_DEAL = Route("screens.choose_deal:ChooseDeal", "choose_deal")
PASTED = Route("screens.pasting:open_record")
QUIT_UNSAVED = Route("ui.scenes.dialog:ask_to_quit")
SOLUTION = Route("ui.scenes.solution:SolutionScene")

PLAY = Route("classic.screens.play:Play", "play")
TUTORIAL = Route("classic.screens.tutorial:Tutorial", "tutorial")
REVIEW = Route("classic.screens.review:ReviewScene")
GAME = Route("classic.screens.opening:open_game")
DEAL = Route("classic.screens.opening:deal")
NEW_DEAL = Route("classic.screens.opening:new_deal")
NEW_GAME = Route("classic.screens.opening:choose_difficulty")
CONTINUE = Route("classic.screens.opening:carry_on")
SHARED_GAME = Route("classic.screens.opening:open_share")
DAILY_DEAL = Route("classic.screens.opening:open_daily")
PRACTICE = Route("classic.screens.opening:practise")
SHUFFLING = Route("classic.screens.opening:get_deals_ready")

PUZZLES = Route("puzzles.screens.puzzles:Puzzles", "puzzles")
SOLVE = Route("puzzles.screens.puzzle:PuzzleScene")
WORKED_EXAMPLE = Route("puzzles.screens.example:ExampleScene")
PUZZLE = Route("puzzles.screens.opening:open_by_id")
SHARED_PUZZLE = Route("puzzles.screens.opening:open_share")
TAUGHT_PUZZLE = Route("puzzles.screens.opening:teach")
ENDLESS = Route("puzzles.screens.opening:open_endless")
DRILL = Route("puzzles.screens.opening:practise")
WAITING_PUZZLE = Route("puzzles.screens.opening:open_own")
AFTER_A_LESSON = Route("puzzles.screens.opening:tick_off")
AFTER_A_LOSS = Route("puzzles.screens.opening:look_for_puzzle")

ARCADE = Route("arcade.screens.title:Title", "arcade")
RUN = Route("arcade.screens.opening:open_by_seed")
SHARED_RUN = Route("arcade.screens.opening:open_share")
RUN_TABLE = Route("arcade.screens.table:RunTable")
RUN_PICK = Route("arcade.screens.pick:Pick")
RUN_QUESTION = Route("arcade.screens.question:Question")
RUN_SOLUTION = Route("arcade.screens.solution:HowToWinIt")
RUN_END = Route("arcade.screens.end:End")
