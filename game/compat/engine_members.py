"""The members that the engine's classes have lost."""

from game.compat.members import alias
from game.engine.move_events import Played

alias(Played, run="chain")
