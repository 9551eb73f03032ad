"""Says why a move lost the game, and which rule a move broke."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.names import a_rank, rank_name
from game.i18n.message import _


class Lies(Enum):
    """Where an unreachable rank lies."""

    BURIED = auto()  # in the last pass, under more cards than there are plays before it is due
    BEFORE_RIVAL = auto()  # in the last pass, on the way to the card of an earlier gap
    ELSEWHERE = auto()


class Loss(NamedTuple):
    """The gap that cannot be filled in time, counted from the position after the losing move."""

    kind: Lies
    rank: int
    after: int  # the plays before that rank is due
    rival: int = 0  # the rank of that earlier gap
    together: tuple[int, ...] = ()  # the ranks of a few gaps that cannot all be filled, if so few


def lost(loss: Loss) -> str:
    """Say in one sentence why no win is left, naming the gaps to blame if they are few."""
    rank = rank_name(loss.rank)
    if loss.kind is Lies.BURIED:
        return _("Now the {rank} that you need is buried too deep to reach.", rank=rank)
    if loss.kind is Lies.BEFORE_RIVAL:
        return _(
            "Now you need {a_rank} first, and drawing to it buries the {rank}.",
            a_rank=a_rank(loss.rival),
            rank=rank,
        )
    match [a_rank(each) for each in loss.together]:
        case [one, other]:
            return _("Now you cannot get both {one} and {other} in time.", one=one, other=other)
        case [one, other, third]:
            return _(
                "Now you cannot get {one}, {other} and {third} all in time.",
                one=one,
                other=other,
                third=third,
            )
    return _("Now even the best line jams, for want of {a_rank}.", a_rank=a_rank(loss.rank))


UNSEEN = _("Part of the stock was still unseen, so you could not be sure.")


class Slip(Enum):
    """The ways in which a move can break a technique's rule."""

    KING_LET_IN = auto()
    RESERVE_WASTED = auto()
    FIT_PASSED = auto()
    NEW_RANK_PASSED = auto()
    DIG_MISSED = auto()


# As the title of a puzzle's warning.
SLIPS = {
    None: _("That throws the win away"),
    Slip.KING_LET_IN: _("Letting that King in loses"),
    Slip.RESERVE_WASTED: _("Taking a rank you hold loses"),
    Slip.FIT_PASSED: _("Passing a card that fits loses"),
    Slip.NEW_RANK_PASSED: _("Passing a rank you lack loses"),
    Slip.DIG_MISSED: _("Not digging there loses"),
}


class Cost(NamedTuple):
    """A slip, with the rank that it concerns."""

    kind: Slip
    rank: int  # of the card taken, or passed by


def cost(slip: Cost) -> str:
    """Say what the player did in making a slip."""
    rank = rank_name(slip.rank)
    match slip.kind:
        case Slip.KING_LET_IN:
            return _(
                "You let {a_rank} in, which blocks a reserve for good.", a_rank=a_rank(slip.rank)
            )
        case Slip.RESERVE_WASTED:
            return _("You spent a reserve on another {rank}, a rank that you held.", rank=rank)
        case Slip.FIT_PASSED:
            return _("You drew past the {rank} that you needed.", rank=rank)
        case Slip.NEW_RANK_PASSED:
            return _("You drew past the {rank}, a rank that you lacked.", rank=rank)
        case Slip.DIG_MISSED:
            return _("You drew when you could dig out the {rank} that you lacked.", rank=rank)
