"""The help's chapter on Double or Quits."""

from game.coach.techniques.ladder import EXAMPLES
from game.i18n.message import _, pgettext
from game.modes.help import Block, Chapter, Film, Heading

_BLOCKS: tuple[Block, ...] = (
    Film(EXAMPLES["both"], _("Plays in a row make a chain. A draw cashes it, for chips × mult.")),
    Heading(_("Chains")),
    _(
        "A chain's chips are the sum of its ranks. Its mult is its length, up to 4. It is cashed "
        "when you draw or redeal, or the table ends. Clearing the table doubles its score."
    ),
    Heading(_("Tables and lives")),
    _(
        "A run is eight face-up endings, with no undo or hint. Each has a target, twice the "
        "last. Falling short costs one of your three lives, and table 8 must be passed."
    ),
    _("Table 4 belongs to a Queen and table 8 to a King. Each has one rule."),
    Heading(_("Charms")),
    _(
        "Between tables, pick a charm. You can hold five. They add chips, add mult, and then "
        "multiply, so they change which line is best. Pick one that you hold to make a doublet, "
        "with twice its number."
    ),
    Heading(_("The question")),
    _(
        "After the eighth table, Quits keeps your score. Double plays one more at twice the "
        "target: pass it and the score doubles, or fall short and it is halved."
    ),
    Heading(_("Stakes and seeds")),
    _(
        "A win opens the next stake, which has higher targets. Share a run, and a friend who "
        "pastes it gets the same tables and offers. Only a seed's first run enters the ten best."
    ),
)
TITLE = pgettext("help chapter", "Arcade")
CHAPTERS = (Chapter(TITLE, _BLOCKS),)
