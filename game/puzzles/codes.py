"""Writes a short puzzle's position as a code of 31 characters, and reads it back.

A code must open the same position in every release, so nothing in the format may change. It is
`P`, and then a number in 30 digits of base 32. The number is a multiple of a prime, and that is
how a wrong digit or two swapped ones are noticed.
"""

from collections import Counter
from collections.abc import Sequence

from game.engine.cards import KING, RANKS, Card, double
from game.engine.history import Game, new_game
from game.engine.rules import DRAW, REDEAL, RESERVES, WASTE, Position

LONGEST_ROW = 16
CODE_LENGTH = 31

_CARDS = tuple(Card(rank, suit) for rank in RANKS for suit in "CDHS")
_TOPS = tuple(card for card in _CARDS if card.rank != KING)
_PASSES = (2, 3)
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # with no I, L, O or U, which are misread
_PRIME = 1_000_003
# Multiplying by an odd number spreads a small value over all the digits, and can be undone.
_SPAN, _SPREAD = 2**128, 3**80


def has_code(position: Position) -> bool:
    """Say whether a position is short enough for a code, with every card seen."""
    return 0 < len(position.waste + position.stock) <= LONGEST_ROW and position.pass_number > 1


def write_code(position: Position) -> str:
    """Write the code of a position that `has_code`."""
    top, row = position.foundation[-1], position.waste + position.stock
    picks = [
        (_PASSES.index(position.pass_number), len(_PASSES)),
        (len(row) - 1, LONGEST_ROW),
        (len(position.waste), len(row) + 1),
        (_TOPS.index(top), len(_TOPS)),
    ]
    cards = [card for card in (*position.reserves, *row) if card]
    for nth, card in enumerate(cards):
        options = _possible(top, len(cards), cards[:nth])
        picks.append((options.index(card), len(options)))
    value = 0
    for pick, options_count in reversed(picks):
        value = value * options_count + pick
    number = value * _SPREAD % _SPAN * _PRIME
    return "P" + "".join(_DIGITS[number >> 5 * at & 31] for at in reversed(range(CODE_LENGTH - 1)))


def read_code(code: str) -> Position:
    """Return the position of a code, in either case. Raise ValueError if it has been changed."""
    number = 0
    for digit in code.upper()[1:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    value = number // _PRIME * pow(_SPREAD, -1, _SPAN) % _SPAN

    def pick(options_count: int) -> int:
        nonlocal value
        value, picked = divmod(value, options_count)
        return picked

    pass_number, row = _PASSES[pick(len(_PASSES))], pick(LONGEST_ROW) + 1
    drawn, top = pick(row + 1), _TOPS[pick(len(_TOPS))]
    cards: list[Card] = []
    while options := _possible(top, len(RESERVES) + row, cards):
        cards.append(options[pick(len(options))])
    reserves, rest = tuple(cards[: len(RESERVES)]), tuple(cards[len(RESERVES) :])
    position = Position(_foundation(top, cards), reserves, rest[:drawn], rest[drawn:], pass_number)
    if write_code(position) != code.upper():
        raise ValueError(f"{code} is not the code of a puzzle.")
    return position


def game_at(position: Position) -> Game:
    """Make up a deck, and moves that lead from it to this position of a later pass."""
    first, *played = position.foundation
    count, row = len(RESERVES), position.waste + position.stock
    reserves = [card for card in position.reserves if card]
    deck = (*played[:count], first, *reserves, *played[count:], *row)
    moves = RESERVES + (DRAW + WASTE) * len(played[count:])
    moves += (DRAW * len(row) + REDEAL) * (position.pass_number - 1)
    return new_game(deck).play(moves + DRAW * len(position.waste))


def _possible(top: Card, count: int, placed: Sequence[Card]) -> list[Card]:
    """List what the next card can be, when `count` are off the foundation and some are placed."""
    ranks, rank = Counter({KING: 4}), top.rank
    for _ in range(count - ranks[KING]):
        rank = double(rank)
        ranks[rank] += 1
    ranks.subtract(card.rank for card in placed)
    used = {top, *placed}
    return [card for card in _CARDS if ranks[card.rank] and card not in used]


def _foundation(top: Card, others: Sequence[Card]) -> tuple[Card, ...]:
    """Pile the remaining cards under the top one. The order of their suits changes nothing."""
    pile, left = [top], [card for card in _CARDS if card != top and card not in others]
    while left:
        pile.append(next(card for card in left if double(card.rank) == pile[-1].rank))
        left.remove(pile[-1])
    return tuple(reversed(pile))
