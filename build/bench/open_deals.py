"""Measure the open deals: how many can be won, by what, and how soon a graded one is found.

python build/tasks.py bench-open [DEALS]

Times are CPU time.
"""

import sys
from collections import Counter
from random import Random

from bench.survey import wilson
from bench.techniques import Timed
from game.coach.explaining.hints import advise
from game.coach.explaining.reasons import Advice
from game.coach.grades import PASSES_OF, find_deal, open_par
from game.coach.search.solver import Solution, Verdict, solve
from game.coach.techniques.ladder import LADDER, ON_SIGHT
from game.coach.techniques.policies import play_out
from game.engine.deals import OpenDeal, opening

DEALS = 600
GRADED = 100
WITH_PAR = 25
EFFORT = 1_500


def print_winnable(passes: int, deals: int) -> None:
    starts = [opening(OpenDeal(number, passes)) for number in range(1, deals + 1)]
    timed = Timed[Solution]()
    verdicts = Counter(timed.run(solve(start, EFFORT)).verdict for start in starts)
    won, undecided = verdicts[Verdict.WINNABLE], verdicts[Verdict.UNKNOWN]
    # The undecided deals count against the interval's low end, and for its high end.
    low, high = wilson(won, deals)[0], wilson(won + undecided, deals)[1]
    print(f"Deals 1/{passes} to {deals}/{passes}")
    print(f"  Proven winnable {won / deals:.1%}, 95% interval {low:.1%} to {high:.1%}")
    print(f"  Undecided after {EFFORT:,} steps: {undecided}. Deciding: {timed}")
    for technique in (ON_SIGHT, *LADDER):
        wins = sum(play_out(start, technique.policy).won for start in starts)
        print(f"  {technique.name:<16}{wins / deals:6.1%}", flush=True)


def print_graded(grade: str) -> None:
    random = Random(1)
    finding, pars, hints = Timed[int | OpenDeal](), Timed[int | None](), Timed[Advice]()
    found = [finding.run(find_deal(grade, random)) for _ in range(GRADED)]
    print(f"  Finding {GRADED} {grade} deals: {finding}")
    starts = [opening(deal) for deal in found[:WITH_PAR]]
    moves = sorted(filter(None, (pars.run(open_par(start)) for start in starts)))
    print(f"  {len(moves)} of {WITH_PAR} have a par, from {moves[0]} to {moves[-1]}: {pars}")
    for start in starts:
        hints.run(advise(start))
    print(f"  The first hint: {hints}", flush=True)


def main() -> None:
    size, *rest = sys.argv[1:] or [str(DEALS)]
    if rest or not size.isdecimal() or not int(size):
        sys.exit(__doc__)
    for grade, passes in PASSES_OF.items():
        print_winnable(passes, int(size))
        print_graded(grade)


if __name__ == "__main__":
    main()
