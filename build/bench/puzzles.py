"""Measure making puzzles, judging moves, and how ratings settle. Times are CPU time.

python build/tasks.py bench-puzzles
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import mean, median, pstdev
from typing import NamedTuple

from bench.techniques import LOSERS, Timed, losses
from game.coach.search.sketch import Sketch, next_choice, sketch_of
from game.coach.techniques.policies import is_choice, other_move
from game.engine.records import read_record
from game.puzzles.course import COURSE
from game.puzzles.making import make
from game.puzzles.own import turning_point
from game.puzzles.puzzle import Puzzle, Ruling, judge
from game.puzzles.rating import HIGHEST, LOWEST, START, aim, rated
from game.puzzles.study import HABITS

RATINGS = range(LOWEST, HIGHEST + 1, 100)
EACH, LOST_GAMES = 30, 100
RUNS, SETTLING, COUNTED = 20, 150, 200
NEAREST = 20  # a simulated player is served one of this many, since making each would take hours


class Solver(NamedTuple):
    """A simulated player, who keeps to a technique but avoids a move that it sees get stuck."""

    name: str
    level: int
    sight: int  # how many plays ahead it looks
    slips: float  # the share of choices at which it tosses a coin instead


SOLVERS = (
    Solver("Keep Kings out", 0, 2, 0.15),
    Solver("Mind the gap", 2, 2, 0.15),
    Solver("Dig", 3, 4, 0.10),
    Solver("Dig", 3, 6, 0.06),
    Solver("Try both", 4, 4, 0.06),
    Solver("Try both", 4, 7, 0.04),
)


def can_go_on(sketch: Sketch, plays: int) -> bool:
    """Say whether some line from here makes this many more plays, or wins."""
    if not plays or not sketch.row:
        return True
    choice = next_choice(sketch)
    return choice is not None and (
        can_go_on(choice.taken(), plays - 1)
        or (choice.can_turn and can_go_on(choice.turned(), plays))
    )


def solves(solver: Solver, sketch: Sketch, random: Random) -> bool:
    while sketch.row and (choice := next_choice(sketch)):
        usual, other = choice.taken(), choice.turned()
        if not choice.can_turn:
            sketch = usual
        elif random.random() < solver.slips:
            sketch = random.choice([usual, other])
        else:
            if choice.top != choice.needed and not HABITS[solver.level](choice):
                usual, other = other, usual
            plays = solver.sight - (len(choice.row) - len(usual.row))
            sketch = usual if can_go_on(usual, plays) else other
    return not sketch.row


def print_making() -> list[Puzzle]:
    made = []
    for rating in RATINGS:
        timed = Timed[Puzzle]()
        puzzles = [timed.run(make(rating, Random(f"{rating} {seed}"))) for seed in range(EACH)]
        misses = [abs(puzzle.rating - rating) for puzzle in puzzles]
        moves = [len(puzzle.line) for puzzle in puzzles]
        print(
            f"Making {rating}: {timed}; off by a median of {median(misses):.0f},"
            f" at most {max(misses)}; {min(moves)} to {max(moves)} moves",
            flush=True,
        )
        made += puzzles
    return made


def print_turning_points() -> list[Puzzle]:
    timed = Timed[Puzzle | None]()
    games = islice(losses(LOSERS["careless"]), LOST_GAMES)
    found = [puzzle for game in games if (puzzle := timed.run(turning_point(game)))]
    print(f"{len(found)} turning points in {LOST_GAMES} careless losses: {timed}", flush=True)
    return found


def print_judging(label: str, puzzles: Sequence[Puzzle]) -> None:
    """Time the judging of every move off each puzzle's line. A move on it needs no search."""
    timed, lost, explained = Timed[Ruling](), 0, 0
    for puzzle in puzzles:
        positions = read_record(puzzle.record).play(puzzle.line).positions[-len(puzzle.line) - 1 :]
        for at, move in enumerate(puzzle.line):
            if is_choice(position := positions[at]):
                ruling = timed.run(judge(position, other_move(position, move), puzzle.line[at:]))
                lost += ruling.line is None
                explained += bool(ruling.cards)
    print(
        f"Judging {len(timed.times):,} moves of {label}: {timed}, worst"
        f" {max(timed.times) * 1000:.0f} ms; {explained:,} of {lost:,} losses name a rank"
    )


def career(
    solver: Solver, bank: Sequence[tuple[int, Sketch]], random: Random
) -> Iterator[tuple[float, bool]]:
    """Yield a simulated player's rating after each puzzle, and whether it was solved."""
    player = START
    for _ in range(SETTLING + COUNTED):
        wanted = aim(player)
        nearest = sorted(bank, key=lambda puzzle: abs(puzzle[0] - wanted))[:NEAREST]
        rating, sketch = random.choice(nearest)
        solved = solves(solver, sketch, random)
        player = rated(player, rating, solved)
        yield player.value, solved


def print_careers(puzzles: Sequence[Puzzle]) -> None:
    bank = [(puzzle.rating, sketch_of(read_record(puzzle.record).position)) for puzzle in puzzles]
    for solver in SOLVERS:
        runs = [list(career(solver, bank, Random(run))) for run in range(RUNS)]
        early, last = ([run[at][0] for run in runs] for at in (SETTLING - 1, -1))
        share = mean(solved for run in runs for _, solved in run[SETTLING:])
        print(
            f"{solver.name}, {solver.sight} plays ahead, {solver.slips:.0%} slips:"
            f" {mean(early):.0f} after {SETTLING}, then {mean(last):.0f} ± {pstdev(last):.0f};"
            f" solves {share:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    endless = print_making()
    print_judging("the course", list(COURSE.values()))
    print_judging("endless puzzles", endless)
    print_judging("turning points", print_turning_points())
    print_careers(endless)
