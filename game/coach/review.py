"""Looking back over a game: where it could still be won, and how quickly."""

from typing import NamedTuple

from game.coach.row import spell
from game.coach.shortest import short_beam
from game.coach.solver import Verdict, solve
from game.coach.task import Task
from game.engine.history import Game
from game.engine.rules import DRAW, REDEAL

_WIDTHS = (64, 3072)  # the narrow search gives the wide one a length to beat


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]  # for the opening, then after each move on the table
    losing_move: int | None  # the index of the move from proven winnable to proven lost
    better: str | None  # a winning line from just before that move


class Shortest(NamedTuple):
    line: str
    proven: bool  # no shorter win exists


def review(game: Game) -> Task[Review]:
    """Whatever comes before a winnable position is winnable, and after a lost one, lost."""
    count = game.cursor + 1
    winnable, lost = -1, count  # the last cursor proven winnable, and the first proven lost
    better = None
    undecided: list[int] = []
    cursor: int | None = game.cursor  # often settles the whole game at once
    while cursor is not None:
        verdict, line = yield from solve(game.positions[cursor])
        if verdict is Verdict.WINNABLE:
            winnable, better = cursor, line
        elif verdict is Verdict.LOST:
            lost = cursor
        else:
            undecided.append(cursor)
        cursor = _next_cursor(winnable, lost, undecided)
    verdicts = (
        (Verdict.WINNABLE,) * (winnable + 1)
        + (Verdict.UNKNOWN,) * (lost - winnable - 1)
        + (Verdict.LOST,) * (count - lost)
    )
    if winnable >= 0 and winnable + 1 == lost < count:
        return Review(verdicts, winnable, better)
    return Review(verdicts, None, None)


def _next_cursor(winnable: int, lost: int, undecided: list[int]) -> int | None:
    """Bisect on either side of the undecided positions; between them, search would be slow."""
    inside = sorted(cursor for cursor in undecided if winnable < cursor < lost)
    gaps = [(inside[-1], lost), (winnable, inside[0])] if inside else [(winnable, lost)]
    return next(((low + high) // 2 for low, high in gaps if high - low > 1), None)


def last_winnable(game: Game) -> Task[int | None]:
    """The greatest cursor, up to the game's own, that is proven winnable."""
    count = (yield from review(game)).verdicts.count(Verdict.WINNABLE)
    return count - 1 if count else None


def shortest_win(game: Game) -> Task[Shortest]:
    """For a won game, the shortest win found from its opening: at worst the player's own."""
    if not game.position.won:
        raise ValueError("Only a won game has a win to shorten.")
    start, best = game.positions[0], game.moves
    for width in _WIDTHS:
        turns = best.count(DRAW) + best.count(REDEAL)
        takes, complete = yield from short_beam(start, width, turns)
        yield
        if takes is not None:
            best = spell(start, takes)
        if complete:
            return Shortest(best, True)
    return Shortest(best, False)
