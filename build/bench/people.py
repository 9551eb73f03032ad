"""Simulated people at one table of Double or Quits. They slip, take time, and see what is shown."""

from random import Random
from typing import NamedTuple

from game.arcade.run import REFUSAL_COST
from game.arcade.table import Table, after, allowed_moves, allowed_uses
from game.arcade.tools import BURN, SWAP, TOOLS, used
from game.arcade.twists import TWISTS
from game.coach.search.sketch import ending, sketch_of
from game.coach.techniques import habits
from game.coach.techniques.ladder import BE_PATIENT, DIG, ON_SIGHT, TRY_BOTH, Technique
from game.coach.techniques.policies import fitting, is_choice, other_move
from game.engine.cards import CYCLE, KING
from game.engine.rules import PASSES, WASTE, Position, stock_move

FIRST_LOOK, FORCED_DRAW, PLAIN_PLAY, TOOL_THOUGHT = 4.0, 0.4, 1.0, 6.0  # seconds
LOOK_AHEAD = 5.0  # seconds to play one idea out in the head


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
    stretches: tuple[tuple[float, str], ...]  # seconds and moves. Each use of a tool ends one
    cleared: bool


def play_table(person: Person, table: Table, tools: str, random: Random) -> Played:
    """Play until a clear, a dead end that no tool opens, or the end of the clock."""
    technique = person.technique
    looks_ahead = technique in (DIG, TRY_BOTH)
    if TWISTS[table.twist].shown and looks_ahead:
        technique, looks_ahead = BE_PATIENT, False  # the others read the stock
    slowness = person.slowness * random.lognormvariate(0, 0.2)
    position, clock = table.opening, float(table.clock)
    stretches, moves, seconds = [], "", FIRST_LOOK * slowness
    while (position.waste or position.stock) and seconds < clock:
        allowed = allowed_moves(table, position)
        ideas = _ideas(table, position, tools) if looks_ahead and allowed else []
        seconds += len(ideas) * LOOK_AHEAD * slowness
        if use := _way_out(position, ideas) if allowed else _last_hope(table, position, tools):
            seconds += TOOL_THOUGHT * slowness
            if seconds >= clock:
                break
            stretches.append((seconds, moves + use))
            clock = min(clock - seconds, TOOLS[use[0]].leaves or clock)
            position, tools = after(table, position, use), tools.replace(use[0], "", 1)
            moves, seconds = "", 0
            continue
        if not allowed:
            break
        move, taken = allowed, FORCED_DRAW
        if allowed != stock_move(position):
            move, taken = fitting(position)[0], PLAIN_PLAY
            if is_choice(position) and (move != WASTE or technique is TRY_BOTH):
                move, taken = technique.policy(position) or move, person.thought
                if random.random() < person.slips:
                    move = other_move(position, move)
            if random.random() < person.fumbles:
                seconds += REFUSAL_COST
        seconds += taken * slowness
        position, moves = after(table, position, move), moves + move
    cleared = not (position.waste or position.stock) and seconds < clock
    return Played((*stretches, (min(seconds, clock + 1), moves)), cleared)


def _ideas(table: Table, position: Position, tools: str) -> list[str]:
    """Name the uses that come to mind as the last pass is about to bury a gap's last card."""
    if not tools or position.pass_number < PASSES or not position.waste:
        return []
    sketch = sketch_of(position)
    gaps = [rank for rank, _after in habits.first_gaps(sketch)]
    if sketch.top == sketch.needed or sketch.top not in gaps:
        return []
    if sketch.top in sketch.row[sketch.drawn :]:
        return []

    def wait(reserve: str) -> int:
        card = position.card_at(reserve)
        assert card is not None
        if card.rank == KING or sketch.held.count(card.rank) > 1:
            return len(CYCLE) + (card.rank == KING)
        return (CYCLE.index(card.rank) - CYCLE.index(sketch.needed)) % len(CYCLE)

    ideas = []
    if SWAP.letter in tools:
        ideas.append(SWAP.letter + max(SWAP.targets(position), key=wait))
    if BURN.letter in tools:
        kings = [card.suit for card in position.reserves if card and card.rank == KING]
        ideas += [BURN.letter + suit for suit in kings[:1]]
    allowed = allowed_uses(table, position, tools)
    return [use for use in ideas if use in allowed]


def _way_out(position: Position, ideas: list[str]) -> str | None:
    """Take up an idea if, played out in the head, it wins where going on does not."""
    if not ideas or not _left(position):
        return None
    return next((use for use in ideas if not _left(used(position, use))), None)


def _last_hope(table: Table, position: Position, tools: str) -> str | None:
    """At a dead end, choose the use that gets furthest."""
    uses = allowed_uses(table, position, tools)
    return min(uses, key=lambda use: _left(used(position, use)), default=None)


def _left(position: Position) -> int:
    return len(ending(sketch_of(position), habits.dig).row)
