"""Turns a deal number or a date into its cards, which must be the same in every release."""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from game.engine.cards import DECK, KING, RANKS, Card, Deck
from game.engine.rules import PASSES, RESERVES, Position, deal_out


class OpenDeal(NamedTuple):
    """A numbered deal with its stock face up from the start, and only one or two passes."""

    number: int
    passes: int

    def __str__(self) -> str:
        return f"{self.number}/{self.passes}"


# A number, an open deal, or the 52 cards from the top of a deck.
Deal = int | OpenDeal | Deck

OPEN_PASSES = (2, 1)
LAST_DEAL = 10**20 - 1
CLASSIC_DEALS = range(1, 32000)  # shuffled with the old Microsoft generator

FIRST_DAY, _DAILY_STEP = date(2000, 1, 1), 7919
_STEP_BACK = pow(_DAILY_STEP, -1, len(CLASSIC_DEALS))

# The daily deal steps over these, where a beam of 2,048 found no win. The list is part of the
# calendar now: a better solver is no reason to edit it.
_TOUGH = frozenset({
    2566, 2778, 4385, 5089, 5903, 6839, 7165, 9605, 12424, 14119, 16050, 16544,
    17922, 19165, 19351, 19836, 20888, 20978, 21045, 21748, 24635, 27132, 29214, 31518,
})  # fmt: skip


def opening(deal: Deal) -> Position:
    """Return a deal's position before the first move.

    An open deal starts on a later pass, as if the earlier ones had been drawn with no play.
    """
    if isinstance(deal, OpenDeal):
        return opening(deal.number)._replace(pass_number=PASSES + 1 - deal.passes)
    return deal_out(numbered_deck(deal) if isinstance(deal, int) else deal)


def passes_in(deal: Deal) -> int:
    """Return how many passes through the stock a deal gives the player."""
    return deal.passes if isinstance(deal, OpenDeal) else PASSES


def numbered_deck(number: int) -> Deck:
    """Return a deal's deck from its top: the same cards as PySolFC's Doublets of that number."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"Deal numbers run from 1 to {LAST_DEAL:,}.")
    cards, pick = _unshuffled(number)
    for i in range(len(cards) - 1, 0, -1):
        j = pick(i + 1)
        cards[i], cards[j] = cards[j], cards[i]

    dealt = [card for card in cards if card.rank != KING][: len(RESERVES) + 1]
    cut = cards.index(dealt[-1]) + 1
    kings = [card for card in cards[:cut] if card.rank == KING]
    return tuple(reversed(kings + cards[cut:] + dealt))


def daily_deal(day: date) -> int:
    """Return the number of the deal that everyone gets on this day."""
    number = (day - FIRST_DAY).days * _DAILY_STEP % len(CLASSIC_DEALS) + 1
    return number + 1 if number in _TOUGH else number


def last_daily(deal: int, by: date) -> date | None:
    """Return the latest day, from 2000 up to `by`, that has this daily deal, or None.

    >>> last_daily(daily_deal(date(2026, 3, 1)), by=date(2026, 12, 25))
    datetime.date(2026, 3, 1)
    """
    count, gone = len(CLASSIC_DEALS), (by - FIRST_DAY).days
    numbers = (deal, deal - 1) if deal - 1 in _TOUGH else (deal,)
    ago = min((gone - (number - 1) * _STEP_BACK) % count for number in numbers)
    day = by - timedelta(days=ago) if ago <= gone else None
    return day if day and daily_deal(day) == deal else None


def _unshuffled(number: int) -> tuple[list[Card], Callable[[int], int]]:
    """Return a deal number's unshuffled deck, and its function that picks from 0 to n - 1."""
    if number not in CLASSIC_DEALS:
        random = Random(number).random  # the one method whose results Python keeps stable
        return [Card(rank, suit) for suit in "CSHD" for rank in RANKS], lambda n: int(random() * n)

    def pick(n: int) -> int:
        nonlocal number
        number = (number * 214013 + 2531011) % 2**31
        return (number >> 16) % n

    return list(DECK), pick
