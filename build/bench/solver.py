"""Time the solver beside a plain search, and on positions that are tough for it.

python build/tasks.py bench-solver [times] [tough]
"""

import sys
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from bench.sat import winning_line
from game.coach.search.beam import beam
from game.coach.search.proof import refute
from game.coach.search.row import row_of
from game.coach.search.solver import Verdict, solve
from game.coach.task import Task, finish
from game.coach.techniques.ladder import patient
from game.coach.techniques.policies import eager
from game.engine.deals import opening
from game.engine.records import read_record
from game.engine.rules import Position, apply, legal_moves

DATA = Path(__file__).parents[2] / "tests" / "data"
SECONDS = 1.0
DEALS = range(1, 1001)
PLAIN_SAMPLE = 100  # the plain search uses its whole second too often to be given more
TOUGH_SAMPLE = 60
TOUGH_STEPS = 2000  # a position is tough if the beam and the proof alone need more

Case = tuple[Position, str | None]  # with its verdict, when that is known


def solver(position: Position) -> Verdict:
    return finish(solve(position)).verdict


def depth_first(position: Position) -> Verdict:
    """Search plainly: single moves through the engine, plays first, and no position twice."""
    deadline = process_time() + SECONDS
    stack, seen = [position], set()
    while stack:
        position = stack.pop()
        if position.won:
            return Verdict.WINNABLE
        if process_time() > deadline:
            return Verdict.UNKNOWN
        row = bytes(card.rank for card in position.waste + position.stock)
        key = row, len(position.waste), position.pass_number, len(position.foundation)
        if key not in seen:
            seen.add(key)
            stack += [apply(position, move) for move in reversed(legal_moves(position))]
    return Verdict.LOST


def mid_game(random: Random) -> Position:
    """Pick a position from a game played at random, or by a policy with one slip in ten moves."""
    positions = [opening(random.randrange(1, 10**6))]
    policy = random.choice([None, eager, patient])
    while moves := legal_moves(positions[-1]):
        move = policy(positions[-1]) if policy and random.random() > 0.1 else None
        positions.append(apply(positions[-1], move or random.choice(moves)))
    return random.choice(positions[1:-1])


def careless(random: Random) -> Position:
    """Pick a position from a game whose player overlooks most of the cards that fit."""
    positions = [opening(random.randrange(1, 10**7))]
    alert = random.uniform(0.1, 0.6)
    while moves := legal_moves(positions[-1]):
        move = random.choice(moves[:-1] or moves) if random.random() < alert else moves[-1]
        positions.append(apply(positions[-1], move))
    return random.choice(positions[:-1])


def is_tough(position: Position) -> bool:
    """Say whether the beam and the proof, taking turns, leave a position undecided."""
    row = row_of(position)

    def widen() -> Task[bool]:
        for power in count():
            takes, complete = yield from beam(row, 2 * 4**power)
            yield
            if takes is not None or complete:
                break
        return True

    searches = [widen(), refute(row)]
    for _ in range(TOUGH_STEPS):
        search = searches.pop(0)
        try:
            next(search)
            searches.append(search)
        except StopIteration as end:
            if end.value:
                return False
    return True


def tough_cases(random: Random) -> Iterator[Case]:
    """Yield positions like those of tough.tsv, with the SAT solver's verdicts."""
    while True:
        if is_tough(position := careless(random)):
            yield position, Verdict.LOST if winning_line(position) is None else Verdict.WINNABLE


def measure(label: str, search: Callable[[Position], Verdict], cases: list[Case]) -> None:
    times, decided, wrong = [], 0, 0
    for position, known in cases:
        start = process_time()
        verdict = search(position)
        times.append(process_time() - start)
        if verdict is not Verdict.UNKNOWN:
            decided += times[-1] <= SECONDS
            wrong += known not in (None, "unknown", verdict)
    times.sort()
    print(
        f"{label:34}{len(cases):6}{decided / len(cases):9.1%}{wrong:7}{median(times) * 1000:9.1f}"
        f"{times[len(times) * 9 // 10] * 1000:9.1f}{times[-1] * 1000:9.0f}",
        flush=True,
    )


def recorded(name: str) -> list[Case]:
    """Read the positions and verdicts of a file in tests/data/."""
    rows = [line.split("\t") for line in (DATA / name).read_text().splitlines()]
    return [(read_record(record).position, verdict) for record, verdict in rows]


def print_times() -> None:
    fresh: list[Case] = [(opening(deal), None) for deal in DEALS]
    random = Random(1)
    for name, cases in ("fresh deals", fresh), ("positions.tsv", recorded("positions.tsv")):
        measure(f"solver, {name}", solver, cases)
        measure(f"solver, first {name}", solver, cases[:PLAIN_SAMPLE])
        measure(f"depth-first, first {name}", depth_first, cases[:PLAIN_SAMPLE])
    measure("solver, generated positions", solver, [(mid_game(random), None) for _ in range(2000)])


def print_tough() -> None:
    measure("solver, tough.tsv", solver, recorded("tough.tsv"))
    measure("solver, generated tough", solver, list(islice(tough_cases(Random(1)), TOUGH_SAMPLE)))


if __name__ == "__main__":
    parts = {"times": print_times, "tough": print_tough}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    print(f"{'CPU time in ms':34} cases   in 1 s  wrong   median      90%    worst")
    for part in sys.argv[1:] or parts:
        parts[part]()
