"""The words of Double or Quits that several screens share."""

from game.text.message import _, number, pgettext

NAME = pgettext("the arcade mode; a bet of all or nothing", "Double or Quits")
PACES = {"normal": pgettext("pace", "Normal"), "relaxed": pgettext("pace", "Relaxed")}


def level(nth: int) -> str:
    return _("Level {number}", number=nth)


def odd_pace(pace: str) -> str:
    """Name a pace, unless it is the normal one, which goes without saying."""
    return "" if pace == "normal" else PACES[pace]


def times(nth: int) -> str:
    """Write the multiplier of the nth level."""
    return pgettext("a multiplier", "×{number}", number=number(2 ** (nth - 1)))
