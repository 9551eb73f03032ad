"""Settle every classic deal, 1 to 31,999, and a random sample of the deals above them.

python build/tasks.py survey [PROCESSES]
"""

import sys
import time
from collections import Counter
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from bench.sat import winning_line
from game.coach.grades import UNWINNABLE, Grade, grade
from game.coach.search.solver import DEFAULT, Verdict, solve
from game.coach.task import finish
from game.engine.deals import CLASSIC_DEALS, LAST_DEAL
from game.engine.history import new_game

EFFORT = 10 * DEFAULT  # about half a minute for a deal that stays undecided
SAMPLE = 30_000


class Finding(NamedTuple):
    """What the survey found out about one deal."""

    deal: int
    winnable: bool
    left_open: bool  # by the game's solver, so the answer is the SAT solver's alone
    grade: Grade
    seconds: float  # of the game's solver


def examine(deal: int) -> Finding:
    """Settle a deal. A win is replayed, and a loss stands only if the SAT solver finds it too."""
    game = new_game(deal)
    start = time.process_time()
    verdict, line = finish(solve(game.position, EFFORT))
    seconds = time.process_time() - start
    if line is None:
        line = winning_line(game.position)
        if line is not None and verdict is Verdict.LOST:
            raise AssertionError(f"Deal {deal} was called lost, but this wins: {line}")
    if line is not None and not game.play(line).position.won:
        raise AssertionError(f"The line for deal {deal} does not win: {line}")
    left_open = verdict is Verdict.UNKNOWN
    return Finding(deal, line is not None, left_open, grade(game.position), seconds)


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """Return a share's 95% Wilson interval, which holds up even when the share is nearly 1."""
    z = NormalDist().inv_cdf(0.975)
    middle = hits + z * z / 2
    margin = z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    return (middle - margin) / (trials + z * z), (middle + margin) / (trials + z * z)


def report(findings: list[Finding]) -> None:
    lost = [found.deal for found in findings if not found.winnable]
    left_open = [found.deal for found in findings if found.left_open]
    print(f"winnable  {len(findings) - len(lost):6,}  each replayed")
    for name, deals in ("lost", lost), ("SAT alone", left_open):
        print(f"{name:9} {len(deals):6,}  {', '.join(map(str, deals))}")
    for name, count in Counter(found.grade for found in findings).most_common():
        print(f"{name:9} {count:6,}  {count / len(findings):.1%}")
    times = [found.seconds for found in findings]
    slow = sum(seconds > 1 for seconds in times)
    print(f"{slow} deals took over a second; {sum(times):.0f} s of CPU in all", flush=True)


def main(processes: int | None) -> None:
    random = Random(1)
    sample = [random.randint(CLASSIC_DEALS.stop, LAST_DEAL) for _ in range(SAMPLE)]
    with Pool(processes) as pool:
        print(f"Deals {CLASSIC_DEALS[0]} to {CLASSIC_DEALS[-1]:,}")
        findings = pool.map(examine, CLASSIC_DEALS, chunksize=20)
        report(findings)
        if {found.deal for found in findings if not found.winnable} != UNWINNABLE:
            sys.exit("These lost deals differ from UNWINNABLE in game/coach/grades.py.")
        print(f"\n{SAMPLE:,} random deals above them")
        findings = pool.map(examine, sample, chunksize=20)
    report(findings)
    won = sum(found.winnable for found in findings)
    low, high = wilson(won, SAMPLE)
    print(f"{won / SAMPLE:.3%} are winnable; 95% interval {low:.3%} to {high:.3%}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            main(None)
        case [count] if count.isdecimal() and int(count):
            main(int(count))
        case _:
            sys.exit(__doc__)
