"""What a table is asked to be, before its cards are found. Twists and stakes change these."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from game.coach.search.sketch import Sketch
from game.engine.cards import KING
from game.engine.rules import PLAYS
from game.i18n.message import _, pgettext


class Need(IntEnum):
    """The simplest way of playing that clears a table."""

    ON_SIGHT = 0
    BE_PATIENT = 1
    DIG = 2
    TRY_BOTH = 3


class Terms(NamedTuple):
    cards: int  # in the row
    need: Need
    passes: int = 2
    kings: int = 0  # in the reserves at the start
    clock: int = 100  # per cent of the usual time for that many cards


class Twist(NamedTuple):
    id: str
    name: str
    description: str
    pays: int = 100  # per cent of the prize
    riskier: int = 0  # marks that it adds to the risk on a table's card
    terms: Callable[[Terms], Terms] = lambda terms: terms
    hardest: Need = Need.TRY_BOTH  # it goes only on tables that need no more than this
    shown: int | None = None  # how many of the stock's cards are face up, if not all
    bars: Callable[[Sketch], bool] | None = None  # whether the take on offer is refused
    doubles: Callable[[str], bool] | None = None  # whether these moves double the prize


def _with_one_pass(terms: Terms) -> Terms:
    # In the last pass, being patient is the same as playing on sight.
    return terms._replace(passes=1, need=Need.DIG if terms.need == Need.BE_PATIENT else terms.need)


def _lets_a_king_in_early(sketch: Sketch) -> bool:
    return len(sketch.row) > 5 and (sketch.top or sketch.row[0]) == KING


def _has_a_chain_of_eight(moves: str) -> bool:
    return "x" * 8 in "".join("x" if move in PLAYS else " " for move in moves)


PLAIN = Twist("", "", "")
ONE_PASS = Twist(
    "one_pass",
    pgettext("a twist", "One pass"),
    _("There is no redeal."),
    pays=130,
    terms=_with_one_pass,
)
BLOCKED = Twist(
    "blocked",
    pgettext("a twist", "Blocked"),
    _("Kings block two extra reserves from the start."),
    pays=120,
    terms=lambda terms: terms._replace(kings=terms.kings + 2),
)
FOG = Twist(
    "fog",
    pgettext("a twist", "Fog"),
    _("Only the next three cards of the stock are shown."),
    hardest=Need.BE_PATIENT,  # the techniques above it read the stock
    shown=3,
)
RUSH = Twist(
    "rush",
    pgettext("a twist", "Rush"),
    _("You have half the time."),
    pays=150,
    riskier=1,
    terms=lambda terms: terms._replace(clock=terms.clock // 2),
    hardest=Need.DIG,  # there is no time to try both
)
BOUNTY = Twist(
    "bounty",
    pgettext("a twist", "Bounty"),
    _("Eight plays in a row double the prize."),
    pays=70,
    hardest=Need.DIG,
    doubles=_has_a_chain_of_eight,
)
NO_KINGS = Twist(
    "no_kings",
    pgettext("a twist", "No Kings"),
    _("No King may enter a reserve until the strip is down to five cards."),
    pays=120,
    # Hardly any shorter ending needs a technique and can be won this way.
    terms=lambda terms: terms._replace(cards=max(terms.cards, 18)),
    hardest=Need.DIG,
    bars=_lets_a_king_in_early,
)

WILD_TWISTS = (ONE_PASS, BLOCKED, FOG, RUSH, BOUNTY, NO_KINGS)
TWISTS = {twist.id: twist for twist in (PLAIN, *WILD_TWISTS)}


class Stake(NamedTuple):
    name: str
    description: str
    pays: int  # per cent of every point
    hardship: Callable[[Terms], Terms]


def _one_technique_up(terms: Terms) -> Terms:
    if terms.need in (Need.ON_SIGHT, Need.TRY_BOTH):
        return terms
    return terms._replace(need=Need(terms.need + 1))


STAKES = {
    1: Stake(
        pgettext("a stake", "Copper"),
        _("Ten tables and three lives."),
        100,
        lambda terms: terms,
    ),
    2: Stake(
        pgettext("a stake", "Bronze"),
        _("Every table has two more cards."),
        120,
        lambda terms: terms._replace(cards=terms.cards + 2),
    ),
    3: Stake(
        pgettext("a stake", "Silver"),
        _("Every table starts with a King in a reserve."),
        150,
        lambda terms: terms._replace(kings=terms.kings + 1),
    ),
    4: Stake(
        pgettext("a stake", "Gold"),
        _("Every clock is a tenth shorter."),
        200,
        lambda terms: terms._replace(clock=terms.clock * 9 // 10),
    ),
    5: Stake(
        pgettext("a stake", "Diamond"),
        _("Tables that need a technique need a harder one."),
        300,
        _one_technique_up,
    ),
}


def hardened(terms: Terms, stake: int) -> Terms:
    """Add the hardships of this stake and of all those before it."""
    for each in range(1, stake + 1):
        terms = STAKES[each].hardship(terms)
    return terms
