"""The words of the pencil, and the warnings that help costs stars."""

from game.engine.names import a_rank, rank_name
from game.i18n.message import _, ngettext, sentences

PENCIL = _("Pencil")
NOT_PLAYED = _("Only a sketch: nothing is played yet")
TOO_SOON = _("No pencil yet")
ALL_SEEN = _("You have seen every card")
FREE = _("The pencil tries a line for free.")
WINS = _("This line wins")
STOPS = _("The line stops")

UNDO_COSTS, HINT_COSTS = _("Undo costs stars"), _("A hint costs stars")
REWIND_COSTS = _("Rewind costs stars")
ONE_STAR = _("A win that uses it earns only one star.")
PUZZLE_STAR = _("Hints take one star from this puzzle.")
ASK_AGAIN = _("Press it again to go ahead.")


def too_soon(unseen: int) -> str:
    return ngettext(
        "It tries a line once you have seen every card. {count} is still to be drawn.",
        "It tries a line once you have seen every card. {count} are still to be drawn.",
        unseen,
    )


def takes(count: int) -> str:
    return (
        ngettext("{count} card taken", "{count} cards taken", count) if count else _("Try a line")
    )


def what_next(needed: int, held: bool, fits: bool, redeal: bool) -> str:
    """Say which tiles can be taken next. One may be a card that `fits`, or cost a `redeal`."""
    rank = rank_name(needed)
    if not held:
        choice = _("You lack {rank}. Choose a glowing one to play.", rank=a_rank(needed))
    elif fits:
        choice = _(
            "Choose an underlined tile for your {rank} to take, or a glowing {rank} to play.",
            rank=rank,
        )
    else:
        choice = _("Choose an underlined tile for your {rank} to take.", rank=rank)
    return sentences(choice, _("Dotted tiles, before the bar, cost a redeal.") if redeal else "")


def out_of_reach(needed: int) -> str:
    return _("It needs {rank}, and all that are left are buried.", rank=a_rank(needed))


def lacking(needed: int) -> str:
    return _("No reserve can take it. You need {rank} first.", rank=a_rank(needed))


def took(rank: int, nth: int) -> str:
    return _("Take {number}: the {rank}.", number=nth, rank=rank_name(rank))
