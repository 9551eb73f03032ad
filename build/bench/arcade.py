"""Simulates players at Double or Quits, to show that thought pays and mashing keys does not."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.coach.grades import pick_deal
from game.coach.task import finish
from game.coach.techniques.policies import Policy, eager, fitting, patient
from game.engine.rules import DRAW, PLAYS, Position, apply, finishing_moves, stock_move, why_not
from game.modes.arcade import rules
from game.profile.facts.runs import NORMAL, Run

RUNS = 400
PACES = (2.5, 1.5, 0.6)  # seconds for a decision: any moment at which a card fits
FORCED_DRAW = 0.15
KEY_PRESS = 0.1

Hand = Callable[[Position], tuple[str, float]]  # a key, and how long it took


class Played(NamedTuple):
    """How one simulated run went."""

    score: int
    seconds: float
    cleared: int


class Summary(NamedTuple):
    """The medians of many runs, but for the last two fields."""

    score: float
    minutes: float
    cleared: float
    first_level: float  # the share of runs that clear it
    longest: float  # minutes


def thinking(policy: Policy, pace: float) -> Hand:
    """Make a player who follows a policy, and takes `pace` seconds whenever a card fits."""
    return lambda position: (policy(position) or "", pace if fitting(position) else FORCED_DRAW)


def cycling() -> Hand:
    """Make a player who presses the keys in turn, without looking."""
    keys = cycle(PLAYS + DRAW)
    return lambda position: (next(keys).replace(DRAW, stock_move(position)), KEY_PRESS)


def play_deal(run: Run, hand: Hand) -> tuple[Run, Position, float]:
    """Play until a win, a dead end or time is up. Return the run, position and seconds taken."""
    position, taken = rules.game_of(run).position, 0.0
    while position.status == "playing" and run.seconds > 0:
        move, seconds = hand(position)
        taken += min(seconds, run.seconds)
        refused = why_not(position, move) is not None
        if refused and move in PLAYS and position.card_at(move):
            seconds += rules.REFUSAL_COST
        run = run._replace(seconds=run.seconds - seconds)
        if run.seconds > 0 and not refused:
            moves = move + finishing_moves(apply(position, move))
            for each in moves:
                position = apply(position, each)
            run = run._replace(moves=run.moves + moves)
    return run, position, taken


def play_run(hand: Hand, random: Random) -> Played:
    def deal(level: int) -> int:
        return finish(pick_deal(random.choice(rules.grades_at(level)), random))

    run, total = rules.new_run("", NORMAL, deal(1)), 0.0
    while True:
        run, position, taken = play_deal(run, hand)
        total += taken
        if position.won:
            run = rules.after_clear(run, deal(run.level + 1))
        elif run.seconds > 0 and run.lives > 1:
            run = rules.after_loss(run, deal(run.level))
        else:
            return Played(rules.score_of(run), total, run.level - 1)


def summary(new_hand: Callable[[], Hand], runs: int) -> Summary:
    random = Random(1)
    scores, seconds, cleared = zip(
        *(play_run(new_hand(), random) for _ in range(runs)), strict=True
    )
    return Summary(
        statistics.median(scores),
        statistics.median(seconds) / 60,
        statistics.median(cleared),
        sum(map(bool, cleared)) / runs,
        max(seconds) / 60,
    )


def players() -> Iterator[tuple[str, Callable[[], Hand]]]:
    for pace in PACES:
        yield f"On sight, {pace} s", partial(thinking, eager, pace)
        yield f"Patient, {pace} s", partial(thinking, patient, pace)
    yield "Cycling through the keys", cycling


if __name__ == "__main__":
    print(f"{f'{RUNS} runs each':<26}    score  minutes  cleared  first level  longest")
    for name, new_hand in players():
        row = "{:>9,.0f}{:>9.1f}{:>9.0f}{:>13.0%}{:>9.1f}".format(*summary(new_hand, RUNS))
        print(f"{name:<26}{row}", flush=True)
