"""Measure the ladder, the hints, the review and par. Times are CPU time.

python build/tasks.py bench-coach [ladder] [hints] [open-hints] [one-pass]
    [reasons] [lesson] [review] [bounds] [par]

A number among the arguments replaces each part's count of deals, for a quicker look.
"""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from functools import reduce
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Generic, TypeVar

from bench.one_pass import print_one_pass
from game.coach.explaining.hints import advise, hinted_line
from game.coach.explaining.lesson import Lesson
from game.coach.explaining.reasons import Advice, explain_move
from game.coach.explaining.review import Findings, examine, rewind, solution
from game.coach.grades import UNWINNABLE, grade, par
from game.coach.search.solver import solve
from game.coach.task import Task, finish
from game.coach.techniques.ladder import DIG, LADDER, ON_SIGHT, TRY_BOTH, patient
from game.coach.techniques.policies import Policy, eager, follow, is_choice, play_out
from game.engine.deals import OpenDeal, opening
from game.engine.history import Game, new_game
from game.engine.records import read_record
from game.engine.rules import Position, apply, legal_moves

T = TypeVar("T")

DATA = Path(__file__).parents[2] / "tests" / "data"
SLOW_RECORDS = (
    "710563",
    "864734:dwddddddddddddddddddddddwddddddddddw2dddddddddddrdddddddddddw1dddddddw3ddddddw4dddw"
    "dddddddddddddrdddddwdddddwddddddddddddddddw31ddddddd",
)


class Timed(Generic[T]):
    """Runs tasks, and keeps how long they took."""

    def __init__(self) -> None:
        self.times: list[float] = []
        self.most_steps, self.longest_step = 0, 0.0

    def run(self, task: Generator[object, None, T]) -> T:
        gc.freeze()  # or a step would be charged for sweeping the benchmark's own results
        start = last = process_time()
        steps = 0
        try:
            while True:
                steps += 1
                try:
                    next(task)
                finally:  # the step that returns counts too
                    now = process_time()
                    self.longest_step, last = max(self.longest_step, now - last), now
        except StopIteration as end:
            answer: T = end.value
        self.times.append(last - start)
        self.most_steps = max(self.most_steps, steps)
        return answer

    def __str__(self) -> str:
        return (
            f"median {median(self.times) * 1000:.1f} ms, worst {max(self.times):.2f} s,"
            f" at most {self.most_steps:,} steps, longest step {self.longest_step * 1000:.1f} ms"
        )


def careless(random: Random) -> Policy:
    """Make a player who plays on sight or patiently, with one move in ten made at random."""
    habit = random.choice([eager, patient])

    def policy(position: Position) -> str | None:
        move = habit(position)
        return random.choice(legal_moves(position)) if move and random.random() < 0.1 else move

    return policy


def sloppy(random: Random) -> Policy:
    """Make a player who is patient, but plays on sight one time in four."""
    return lambda position: (eager if random.random() < 0.25 else patient)(position)


def played(deal: int, policy: Policy) -> Game:
    return new_game(deal).play(follow(opening(deal), policy)[0])


def losses(policy_for: Callable[[int], Policy]) -> Iterator[Game]:
    """Yield the games that a policy loses."""
    games = (played(deal, policy_for(deal)) for deal in count(1))
    return (game for game in games if not game.position.won)


LOSERS: dict[str, Callable[[int], Policy]] = {
    "on sight": lambda deal: eager,
    "patient": lambda deal: patient,
    "careless": lambda deal: careless(Random(deal)),
}


def print_ladder(deals: int = 10_000) -> None:
    openings = [opening(deal) for deal in range(1, deals + 1)]
    for technique in (ON_SIGHT, *LADDER):
        wins = sum(play_out(start, technique.policy).won for start in openings)
        print(f"{technique.name:15} wins {wins / deals:6.1%} of {deals:,} deals", flush=True)


def print_hints(deals: int = 10_000) -> None:
    timed = Timed[str]()
    games = (new_game(deal) for deal in range(1, deals + 1))
    lost = [g.deal for g in games if not g.play(timed.run(hinted_line(g.position))).position.won]
    print(f"Every hint wins {1 - len(lost) / deals:.2%} of {deals:,} deals; {timed}")
    print("Lost:", *lost)


def print_open_hints(deals: int = 100) -> None:
    """Do all that each hint says on the winnable open deals, with no win known at the start."""
    for passes in (2, 1):
        timed, winnable, lost = Timed[Advice](), 0, []
        for deal in range(1, deals + 1):
            position, known = opening(OpenDeal(deal, passes)), ""
            if not finish(solve(position)).line:
                continue
            winnable += 1
            while (advice := timed.run(advise(position, known))).move:
                position = reduce(apply, advice.moves, position)
                known = advice.line[len(advice.moves) :]
            if not position.won:
                lost.append(f"{deal}/{passes}")
        print(f"Hints win {winnable - len(lost)} of {winnable} winnable deals; a hint: {timed}")
        print("Lost:", *lost, flush=True)


def along_hints(deals: Iterator[int]) -> Iterator[Position]:
    """Yield the positions that following the hints leads through."""
    for deal in deals:
        yield from new_game(deal).play(finish(hinted_line(opening(deal)))).positions


def print_shares(label: str, found: list[Advice]) -> None:
    concrete = sum(advice.concrete for advice in found) / len(found)
    print(f"{label}: {concrete:.1%} concrete of {len(found):,} at a choice")
    kinds = Counter(advice.reason.kind.name.lower() for advice in found)
    print("   ", ", ".join(f"{kind} {n / len(found):.1%}" for kind, n in kinds.most_common()))


def print_reasons(deals: int = 300) -> None:
    hard = (deal for deal in count(1) if grade(opening(deal)) == "hard")
    slips = (played(deal, careless(Random(deal))) for deal in range(1, deals + 1))
    for label, positions in (
        ("Following hints", along_hints(islice(count(1), deals))),
        ("Following hints, Hard deals", along_hints(islice(hard, deals))),
        ("Careless play", (position for game in slips for position in game.positions[::3])),
    ):
        timed = Timed[Advice]()
        found = [timed.run(advise(position)) for position in positions if is_choice(position)]
        print_shares(label, [advice for advice in found if advice.move])
        print("   ", timed, flush=True)
    timed, found = Timed[Advice](), []
    for game in islice(losses(LOSERS["careless"]), deals // 3):
        if win := finish(solution(game)):
            positions_shown = game.at(win.cursor).play(win.line).positions[win.cursor :]
            found += [
                timed.run(explain_move(position, win.line[at:]))
                for at, position in enumerate(positions_shown)
                if is_choice(position)
            ]
    print_shares("Solutions of careless losses", found)
    print("   ", timed)


def until_the_lesson(game: Game) -> Task[Lesson | None]:
    """Review a game until its lesson is known, which is when the review's screen shows it."""
    for found in examine(game):
        if found.lesson:
            return found.lesson
        yield
    return None


def print_lessons(deals: int = 100) -> None:
    players = {"sloppy": lambda deal: sloppy(Random(deal)), "Dig": lambda deal: DIG.policy}
    for label in ("on sight", "sloppy", "patient", "Dig"):
        timed = Timed[Lesson | None]()
        games = islice(losses((LOSERS | players)[label]), deals)
        lessons = [lesson for game in games if (lesson := timed.run(until_the_lesson(game)))]
        named = Counter(lesson.technique for lesson in lessons)
        both, search = named[TRY_BOTH.id], named[None]
        print(
            f"{deals} {label} losses: {len(lessons) / deals:.0%} have a lesson;"
            f" Dig wins {(len(lessons) - both - search) / deals:.0%},"
            f" Try both {both / deals:.0%}, only a search {search / deals:.0%}\n    {timed}"
            f"\n    named for {dict(named.most_common())}"
            f"\n    then won by {dict(Counter(lesson.habit for lesson in lessons).most_common())}",
            flush=True,
        )


def print_review(deals: int = 300) -> None:
    for label, policy_for in LOSERS.items():
        timed, kinds, ahead = Timed[Findings](), Counter[str](), []
        proven = explained = costly = 0
        for game in islice(losses(policy_for), deals):
            found = timed.run(examine(game))
            proven += found.proven
            costly += bool(found.costly)
            if found.explanation:
                explained += 1
                kinds[found.explanation.reason.kind.name.lower()] += 1
                ahead.append(found.explanation.reason.after)
        print(
            f"{deals} {label} losses: {proven / deals:.1%} proven,"
            f" {explained / deals:.1%} explained, {costly / deals:.0%} with costly moves;"
            f" the gap is a median of {median(ahead):.0f} plays ahead\n    {timed}\n   ",
            dict(kinds.most_common()),
            flush=True,
        )


def coach(game: Game) -> Task[None]:
    advice = yield from advise(game.position)
    yield from hinted_line(game.position, advice)


def first_answer(game: Game) -> Task[None]:
    """Review a game until a winnable position is known, or the review has ended."""
    for point in rewind(game):
        if point.cursor is not None:
            return
        yield


def print_bounds(deals: int = 100) -> None:
    """Measure the coach on the records that the solver finds hardest."""
    tough = [row.split("\t")[0] for row in (DATA / "tough.tsv").read_text().splitlines()]
    games = [read_record(record) for record in SLOW_RECORDS]
    for deal in sorted(UNWINNABLE):
        games += [new_game(deal), new_game(deal).play("d" * 44), played(deal, patient)]
    games = [*games, *map(read_record, tough)][:deals]
    tasks: dict[str, Callable[[Game], Generator[object, None, object]]] = {
        "hint": lambda game: advise(game.position),
        "hint and line": coach,
        "first answer": first_answer,
        "review": examine,
        "solution": solution,
        "par": lambda game: par(game.positions[0]),
    }
    for label, task in tasks.items():
        timed = Timed[object]()
        for game in games:
            timed.run(task(game))
        print(f"{label}, {len(timed.times)} records: {timed}", flush=True)


def print_par(deals: int = 1_000) -> None:
    timed = Timed[int | None]()
    pars = [timed.run(par(opening(deal))) for deal in range(1, deals + 1)]
    known = sorted(moves for moves in pars if moves)
    print(f"Par for {len(known):,} of {deals:,} deals: {known[0]} to {known[-1]} moves,")
    print(f"    median {median(known):.0f}; {timed}")


if __name__ == "__main__":
    parts: dict[str, Callable[..., None]] = {
        "ladder": print_ladder,
        "hints": print_hints,
        "open-hints": print_open_hints,
        "one-pass": print_one_pass,
        "reasons": print_reasons,
        "lesson": print_lessons,
        "review": print_review,
        "bounds": print_bounds,
        "par": print_par,
    }
    sizes = [int(word) for word in sys.argv[1:] if word.isdecimal()]
    names = [word for word in sys.argv[1:] if not word.isdecimal()]
    if not set(names) <= set(parts) or len(sizes) > 1 or 0 in sizes:
        sys.exit(__doc__)
    for name in names or parts:
        parts[name](*sizes)
