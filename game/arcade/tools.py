"""Tools: prizes that change a position once, in a way that no move can.

A use is written among a table's moves as two characters: the tool's letter, then its target.
Every tool keeps seven reserves and every card but a King, so a table is still won by emptying its
row, and the engine and the searches need know nothing of them.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import KING, Card
from game.engine.rules import PASSES, RESERVES, IllegalMove, Position
from game.i18n.message import _, pgettext

NO_TARGET = "-"
_STEPS_BACK = 3


class Tool(NamedTuple):
    id: str  # which also names its sound
    sign: str  # the name of its symbol
    letter: str
    name: str
    description: str
    refusal: str  # why it cannot be used on something that is not a target
    targets: Callable[[Position], str]
    effect: Callable[[Position, str], Position]
    leaves: int | None = None  # the most seconds left on the clock after it, at the normal pace


def _with_reserve(position: Position, place: int, card: Card | None) -> Position:
    reserves = position.reserves
    return position._replace(reserves=(*reserves[:place], card, *reserves[place + 1 :]))


def _kings(position: Position) -> str:
    cards = (*position.reserves, *position.waste, *position.stock)
    return "".join(card.suit for card in cards if card and card.rank == KING)


def _burn(position: Position, suit: str) -> Position:
    leaves_the_row: Card | None = Card(KING, suit)
    if leaves_the_row in position.reserves:
        place, leaves_the_row = position.reserves.index(leaves_the_row), position.refill
        position = _with_reserve(position, place, leaves_the_row)
    return position._replace(
        waste=tuple(card for card in position.waste if card != leaves_the_row),
        stock=tuple(card for card in position.stock if card != leaves_the_row),
    )


def _unlike_the_waste(position: Position) -> str:
    reserves = zip(RESERVES, position.reserves, strict=True)
    top = position.waste[-1] if position.waste else None
    return "".join(play for play, card in reserves if top and card and card.rank != top.rank)


def _swap(position: Position, reserve: str) -> Position:
    card = position.card_at(reserve)
    assert card is not None
    swapped = _with_reserve(position, RESERVES.index(reserve), position.waste[-1])
    return swapped._replace(waste=(*position.waste[:-1], card))


def _step_back(position: Position, _target: str) -> Position:
    kept, returned = position.waste[:-_STEPS_BACK], position.waste[-_STEPS_BACK:]
    return position._replace(waste=kept, stock=returned + position.stock)


BURN = Tool(
    "burn",
    "flame",
    "B",
    pgettext("a tool", "Burn"),
    _("Take a King out of the game."),
    _("Only a King can be burnt."),
    _kings,
    _burn,
)
SWAP = Tool(
    "swap",
    "swap",
    "X",
    pgettext("a tool", "Swap"),
    _("Exchange a reserve with the top of the waste."),
    _("Swap needs a card on the waste, and a reserve of another rank."),
    _unlike_the_waste,
    _swap,
)
STEP_BACK = Tool(
    "step_back",
    "step_back",
    "T",
    pgettext("a tool", "Step back"),
    _("Return the top three cards of the waste to the stock."),
    _("Step back needs a card on the waste."),
    lambda position: NO_TARGET if position.waste else "",
    _step_back,
)
EXTRA_PASS = Tool(
    "redeal",
    "redeal",
    "R",
    pgettext("a tool", "Extra pass"),
    _("Allows one more redeal, but cuts the clock short."),
    _("Keep Extra pass for the last pass."),
    # Any sooner would lead to pass 1, where the stock counts as unseen.
    lambda position: NO_TARGET if position.pass_number == PASSES else "",
    lambda position, _target: position._replace(pass_number=PASSES - 1),
    leaves=20,  # with the whole clock, it would save four lost tables in five
)

TOOLS = {tool.letter: tool for tool in (BURN, SWAP, STEP_BACK, EXTRA_PASS)}


def uses(position: Position, held: str) -> list[str]:
    """List every use that can be made now of the tools with these letters."""
    letters = dict.fromkeys(held)
    return [letter + target for letter in letters for target in TOOLS[letter].targets(position)]


def used(position: Position, use: str) -> Position:
    """Return the position after a use such as 'X3'. Raises IllegalMove."""
    tool = TOOLS[use[0]]
    if use not in uses(position, tool.letter):
        raise IllegalMove(tool.refusal)
    return tool.effect(position, use[1])
