"""The balance of Double or Quits: whole runs by simulated people, against each of its aims."""

import time
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import pairwise, product
from math import sqrt
from random import Random
from statistics import mean, median
from typing import NamedTuple

from bench.people import DIGGER, HASTY, NEWCOMER, PATIENT, PLANNER, Person, Played, play_table
from game.arcade import run as playing
from game.arcade.facts import DECIDING, LOST, NORMAL, PLAYING, TABLES, WON, Run
from game.arcade.offers import KINDS, SAFE, offer, risk
from game.arcade.table import Table
from game.arcade.tools import TOOLS
from game.arcade.twists import STAKES
from game.coach.task import finish

SEEDS, TRIES = range(1, 61), 4
PRACTICE = range(1001, 1021)  # a person learns the odds on other seeds than those measured
BETWEEN_TABLES = 8  # seconds for the tally and the choices
POINTS_A_CARD = 65  # about what the plays and the spare time add to a prize
LIFE_POINTS = 10_000  # a rough guess at what one more life goes on to earn
LAST_STAKE = max(STAKES)

Odds = Callable[[int, Table], float]
Doubles = Callable[[Run, list[Table], Odds], bool]
Picks = Callable[[Run, list[Table], Odds], Table]

search_times: dict[tuple[int, int, int], float] = defaultdict(float)


class Outcome(NamedTuple):
    score: int
    won: bool
    minutes: float
    points: int  # of every clear, banked or not
    time_points: int


@cache
def table_at(seed: int, stake: int, number: int, kind: str) -> Table:
    start = time.process_time()
    table = finish(offer(seed, stake, number, kind))
    search_times[seed, stake, number] += time.process_time() - start
    return table


@cache
def played(person: Person, table: Table, tools: str, nth: int) -> Played:
    """Play a table. The same try has the same slips, so strategies are compared fairly."""
    return play_table(person, table, tools, Random(f"{table.record} {nth}"))


@cache
def experience(person: Person, stake: int) -> Odds:
    """Learn the chance of a clear from what an offer shows: its number, its kind and its twist."""
    cleared: dict[tuple[str, int], list[bool]] = defaultdict(list)
    for seed in PRACTICE:
        for number in range(1, TABLES + 1):
            for kind in KINDS if number > 1 else [SAFE]:
                table = table_at(seed, stake, number, kind)
                for near in (number - 1, number, number, number + 1):
                    cleared[table.twist or kind, near].append(played(person, table, "", 0).cleared)
    odds = {key: (sum(each) + 1) / (len(each) + 2) for key, each in cleared.items()}
    return lambda number, table: odds.get((table.twist or table.kind, number), 0.5)


def worth(run: Run, table: Table, odds: Odds) -> float:
    """Weigh a clear against a loss, for someone to whom twice the score is not twice as good."""
    chance, pays = odds(run.number, table), STAKES[run.stake].pays / 100
    gain = table.prize + POINTS_A_CARD * table.cards * pays
    life = LIFE_POINTS * pays * (run.number < TABLES)
    tool = life / 2 if table.tool and len(run.tools) < playing.TOOLS_HELD else 0
    lost = run.banked + life * (run.lives - 1)
    cleared = lost + life + tool + run.pot + gain * run.multiplier
    return chance * sqrt(cleared) + (1 - chance) * sqrt(lost)


def best_table(run: Run, tables: list[Table], odds: Odds) -> Table:
    return max(tables, key=lambda table: worth(run, table, odds))


def by_the_odds(run: Run, tables: list[Table], odds: Odds) -> bool:
    doubled, banked = playing.double(run), playing.quits(run)
    return max(worth(doubled, t, odds) for t in tables) > max(
        worth(banked, t, odds) for t in tables
    )


def always(kind: str) -> Picks:
    return lambda _run, tables, _odds: next((t for t in tables if t.kind == kind), tables[0])


def play_run(person: Person, run: Run, nth: int, doubles: Doubles, picks: Picks) -> Outcome:
    odds = experience(person, run.stake)
    seconds, points, time_points = 0.0, 0, 0
    while run.stage not in (WON, LOST):
        kinds = playing.open_kinds(run) if run.number > 1 else [SAFE]
        tables = [table_at(run.seed, run.stake, run.number, kind) for kind in kinds]
        if run.stage == DECIDING:
            run = playing.double(run) if doubles(run, tables, odds) else playing.quits(run)
        table = picks(run, tables, odds)
        seconds += BETWEEN_TABLES
        run, multiplier = playing.sit(run, table), run.multiplier
        for taken, moves in played(person, table, run.tools, nth).stretches:
            seconds += taken
            run = playing.tick(run, taken)
            if run.stage != PLAYING:
                break
            run, tally = playing.play(run, moves)
            if tally:
                points += sum(tally) * multiplier
                time_points += tally.time * multiplier
        if run.stage == PLAYING:
            run = playing.give_up(run)
    return Outcome(run.banked, run.stage == WON, seconds / 60, points, time_points)


def row(
    name: str,
    person: Person,
    stake: int = 1,
    doubles: Doubles = by_the_odds,
    picks: Picks = best_table,
) -> list[Outcome]:
    """Play and print one row of runs. Try both is slow to simulate, so it has one try a seed."""
    runs = [
        play_run(person, Run("", NORMAL, seed, stake), nth, doubles, picks)
        for seed in SEEDS
        for nth in range(1 if person is PLANNER else TRIES)
    ]
    print(
        f"{name:<26}{stake:>6}{len(runs):>6}{score(runs):>9,.0f}{wins(runs):>7.1%}"
        f"{minutes(runs):>9.1f}{spare_time(runs):>12.0%}",
        flush=True,
    )
    return runs


def score(runs: list[Outcome]) -> float:
    return median(run.score for run in runs)


def wins(runs: list[Outcome]) -> float:
    return mean(run.won for run in runs)


def minutes(runs: list[Outcome]) -> float:
    return median(run.minutes for run in runs)


def spare_time(runs: list[Outcome]) -> float:
    return sum(run.time_points for run in runs) / sum(run.points for run in runs)


def saved_by(tool: str) -> float:
    """Replay with this tool the tables that Dig loses at the first stake, and count the clears."""
    numbers = range(2, TABLES + 1)
    tables = (table_at(seed, 1, n, kind) for seed in SEEDS for n in numbers for kind in KINDS)
    lost = [table for table in tables if not played(DIGGER, table, "", 0).cleared]
    return mean(played(DIGGER, table, tool, 0).cleared for table in lost)


def lost_by_risk() -> list[float]:
    """List the share of the first stake's tables that Dig loses, for each mark of risk."""
    lost = defaultdict(list)
    for seed, number, kind in product(SEEDS, range(2, TABLES + 1), KINDS):
        table = table_at(seed, 1, number, kind)
        lost[risk(1, number, kind, table.twist)].append(not played(DIGGER, table, "", 0).cleared)
    return [mean(lost[marks]) for marks in sorted(lost)]


def aim(name: str, figure: float, low: float, high: float = float("inf")) -> bool:
    holds = low <= figure <= high
    print(f"{name:<44}{figure:>7.3f}   {low:.3g} to {high:<6.3g}{'' if holds else 'MISSED'}")
    return holds


def main() -> bool:
    print(f"{'':<26} stake  runs   median   wins  minutes  spare time")
    dig = row("Dig, weighing the odds", DIGGER)
    quits = row("Dig, always Quits", DIGGER, doubles=lambda *_: False)
    double = row("Dig, always Double", DIGGER, doubles=lambda *_: True)
    same = {kind: row(f"Dig, always {kind}", DIGGER, picks=always(kind)) for kind in KINDS}
    sight, patient, both = (row(person.name, person) for person in (HASTY, PATIENT, PLANNER))
    dig_last, both_last = (row(person.name, person, LAST_STAKE) for person in (DIGGER, PLANNER))
    firsts = [table_at(seed, 1, 1, SAFE) for seed in range(2001, 2501)]
    newcomer = mean(played(NEWCOMER, table, "", 0).cleared for table in firsts)
    losses = lost_by_risk()
    print("Dig loses, by marks of risk:", *(f"{share:.0%}" for share in losses), end="\n\n")
    aims = [
        aim("Weighing the odds over always Quits", score(dig) / score(quits), 1.3),
        aim("Weighing the odds over always Double", score(dig) / score(double), 1.3),
        *(
            aim(f"Choosing over always {k}", score(dig) / max(score(same[k]), 1), 1.01)
            for k in KINDS
        ),
        *(aim(f"Saved by {t.name}", saved_by(t.letter), 0.15, 0.6) for t in TOOLS.values()),
        aim("Each mark of risk loses more", min(b - a for a, b in pairwise(losses)), 0.01),
        aim("Spare time, at most", max(map(spare_time, (sight, patient, dig, both))), 0, 1 / 3),
        aim("A newcomer clears the first table", newcomer, 0.9, 1),
        aim("On sight wins", wins(sight), 0, 0.0099),
        aim("Dig wins at the first stake", wins(dig), 0.1, 0.4),
        aim("Dig wins at the last stake", wins(dig_last), 0, 0.0499),
        aim("Try both wins at the last stake", wins(both_last), 0.05, 1),
        aim("Minutes in Dig's median run", minutes(dig), 6, 12),
    ]
    for name, is_first in (("the first table", True), ("a later table's offers", False)):
        times = [s * 1000 for (_, _, n), s in search_times.items() if (n == 1) == is_first]
        print(f"Finding {name}: median {median(times):.1f} ms, worst {max(times):.0f} ms")
    return all(aims)


if __name__ == "__main__":
    raise SystemExit(not main())
