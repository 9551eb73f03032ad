"""Works out what the winnable light shows: whether the game can still be won."""

from itertools import accumulate

from game.coach.search.solver import Verdict, solve
from game.coach.task import Task
from game.engine.history import Game
from game.engine.rules import Position, apply


class Light:
    """Remembers verdicts by position, so that a stale one cannot show.

    Most moves then need no new search, which also keeps the light from flickering.
    """

    def __init__(self) -> None:
        self._known: dict[Position, Verdict] = {}

    def verdict(self, position: Position) -> Verdict:
        return self._known.get(position, Verdict.UNKNOWN)

    def knows(self, game: Game) -> bool:
        """Say whether this position needs no search. One that follows a lost position is lost."""
        if game.can_undo and self.verdict(game.undo().position) is Verdict.LOST:
            self._known[game.position] = Verdict.LOST
        return game.position in self._known

    def find_out(self, game: Game) -> Task[Verdict]:
        """Search for the verdict. A win also settles the positions before it and along its line."""
        verdict, line = yield from solve(game.position)
        self._known[game.position] = verdict
        if line:  # then so is everything that led here, and everything on the way to the win
            ahead = accumulate(line, apply, initial=game.position)
            self._known |= dict.fromkeys((*game.positions[: game.cursor], *ahead), verdict)
        return verdict
