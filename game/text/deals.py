"""The names of deals and of their grades."""

from game.text.message import _, pgettext

DIFFICULTIES: dict[str, tuple[str, str]] = {
    "easy": (_("Easy"), _("Forgiving: even playing on sight wins")),
    "medium": (_("Medium"), _("Winnable, if you hold cards back")),
    "hard": (_("Hard"), _("Winnable, if you plan ahead")),
    "expert": (_("Expert"), _("Every card face up, and two passes")),
    "master": (_("Master"), _("Every card face up, and one pass")),
    "any": (_("Any deal"), _("Straight from the shuffle")),
}


def grade_name(grade: str) -> str:
    """Name a grade. An open deal that has earned neither Expert nor Master is just called that."""
    return DIFFICULTIES[grade][0] if grade in DIFFICULTIES else pgettext("a grade", "Open deal")


def deal_name(deal: object) -> str:
    """Name a deal, which may be given as itself or as a record writes it."""
    numbered = str(deal).partition("/")[0].isdigit()
    return _("Deal {number}", number=str(deal)) if numbered else _("Typed deal")


def pass_name(number: int, passes: int) -> str:
    if passes == 1:
        return _("One pass only")
    return _("Pass {number} of {passes}", number=number, passes=passes)
