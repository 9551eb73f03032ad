"""The rules of a run. Each thing that can happen gives the run after it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from game.arcade import chains
from game.arcade.chains import Sitting
from game.arcade.charms import CHARMS, Chain
from game.arcade.dealing import BOSSES, TABLES, Boss, boss_at, chance, mixed, table_at
from game.arcade.facts import DECIDING, LIVES, OVER, PICKING, PLAYING, Run
from game.arcade.scoring import Cashing, cash
from game.engine.records import RecordError, read_record, write_record
from game.engine.rules import IllegalMove, finishing_moves

PLACES, OFFERED = 5, 3  # for charms
_FIRST_TARGET = 320  # each table's is twice the last
_STAKES = (100, 125, 150, 180, 220)  # per cent of the targets
_DOUBLETS_FROM = 2  # picks


def target_at(number: int, stake: int) -> int:
    first = _FIRST_TARGET * _STAKES[stake - 1] // 100
    return (first - first % 10) << (number - 1)


def shelf(charms: Iterable[str]) -> list[str]:
    """List the charms that are held, each once."""
    return list(dict.fromkeys(charms))


def boss_of(run: Run) -> Boss:
    return BOSSES[run.boss]


def awake(run: Run) -> tuple[str, ...]:
    """Return the charms that act at the table in play."""
    asleep = shelf(run.charms)[: boss_of(run).asleep]
    return tuple(charm for charm in run.charms if charm not in asleep)


@lru_cache(maxsize=4)
def sittings(record: str, moves: str, charms: tuple[str, ...]) -> tuple[Sitting, ...]:
    """Return a table at its start and after each move, up to any that is not allowed."""
    found = [Sitting(read_record(record).position)]
    with suppress(IllegalMove):
        for move in moves:
            found.append(chains.play(found[-1], move, charms))
    return tuple(found)


def sitting_of(run: Run) -> Sitting:
    return sittings(run.record, run.moves, awake(run))[-1]


def record_so_far(run: Run) -> str:
    """Write the table as an ordinary record, up to the first move that only a charm allows."""
    with suppress(RecordError):
        game = read_record(run.record)
        with suppress(IllegalMove):
            for move, sitting in zip(
                run.moves, sittings(run.record, run.moves, awake(run))[1:], strict=False
            ):
                if (following := game.play(move)).position != sitting.position:
                    break
                game = following
        return write_record(game)
    return ""


def cashing_of(run: Run, chain: Chain) -> Cashing:
    return cash(chain, awake(run), boss_of(run).shortest)


def table_score(run: Run, sitting: Sitting) -> int:
    """Return what a table would score if it ended now."""
    score = sum(cashing_of(run, chain).score for chain in sitting.chains)
    return score * (boss_of(run).clearing if sitting.position.won else 1)


def seated(run: Run) -> Run:
    """Sit down at the next table. Each try at the last one has other cards."""
    again = LIVES - run.lives if run.number == TABLES else 0
    return run._replace(
        stage=PLAYING,
        record=table_at(run.seed, run.number, again),
        boss=boss_at(run.seed, run.number),
        target=target_at(run.number, run.stake),
        moves="",
    )


def play(run: Run, moves: str) -> Run:
    """Make some moves, or raise IllegalMove. With no charm to play for, the last cards follow."""
    sitting = sitting_of(run)
    for move in moves:
        sitting = chains.play(sitting, move, awake(run))
    last = "" if awake(run) else finishing_moves(sitting.position)
    return run._replace(moves=run.moves + moves + last, kept=True)


def end_table(run: Run) -> Run:
    """Score the table in play, and go on to the pick, the question or the end."""
    sitting = sitting_of(run)
    score = table_score(run, sitting)
    cashings = (cashing_of(run, chain) for chain in sitting.chains)
    best = max([(run.best_cashing, run.best_chain), *((c.score, c.chain.ranks) for c in cashings)])
    run = run._replace(cleared=sitting.position.won, best_cashing=best[0], best_chain=best[1])
    return _scored(run._replace(kept=True), score)


def final_score(tables: Iterable[int], stake: int) -> int:
    """Return what a run came to, from each table's score."""
    run = Run("", 0, stake)
    for score in tables:
        number = run.number + run.won
        run = _scored(run._replace(number=number, target=target_at(number, stake)), score)
    return run.score


def _scored(run: Run, score: int) -> Run:
    passed = score >= run.target
    run = run._replace(
        score=run.score + score, tables=(*run.tables, score), passed=(*run.passed, passed)
    )
    if run.won:  # the player called Double
        score = run.score * 2 if passed else run.score // 2
        return run._replace(score=score, stage=DECIDING if passed else OVER)
    if passed and run.number == TABLES:
        return run._replace(stage=DECIDING, won=True)
    run = run._replace(lives=run.lives - (not passed))
    if not run.lives:
        return run._replace(stage=OVER)
    return run._replace(stage=PICKING, number=min(run.number + 1, TABLES))


def offers(run: Run) -> list[str]:
    """Return the charms to pick from. After the first picks, one is a charm that is held."""
    if run.stage != PICKING or run.picks >= min(run.number, TABLES) - 1:
        return []
    order = mixed(CHARMS, chance(run.seed, 3, run.picks, 0))
    single = [charm for charm in order if run.charms.count(charm) == 1]
    doublet = single[:1] if run.picks >= _DOUBLETS_FROM else []
    return [charm for charm in order if charm not in run.charms][: OFFERED - len(doublet)] + doublet


def needs_a_place(run: Run, charm: str) -> bool:
    return charm not in run.charms and len(shelf(run.charms)) == PLACES


def pick(run: Run, charm: str = "", replaced: str = "") -> Run:
    """Take a charm, perhaps in place of another, or with "" none. Then pick again, or sit down."""
    if replaced:
        at, rest = run.charms.index(replaced), [each for each in run.charms if each != replaced]
        run = run._replace(charms=(*rest[:at], charm, *rest[at:]))
    elif charm:
        run = run._replace(charms=(*run.charms, charm))
    run = run._replace(picks=run.picks + bool(offers(run)))
    return run if offers(run) else seated(run)


def double(run: Run) -> Run:
    """Go on to one more table, after any picks that are still owed."""
    run = run._replace(stage=PICKING, number=run.number + 1)
    return run if offers(run) else seated(run)


def quits(run: Run) -> Run:
    """End a run. A table in play is scored first, so that a Double cannot be walked away from."""
    last = run.number
    if run.stage == PICKING and run.boss != boss_at(run.seed, TABLES):
        last = max(1, last - 1)  # the next table was never reached
    return (end_table(run) if run.stage == PLAYING else run)._replace(stage=OVER, number=last)
