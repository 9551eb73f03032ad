"""The names of ranks and cards. A rank is a number from 1 to 13, and a suit is C, D, H or S."""

from game.i18n.message import _, naming, pgettext

# Even the numbers go to the translator, who may need to give each an article or a case.
_NAMES = {
    1: _("Ace"),
    2: pgettext("a rank", "2"),
    3: pgettext("a rank", "3"),
    4: pgettext("a rank", "4"),
    5: pgettext("a rank", "5"),
    6: pgettext("a rank", "6"),
    7: pgettext("a rank", "7"),
    8: pgettext("a rank", "8"),
    9: pgettext("a rank", "9"),
    10: pgettext("a rank", "10"),
    11: _("Jack"),
    12: _("Queen"),
    13: _("King"),
}
_WITH_ARTICLE = {
    1: _("an Ace"),
    8: _("an 8"),
    11: _("a Jack"),
    12: _("a Queen"),
    13: _("a King"),
}


def rank_name(rank: int) -> str:
    """Return a rank's name. A paragraph draws it as a tile, and speech and JSON keep the word."""
    return naming(rank, _NAMES.get(rank, str(rank)))


def a_rank(rank: int) -> str:
    """Return a rank's name with its article, such as "an Ace"."""
    plain = pgettext("a card of that number", "a {rank}", rank=rank_name(rank))
    return naming(rank, _WITH_ARTICLE.get(rank, plain))


def rank_letters() -> str:
    """Return the local letters of the Ace, Jack, Queen and King, for a player who wants them."""
    return pgettext("the letters on an Ace, a Jack, a Queen and a King", "AJQK")


def card_name(rank: int, suit: str) -> str:
    name = rank_name(rank)
    match suit:
        case "C":
            return _("{rank} of clubs", rank=name)
        case "D":
            return _("{rank} of diamonds", rank=name)
        case "H":
            return _("{rank} of hearts", rank=name)
    return _("{rank} of spades", rank=name)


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
