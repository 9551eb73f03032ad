"""Sentences about one move. A move is as in a record, and `rank` is the one that fits."""

from game.engine.names import rank_name
from game.i18n.message import _


def _pick(move: str, draw: str, redeal: str, waste: str, reserve: str) -> str:
    return {"d": draw, "r": redeal, "w": waste}.get(move, reserve)


def for_now(move: str, rank: int) -> str:
    """Tell the player which move to make for now."""
    name = rank_name(rank)
    return _pick(
        move,
        _("For now, draw"),
        _("For now, redeal"),
        _("For now, play the {rank} from the waste", rank=name),
        _("For now, play the {rank} from reserve {reserve}", rank=name, reserve=move),
    )


def press_enter(move: str, rank: int) -> str:
    """Tell the player to press Enter to make a move."""
    name = rank_name(rank)
    return _pick(
        move,
        _("Press Enter to draw."),
        _("Press Enter to redeal."),
        _("Press Enter to play the {rank} from the waste.", rank=name),
        _("Press Enter to play the {rank} from reserve {reserve}.", rank=name, reserve=move),
    )


def chose_here(move: str, rank: int) -> str:
    """Say which move the player chose in the position on the table."""
    name = rank_name(rank)
    return _pick(
        move,
        _("Here you chose to draw."),
        _("Here you chose to redeal."),
        _("Here you chose to play the {rank} from the waste.", rank=name),
        _("Here you chose to play the {rank} from reserve {reserve}.", rank=name, reserve=move),
    )


def comes_next(move: str, rank: int, holding: bool) -> str:
    """Say which move comes next in a line that is being shown."""
    name = rank_name(rank)
    if holding and move == "d":
        return _("Next, draw, and hold back what fits.")
    if holding:
        return _("Next, redeal, and hold back what fits.")
    return _pick(
        move,
        _("Next, draw."),
        _("Next, redeal."),
        _("Next, play the {rank} from the waste.", rank=name),
        _("Next, play the {rank} from reserve {reserve}.", rank=name, reserve=move),
    )
