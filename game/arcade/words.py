"""The words of Double or Quits that several screens share."""

from game.arcade.charms import ADDING, CHARMS, Charm, Does
from game.arcade.dealing import TABLES
from game.arcade.facts import Run
from game.arcade.scoring import Cashing
from game.i18n.message import _, joined, labelled, ngettext, number, pgettext, sentences

NAME = pgettext("the arcade mode; a bet of all or nothing", "Double or Quits")
STAKES = {
    1: pgettext("a stake", "Copper"),
    2: pgettext("a stake", "Bronze"),
    3: pgettext("a stake", "Silver"),
    4: pgettext("a stake", "Gold"),
    5: pgettext("a stake", "Diamond"),
}


def table(nth: int) -> str:
    if nth > TABLES:
        return _("Table {number}", number=nth)
    return _("Table {number} of 8", number=nth)


def lives(count: int) -> str:
    return ngettext("{count} life", "{count} lives", count)


def target(points: int) -> str:
    return labelled(_("Target"), number(points))


def reached(score: int, goal: int) -> str:
    return _(
        "You have {score}, and the target is {target}.", score=number(score), target=number(goal)
    )


def amount(does: Does, size: int) -> str:
    """Write what a charm does to a score, such as "+5 mult"."""
    if does is Does.CHIPS:
        return _("+{number} chips", number=size)
    if does is Does.MULT:
        return _("+{number} mult", number=size)
    return pgettext("a multiplier", "×{number}", number=size)


def effect(charm: Charm, held: int = 1) -> str:
    """Write a charm's number, which a doublet has twice over."""
    if charm.does is Does.TIMES_MORE:
        steps = (amount(Does.TIMES, 1 + charm.number * held * nth) for nth in (1, 2))
        return joined("", (joined(", ", steps), "…"))
    return amount(charm.does, charm.number * held)


def sign(charm: Charm, held: int = 1) -> str:
    """Write a charm's number with no word, for a pill whose colour says chips or mult."""
    return f"+{charm.number * held}" if charm.does in ADDING else effect(charm, held)


def chips_by_mult(cashing: Cashing) -> str:
    chips, mult = cashing.final
    return joined(" ", (number(chips), "×", number(mult), "=", number(cashing.score)))


def about(charm: str, held: int = 1) -> str:
    """Say all that a charm does."""
    found = CHARMS[charm]
    return sentences(found.name, labelled(found.when, effect(found, held)))


def cashed(cashing: Cashing) -> str:
    """Read a chain's score out, step by step."""
    steps = ((CHARMS[step.charm], step.amount) for step in cashing.steps)
    return sentences(
        _("{chips} chips, times {mult}.", chips=cashing.chips, mult=cashing.mult),
        *(labelled(charm.name, amount(charm.does, size)) for charm, size in steps),
        _("It scores {score}.", score=number(cashing.score)),
    )


def reach(run: Run) -> str:
    return pgettext("a run", "Won") if run.won else table(run.number)
