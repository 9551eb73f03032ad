"""Looking back over a game: where it could still be won, and how quickly."""

from typing import NamedTuple

from game.coach.solver import Verdict, solve
from game.coach.task import Task
from game.engine.history import Game


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]  # for the opening, then after each move on the table
    losing_move: int | None  # the index of the move from proven winnable to proven lost
    better: str | None  # a winning line from just before that move


class Shortest(NamedTuple):
    line: str
    proven: bool  # no shorter win exists


def review(game: Game) -> Task[Review]:
    verdicts = [Verdict.UNKNOWN] * (game.cursor + 1)
    low, high, better = -1, game.cursor + 1, None
    while high - low > 1:
        middle = (low + high) // 2
        verdict, line = yield from solve(game.positions[middle])
        if verdict is Verdict.WINNABLE:
            low, better = middle, line
            verdicts[: middle + 1] = [verdict] * (middle + 1)
        else:
            high = middle
            if verdict is Verdict.LOST:
                verdicts[middle:] = [verdict] * (len(verdicts) - middle)
    if low >= 0 and high <= game.cursor and verdicts[high] is Verdict.LOST:
        return Review(tuple(verdicts), low, better)
    return Review(tuple(verdicts), None, None)


def last_winnable(game: Game) -> Task[int | None]:
    count = (yield from review(game)).verdicts.count(Verdict.WINNABLE)
    return count - 1 if count else None


def shortest_win(game: Game) -> Task[Shortest]:
    _, line = yield from solve(game.positions[0])
    return Shortest(min(game.moves, line or game.moves, key=len), False)
