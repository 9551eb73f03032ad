"""Puts the lesson of a lost game into words, and the habit that wins from there."""

from collections.abc import Sequence

from game.text.cards import a_rank, rank_name
from game.text.losses import Cost, Slip
from game.text.message import _, ngettext, sentences
from game.text.techniques import NAMES


def title(technique: str | None) -> str:
    """Name a lesson for its technique."""
    if technique is None:
        return _("The losing move")
    return _("Lesson: {technique}", technique=NAMES[technique])


def keep_the_rule(slip: Cost, move: str, needed: int, awaited: int = 0) -> str:
    """Say what to do in place of a slip, beginning with `move`.

    In the last pass, `awaited` is the first gap, whose card is still in the stock.
    """
    mine, rank = rank_name(needed), rank_name(slip.rank)
    match slip.kind:
        case Slip.FIT_PASSED:
            return _("Play it from the waste.")
        case Slip.NEW_RANK_PASSED:
            return _("Play your {mine} to take it.", mine=mine)
        case Slip.DIG_MISSED:
            return _(
                "Play your {mine}, and play on until you take that {rank}.", mine=mine, rank=rank
            )
    if awaited:
        return _(
            "Keep your {mine}, and draw a card: the {rank} you lack is still to come.",
            mine=mine,
            rank=rank_name(awaited),
        )
    if move == "r":
        return _("Keep your {mine}, and redeal.", mine=mine)
    return _("Keep your {mine}, and draw a card.", mine=mine)


def no_rule_broken(made: str, needed: int, searched: bool) -> str:
    """Say what the player did, where only looking ahead, or only a search, shows it to be wrong."""
    mine = rank_name(needed)
    match made in "dr", searched:
        case True, True:
            return _("You waited here, and only a search would have seen that it loses.")
        case False, True:
            return _(
                "You played the {mine}, and only a search would have seen that it loses.", mine=mine
            )
        case True, False:
            return _("You waited as usual, but here playing gets further.")
    return _("You played the {mine} as usual, but here waiting gets further.", mine=mine)


def take_now(play: str, needed: int, taken: int) -> str:
    """Tell the player to make a play, and say what it takes."""
    mine = rank_name(needed)
    if play == "w":
        return _("Play the {rank} from the waste.", rank=mine)
    return _("Play your {mine} to take the {rank}.", mine=mine, rank=rank_name(taken))


def take_after(draws: int, play: str, needed: int, taken: int) -> str:
    """Tell the player to draw on to a card, and then make the play that takes it."""
    mine = rank_name(needed)
    if play == "w":
        return ngettext(
            "Draw {count} card, and play that {rank}.",
            "Draw {count} cards, and play that {rank}.",
            draws,
            rank=mine,
        )
    return ngettext(
        "Draw {count} card, then play your {mine} to take the {rank}.",
        "Draw {count} cards, then play your {mine} to take the {rank}.",
        draws,
        mine=mine,
        rank=rank_name(taken),
    )


def take_in_pass(rank: int, redeals: int, place: int) -> str:
    """Tell the player to wait for a card of a later pass, and take it."""
    name = rank_name(rank)
    if redeals == 1:
        return _(
            "Wait for card {place} of the next pass, the {rank}, and take it.",
            place=place,
            rank=name,
        )
    return _(
        "Wait for card {place} of the last pass, the {rank}, and take it.", place=place, rank=name
    )


def then_wins(habit: str | None) -> str:
    """Say which technique wins once the lesson's move has been made."""
    if habit is None:
        return _("No technique wins from there")
    return _("From there, {technique} wins", technique=NAMES[habit])


def wins_from_here(habit: str) -> str:
    return _("{technique} wins from here", technique=NAMES[habit])


def habit_rule(habit: str | None, last_pass: bool, gaps: Sequence[int]) -> str:
    """Say all that a technique asks in this pass, the rules of those below it included."""
    if habit is None:
        return _("Plan the order of your gaps with the pencil before you move.")
    if habit == "both":
        return _(
            "At each choice, try both playing and drawing with the pencil. Pick what gets further."
        )
    if last_pass and habit in ("kings", "patience"):
        return _("This is the last pass, so play whatever fits.")
    if habit == "sight" or not gaps:
        return _("Play whatever fits, and draw when nothing does.")
    if habit == "kings":
        return _("Play whatever fits, but draw rather than risk letting a King into a reserve.")
    reserve = _reserve_rule(habit, last_pass, gaps)
    return sentences(_("Play the waste if it fits."), reserve, _("Otherwise draw."))


def _reserve_rule(habit: str, last_pass: bool, gaps: Sequence[int]) -> str:
    one, other = a_rank(gaps[0]), a_rank(gaps[-1])
    match habit, last_pass:
        case "dig", False:
            return _(
                "Play a reserve if it takes a rank that no reserve holds,"
                " or your chain can dig to {one} or {other}, but take no King.",
                one=one,
                other=other,
            )
        case "dig", True:
            return _(
                "Play a reserve if it takes a rank that no reserve holds (not a King),"
                " or your chain can dig to {one} or {other}.",
                one=one,
                other=other,
            )
        case _, True:
            return _(
                "Play a reserve if it takes a rank that no reserve holds (not a King),"
                " or the stock has no {rank} left.",
                rank=rank_name(gaps[0]),
            )
    return _("Play a reserve if it takes a rank that no reserve holds (not a King).")


def will_jam(rank: int) -> str:
    """Say where the player's own line is going to end."""
    return _("Watch it run out of ways to get {a_rank}.", a_rank=a_rank(rank))


def jammed(rank: int) -> str:
    """Say where the player's own line ended."""
    return _("It jams here, for want of {a_rank}.", a_rank=a_rank(rank))


def detour(made: str, needed: int) -> str:
    """Say what the player did at a choice of a won game, and what the shorter win does."""
    mine = rank_name(needed)
    if made in "dr":
        return _("You waited here. The shorter win plays the {mine}.", mine=mine)
    return _("You played the {mine} here. The shorter win waits.", mine=mine)
