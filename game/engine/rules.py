"""The rules of Doublets. Every move goes through `apply`, but those that a charm allows."""

from typing import Literal, NamedTuple

from game.engine.cards import KING, Card, Deck, double
from game.engine.refusals import Refusal, refused

# A move is one character, as in a record.
DRAW, REDEAL, WASTE = "d", "r", "w"
RESERVES = "1234567"
PLAYS = WASTE + RESERVES
MOVES = PLAYS + DRAW + REDEAL

PASSES = 3
FULL_FOUNDATION = 48

Status = Literal["playing", "won", "lost"]


class IllegalMove(ValueError):
    """Raised for a move that the rules refuse. The message tells the player why."""


class Position(NamedTuple):
    """Says where every card is at one moment, and which pass through the stock it is."""

    foundation: tuple[Card, ...]  # from the bottom
    reserves: tuple[Card | None, ...]
    waste: tuple[Card, ...]  # from the bottom
    stock: tuple[Card, ...]  # from the top
    pass_number: int

    @property
    def needed(self) -> int:
        """The rank that the foundation takes next."""
        return double(self.foundation[-1].rank)

    @property
    def won(self) -> bool:
        return len(self.foundation) == FULL_FOUNDATION

    @property
    def status(self) -> Status:
        if self.won:
            return "won"
        return "playing" if legal_moves(self) else "lost"

    def card_at(self, play: str) -> Card | None:
        """Return the card that a play ('w', or '1' to '7') would move."""
        if play == WASTE:
            return self.waste[-1] if self.waste else None
        return self.reserves[RESERVES.index(play)]

    def holds(self, rank: int) -> bool:
        """Return whether a reserve has a card of this rank."""
        return any(card and card.rank == rank for card in self.reserves)

    @property
    def refill(self) -> Card | None:
        """The card that an emptied reserve would take."""
        if self.waste:
            return self.waste[-1]
        return self.stock[0] if self.stock else None


def deal_out(deck: Deck) -> Position:
    """Deal a deck, given from its top. Kings met on the way go under the stock."""
    dealt: list[Card] = []
    kings: list[Card] = []
    cards = iter(deck)
    while len(dealt) <= len(RESERVES):
        card = next(cards)
        (kings if card.rank == KING else dealt).append(card)
    return Position((dealt[-1],), tuple(dealt[:-1]), (), (*cards, *kings), 1)


def why_not(position: Position, move: str) -> Refusal | None:
    """Return why `move` is not allowed, or None when it is."""
    if len(move) != 1 or move not in MOVES:
        return Refusal.NOT_A_MOVE
    if position.won:
        return Refusal.ALREADY_WON
    if move == DRAW:
        return None if position.stock else Refusal.STOCK_EMPTY
    if move == REDEAL:
        if position.stock:
            return Refusal.STOCK_NOT_EMPTY
        if not position.waste:
            return Refusal.NOTHING_TO_REDEAL
        return Refusal.LAST_PASS if position.pass_number == PASSES else None
    card = position.card_at(move)
    if card is None:
        return Refusal.WASTE_EMPTY if move == WASTE else Refusal.RESERVE_EMPTY
    if card.rank == KING:
        return Refusal.KING_ON_WASTE if move == WASTE else Refusal.KING_IN_RESERVE
    return None if card.rank == position.needed else Refusal.WRONG_RANK


def refusal(position: Position, move: str) -> str | None:
    """Return a sentence that tells the player why `move` is not allowed, or None when it is."""
    reason = why_not(position, move)
    if reason is None:
        return None
    card = position.card_at(move) if reason is Refusal.WRONG_RANK else None
    return refused(reason, move, position.needed, card.rank if card else 0)


def legal_moves(position: Position) -> str:
    """Return the moves allowed now, in the order waste, reserves, draw or redeal."""
    return "".join(move for move in MOVES if why_not(position, move) is None)


def stock_move(position: Position) -> str:
    """Return the move that turns the stock: a draw, or a redeal once it is empty."""
    return DRAW if position.stock else REDEAL


def apply(position: Position, move: str) -> Position:
    """Return the position after `move`, refill included. Raises IllegalMove."""
    if reason := refusal(position, move):
        raise IllegalMove(reason)
    foundation, reserves, waste, stock, pass_number = position
    if move == DRAW:
        return Position(foundation, reserves, (*waste, stock[0]), stock[1:], pass_number)
    if move == REDEAL:
        return Position(foundation, reserves, (), waste, pass_number + 1)

    card = position.card_at(move)
    assert card is not None
    if move != WASTE:
        place = RESERVES.index(move)
        reserves = (*reserves[:place], position.refill, *reserves[place + 1 :])
    if waste:
        waste = waste[:-1]
    else:
        stock = stock[1:]
    return Position((*foundation, card), reserves, waste, stock, pass_number)


def is_stuck(position: Position) -> bool:
    """Say whether no card can be played again. That is a dead end, even with some left to draw."""
    reachable = position.stock + (position.waste if position.pass_number < PASSES else ())
    cards = (*filter(None, position.reserves), *position.waste[-1:], *reachable)
    return not position.won and all(card.rank != position.needed for card in cards)


def finishing_moves(position: Position) -> str:
    """Return the plays that end the game once the stock and waste are empty, and until then "".

    They cannot fail: the reserves then hold exactly the ranks that the foundation lacks.
    """
    moves = ""
    while not (position.stock or position.waste or position.won):
        moves += legal_moves(position)[0]
        position = apply(position, moves[-1])
    return moves
