"""The words of Double or Quits that several screens share."""

from game.i18n.message import _, joined, ngettext, number, pgettext

NAME = pgettext("the arcade mode; a bet of all or nothing", "Double or Quits")
BANK = pgettext("the points that are safe", "Bank")
POT = pgettext("the points that are at risk", "Pot")
DOUBLE = pgettext("a choice: risk the pot", "Double")
QUITS = pgettext("a choice: bank the pot", "Quits")
WON = pgettext("a run", "Won")
PACES = {"normal": pgettext("pace", "Normal"), "relaxed": pgettext("pace", "Relaxed")}


def table(nth: int) -> str:
    return _("Table {number}", number=nth)


def table_of_ten(nth: int) -> str:
    return _("Table {number} of 10", number=nth)


def lives(count: int) -> str:
    return ngettext("{count} life", "{count} lives", count)


def level(nth: int) -> str:
    """Name a level of a run from version 1.1."""
    return _("Level {number}", number=nth)


def odd_pace(pace: str) -> str:
    """Name a pace, unless it is the normal one, which goes without saying."""
    return "" if pace == "normal" else PACES[pace]


def gain(*amounts: int) -> str:
    """Write points, or a range of them, as something that is added to the score."""
    return joined("", ("+", joined("–", map(number, dict.fromkeys(amounts)))))


def multiplied(times: int) -> str:
    return pgettext("a multiplier", "×{number}", number=number(times))
