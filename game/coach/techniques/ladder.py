"""Lists the techniques as a ladder, on which each wins more deals than the one below."""

from typing import NamedTuple

from game.coach.search.sketch import Habit, Sketch, ending, sketch_of
from game.coach.task import Task
from game.coach.techniques import habits
from game.coach.techniques.names import NAMES, RULES
from game.coach.techniques.policies import Policy, eager, has_unseen_cards, is_choice
from game.engine.rules import WASTE, Position, stock_move


class Technique(NamedTuple):
    """A way of playing that a person can learn, with its words and the policy that plays it."""

    id: str
    name: str
    rule: str  # adds to the rules of the techniques below
    policy: Policy
    habit: Habit  # the same, on a sketch


def _policy(habit: Habit) -> Policy:
    def policy(position: Position) -> str | None:
        move = eager(position)
        if move == WASTE or not is_choice(position) or habit(sketch_of(position)):
            return move
        return stock_move(position)

    return policy


def _try_both(position: Position) -> str | None:
    if has_unseen_cards(position) or not is_choice(position):
        return DIG.policy(position)
    return eager(position) if habits.takes_by_trying(sketch_of(position)) else stock_move(position)


def _technique(id: str, habit: Habit, policy: Policy | None = None) -> Technique:
    return Technique(id, NAMES[id], RULES[id], policy or _policy(habit), habit)


ON_SIGHT = _technique("sight", habits.on_sight, eager)
KEEP_KINGS_OUT = _technique("kings", habits.keep_kings_out)
BE_PATIENT = _technique("patience", habits.patience)
MIND_THE_GAP = _technique("gap", habits.mind_the_gap)
DIG = _technique("dig", habits.dig)
TRY_BOTH = _technique("both", habits.takes_by_trying, _try_both)
patient = BE_PATIENT.policy

LADDER: tuple[Technique, ...] = (KEEP_KINGS_OUT, BE_PATIENT, MIND_THE_GAP, DIG, TRY_BOTH)

# For each, a record where it wins and the technique below makes the other move, and loses.
EXAMPLES: dict[str, str] = {
    "kings": (
        "216:dddwdddddddddddwdddddddwdddddddddddw25w7ddwd3d4d7d2ddw3ddddrdwd7dddddddddw14"
        "76315ddddw71ddddddwdwdd2dd6d3d5"
    ),
    "patience": (
        "678:ddddddddddddddddwdddwdddwd6dd6dd3d6dd1wd7wdddddddwddddwddrdwdwd7d1d5dd1wdd6d"
        "wddddwd5dd3dddddw"
    ),
    "gap": (
        "690:ddwdddddddddddddddw2dddddd3d2wd7d4dwdd3wdd2ddddddddwd4ddddrdwddd7ddddddddddd"
        "wdwdwdd3d5dd2d6dddddddrdddddw727dwd5d1d4ddwwddd6wd4"
    ),
    "dig": (
        "285:dddd6dwdddddddddddddddddwd2d5wddddddddddddddddddddrddddwd5dd5d6d4ddddddddddw"
        "d2dd6dddddddwww15244d1d6dddddwddrdddddddddw137"
    ),
    "both": (
        "873:dddddwdddddddwddddddddddddddddddddddddddwddddddrddddddddddwwdddddddwddw21352"
        "dddwddddddddddddddddwdddrdddwdwdd1ddddddddwwdd4d3wwd4d2ddddddw126114w57w"
    ),
}


def lowest_habit(sketch: Sketch) -> Technique | None:
    """Return the lowest technique that wins without looking ahead, or None."""
    return next((each for each in LADDER[:-1] if not ending(sketch, each.habit).row), None)


def lowest_winner(position: Position) -> Task[Technique | None]:
    """Return the lowest technique that wins from here, or None. This reads the whole stock."""
    sketch = sketch_of(position)
    if technique := lowest_habit(sketch):
        return technique
    yield
    # It cannot start trying until the stock has been seen.
    while sketch.pass_number == 1 and sketch.drawn < len(sketch.row):
        fits = sketch.top == sketch.needed or (sketch.needed in sketch.held and habits.dig(sketch))
        sketch = sketch.taken() if fits else sketch.turned()
    return TRY_BOTH if (yield from habits.wins_by_trying(sketch)) else None
