"""The arcade's stage, as it was made for a level."""

from game.compat.arcade.rules import multiplier
from game.engine.rules import Position
from game.ui.scene_base import Host
from game.ui.scenes.arcade.stage import POINTS_TIME as POINTS_TIME
from game.ui.scenes.arcade.stage import RunStage
from game.ui.table.motion import Motion


class ArcadeStage(RunStage):
    def __init__(self, app: Host, position: Position, level: int) -> None:
        super().__init__(app, position, 100 * multiplier(level))
        self.motion = Motion(self.bounce)
