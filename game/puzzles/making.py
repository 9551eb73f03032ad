"""Makes puzzles from late choices in games that were played well but not perfectly."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.coach.search.row import spell
from game.coach.search.sketch import Habit, Sketch, ending, next_choice, sketch_of
from game.coach.task import Task
from game.coach.techniques import habits
from game.coach.techniques.ladder import LADDER
from game.coach.techniques.policies import fitting
from game.engine.deals import opening
from game.engine.history import Game, new_game
from game.engine.records import write_record
from game.engine.rules import PASSES, apply, finishing_moves, stock_move
from game.puzzles import study
from game.puzzles.puzzle import Puzzle
from game.puzzles.rating import HIGHEST, LOWEST, RATINGS

_DEALS = 999_999
_SLIPS = 0.06


class Prospect(NamedTuple):
    """A position that might make a puzzle, and how it was reached."""

    deal: int
    takes: tuple[int, ...]  # the places of the row that were taken on the way
    sketch: Sketch


# The hasty ones reach short rows with a pass in hand, and the careful ones stay winnable.
_PLAYERS: tuple[Habit, ...] = (habits.on_sight, habits.keep_kings_out, habits.patience, habits.dig)


def is_lost_on_sight(sketch: Sketch) -> bool:
    return bool(ending(sketch, habits.on_sight).row)


def prospects(random: Random, rows: range) -> list[Prospect]:
    """Play one random game, and list the choices after pass 1 that drawing could lead to.

    Only those whose row has a length in `rows` are listed.
    """
    deal, habit = random.randint(1, _DEALS), random.choice(_PLAYERS)
    sketch = sketch_of(opening(deal))
    found: list[Prospect] = []
    takes: tuple[int, ...] = ()
    while len(sketch.row) > rows.start and (choice := next_choice(sketch)):
        free = choice.top == choice.needed or not choice.can_turn
        if free or habit(choice) != (random.random() < _SLIPS):
            sketch = choice.taken()
            takes += (sketch.drawn,)
            if len(sketch.row) in rows:
                found += [Prospect(deal, takes, ahead) for ahead in _choices_ahead(sketch)]
        else:
            sketch = choice.turned()
    return found


def _choices_ahead(sketch: Sketch) -> Iterator[Sketch]:
    while (choice := next_choice(sketch)) and choice.can_turn and not study.has_buried_gap(choice):
        if choice.pass_number > 1:
            yield choice
        sketch = choice.turned()


def game_of(prospect: Prospect) -> Game:
    """Return a game whose real moves lead to the prospect."""
    game = new_game(prospect.deal)
    game = game.play(spell(game.position, prospect.takes))
    goal = prospect.sketch.pass_number, prospect.sketch.drawn
    while (game.position.pass_number, len(game.position.waste)) != goal:
        game = game.play(stock_move(game.position))
    return game


_ROWS = range(7, 17)
_LONGEST_IN_PASS_2 = 11  # with a pass in hand, a longer row has too many lines to weigh
_TRIES_A_GAME, _TRIES_A_STEP = 30, 8
_NEAR, _STEPS_A_POINT = 25, 16
_STUDY, _LONG_STUDY = 30, 100  # steps
_SELDOM_LIVELY = ("kings", "patience", "dig")  # a lively one would take seconds to find


def make(rating: int, random: Random, technique: str | None = None) -> Task[Puzzle]:
    """Make a new puzzle near this rating or, with a technique, the nearest that needs it.

    The longer the search takes, the further off it may be.
    """
    ratings = RATINGS[technique] if technique else range(LOWEST, HIGHEST + 1)
    rating = max(ratings[0], min(rating, ratings[-1]))
    best: tuple[int, Prospect, study.Study] | None = None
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
) -> Iterator[tuple[Prospect, study.Study] | None]:
    """Yield puzzles that may have this rating, for ever. None marks a step with no find."""
    levels = {row: near for row in _ROWS if (near := study.levels_near(rating, row))}
    if technique:
        only = [each.id for each in LADDER].index(technique)
        levels = dict.fromkeys(_ROWS, range(only, only + 1))  # fewer rows would find too few
    rows = range(min(levels), max(levels) + 1)
    measure = study.early_study if technique in _SELDOM_LIVELY else study.lively_study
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
            level = yield from study.level_of(sketch, levels.get(len(sketch.row), range(0)))
            if level is not None:
                studied = yield from measure(sketch, level, effort)
                yield (prospect, studied) if studied else None


def puzzle_of(game: Game, studied: study.Study) -> Puzzle:
    """Make a puzzle of a game's position, spelling the study's win as real moves."""
    line, position = "", game.position
    for step in studied.steps:
        line += fitting(position)[0] if step.takes else stock_move(position)
        position = apply(position, line[-1])
    return rated_puzzle(game, studied.level, studied.rating, line + finishing_moves(position))


def rated_puzzle(game: Game, level: int, rating: int, line: str) -> Puzzle:
    """Make a puzzle of a game's position, which needs the technique of that level."""
    record = write_record(game)
    return Puzzle(
        record, record, LADDER[level].id if level < study.PLANNING else None, rating, line
    )
