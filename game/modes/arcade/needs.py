"""Proving that an ending needs a technique, by playing the techniques out.

No search is asked, so a better solver cannot change which endings pass.
"""

from game.coach.search.sketch import Habit, Sketch, next_choice
from game.coach.task import Task
from game.coach.techniques import habits
from game.engine.cards import KING
from game.engine.rules import DRAW, WASTE
from game.modes.arcade.terms import Need
from game.modes.arcade.twists import Twist

HABITS: dict[Need, Habit] = {
    Need.ON_SIGHT: habits.on_sight,
    Need.BE_PATIENT: habits.patience,
    Need.DIG: habits.dig,
}


def needs(ending: Sketch, need: Need, twist: Twist) -> Task[bool]:
    """Say whether this technique wins and all simpler ones lose.

    The habits above it must win too, so that a table never punishes better play.
    """
    for level, habit in HABITS.items():
        line = _win(ending, habit, twist)
        if (line is not None) != (level >= need):
            return False
        if line and level == need and twist.doubles and not twist.doubles(line):
            return False
    return need < Need.TRY_BOTH or (yield from habits.wins_by_trying(ending))


def _win(sketch: Sketch, habit: Habit, twist: Twist) -> str | None:
    """Return the outline of a habit's win: `w` for any play, and `d` for any turns of the stock."""
    line = ""
    while sketch.row:
        choice = next_choice(sketch)
        if choice is None:
            return None
        line += DRAW * (choice != sketch)
        wanted = choice.top == choice.needed or not choice.can_turn or habit(choice)
        if wanted and not (twist.bars and twist.bars(choice)):
            sketch, line = choice.taken(), line + WASTE
        elif choice.can_turn:
            sketch, line = choice.turned(), line + DRAW
        else:
            return None
    return line + WASTE * sum(rank != KING for rank in sketch.held)
