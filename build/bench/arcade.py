"""Simulates players at Double or Quits: python build/tasks.py bench-arcade [RUNS [FIRST_SEED]]

Dig plays by that technique, and uses a charm's own move whenever it can. The planner tries each
move, plays on as Dig, and keeps the best score. Good picks try each offer on five other tables.
No player of these is held back by the Queen's fog.
"""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from random import Random

from game.arcade import chains
from game.arcade import run as rules
from game.arcade.chains import Sitting
from game.arcade.charms import CHARMS
from game.arcade.dealing import table_at
from game.arcade.facts import DECIDING, OVER, PLAYING, Run
from game.coach.techniques.ladder import DIG
from game.coach.techniques.policies import eager, follow
from game.engine.rules import legal_moves

Player = Callable[[Run], str]  # gives all its moves at the table in play
BLANK = Run("0" * 16, 0)
OTHERS = [table_at(-nth, 5) for nth in range(1, 6)]
TABLES_A_CHARM = 120


def bending(run: Run) -> tuple[str, ...]:
    return tuple(sorted({charm for charm in rules.awake(run) if CHARMS[charm].bend}))


@lru_cache(maxsize=200_000)
def digging(sitting: Sitting, bends: tuple[str, ...]) -> tuple[str, Sitting]:
    """Return Dig's moves from here, and where they end."""
    if chains.is_over(sitting, bends):
        return "", sitting
    position, usual = sitting.position, DIG.policy(sitting.position)
    own = [move for move, after in chains.bent_moves(sitting, bends).items() if after != position]
    move = own[0] if own and (usual in (None, "d", "r")) else usual
    if "C" in chains.bent_moves(sitting, bends) and move in ("d", "r"):
        move = "C"
    assert move is not None
    rest, end = digging(chains.play(sitting, move, bends), bends)
    return move + rest, end


def dig(run: Run) -> str:
    return digging(rules.sitting_of(run), bending(run))[0]


def on_sight(run: Run) -> str:
    return follow(rules.sitting_of(run).position, eager)[0]


def planner(run: Run) -> str:
    sitting, bends, moves = rules.sitting_of(run), bending(run), ""
    while not chains.is_over(sitting, bends):
        tried = options(sitting, bends)
        if tried[1:]:
            tried = sorted(tried, key=lambda o: -rules.table_score(run, digging(o[1], bends)[1]))
        moves, sitting = moves + tried[0][0], tried[0][1]
    return moves


@lru_cache(maxsize=100_000)
def options(sitting: Sitting, bends: tuple[str, ...]) -> list[tuple[str, Sitting]]:
    """List the moves that differ, with where each leads. One reserve is as good as another."""
    legal = legal_moves(sitting.position)
    moves = [*(m for m in legal if not m.isdigit()), *[m for m in legal if m.isdigit()][:1]]
    moves += chains.bent_moves(sitting, bends)
    return [(move, chains.play(sitting, move, bends)) for move in moves]


def score_of(player: Player, run: Run) -> int:
    return rules.table_score(run, rules.sitting_of(run._replace(moves=player(run))))


@lru_cache(maxsize=100_000)
def worth(player: Player, charms: tuple[str, ...]) -> float:
    """Measure a set of charms by the mean logarithm of its scores at the five other tables."""
    runs = (BLANK._replace(record=record, charms=charms) for record in OTHERS)
    return sum(math.log(1 + score_of(player, run)) for run in runs)


def choices(run: Run) -> Iterator[tuple[str, str]]:
    for charm in rules.offers(run):
        places = rules.shelf(run.charms) if rules.needs_a_place(run, charm) else [""]
        yield from ((charm, replaced) for replaced in places)


def play_a_run(player: Player, picks_well: bool, stake: int, seed: int) -> Run:
    run, random = rules.seated(BLANK._replace(seed=seed, stake=stake)), Random(seed)
    while run.stage not in (DECIDING, OVER):
        if run.stage == PLAYING:
            run = rules.end_table(run._replace(moves=player(run)))
        elif picks_well:
            picked = [rules.pick(run, *choice) for choice in (*choices(run), ("", ""))]
            run = max(picked, key=lambda after: worth(player, tuple(sorted(after.charms))))
        else:
            run = rules.pick(run, *random.choice([*choices(run)] or [("", "")]))
    return run


def changes_the_line(charm: str, first_seed: int) -> float:
    """Return the share of tables at which the planner scores more by playing for a charm."""
    better = 0
    for seed in range(first_seed, first_seed + TABLES_A_CHARM):
        plain = BLANK._replace(record=table_at(seed, 5))
        charmed = plain._replace(charms=(charm,))
        usual = rules.table_score(charmed, rules.sitting_of(charmed._replace(moves=planner(plain))))
        better += score_of(planner, charmed) > usual
    return better / TABLES_A_CHARM


def main(count: int = 200, first_seed: int = 3_000_000) -> None:
    seeds, wins = range(first_seed, first_seed + count), list[Run]()
    firsts = [rules.seated(BLANK._replace(seed=seed)) for seed in seeds]
    print(
        f"On sight passes {sum(score_of(on_sight, r) >= r.target for r in firsts) / count:.0%}",
        "of first tables",
    )
    with ProcessPoolExecutor() as pool:
        for player, well, stake in (
            (dig, False, 1),
            (dig, True, 1),
            (dig, True, 5),
            (planner, True, 1),
            (planner, True, 5),
        ):
            runs = list(pool.map(partial(play_a_run, player, well, stake), seeds, chunksize=10))
            name = f"{player.__name__}, {'good' if well else 'random'} picks, stake {stake}"
            print(f"{name:<32}{sum(run.won for run in runs) / count:.0%} won", flush=True)
            wins += (run for run in runs if run.won and player is planner)
        changes = pool.map(partial(changes_the_line, first_seed=first_seed), CHARMS)
        held = Counter(charm for run in wins for charm in set(run.charms))
        print(
            f"{len({frozenset(run.charms) for run in wins})} sets in the planner's {len(wins)} wins"
        )
        for charm, share in zip(CHARMS, changes, strict=True):
            often = held[charm] / len(wins)
            print(f"{charm:<12}in {often:4.0%} of them; changes the line at {share:.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
