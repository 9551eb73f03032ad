"""Cards, and the doubling order of their ranks."""

from typing import NamedTuple

from game.engine import names

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = "A23456789TJQK"
LETTERS = "AJQK"
SUITS = "CDHS"


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        return names.card_name(self.rank, self.suit)


Deck = tuple[Card, ...]
DECK: Deck = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)

# The ranks in the order that the foundation takes them: A 2 4 8 3 6 Q J 9 5 10 7.
CYCLE = tuple(pow(2, step, KING) for step in range(KING - 1))


def double(rank: int) -> int:
    """Return the rank that follows `rank` on the foundation."""
    return rank * 2 % KING


def rank_label(rank: int, letters: str = LETTERS) -> str:
    """Return a rank as it is printed on a card: 'A', '7', '10', 'Q'."""
    return dict(zip((ACE, JACK, QUEEN, KING), letters, strict=False)).get(rank, str(rank))
