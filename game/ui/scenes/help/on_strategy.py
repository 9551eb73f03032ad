"""The help's chapter on how to win."""

from game.coach.techniques.ladder import EXAMPLES, LADDER, Technique
from game.text.message import _, pgettext
from game.ui.scenes.help.parts import Block, Example, Heading


def _rung(technique: Technique) -> tuple[Block, ...]:
    number = LADDER.index(technique) + 1
    name = pgettext("a numbered technique", "{number}. {name}", number=number, name=technique.name)
    return Heading(name), technique.rule, Example(EXAMPLES[technique.id])


BLOCKS: tuple[Block, ...] = (
    Heading(_("Do not play every card that fits")),
    _(
        "Playing on sight wins about one deal in three, yet almost every deal can be won. A "
        "reserve card is a ticket: playing it rescues whatever is on top of the waste. The "
        "skill is in choosing when to spend it."
    ),
    Heading(_("Gaps and the strip")),
    _(
        "Read the dial clockwise from the top. A rank that no reserve holds for its turn is a "
        "gap, and your chain of plays will stop at the first."
    ),
    _(
        "The strip shows the waste, then a bar, then the stock. The order never changes, so "
        "after one pass there are no secrets. Pointed gold tiles fill your first gap, and "
        "round ones your second. Each reserve that you play takes the tile just left of the "
        "bar, so a chain digs leftward. A line marks how far yours would go."
    ),
    Heading(_("Try it with the pencil")),
    _(
        "Once you have seen every card, press E or choose Pencil to try a line without making "
        "it. Click a marked tile to draw on to it and take it, or choose one with left and right "
        "and press E. The strip numbers your takes, and shows where the line stops."
    ),
    _(
        "Undo rubs out a take, Enter plays the line, and Esc drops it. The pencil is not help, "
        "and costs no stars."
    ),
    Heading(_("Techniques")),
    _(
        "Here are five techniques. Each adds to those before it and wins more, up to nearly "
        "every deal. The hints and the review use the same names."
    ),
    *(block for technique in LADDER for block in _rung(technique)),
)
