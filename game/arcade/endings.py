"""Face-up endings: shuffling one, and writing the record of a real game that reaches it."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from game.arcade.twists import Need, Terms, Twist
from game.coach.search.sketch import Habit, Sketch, next_choice
from game.coach.task import Task
from game.coach.techniques import habits
from game.engine.cards import CYCLE, KING, RANKS, SUITS, Card
from game.engine.records import write_deal
from game.engine.rules import DRAW, FULL_FOUNDATION, PASSES, REDEAL, RESERVES, WASTE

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


HABITS: dict[Need, Habit] = {
    Need.ON_SIGHT: habits.on_sight,
    Need.BE_PATIENT: habits.patience,
    Need.DIG: habits.dig,
}


def needs(ending: Sketch, need: Need, twist: Twist) -> Task[bool]:
    """Say whether this technique wins and all simpler ones lose.

    The habits above it must win too, so that a table never punishes better play.
    """
    for level, habit in HABITS.items():
        line = _win(ending, habit, twist)
        if (line is not None) != (level >= need):
            return False
        if line and level == need and twist.doubles and not twist.doubles(line):
            return False
    return need < Need.TRY_BOTH or (yield from habits.wins_by_trying(ending))


def _win(sketch: Sketch, habit: Habit, twist: Twist) -> str | None:
    """Return the outline of a habit's win: `w` for any play, and `d` for any turns of the stock."""
    line = ""
    while sketch.row:
        choice = next_choice(sketch)
        if choice is None:
            return None
        line += DRAW * (choice != sketch)
        wanted = choice.top == choice.needed or not choice.can_turn or habit(choice)
        if wanted and not (twist.bars and twist.bars(choice)):
            sketch, line = choice.taken(), line + WASTE
        elif choice.can_turn:
            sketch, line = choice.turned(), line + DRAW
        else:
            return None
    return line + WASTE * sum(rank != KING for rank in sketch.held)
