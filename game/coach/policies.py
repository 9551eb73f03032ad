"""Two ways to play by rule of thumb. Both look only at the cards that lie face up."""

from collections.abc import Callable

from game.engine.cards import KING
from game.engine.rules import PASSES, RESERVES, WASTE, Position, apply, refusal, stock_move

Policy = Callable[[Position], str | None]


def fitting(position: Position) -> str:
    """The plays that are legal now, the waste first."""
    needed = position.needed
    plays = WASTE if position.waste and position.waste[-1].rank == needed else ""
    for play, card in zip(RESERVES, position.reserves, strict=True):
        if card and card.rank == needed:
            plays += play
    return plays


def eager(position: Position) -> str | None:
    """Play whenever a card fits. None when there is no move."""
    if plays := fitting(position):
        return plays[0]
    turn = stock_move(position)
    return None if refusal(position, turn) else turn


def patient(position: Position) -> str | None:
    """Like `eager`, but until the last pass spend a reserve only to gain a rank not yet held."""
    move = eager(position)
    if move is None or move not in RESERVES or position.pass_number == PASSES:
        return move
    turn = stock_move(position)
    return move if _worth_a_reserve(position) or refusal(position, turn) else turn


def _worth_a_reserve(position: Position) -> bool:
    if not position.waste:
        return False
    rank = position.waste[-1].rank
    return rank != KING and not position.holds(rank)


def follow(position: Position, policy: Policy) -> tuple[str, Position]:
    """The moves that a policy makes from here, and where they end."""
    line = ""
    while move := policy(position):
        line += move
        position = apply(position, move)
    return line, position


def play_out(position: Position, policy: Policy) -> Position:
    """Where a policy ends: won, or with no move left."""
    return follow(position, policy)[1]
