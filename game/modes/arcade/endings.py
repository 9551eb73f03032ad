"""Face-up endings: shuffling one, and writing the record of a real game that reaches it."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from game.coach.search.sketch import Sketch
from game.engine.cards import CYCLE, KING, RANKS, SUITS, Card
from game.engine.records import write_deal
from game.engine.rules import DRAW, FULL_FOUNDATION, PASSES, REDEAL, RESERVES, WASTE
from game.modes.arcade.terms import Terms

T = TypeVar("T")


def pick(random: Random, count: int) -> int:
    """Pick from 0 to count - 1, by the one method whose results Python keeps stable."""
    return int(random.random() * count)


def shuffled(terms: Terms, random: Random) -> Sketch:
    """Shuffle an ending that has its whole row in the stock. It may not be winnable."""
    start = pick(random, len(CYCLE))
    plays = terms.cards + len(RESERVES) - len(SUITS)
    ranks = mixed([CYCLE[(start + play) % len(CYCLE)] for play in range(plays)], random)
    free = len(RESERVES) - terms.kings
    held = mixed(ranks[:free] + [KING] * terms.kings, random)
    row = mixed(ranks[free:] + [KING] * (len(SUITS) - terms.kings), random)
    return Sketch(bytes(row), 0, bytes(held), CYCLE[start], PASSES + 1 - terms.passes)


def mixed(things: Iterable[T], random: Random) -> list[T]:
    """Shuffle, by the one method whose results Python keeps stable."""
    return sorted(things, key=lambda _thing: random.random())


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
