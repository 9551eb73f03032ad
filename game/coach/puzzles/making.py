"""Makes new puzzles from random games, and finds a puzzle in a game that was lost."""

from collections.abc import Iterator
from random import Random

from game.coach.explaining.lesson import last_taught_win
from game.coach.puzzles.prospects import Prospect, game_of, is_lost_on_sight, prospects
from game.coach.puzzles.puzzle import Puzzle
from game.coach.puzzles.rating import HIGHEST, LOWEST
from game.coach.puzzles.study import (
    LEVELS,
    PLANNING,
    Study,
    early_study,
    estimate,
    level_of,
    levels_near,
    lively_study,
    study,
)
from game.coach.search.sketch import sketch_of
from game.coach.search.solver import Verdict, solve
from game.coach.task import Task
from game.coach.techniques.ladder import LADDER
from game.coach.techniques.plans import line_of, plan
from game.coach.techniques.policies import fitting
from game.engine.history import Game
from game.engine.records import write_record
from game.engine.rules import PASSES, apply, finishing_moves, stock_move

_ROWS = range(7, 17)
_LONGEST_IN_PASS_2 = 11  # with a pass in hand, a longer row has too many lines to weigh
_TRIES_A_GAME, _TRIES_A_STEP = 30, 8
_NEAR, _STEPS_A_POINT = 25, 16
_STUDY, _LONG_STUDY, _OWN_STUDY = 30, 100, 300  # steps
_USUAL_HALVINGS = 0.5  # for each card, where there are too many lines to weigh

_SELDOM_LIVELY = ("kings", "patience", "dig")  # a lively one would take seconds to find

# The ratings at which puzzles that need each technique are found quickly.
RATINGS = {
    "kings": range(800, 951),
    "patience": range(950, 1301),
    "gap": range(1000, 1451),
    "dig": range(1200, 1601),
    "both": range(1300, 1801),
}


def make(rating: int, random: Random, technique: str | None = None) -> Task[Puzzle]:
    """Make a new puzzle near this rating or, with a technique, the nearest that needs it.

    The longer the search takes, the further off it may be.
    """
    ratings = RATINGS[technique] if technique else range(LOWEST, HIGHEST + 1)
    rating = max(ratings[0], min(rating, ratings[-1]))
    best: tuple[int, Prospect, Study] | None = None
    search, steps = _finds(rating, random, technique), 0
    while best is None or best[0] > _NEAR + steps // _STEPS_A_POINT:
        if found := next(search):
            miss = abs(found[1].rating - rating)
            if best is None or miss < best[0]:
                best = miss, *found
        steps += 1
        yield
    return puzzle_of(game_of(best[1]), best[2])


def _finds(
    rating: int, random: Random, technique: str | None
) -> Iterator[tuple[Prospect, Study] | None]:
    """Yield puzzles that may have this rating, for ever. None marks a step with no find."""
    levels = {row: near for row in _ROWS if (near := levels_near(rating, row))}
    if technique:
        only = [each.id for each in LADDER].index(technique)
        levels = dict.fromkeys(_ROWS, range(only, only + 1))  # fewer rows would find too few
    rows = range(min(levels), max(levels) + 1)
    measure = early_study if technique in _SELDOM_LIVELY else lively_study
    # A short row hardly ever needs patience, so those puzzles get long ones and more effort.
    in_pass_2, effort = (
        (rows[-1], _LONG_STUDY) if technique == "patience" else (_LONGEST_IN_PASS_2, _STUDY)
    )
    while True:
        found = prospects(random, rows)
        random.shuffle(found)
        yield None
        for index, prospect in enumerate(found[:_TRIES_A_GAME], 1):
            sketch = prospect.sketch
            if index % _TRIES_A_STEP == 0:
                yield None
            longest = in_pass_2 if sketch.pass_number < PASSES else rows[-1]
            if len(sketch.row) > longest or not is_lost_on_sight(sketch):
                continue
            level = yield from level_of(sketch, levels.get(len(sketch.row), range(0)))
            if level is not None:
                studied = yield from measure(sketch, level, effort)
                yield (prospect, studied) if studied else None


def puzzle_of(game: Game, studied: Study) -> Puzzle:
    """Make a puzzle of a game's position, spelling the study's win as real moves."""
    line, position = "", game.position
    for step in studied.steps:
        line += fitting(position)[0] if step.takes else stock_move(position)
        position = apply(position, line[-1])
    return _puzzle(game, studied.level, studied.rating, line + finishing_moves(position))


def _puzzle(game: Game, level: int, rating: int, line: str) -> Puzzle:
    record = write_record(game)
    return Puzzle(record, record, LADDER[level].id if level < PLANNING else None, rating, line)


def turning_point(game: Game) -> Task[Puzzle | None]:
    """Make a puzzle of a lost game's last choice, with every card seen, from which Dig wins.

    Failing that, it is the last from which Try both wins. Return None if there is neither, or if
    the game can still be won.
    """
    found = yield from last_taught_win(game, seen=True)
    if found is None or (yield from solve(game.position)).verdict is Verdict.WINNABLE:
        return None
    game = game.at(found[0])
    sketch = sketch_of(game.position)
    level, row = (yield from level_of(sketch, LEVELS)), len(sketch.row)
    assert level is not None
    if studied := (yield from study(sketch, level, _OWN_STUDY)):
        return puzzle_of(game, studied)
    line = yield from line_of(game.position, (yield from plan(game.position)))
    return _puzzle(game, level, estimate(level, row, row * _USUAL_HALVINGS), line)
