"""Simulated people at one table of Double or Quits. They slip, take time, and see what is shown."""

from random import Random
from typing import NamedTuple

from game.coach.search.sketch import ending, sketch_of
from game.coach.techniques import habits
from game.coach.techniques.ladder import BE_PATIENT, DIG, ON_SIGHT, TRY_BOTH, Technique
from game.coach.techniques.policies import fitting, is_choice, other_move
from game.engine.rules import PASSES, WASTE, Position, stock_move
from game.modes.arcade.playing import REFUSAL_COST
from game.modes.arcade.table import Table, after, allowed_moves
from game.modes.arcade.tools import used, uses
from game.modes.arcade.twists import TWISTS

FIRST_LOOK, FORCED_DRAW, PLAIN_PLAY, TOOL_THOUGHT = 4.0, 0.4, 1.0, 6.0  # seconds
FORESIGHT = 4  # cards left in the last pass's stock when a person starts to think of tools


class Person(NamedTuple):
    name: str
    technique: Technique
    thought: float  # mean seconds over whether to spend a reserve
    slips: float  # the share of those choices that go the other way
    fumbles: float  # the share of plays that start with a refused card
    slowness: float = 1  # stretches every time


NEWCOMER = Person("Newcomer", ON_SIGHT, 1.5, 0.15, 0.1, slowness=1.8)
HASTY = Person("On sight", ON_SIGHT, 1.0, 0.02, 0.02)
PATIENT = Person("Be patient", BE_PATIENT, 1.5, 0.04, 0.02)
DIGGER = Person("Dig", DIG, 2.0, 0.04, 0.02)
PLANNER = Person("Try both", TRY_BOTH, 3.0, 0.02, 0.01)


class Played(NamedTuple):
    moves: str
    seconds: float
    cleared: bool


def play_table(person: Person, table: Table, tools: str, random: Random) -> Played:
    """Play until a clear, a dead end that no tool opens, or the end of the clock."""
    twist = TWISTS[table.twist]
    technique = person.technique
    if twist.shown and technique in (DIG, TRY_BOTH):
        technique = BE_PATIENT  # the others read the stock
    looks_ahead = technique in (DIG, TRY_BOTH)
    slowness = person.slowness * random.lognormvariate(0, 0.2)
    position, moves, seconds = table.opening, "", FIRST_LOOK * slowness
    while (position.waste or position.stock) and seconds < table.clock:
        allowed = allowed_moves(table, position)
        if use := _use(position, tools, not allowed, looks_ahead):
            move, taken, tools = use, TOOL_THOUGHT, tools.replace(use[0], "", 1)
        elif not allowed:
            break
        elif allowed == stock_move(position):
            move, taken = allowed, FORCED_DRAW
        else:
            move, taken = fitting(position)[0], PLAIN_PLAY
            if is_choice(position) and (move != WASTE or technique is TRY_BOTH):
                move, taken = technique.policy(position) or move, person.thought
                if random.random() < person.slips:
                    move = other_move(position, move)
            if random.random() < person.fumbles:
                seconds += REFUSAL_COST
        seconds += taken * slowness
        position, moves = after(table, position, move), moves + move
    cleared = not (position.waste or position.stock) and seconds < table.clock
    return Played(moves, min(seconds, table.clock), cleared)


def _use(position: Position, tools: str, stuck: bool, looks_ahead: bool) -> str | None:
    """Use a tool at a dead end, or just before one if the way out can be seen from there."""
    near_the_end = position.pass_number == PASSES and len(position.stock) <= FORESIGHT
    if not tools or not (stuck or (looks_ahead and near_the_end and _left(position))):
        return None
    left, use = min(
        ((_left(used(position, use)), use) for use in uses(position, tools)), default=(1, None)
    )
    return use if stuck or not left else None


def _left(position: Position) -> int:
    return len(ending(sketch_of(position), habits.dig).row)
