"""The chapters of the help: those of the features, and those on the game as a whole."""

from game.coach.techniques.ladder import EXAMPLES
from game.features import gathered
from game.i18n.message import _, pgettext
from game.modes.help import MODES, Block, Chapter, Film, Heading, TwoColumns
from game.ui.input.bindings import help_rows

CONTROLS: tuple[Block, ...] = (
    Film(
        EXAMPLES["patience"], _("D draws, W plays the waste, and 1 to 7 play a reserve."), keys=True
    ),
    Heading(_("Mouse or touch")),
    _("Click the stock to draw. Click a card to play it, or drag it to the dial."),
    _(
        "Right-click the stock to skip on to a card worth having. Click a lit tile on the strip "
        "to take it. Point at a rank on the dial or the lane to find what is left of it."
    ),
    _("A mouse's Back button does what Esc does."),
    Heading(_("Keyboard")),
    TwoColumns(help_rows(pad=False)),
    _("On the strip and the dial, left and right choose a tile or a rank."),
    _("With Num Lock off, the keypad's arrows work wherever its digits would play no card."),
    Heading(_("Gamepad")),
    TwoColumns(help_rows(pad=True)),
    Heading(_("Speech")),
    _(
        "While speech is on, Settings offers its rate and its style. The terse style leaves "
        "out suits, and tells only what a move has changed. A screen reader keeps its own "
        "voice and rate."
    ),
)


QUESTIONS: tuple[Block, ...] = (
    Film(
        EXAMPLES["gap"],
        _("Gone wrong? Undo is free unless the move showed a new card."),
        undone=True,
    ),
    Heading(_("Do hints peek?")),
    _(
        "No. They use only cards that you have seen. The winnable light, Rewind, Review and "
        "Show solution do know the whole stock."
    ),
    Heading(_("I am stuck. What now?")),
    _(
        "Review opens on the lesson: the last choice from which a technique wins. It plays out the "
        "winning line and your own, and then lets you try it. Rewind goes straight back there."
    ),
    Heading(_("What counts in my statistics?")),
    _(
        "A game counts when you win it, reach a dead end, or leave it for another after a move. "
        "Every kind of help marks it assisted. The tutorial, a shown solution and a game "
        "opened with moves already made are practice, and never count."
    ),
    Heading(_("How do I get better?")),
    _(
        "Your habits, under Statistics, shows which technique you break and what it has cost. "
        "Practise opens puzzles that need it."
    ),
    Heading(_("What counts as help?")),
    _(
        "A hint, Rewind, the winnable light, Review and Show solution mark the deal, so later "
        "attempts at it are assisted too. Undo is free, unless it takes back a move that turned "
        "a card up for the first time. That marks one attempt."
    ),
    Heading(_("Can I move my history to another computer?")),
    _(
        "Yes. Choose Save a copy to take, under Statistics. On the other computer, choose "
        "Import there, or drop the file on the window. Nothing is counted twice."
    ),
    Heading(_("Will I lose my game if I quit?")),
    _("No. Every move is saved as you make it, and Continue brings it back."),
    Heading(_("How do I get more card backs and themes?")),
    _("Some achievements unlock them. Achievements, under More on the menu, lists them all."),
    Heading(_("If you like Doublets, try")),
    TwoColumns(
        (
            (
                _("Windmill"),
                _(
                    "Two decks, and a centre pile that climbs through the ranks four times, "
                    "fed from eight sails."
                ),
            ),
            (
                _("Royal Rendezvous"),
                _(
                    "Two decks, with foundations that climb in ones and in twos, and reserves "
                    "that refill."
                ),
            ),
            (
                _("FreeCell"),
                _(
                    "Every card is face up and four cells give you room, so nearly every deal "
                    "yields to planning."
                ),
            ),
            (
                _("Beleaguered Castle"),
                _("Every card is face up, with no cells at all. An empty row is your only room."),
            ),
        )
    ),
)


_SHARING: tuple[Block, ...] = (
    Heading(_("How do I share a game?")),
    _(
        "Share, on a result, copies a few lines that spoil nothing. Copy record, under More, "
        "copies your moves too. A friend pastes either into Doublets, to try the same game."
    ),
)

_PARTS = (
    *gathered("help", "CHAPTERS"),
    Chapter(MODES, _SHARING),
    Chapter(pgettext("help chapter", "Questions"), QUESTIONS),
    Chapter(pgettext("help chapter", "Controls"), CONTROLS),
)
TITLES = {str(part.title): part.title for part in _PARTS}
CHAPTERS: dict[str, tuple[Block, ...]] = {
    name: tuple(block for part in _PARTS if part.title == name for block in part.blocks)
    for name in TITLES
}
