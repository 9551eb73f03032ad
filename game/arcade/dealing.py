"""Finds each table of a run, and its Queen and King. A seed gives the same within one edition."""

from collections.abc import Iterable
from functools import reduce
from random import Random
from typing import NamedTuple, TypeVar

from game.coach.search.sketch import Habit, Sketch, ending
from game.coach.techniques import habits
from game.engine.cards import CYCLE, KING, RANKS, SUITS, Card
from game.engine.records import write_deal
from game.engine.rules import DRAW, FULL_FOUNDATION, PASSES, REDEAL, RESERVES, WASTE
from game.i18n.message import _

EDITION = "c"  # of the rules, as a share names it. Any change to the balance needs a new letter
TABLES, QUEENS_TABLE = 8, 4
_FIRST_CARDS = 12  # each table has one more
_HABITS: tuple[Habit, ...] = (habits.on_sight, habits.patience, habits.dig)
_SIGHT, _PATIENCE, _DIG = range(len(_HABITS))
_NEEDS = (_SIGHT, _PATIENCE, _PATIENCE)  # of the first tables; the rest need Dig

T = TypeVar("T")


class Boss(NamedTuple):
    """A Queen or a King, and the one rule of that table."""

    id: str  # which also names its picture in `assets/portraits/`
    name: str
    rule: str
    passes: int = 2
    blocked: int = 0  # reserves
    shown: int | None = None  # how many of the stock's cards are face up, if not all
    shortest: int = 1  # the chain that scores
    asleep: int = 0  # charms, from the left of the shelf
    clearing: int = 2  # what clearing the table multiplies its score by


_QUEENS = (
    Boss("hasty", _("The Hasty Queen"), _("There is no redeal."), passes=1),
    Boss("jealous", _("The Jealous Queen"), _("A lone card scores nothing."), shortest=2),
    Boss("veiled", _("The Veiled Queen"),
        _("Only the next three cards of the stock are shown."), shown=3),
    Boss("thorn", _("The Thorn Queen"), _("Kings block two reserves from the start."), blocked=2),
)  # fmt: skip
_KINGS = (
    Boss("stern", _("The Stern King"),
        _("A chain of under three cards scores nothing."), shortest=3),
    Boss("sleeping", _("The Sleeping King"), _("Your first charm sleeps."), asleep=1),
    Boss("miser", _("The Miser King"),
        _("Clearing the table does not double its score."), clearing=1),
    Boss("stone", _("The Stone King"), _("Kings block three reserves from the start."), blocked=3),
)  # fmt: skip
BOSSES = {boss.id: boss for boss in (Boss("", "", ""), *_QUEENS, *_KINGS)}


def chance(seed: int, *what: int) -> Random:
    """Return a generator of its own for one thing in a run, named by small numbers."""
    return Random(reduce(lambda total, part: total * 100 + part, what, seed))


def mixed(things: Iterable[T], random: Random) -> list[T]:
    """Shuffle, by the one method whose results Python keeps stable."""
    return sorted(things, key=lambda _thing: random.random())


def boss_at(seed: int, number: int) -> str:
    """Return the id of a table's Queen or King, or "" for an ordinary table."""
    ids = [boss.id for boss in {QUEENS_TABLE: _QUEENS, TABLES: _KINGS}.get(number, ())]
    return mixed(ids, chance(seed, 1, number, 0))[0] if ids else ""


def table_at(seed: int, number: int, again: int = 0) -> str:
    """Return the record of an ending that one technique clears, and no simpler one does.

    The techniques above it clear it too, so that a table never punishes better play.
    """
    boss, random = BOSSES[boss_at(seed, number)], chance(seed, 2, number, again)
    need = _NEEDS[number - 1] if number <= len(_NEEDS) else _DIG
    need = _PATIENCE if boss.shown else need  # Dig reads the stock
    while True:
        sketch = _shuffled(_FIRST_CARDS + min(number, TABLES) - 1, boss, random)
        if all(bool(ending(sketch, h).row) == (nth < need) for nth, h in enumerate(_HABITS)):
            return record_of(sketch)


def _shuffled(cards: int, boss: Boss, random: Random) -> Sketch:
    """Shuffle an ending that has its whole row in the stock. It may not be winnable."""
    start, plays = int(random.random() * len(CYCLE)), cards + len(RESERVES) - len(SUITS)
    ranks = mixed([CYCLE[(start + play) % len(CYCLE)] for play in range(plays)], random)
    free = len(RESERVES) - boss.blocked
    held = mixed(ranks[:free] + [KING] * boss.blocked, random)
    row = mixed(ranks[free:] + [KING] * (len(SUITS) - boss.blocked), random)
    return Sketch(bytes(row), 0, bytes(held), CYCLE[start], PASSES + 1 - boss.passes)


def record_of(ending: Sketch) -> str:
    """Stack a deck so that its first pass builds the foundation and leaves this ending."""
    built = FULL_FOUNDATION + len(SUITS) - len(RESERVES) - len(ending.row)
    start = CYCLE.index(ending.needed) - built
    first, *rest = (CYCLE[(start + play) % len(CYCLE)] for play in range(built))
    # No King is ever dealt to a reserve, so each comes in as the refill of an opening play.
    blocked = [RESERVES[place] for place, rank in enumerate(ending.held) if rank == KING]
    reserves = [rest.pop(0) if rank == KING else rank for rank in ending.held]
    ranks = (*reserves, first, *[KING] * len(blocked), *rest, *ending.row)
    suits = {rank: iter((SUITS * 2)[rank % len(SUITS) :]) for rank in RANKS}
    deck = tuple(Card(rank, next(suits[rank])) for rank in ranks)
    passes = (DRAW * len(ending.row) + REDEAL) * (ending.pass_number - 1)
    return f"{write_deal(deck)}:{''.join(blocked)}{(DRAW + WASTE) * len(rest)}{passes}"
