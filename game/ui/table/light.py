"""The winnable light's memory. It is keyed by position, so a stale answer cannot show."""

from itertools import accumulate

from game.coach.search.solver import Verdict, solve
from game.coach.task import Task
from game.engine.history import Game
from game.engine.rules import Position, apply


class Light:
    """Most moves need no new search, which also keeps the light from flickering."""

    def __init__(self) -> None:
        self._known: dict[Position, Verdict] = {}

    def verdict(self, position: Position) -> Verdict:
        return self._known.get(position, Verdict.UNKNOWN)

    def knows(self, game: Game) -> bool:
        if game.can_undo and self.verdict(game.undo().position) is Verdict.LOST:
            self._known[game.position] = Verdict.LOST
        return game.position in self._known

    def find_out(self, game: Game) -> Task[Verdict]:
        verdict, line = yield from solve(game.position)
        self._known[game.position] = verdict
        if line:  # then so is everything that led here, and everything on the way to the win
            ahead = accumulate(line, apply, initial=game.position)
            self._known |= dict.fromkeys((*game.positions[: game.cursor], *ahead), verdict)
        return verdict
