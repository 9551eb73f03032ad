"""Gives a second opinion on any position, from the CaDiCaL SAT solver. The game never uses it.

It shares nothing with the game's searches: the clauses come straight from the position, and a win
counts only once the engine has played it. Card i is the i-th of the waste, from its bottom, and
then the stock. Each play takes one of those cards, to the foundation or as the refill.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, count

from pysat.solvers import Cadical195

from game.engine.cards import Card, double
from game.engine.rules import (
    PASSES,
    RESERVES,
    WASTE,
    Position,
    apply,
    finishing_moves,
    stock_move,
)

__all__ = ["winning_line"]

Clause = list[int]
Grid = list[list[int]]  # a variable for each play and card
_TRUE = 1  # a variable that always holds


def winning_line(position: Position) -> str | None:
    """Return the moves that win from here, or None when nothing does."""
    cards = position.waste + position.stock
    names = count(_TRUE + 1)
    takes, gone, beyond = ([[next(names) for _ in cards] for _ in cards] for _ in range(3))
    with Cadical195(bootstrap_with=[[_TRUE]]) as solver:
        solver.append_formula(_one_card_a_play(takes, gone, beyond))
        solver.append_formula(_passes(position, gone, beyond, names))
        solver.append_formula(_deadlines(position, gone))
        if not solver.solve():
            return None
        model = set(solver.get_model())
    order = [card for play in takes for card, at in zip(cards, play, strict=True) if at in model]
    return _replay(position, order)


def _one_card_a_play(takes: Grid, gone: Grid, beyond: Grid) -> Iterator[Clause]:
    """Require that each play takes one card.

    Play t `takes` card i, which is `gone` from then on; `beyond` is i or any later card.
    """
    size = len(takes)
    for play in range(size):
        yield [beyond[play][0]]
        yield [gone[-1][play]]
        for card in range(size):
            take, now, here = takes[play][card], gone[play][card], beyond[play][card]
            before = gone[play - 1][card] if play else -_TRUE
            further = beyond[play][card + 1] if card + 1 < size else -_TRUE
            yield from ([-take, here], [-take, -further], [take, -here, further], [-further, here])
            yield from ([-take, now], [-take, -before], [take, -now, before], [-before, now])


def _passes(position: Position, gone: Grid, beyond: Grid, names: Iterator[int]) -> Iterator[Clause]:
    """Limit the redeals, one of which is needed each time that a covered card is taken."""
    size = len(gone)
    # For each play: at least 0, 1, ... redeals have been made by then. One too many is false.
    allowed = PASSES - position.pass_number
    made = [_TRUE, *[-_TRUE] * (allowed + 1)]
    for play in range(size):
        redeal = next(names)
        if play:
            for card in range(size - 1):  # it lies under the last take and over this one
                yield [
                    -beyond[play - 1][card + 1],
                    gone[play - 1][card],
                    beyond[play][card],
                    redeal,
                ]
        elif position.waste:
            yield [beyond[0][len(position.waste) - 1], redeal]
        earlier, made = made, [_TRUE, *(next(names) for _ in range(allowed)), -_TRUE]
        for fewer, same, now in zip(earlier[:-1], earlier[1:], made[1:], strict=True):
            yield from ([-same, now], [-fewer, -redeal, now])


def _deadlines(position: Position, gone: Grid) -> Iterator[Clause]:
    """Require by each play as many taken cards of its rank as the reserves did not supply."""
    cards = position.waste + position.stock
    short = Counter[int]()
    short.subtract(card.rank for card in position.reserves if card)
    rank = position.needed
    for play in gone:
        short[rank] += 1
        alike = [at for card, at in zip(cards, play, strict=True) if card.rank == rank]
        if short[rank] > 0:
            yield from map(list, combinations(alike, len(alike) - short[rank] + 1))
        rank = double(rank)


def _replay(position: Position, order: list[Card]) -> str:
    """Take the cards in this order through the engine, which raises on any wrong move."""
    line = ""
    for card in order:
        while position.waste[-1:] != (card,):
            line += stock_move(position)
            position = apply(position, line[-1])
        held = [other and other.rank for other in position.reserves]
        line += WASTE if card.rank == position.needed else RESERVES[held.index(position.needed)]
        position = apply(position, line[-1])
    for move in finishing_moves(position):
        line += move
        position = apply(position, move)
    if not position.won:
        raise AssertionError(f"The SAT solver's line does not win: {line}")
    return line
