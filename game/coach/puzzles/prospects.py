"""Finds positions that might make puzzles: late choices in games played well but not perfectly."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.coach.puzzles.odds import has_buried_gap
from game.coach.search.row import spell
from game.coach.search.sketch import Habit, Sketch, ending, next_choice, sketch_of
from game.coach.techniques import habits
from game.engine.deals import opening
from game.engine.history import Game, new_game
from game.engine.rules import stock_move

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
    while (choice := next_choice(sketch)) and choice.can_turn and not has_buried_gap(choice):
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
