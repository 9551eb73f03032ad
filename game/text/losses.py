"""Says why a move lost the game, and what an earlier move cost."""

from enum import Enum, auto
from typing import NamedTuple

from game.text.cards import a_rank, rank_name
from game.text.message import _, ngettext, sentences


class Lies(Enum):
    """Where an unreachable rank lies. Each comment says what a `Loss`'s `number` is."""

    BURIED = auto()  # last pass: the cards over it, which outnumber the plays before it is due
    BEFORE_RIVAL = auto()  # last pass: how far before the card of an earlier gap
    AHEAD = auto()  # last pass: the draws to the last one
    IN_WASTE = auto()  # the cards over the nearest
    IN_STOCK = auto()  # passes are left: the draws to the nearest
    UNSEEN = auto()


class Loss(NamedTuple):
    """The gap that cannot be filled in time, counted from the position after the losing move."""

    kind: Lies
    rank: int
    after: int  # the plays before that rank is due
    number: int = 0
    rival: int = 0  # the rank of that earlier gap
    redeals: int = 0  # that are left


def lost(loss: Loss) -> str:
    """Say which rank is out of reach, and why."""
    rank = rank_name(loss.rank)
    due = (
        ngettext(
            "The {rank} due in {count} more play is now out of reach.",
            "The {rank} due in {count} more plays is now out of reach.",
            loss.after,
            rank=rank,
        )
        if loss.after
        else _("The {rank} that is due next is now out of reach.", rank=rank)
    )
    return sentences(due, _where(loss))


def _crowded_out(loss: Loss) -> str:
    if not loss.redeals:
        return _("You cannot both get it and fill earlier gaps.")
    return ngettext(
        "Even with {count} redeal, earlier gaps leave no way to it.",
        "Even with {count} redeals, earlier gaps leave no way to it.",
        loss.redeals,
    )


def _where(loss: Loss) -> str:
    n = loss.number
    match loss.kind:
        case Lies.BURIED:
            return ngettext(
                "It lies under {count} card, and no pass is left.",
                "It lies under {count} cards, and no pass is left.",
                loss.number,
            )
        case Lies.BEFORE_RIVAL:
            return ngettext(
                "You need {a_rank} first, {count} card beyond it, and drawing that far buries it.",
                "You need {a_rank} first, {count} cards beyond it, and drawing that far buries it.",
                loss.number,
                a_rank=a_rank(loss.rival),
            )
        case Lies.AHEAD:
            away = ngettext("The last is {count} draw away.", "The last is {count} draws away.", n)
            return sentences(away, _crowded_out(loss))
        case Lies.IN_WASTE:
            under = ngettext("One lies under {count} card.", "One lies under {count} cards.", n)
            return sentences(under if n else _("One is on the waste."), _crowded_out(loss))
        case Lies.IN_STOCK:
            away = ngettext("One is {count} draw away.", "One is {count} draws away.", n)
            return sentences(away, _crowded_out(loss))
        case Lies.UNSEEN:
            return _("Part of the stock was still unseen, so you could not be sure.")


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
    """A slip, with the rank and the reserve that it concerns."""

    kind: Slip
    rank: int  # of the card taken, or passed by
    reserve: str = ""  # the one that was played, or could have been
    number: int = 0  # for a King, the plays still to make; for a dig, the cards over the rank


def cost(slip: Cost) -> str:
    """Say what a slip cost the player."""
    rank, reserve = rank_name(slip.rank), slip.reserve
    match slip.kind:
        case Slip.KING_LET_IN:
            return ngettext(
                "This let a King into reserve {reserve}, blocking it with {count} card to play.",
                "This let a King into reserve {reserve}, blocking it with {count} cards to play.",
                slip.number,
                reserve=reserve,
            )
        case Slip.RESERVE_WASTED:
            return _(
                "This spent reserve {reserve} on another {rank}, a rank that you already held.",
                reserve=reserve,
                rank=rank,
            )
        case Slip.FIT_PASSED:
            return _("This passed by the {rank} on the waste, which fitted.", rank=rank)
        case Slip.NEW_RANK_PASSED:
            return _(
                "Playing reserve {reserve} would have brought in the {rank}, a rank you lacked.",
                rank=rank,
                reserve=reserve,
            )
        case Slip.DIG_MISSED:
            return ngettext(
                "Playing on would have dug out the {rank} under {count} card, to fill a gap.",
                "Playing on would have dug out the {rank} under {count} cards, to fill a gap.",
                slip.number,
                rank=rank,
            )
