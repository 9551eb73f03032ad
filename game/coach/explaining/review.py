"""Looks back over a game to find where it was lost and why, and how it could have been won."""

from collections.abc import Generator
from typing import NamedTuple

from game.coach.explaining import lesson_words as words
from game.coach.explaining.costly import Costly, costly_moves
from game.coach.explaining.lesson import Lesson, searched_lesson, taught_lesson
from game.coach.explaining.losses import Explanation, why_lost
from game.coach.grades import UNWINNABLE
from game.coach.search.row import spell
from game.coach.search.shortest import short_beam, turns_in
from game.coach.search.solver import Solution, Verdict, solve
from game.coach.task import Task, metered, quietly, reporting, within
from game.coach.techniques.plans import line_by_planning
from game.coach.techniques.policies import choices_and_end
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.rules import is_stuck

_WIDTHS = (64, 3072)  # the narrow search gives the wide one a length to beat
_LESSON_SHARE, _SEARCH_SHARE = 0.1, 0.8  # the progress at the end of each; explaining has the rest
_TEACHING_EFFORT = 500


REWIND_EFFORT = 1_700


class Rewind(NamedTuple):
    cursor: int | None  # the last that is proven winnable
    line: str | None  # a win from there
    lost: int | None  # the first cursor that is proven lost
    proven: bool  # no position is left undecided
    progress: float  # from 0 to 1


class Findings(NamedTuple):
    """A review with its explanations, or as much of it as is known so far."""

    verdicts: tuple[Verdict, ...]  # for the opening, then after each move on the table
    losing_move: int | None  # the index of the move from proven winnable to proven lost
    better: str | None  # a winning line from just before that move
    proven: bool  # no verdict is unknown
    progress: float  # from 0, and 1 only at the end
    why: str  # why that move lost, or else what is known of the game
    explanation: Explanation | None = None
    costly: tuple[Costly, ...] = ()
    lesson: Lesson | None = None  # of a game that is not proven winnable

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that `why` is about."""
        return self.explanation.cards if self.explanation else ()


class Win(NamedTuple):
    cursor: int
    line: str  # from there


class Shortest(NamedTuple):
    line: str
    proven: bool  # no shorter win exists


def examine(game: Game) -> Generator[Findings, None, Findings]:
    """Review and explain a game. Yield the findings after each step, and return them complete."""
    unknown = (Verdict.UNKNOWN,) * (game.cursor + 1)
    found = Findings(unknown, None, None, False, 0.0, words.so_far(None))
    lesson = yield from reporting(found, taught_lesson(game))
    early = lesson if is_stuck(game.position) else None  # any other may yet be winnable
    search = rewind(game)
    try:
        while True:
            point = next(search)
            progress = _LESSON_SHARE + point.progress * (_SEARCH_SHARE - _LESSON_SHARE)
            why = words.so_far(point.cursor)
            yield Findings(*verdicts_of(game, point), False, progress, why, lesson=early)
    except StopIteration as end:
        point = end.value
    why = words.so_far(point.cursor)
    found = Findings(*verdicts_of(game, point), point.proven, _SEARCH_SHARE, why, lesson=early)
    lesson = yield from reporting(found, settled_lesson(game, lesson, point))
    found = found._replace(lesson=lesson)
    explanation = None
    if (index := found.losing_move) is not None:
        explaining = why_lost(game.positions[index], game.line[index])
        explanation = yield from reporting(found, explaining)
    costly: tuple[Costly, ...] = ()
    if not game.position.won and point.cursor is not None:
        costly = yield from reporting(found, costly_moves(game, point.cursor))
    why = explanation.why if explanation else _summary(game, point)
    return found._replace(progress=1.0, why=why, explanation=explanation, costly=costly)


def settled_lesson(game: Game, taught: Lesson | None, point: Rewind) -> Task[Lesson | None]:
    """Return a game's lesson, given its taught one and the search for its last winnable point."""
    if point.cursor == game.cursor:
        return None
    _, index, better = verdicts_of(game, point)
    if taught or index is None or better is None:
        return taught
    return (yield from searched_lesson(game, index, better))


def verdicts_of(game: Game, point: Rewind) -> tuple[tuple[Verdict, ...], int | None, str | None]:
    """Work out the first three findings, from the last point that is proven winnable."""
    count = game.cursor + 1
    winnable = 0 if point.cursor is None else point.cursor + 1
    lost = count if point.lost is None else point.lost
    verdicts = (
        (Verdict.WINNABLE,) * winnable
        + (Verdict.UNKNOWN,) * (lost - winnable)
        + (Verdict.LOST,) * (count - lost)
    )
    turned = 0 < winnable == lost < count
    return (verdicts, point.cursor, point.line) if turned else (verdicts, None, None)


def _summary(game: Game, point: Rewind) -> str:
    if not point.proven:
        return words.unproven(point.cursor, point.lost)
    if point.cursor is None:
        return words.NEVER_WINNABLE
    if point.lost is not None:
        return words.ALL_LINES_LOSE
    return words.WON if game.position.won else words.STILL_WINNABLE


def solution(game: Game) -> Task[Win | None]:
    """Return a win from the last point proven winnable, by the techniques wherever they keep it."""
    point = yield from quietly(rewind(game))
    if point.cursor is None:
        return None
    start = game.positions[point.cursor]
    return Win(point.cursor, (yield from line_by_planning(start, _TEACHING_EFFORT, point.line)))


def shortest_win(game: Game) -> Task[Shortest]:
    """Search a won game's deal for its shortest win. The answer is at worst the player's own."""
    if not game.position.won:
        raise ValueError("Only a won game has a win to shorten.")
    start, best = game.positions[0], game.moves
    for width in _WIDTHS:
        takes, complete = yield from short_beam(start, width, turns_in(best))
        yield
        if takes is not None:
            best = spell(start, takes)
        if complete:
            return Shortest(best, True)
    return Shortest(best, False)


# A quick look everywhere comes first, so that one hard position cannot hold up the first answer.
_LOOKS = (20, 100, 300, 500, REWIND_EFFORT)


def rewind(game: Game) -> Generator[Rewind, None, Rewind]:
    """Find the last winnable point. Yield what is known after each step, and return the answer."""
    if game.deal in UNWINNABLE:  # some of these take far more than the effort to prove
        return Rewind(None, None, 0, True, 1.0)
    # A forced move changes no verdict, so only the choices and the end need one.
    points = choices_and_end(game)
    low, high = -1, len(points)  # the last point proven winnable, and the first proven lost
    found, spent = Rewind(None, None, None, False, 0.0), 0
    searches: dict[int, Task[Solution]] = {}  # each look goes on from where the last one stopped
    for look in _LOOKS:
        undecided: list[int] = []
        while (
            spent < REWIND_EFFORT
            and (point := _bisect(low, high, undecided, len(points))) is not None
        ):
            search = searches.setdefault(point, solve(game.positions[points[point]], REWIND_EFFORT))
            looking = metered(within(min(look, REWIND_EFFORT - spent), search))
            try:
                while True:
                    next(looking)
                    spent += 1
                    yield found._replace(progress=min(spent / REWIND_EFFORT, 1.0))
            except StopIteration as end:
                solution: Solution | None = end.value[0]
            if solution is None or solution.verdict is Verdict.UNKNOWN:
                undecided.append(point)
            elif solution.verdict is Verdict.WINNABLE:
                low, found = point, found._replace(cursor=points[point], line=solution.line)
            else:
                high, found = point, found._replace(lost=points[point - 1] + 1 if point else 0)
    return found._replace(proven=high - low == 1, progress=1.0)


def _bisect(low: int, high: int, undecided: list[int], count: int) -> int | None:
    """Choose the next point to solve, on either side of the undecided ones, which are slow."""
    if low + 1 < high == count and count - 1 not in undecided:
        return count - 1  # the end often settles the whole game at once
    inside = sorted(point for point in undecided if low < point < high)
    spans = [(low, inside[0]), (inside[-1], high)] if inside else [(low, high)]
    return next(((start + end) // 2 for start, end in spans if end - start > 1), None)
