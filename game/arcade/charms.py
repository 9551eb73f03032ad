"""The charms. Each is one declaration here, with its picture in `assets/charms/`.

A charm looks at a chain that is being cashed, and adds chips, adds mult or multiplies. One that
bends a rule of play says how in a `Bend`, so that the ordinary game's engine stays plain. A new
kind of bend also needs its moment in `chains.play`, and its card and key in `mode`.
"""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from game.engine.cards import KING, Card
from game.engine.rules import WASTE, Position
from game.i18n.message import _, pgettext

CUT, CROWN, DIG_UP, STEAL = "CKSP"  # the moves that only a charm allows
BREATHE, BURN = "breathe", "burn"  # the bends that act by themselves, at a draw and at a refill


class Chain(NamedTuple):
    """Plays in a row, and all that a charm may ask about them."""

    ranks: tuple[int, ...] = ()
    plays: str = ""  # the move of each
    before: tuple[int, ...] = ()  # the lengths of the table's earlier chains
    draws: int = 0  # since the last of those
    kings_in: int = 0  # that it has let into the reserves
    emptied: bool = False  # whether it has emptied a waste of three or more
    bent: tuple[str, ...] = ()  # the charms whose bends it has used
    # At its start:
    kings: int = 0  # in the reserves
    waste: int = 0
    stock: int = 0

    @property
    def length(self) -> int:
        return len(self.ranks)

    @property
    def last_length(self) -> int:
        """The length of the chain before this one, or 0."""
        return self.before[-1] if self.before else 0


class Bend(NamedTuple):
    """A change to the rules of play."""

    move: str  # a capital for a new move, or else `BREATHE` or `BURN`
    # Gives the position after it, or None where it cannot be used. With no card played, it cashes.
    apply: Callable[[Position], Position | None] = lambda position: position
    uses: float = math.inf  # at one table


class Does(Enum):
    """What a charm does to a chain's score. They act in this order."""

    CHIPS = auto()
    MULT = auto()
    TIMES = auto()
    TIMES_MORE = auto()  # multiplies by one more than its amount


ADDING = Does.CHIPS, Does.MULT


class Charm(NamedTuple):
    """One charm. A doublet doubles its `number`."""

    id: str
    name: str
    when: str
    does: Does
    number: int
    count: Callable[[Chain], int]  # how many times over it acts on a chain
    example: Chain  # one on which it acts
    bend: Bend | None = None


def _chain(first: int, length: int, plays: str = "", **rest: Any) -> Chain:
    ranks = tuple(first * 2**nth % KING for nth in range(length))
    return Chain(ranks, plays or "1" * length, **rest)


def _bending(id: str, name: str, when: str, times: int, bend: Bend) -> Charm:
    """Declare a charm that bends a rule, and multiplies each chain in which it does."""
    example = _chain(2, 3, bent=(id,))
    return Charm(id, name, when, Does.TIMES, times, lambda c: id in c.bent, example, bend)


def _played(position: Position, card: Card | None) -> Position | None:
    """Play a card that fits from anywhere in the waste or the stock."""
    if card is None or card.rank != position.needed:
        return None
    waste, stock = (tuple(c for c in pile if c != card) for pile in position[2:4])
    return position._replace(foundation=(*position.foundation, card), waste=waste, stock=stock)


def refilled(position: Position, place: int) -> Position:
    """Throw a reserve's card away, and let the reserve take another."""
    reserves = (*position.reserves[:place], position.refill, *position.reserves[place + 1 :])
    stock = position.stock if position.waste else position.stock[1:]
    return position._replace(reserves=reserves, waste=position.waste[:-1], stock=stock)


def kings_in(position: Position) -> list[int]:
    return [place for place, card in enumerate(position.reserves) if card and card.rank == KING]


def _regent(position: Position) -> Position | None:
    """Let a King stand for the needed card that lies deepest. Both leave, so the ranks add up."""
    cards = (*position.waste, *reversed(position.stock))
    played = _played(position, next((c for c in cards if c.rank == position.needed), None))
    return refilled(played, kings_in(position)[0]) if played and kings_in(position) else None


_CHARMS = (
    # Long chains
    Charm("fuse", pgettext("a charm", "Fuse"), _("If a chain has seven cards or more"),
        Does.TIMES, 3, lambda c: c.length >= 7, _chain(1, 7)),
    Charm("snowball", pgettext("a charm", "Snowball"),
        _("For each card in a chain after its fourth"),
        Does.MULT, 3, lambda c: max(0, c.length - 4), _chain(1, 7)),
    Charm("circle", pgettext("a charm", "Full Circle"), _("If a chain plays a 7 and then an Ace"),
        Does.TIMES, 3, lambda c: 1 in c.ranks[1:], _chain(10, 4)),
    Charm("handful", pgettext("a charm", "Handful"), _("If a chain has exactly five cards"),
        Does.TIMES, 8, lambda c: c.length == 5, _chain(1, 5)),
    _bending("breath", pgettext("a charm", "Breath"),
        _("A chain may go on after one draw. If it does"), 2, Bend(BREATHE)),
    # Rhythm
    Charm("twins", pgettext("a charm", "Twins"), _("If a chain has exactly two cards"),
        Does.TIMES, 12, lambda c: c.length == 2, _chain(6, 2)),
    Charm("trefoil", pgettext("a charm", "Trefoil"), _("If a chain has exactly three cards"),
        Does.TIMES, 9, lambda c: c.length == 3, _chain(3, 3)),
    Charm("metronome", pgettext("a charm", "Metronome"),
        _("If a chain of two or more is as long as the last"),
        Does.TIMES, 12, lambda c: c.length == c.last_length > 1, _chain(3, 3, before=(3,))),
    Charm("staircase", pgettext("a charm", "Staircase"),
        _("If a chain is one card longer than the last"),
        Does.TIMES, 10, lambda c: c.length - 1 == c.last_length > 0, _chain(3, 3, before=(2,))),
    Charm("slide", pgettext("a charm", "Slide"),
        _("If a chain of two or more is shorter than the last"),
        Does.TIMES, 10, lambda c: c.last_length > c.length > 1, _chain(6, 2, before=(4,))),
    Charm("abacus", pgettext("a charm", "Abacus"),
        _("For each chain of two or more so far at this table"),
        Does.MULT, 3, lambda c: sum(length > 1 for length in c.before),
        _chain(3, 3, before=(2, 3))),
    _bending("scissors", pgettext("a charm", "Scissors"),
        _("Three times a table, cash with no draw. If you do"), 3, Bend(CUT, uses=3)),
    # Kings
    Charm("court", pgettext("a charm", "Court"),
        _("If you hold one King, two Kings… as a chain begins"),
        Does.TIMES_MORE, 1, lambda c: c.kings, _chain(3, 3, kings=2)),
    Charm("coronation", pgettext("a charm", "Coronation"),
        _("If a chain lets exactly one King in"),
        Does.TIMES, 5, lambda c: c.kings_in == 1, _chain(3, 3, kings_in=1)),
    Charm("republic", pgettext("a charm", "Republic"),
        _("If you hold no King when a chain is cashed"),
        Does.TIMES, 3, lambda c: c.kings + c.kings_in == c.plays.count(CROWN), _chain(3, 3)),
    Charm("moat", pgettext("a charm", "Moat"), _("If a chain of three or more lets no King in"),
        Does.TIMES, 5, lambda c: c.length > 2 and not c.kings_in, _chain(3, 3)),
    _bending("regent", pgettext("a charm", "Regent"),
        _("Once a table, play a King as any rank. If you do"), 3, Bend(CROWN, _regent, 1)),
    _bending("axe", pgettext("a charm", "Axe"),
        _("The first two Kings to come in burn. If one does"), 3, Bend(BURN, uses=2)),
    # The waste
    Charm("magpie", pgettext("a charm", "Magpie"),
        _("For each card played from the waste"),
        Does.MULT, 5, lambda c: c.plays.count(WASTE), _chain(3, 3, "w1w")),
    Charm("mine", pgettext("a charm", "Deep Mine"),
        _("For each card in the waste as a chain begins"),
        Does.CHIPS, 3, lambda c: c.waste, _chain(3, 3, waste=9)),
    Charm("bedrock", pgettext("a charm", "Bedrock"),
        _("If a chain empties a waste of three or more"),
        Does.TIMES, 3, lambda c: c.emptied, _chain(3, 3, emptied=True)),
    Charm("bookends", pgettext("a charm", "Bookends"),
        _("If a chain of two or more begins and ends from the waste"),
        Does.TIMES, 20, lambda c: c.length > 1 and c.plays[0] == c.plays[-1] == WASTE,
        _chain(3, 3, "w1w")),
    _bending("shovel", pgettext("a charm", "Shovel"),
        _("You may play the waste's second card. If you do"),
        2, Bend(DIG_UP, lambda p: _played(p, next(iter(p.waste[-2:-1]), None)))),
    # Tempo
    Charm("sniper", pgettext("a charm", "Sniper"), _("If a chain is a lone card"),
        Does.CHIPS, 100, lambda c: c.length == 1, _chain(9, 1)),
    Charm("bird", pgettext("a charm", "Early Bird"),
        _("For each card in the stock as a chain begins"),
        Does.MULT, 2, lambda c: c.stock, _chain(3, 3, stock=9)),
    Charm("wait", pgettext("a charm", "Long Wait"), _("For each draw since the last chain"),
        Does.MULT, 1, lambda c: c.draws, _chain(3, 3, draws=6)),
    Charm("streak", pgettext("a charm", "Hot Streak"),
        _("If a chain of two or more comes within one draw of the last"),
        Does.TIMES, 3, lambda c: c.length > 1 and c.draws < 2 and bool(c.before),
        _chain(3, 3, before=(2,))),
    Charm("curtsy", pgettext("a charm", "Curtsy"),
        _("If a chain of two or more ends on a Jack or a Queen"),
        Does.TIMES, 10, lambda c: c.length > 1 and c.ranks[-1] > 10, _chain(3, 3)),
    Charm("echo", pgettext("a charm", "Echo"), _("For each card in the last chain"),
        Does.MULT, 3, lambda c: c.last_length, _chain(6, 2, before=(4,))),
    Charm("owl", pgettext("a charm", "Night Owl"),
        _("If a chain of two or more follows three draws or more"),
        Does.TIMES, 4, lambda c: c.length > 1 and c.draws > 2, _chain(3, 3, draws=3)),
    _bending("pickpocket", pgettext("a charm", "Pickpocket"),
        _("You may play the stock's top card. If you do"),
        2, Bend(STEAL, lambda p: _played(p, next(iter(p.stock), None)))),
)  # fmt: skip
CHARMS = {charm.id: charm for charm in _CHARMS}
