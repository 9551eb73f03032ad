"""Stakes: each adds one hardship to those before it, and pays more."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.arcade.terms import Need, Terms
from game.text.message import _, pgettext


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
