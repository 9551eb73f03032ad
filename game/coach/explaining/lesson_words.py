"""Puts the lesson of a lost game into words, and the habit that wins from there."""

from game.coach.explaining.loss_words import Cost, Slip
from game.coach.techniques.names import NAMES, RULES
from game.engine.names import a_rank, rank_name
from game.i18n.message import _, ngettext, sentences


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


def only_a_search(made: str, needed: int) -> str:
    """Say what the player did, where only a search shows it to be wrong."""
    if made in "dr":
        return _("You waited here, and only a search would have seen that it loses.")
    return _(
        "You played the {mine}, and only a search would have seen that it loses.",
        mine=rank_name(needed),
    )


def runs_into(made: str, needed: int, wanted: int) -> str:
    """Say what the player did, and for want of which rank the usual play jams after it."""
    mine, one = rank_name(needed), a_rank(wanted)
    if made in "dr":
        return _("You waited, but the usual play jams for want of {a_rank}.", a_rank=one)
    if made == "w":
        return _(
            "You played the waste's {mine}, but the usual play jams for want of {a_rank}.",
            mine=mine,
            a_rank=one,
        )
    return _(
        "You played a reserve's {mine}, but the usual play jams for want of {a_rank}.",
        mine=mine,
        a_rank=one,
    )


def take_now(play: str, needed: int, taken: int) -> str:
    """Tell the player to make a play, and say what it takes."""
    mine = rank_name(needed)
    if play == "w":
        return _("Play the {rank} from the waste.", rank=mine)
    return _(
        "Play the {mine} in reserve {reserve} to take the {rank}.",
        mine=mine,
        reserve=play,
        rank=rank_name(taken),
    )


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
        "Draw {count} card, then take the {rank} with your {mine}.",
        "Draw {count} cards, then take the {rank} with your {mine}.",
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
    """Introduce the rule that wins once the lesson's move has been made."""
    if habit is None:
        return _("No technique wins from there")
    return _("Then win by this rule")


def wins_from_here(habit: str) -> str:
    return _("Winning habit: {technique}", technique=NAMES[habit])


def habit_rule(habit: str | None, last_pass: bool) -> str:
    """Say all that a technique asks from this pass to the end, the rules below it included.

    It names no rank, since the gaps change with every play.
    """
    if habit is None:
        return _("Plan the order of your gaps, and go back when a line jams.")
    if habit == "both":
        return _(
            "At each choice, try both moves, and go on from each as Dig would."
            " Pick the one that gets further, or Dig's own in a tie."
        )
    if last_pass and habit in ("kings", "patience"):
        return _("This is the last pass, so play whatever fits.")
    if habit == "sight":
        return RULES[habit]
    if habit == "kings":
        return _(
            "Play whatever fits, but until the last pass,"
            " draw rather than risk letting a King into a reserve."
        )
    patient = _("Play from the waste, or to take a rank you lack (never a King). Otherwise draw.")
    if habit == "patience":
        return sentences(patient, _("In the last pass, play whatever fits."))
    if last_pass:
        gap = _("But do play if the stock has no card for your first gap.")
        dig = _("Play, too, if your chain uncovers that gap or takes the second.")
    else:
        gap = _("In the last pass, do play if the stock has no card for your first gap.")
        dig = _(
            "Always play if your chain uncovers that gap or takes the second,"
            " but through a King only in the last pass."
        )
    return sentences(patient, gap, dig if habit == "dig" else "")


def will_jam(rank: int) -> str:
    """Say where the player's own line is going to end."""
    return _("Watch it run out of ways to get {a_rank}.", a_rank=a_rank(rank))


def jammed(rank: int) -> str:
    """Say where the player's own line ended."""
    return _("It jams here, for want of {a_rank}.", a_rank=a_rank(rank))


def detour(made: str, needed: int) -> str:
    """Say what the shorter win does in place of the move that was made."""
    mine = rank_name(needed)
    if made in "dr":
        return _("The shorter win plays the {mine}.", mine=mine)
    return _("The shorter win holds the {mine} back.", mine=mine)


WON = _("The game was won, so no move lost it.")
STILL_WINNABLE = _("The game can still be won, so no move has lost it.")
NEVER_WINNABLE = _("This deal could never be won, so no move is to blame.")
ALL_LINES_LOSE = _("Every line after that move loses, but no one rank was found to blame.")


def so_far(winnable: int | None) -> str:
    """Say what is known during the search: that `winnable` moves kept the win."""
    return sentences(_kept(winnable), _("Still looking…"))


def unproven(winnable: int | None, lost: int | None) -> str:
    """Say what an unfinished search found. No win is left after `lost` moves, if that is known."""
    if winnable is None and lost is None:
        return _("The search found neither a win nor a proof that there is none.")
    if lost is None:
        return sentences(_kept(winnable), _("What the later moves did is not proven."))
    gone = _("No win was left after move {move}.", move=lost)
    if winnable is None:
        return sentences(gone, _("Whether there ever was one is not proven."))
    return sentences(_kept(winnable), gone, _("Which move lost it is not proven."))


def _kept(winnable: int | None) -> str:
    if winnable is None:
        return ""
    if winnable == 0:
        return _("The deal could be won at the start.")
    return _("The game could still be won after move {move}.", move=winnable)
