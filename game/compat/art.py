"""Holds the released names of the art that the game no longer uses."""

from game.ui.art.cards import _tint

METALS = ("bronze", "silver", "gold")


def suit_ink(suit: str, four_colour: bool) -> str:
    """Return the colour that a suit is printed in."""
    return _tint(suit, four_colour).ink
