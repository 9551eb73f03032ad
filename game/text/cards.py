"""The names of ranks and cards. A rank is a number from 1 to 13, and a suit is C, D, H or S."""

from game.text.message import _, pgettext

__all__ = ["a_rank", "card_name", "rank_letters", "rank_name"]

_NAMES = {1: _("Ace"), 11: _("Jack"), 12: _("Queen"), 13: _("King")}
_WITH_ARTICLE = {
    1: _("an Ace"),
    8: _("an 8"),
    11: _("a Jack"),
    12: _("a Queen"),
    13: _("a King"),
}


def rank_name(rank: int) -> str:
    return _NAMES.get(rank, str(rank))


def a_rank(rank: int) -> str:
    return _WITH_ARTICLE.get(rank) or pgettext("a card of that number", "a {rank}", rank=rank)


def rank_letters() -> str:
    """Of the Ace, Jack, Queen and King, on cards for a player who wants the local ones."""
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
