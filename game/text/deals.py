"""The names of deals and of their grades."""

from game.text.message import _

DIFFICULTIES: dict[str, tuple[str, str]] = {
    "easy": (_("Easy"), _("Forgiving: even playing on sight wins")),
    "medium": (_("Medium"), _("Winnable, if you hold cards back")),
    "hard": (_("Hard"), _("Winnable, if you plan ahead")),
    "any": (_("Any deal"), _("Straight from the shuffle")),
}


def grade_name(grade: str) -> str:
    return DIFFICULTIES[grade][0]


def deal_name(deal: object) -> str:
    """Name a deal, which may be given as itself or as a record writes it."""
    numbered = str(deal).partition("/")[0].isdigit()
    return _("Deal {number}", number=str(deal)) if numbered else _("Typed deal")
