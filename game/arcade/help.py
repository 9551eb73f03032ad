"""The help's chapter on Double or Quits."""

from game.arcade import words
from game.arcade.tools import TOOLS
from game.arcade.twists import STAKES, WILD_TWISTS
from game.coach.techniques.ladder import EXAMPLES
from game.i18n.message import _, pgettext
from game.modes.help import Block, Chapter, Film, Heading, TwoColumns

BLOCKS: tuple[Block, ...] = (
    Film(EXAMPLES["both"], _("Each card doubles the last. A reserve that plays takes a new one.")),
    Heading(words.NAME),
    _(
        "A run is ten tables, with three lives. A table is the end of a game, with every card "
        "face up and a clock running. Each can be won. There is no undo, hint or pencil, and a "
        "card that does not fit costs three seconds."
    ),
    Heading(_("The pot and the bank")),
    _(
        "Your plays, the table's prize and the seconds left go into the pot, times the multiplier. "
        "After a clear, Quits banks the pot and goes back to ×1. Double leaves the pot at risk, "
        "and doubles the multiplier. A clear at ×8 banks by itself, and so does the last table."
    ),
    _(
        "A dead end, running out of time or giving up costs a life and the pot, and you go on to "
        "the next table. The tenth must be cleared. Your score is what you have banked."
    ),
    Heading(_("Three tables")),
    _("The more skulls a table shows, the more often tables like it are lost."),
    _(
        "The safe table is the shortest. The bold one has three times the prize. The wild one wins "
        "a tool, and has one of these twists."
    ),
    TwoColumns(tuple((twist.name, twist.description) for twist in WILD_TWISTS)),
    Heading(_("Tools")),
    _("You can hold two, and each is used once. While you hold one, a dead end is not yet a loss."),
    _("A third tool pays points instead."),
    TwoColumns(tuple((tool.name, tool.description) for tool in TOOLS.values())),
    Heading(_("Stakes")),
    _("Winning a run opens the next stake, which adds a hardship and pays more."),
    TwoColumns(tuple((stake.name, stake.description) for stake in STAKES.values())),
    Heading(_("Seeds")),
    _(
        "Share a run, and a friend who pastes it gets the same tables, with your score to beat at "
        "each. A seed that you have played before does not enter the ten best."
    ),
    Heading(_("Pausing")),
    _(
        "Pausing hides the cards. A run is saved as you play, and comes back paused. The "
        "relaxed pace gives three times as long, and has its own ten best."
    ),
    _("Unplugging a gamepad pauses the run. A run cannot be copied until it is over."),
)


CHAPTERS = (Chapter(pgettext("help chapter", "Arcade"), BLOCKS),)
