"""Names that replays had in 1.0, and that now belong to their timeline."""

from collections.abc import Callable, Sequence

from game.compat.members import gives
from game.engine.history import Game
from game.modes.replay import Replay
from game.ui.input.controls import Action
from game.ui.scene_base import Host
from game.ui.scenes.replays.review import ReviewScene
from game.ui.scenes.replays.solution import SolutionScene
from game.ui.scenes.replays.timeline import ROOM, Timeline
from game.ui.scenes.replays.timeline import TIMELINE as TIMELINE
from game.ui.scenes.table_scene import TableScene
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice


@gives(ReviewScene, SolutionScene)
class TimelineNames:
    timeline: Timeline
    back: Callable[[], None]

    def seek(self, cursor: int) -> None:
        self.timeline.seek(cursor)

    def nudge(self, by: int) -> None:
        self.timeline.nudge(by)

    def earlier(self) -> None:
        self.nudge(-1)

    def later(self) -> None:
        self.nudge(1)

    def play_on(self) -> None:
        self.timeline.play_on()

    def around_tools(self, *middle: Choice) -> Sequence[Choice]:
        return self.timeline.tools(self.back, *middle)


class ReplayScene(TableScene, TimelineNames):
    """No scene of the game's own builds on this."""

    name = ""

    def __init__(self, app: Host, game: Game) -> None:
        replay = Replay(game, self.name)
        super().__init__(app, game, replay, ROOM)
        self.timeline = Timeline(self.table, replay, self.explain, lambda: None)
        self.focus = TIMELINE

    def explain(self) -> None:
        raise NotImplementedError

    def build(self) -> Box:
        return self.timeline.under(super().build())

    def act(self, action: Action) -> None:
        if not self.timeline.act(action):
            super().act(action)

    def wheel(self, notches: float) -> None:
        self.timeline.wheel(notches)
