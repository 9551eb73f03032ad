"""Studies a position, to say whether it makes a good puzzle and how hard that is."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple, TypeAlias

from game.coach.search.sketch import Habit, Sketch, ending, next_choice
from game.coach.task import Task, within
from game.coach.techniques import habits
from game.coach.techniques.habits import first_gaps
from game.coach.techniques.ladder import LADDER
from game.engine.rules import PASSES

# By the row, the size of the waste and the pass. The reserves follow from those.
Odds: TypeAlias = dict[tuple[bytes, int, int], float]

_CHOICES_A_STEP = 80


def odds_from(start: Sketch) -> Task[Odds]:
    """Return the chance of a win from every choice that can follow `start`."""
    odds: Odds = {}
    yield from _explore(start, odds)
    return odds


def chance(odds: Odds, sketch: Sketch) -> float:
    """Look up the chance of a win, which is 0 only if the sketch is lost.

    The sketch must be the start of `odds`, or one move on from a winnable position in it.
    """
    if not sketch.row:
        return 1.0
    choice = next_choice(sketch)
    return odds[choice.row, choice.drawn, choice.pass_number] if choice else 0.0


def _explore(sketch: Sketch, odds: Odds) -> Task[float]:
    if not sketch.row:
        return 1.0
    choice = next_choice(sketch)
    if choice is None:
        return 0.0
    key = choice.row, choice.drawn, choice.pass_number
    found = odds.get(key)
    if found is None:
        found = 0.0
        if not has_buried_gap(choice):
            found = yield from _explore(choice.taken(), odds)
            if choice.can_turn:
                found = (found + (yield from _explore(choice.turned(), odds))) / 2
        odds[key] = found
        if len(odds) % _CHOICES_A_STEP == 0:
            yield
    return found


def has_buried_gap(sketch: Sketch) -> bool:
    """Return whether, on the last pass, a gap's card lies too deep to be dug out in time."""
    if sketch.pass_number == PASSES:
        for rank, after in first_gaps(sketch):
            if sketch.drawn - 1 - sketch.row.rfind(rank) > after:
                return True
    return False


HABITS = tuple(technique.habit for technique in LADDER)
TRYING, PLANNING = len(HABITS) - 1, len(HABITS)
LEVELS = range(PLANNING + 1)

_BASE = (450, 550, 700, 800, 950, 1250)  # by level
_PER_HALVING = 35  # of the chance that coin flips win
_PER_CARD = 25
_HALVINGS_A_CARD = (0.15, 1.0)  # nearly all puzzles lie between these

_MOST_MOVES = 45
_LONGEST_WAIT = 4  # draws in a row with nothing to decide
_FIRST_FORK, _FIRST_HOLD = 3, 8  # the most moves before each


class StudiedMove(NamedTuple):
    """One move of a win."""

    sketch: Sketch
    takes: bool
    fork: bool  # the other move loses

    @property
    def idle(self) -> bool:
        return not _fits(self.sketch)


class Study(NamedTuple):
    """The win of a position move by move, and how hard it is to find."""

    level: int
    chance: float  # that coin flips win
    steps: tuple[StudiedMove, ...]  # until the row is empty

    @property
    def rating(self) -> int:
        return estimate(self.level, len(self.steps[0].sketch.row), -log2(self.chance))


def estimate(level: int, row: int, halvings: float) -> int:
    """Estimate a rating from the level, the row's length and -log2 of the coin-flip chance."""
    return round(_BASE[level] + _PER_CARD * row + _PER_HALVING * halvings)


def levels_near(rating: int, row: int) -> range:
    """Return the levels at which a row of this length often has this rating."""
    low, high = (row * share for share in _HALVINGS_A_CARD)
    near = [at for at in LEVELS if estimate(at, row, low) <= rating <= estimate(at, row, high)]
    return range(near[0], near[-1] + 1) if near else range(0)


def level_of(sketch: Sketch, levels: range) -> Task[int | None]:
    """Return the lowest level that wins a seen row, or None if that is not in `levels`.

    PLANNING only means that no technique wins, so the row may be lost.
    """
    for level in range(min(levels.stop, TRYING)):
        if not ending(sketch, HABITS[level]).row:
            return level if level in levels else None
    if levels.stop <= TRYING:
        return None
    level = TRYING if (yield from habits.wins_by_trying(sketch)) else PLANNING
    return level if level in levels else None


def study(sketch: Sketch, level: int, effort: int) -> Task[Study | None]:
    """Work out the win at a level. Return None if there is none, or too many lines to weigh."""
    odds = yield from within(effort, odds_from(sketch))
    if odds is None or not (found := chance(odds, sketch)):
        return None
    steps = []
    while sketch.row:
        steps.append(_proven_step(sketch, level, odds))
        sketch = _after(sketch, steps[-1].takes)
        if len(steps) % 8 == 0:
            yield
    return Study(level, found, tuple(steps))


def lively_study(sketch: Sketch, level: int, effort: int) -> Task[Study | None]:
    """Return the `study`, but only if its win has an early decision and no long wait."""
    if level < TRYING and not _is_lively(_likely_steps(sketch, HABITS[level])):
        return None
    found = yield from study(sketch, level, effort)
    return found if found and _is_lively(found.steps) else None


def early_study(sketch: Sketch, level: int, effort: int) -> Task[Study | None]:
    """Return the `study`, but only if its win has an early decision. It may have long waits."""
    found = yield from study(sketch, level, effort)
    return found if found and any(step.fork for step in found.steps[: _FIRST_HOLD + 1]) else None


def _fits(sketch: Sketch) -> bool:
    return sketch.top == sketch.needed or sketch.needed in sketch.held


def _after(sketch: Sketch, takes: bool) -> Sketch:
    return sketch.taken() if takes else sketch.turned()


def _proven_step(sketch: Sketch, level: int, odds: Odds) -> StudiedMove:
    if not (_fits(sketch) and sketch.can_turn):
        return StudiedMove(sketch, _fits(sketch), False)
    can_take, can_turn = chance(odds, sketch.taken()) > 0, chance(odds, sketch.turned()) > 0
    if can_take != can_turn:
        return StudiedMove(sketch, can_take, True)
    # Planning keeps to the top technique wherever that keeps the win.
    free = sketch.top == sketch.needed and level < TRYING
    return StudiedMove(sketch, free or HABITS[min(level, TRYING)](sketch), False)


def _likely_steps(sketch: Sketch, habit: Habit) -> list[StudiedMove]:
    """Return a habit's win, marking each early choice that may be a fork. Proof costs far more."""
    steps: list[StudiedMove] = []
    while sketch.row:
        choice = _fits(sketch) and sketch.can_turn
        takes = sketch.top == sketch.needed or habit(sketch) if choice else _fits(sketch)
        early = len(steps) <= (_FIRST_FORK if takes else _FIRST_HOLD)
        fork = choice and early and bool(ending(_after(sketch, not takes), habits.dig).row)
        steps.append(StudiedMove(sketch, takes, fork))
        sketch = _after(sketch, takes)
    return steps


def _is_lively(steps: Sequence[StudiedMove]) -> bool:
    waits = "".join("d" if step.idle else " " for step in steps).split()
    return (
        len(steps) <= _MOST_MOVES
        and any(step.fork for step in steps[: _FIRST_FORK + 1])
        and any(step.fork and not step.takes for step in steps[: _FIRST_HOLD + 1])
        and all(len(wait) <= _LONGEST_WAIT for wait in waits)
        and 4 * sum(map(len, waits)) <= len(steps)
    )
