"""What the review says of a game when it has no losing move to explain."""

from game.text.message import _, sentences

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
