"""The chapters' names and rules, and the words of hints."""

from game.text import techniques
from game.text.message import _, pgettext

CHAPTER_NAMES = {**techniques.NAMES, "mixed": pgettext("a chapter of puzzles", "All together")}
CHAPTER_RULES = {
    **techniques.RULES,
    "mixed": _("No one technique is enough here. Plan the order of your gaps before you move."),
}
# A first hint: what that technique would have the player ask, on this move.
NUDGES = {
    "sight": _("There is no trap in this one move."),
    "kings": _("What would playing now bring in, and could you wait for better?"),
    "patience": _("Is the card that you would take a rank that you lack?"),
    "gap": _("Where is the next card for your first gap?"),
    "dig": _("How deep into the waste can your chain reach?"),
    "both": _("Follow playing now, and then drawing on. Which gets further?"),
}


def puzzle_name(chapter: str, nth: int) -> str:
    return _("{chapter}, puzzle {number}", chapter=CHAPTER_NAMES[chapter], number=nth)
