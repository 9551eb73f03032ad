"""Names that replays had in 1.0, and that now belong to their timeline."""

from collections.abc import Callable, Sequence

from game.compat.members import gives
from game.ui.scenes.replays.timeline import ROOM as ROOM
from game.ui.scenes.replays.timeline import TIMELINE as TIMELINE
from game.ui.scenes.replays.timeline import ReplayScene as ReplayScene
from game.ui.scenes.replays.timeline import Timeline
from game.ui.widgets.buttons import Choice


@gives(ReplayScene)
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
