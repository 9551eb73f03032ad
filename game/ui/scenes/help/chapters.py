"""The text of the help, chapter by chapter."""

from typing import NamedTuple

from game.coach.techniques.ladder import EXAMPLES, LADDER, Technique
from game.text import arcade
from game.text.message import _, pgettext
from game.ui.input.bindings import help_rows


class Heading(NamedTuple):
    text: str


class Cards(NamedTuple):
    """An illustration. Each item is a card, 'back' or 'arrow', alone or with a caption."""

    items: tuple[str | tuple[str, str], ...]
    says: str  # the same in words, for speech


class TwoColumns(NamedTuple):
    rows: tuple[tuple[str, str], ...]


class Example(NamedTuple):
    """A real position in miniature, with the hint that it gets."""

    record: str


Block = str | Heading | Cards | TwoColumns | Example


def _rung(technique: Technique) -> tuple[Block, ...]:
    number = LADDER.index(technique) + 1
    name = pgettext("a numbered technique", "{number}. {name}", number=number, name=technique.name)
    return Heading(name), technique.rule, Example(EXAMPLES[technique.id])


TITLES = {
    "Goal": pgettext("help chapter", "Goal"),
    "Table": pgettext("help chapter", "Table"),
    "Passes": pgettext("help chapter", "Passes"),
    "Score": pgettext("help chapter", "Score"),
    "Strategy": pgettext("help chapter", "Strategy"),
    "Arcade": pgettext("help chapter", "Arcade"),
    "Questions": pgettext("help chapter", "Questions"),
    "Controls": pgettext("help chapter", "Controls"),
    "Related": pgettext("help chapter", "Related"),
}

CHAPTERS: dict[str, tuple[Block, ...]] = {
    "Goal": (
        Heading(_("Double your way through the deck")),
        _(
            "Move all 48 cards that are not Kings onto one pile, the foundation. Each card must be "
            "twice the rank of the one below it. Suits never matter."
        ),
        Cards(
            ("2D", ("arrow", "× 2"), "4S", ("arrow", "× 2"), "8H", ("arrow", "× 2 − 13"), "3C"),
            _("2, then 4, then 8, then 3."),
        ),
        _(
            "An Ace is 1, a Jack 11 and a Queen 12. When doubling passes 13, take 13 away: twice "
            "8 is 16, so a 3 comes next."
        ),
        Heading(_("The whole order")),
        Cards(
            (
                ("AS", "1"),
                ("2H", "2"),
                ("4C", "4"),
                ("8D", "8"),
                ("3S", "16−13"),
                ("6H", "6"),
                ("QC", "12"),
                ("JD", "24−13"),
                ("9S", "22−13"),
                ("5H", "18−13"),
                ("TC", "10"),
                ("7D", "20−13"),
            ),
            _("Ace, 2, 4, 8, 3, 6, Queen, Jack, 9, 5, 10, 7."),
        ),
        _(
            "After the 7 comes an Ace again, and four laps win. You need not remember any of it: "
            "the dial turns the next rank to its top, the ranks to come follow clockwise, and a "
            "dot marks each one that you hold."
        ),
    ),
    "Table": (
        Heading(_("The deal")),
        _(
            "Seven cards go face up to the reserves, and an eighth starts the foundation, "
            "wherever in the order it falls. Any King met on the way goes under the other cards, "
            "the stock."
        ),
        Cards(
            (
                ("back", pgettext("under a card", "Stock")),
                ("JD", pgettext("under a card", "Waste")),
                ("6H", pgettext("under a card", "Foundation")),
                ("QS", pgettext("under a card", "Reserve")),
            ),
            _("The stock is face down. The rest are face up."),
        ),
        _(
            "Draw from the stock to turn one card onto the waste. You may play any reserve card, "
            "or the top of the waste, when it fits. You never have to."
        ),
        Heading(_("Refills")),
        _(
            "When you play a reserve card, the top of the waste takes its place at once. If the "
            "waste is empty, the top of the stock does. Point at a reserve that fits to see what "
            "would come."
        ),
        Cards(
            (
                ("JD", pgettext("under a card", "Waste")),
                ("arrow", pgettext("under a card", "refills")),
                ("QS", pgettext("under a card", "Reserve")),
                ("arrow", pgettext("under a card", "plays")),
                ("6H", pgettext("under a card", "Foundation")),
            ),
            _("A Queen plays on a 6, and the Jack on the waste refills its reserve."),
        ),
        Heading(_("Kings")),
        _(
            "No King ever fits. One that lands in a reserve blocks it for good, and leaves you "
            "fewer cards to choose from. In every win all four end up in the reserves, so the art "
            "is to let them in late."
        ),
        Cards(("KS", "KH", "KC", "KD"), _("The four Kings.")),
    ),
    "Passes": (
        Heading(_("Three passes")),
        _(
            "When the stock runs out, redeal: the waste turns over and becomes the stock. Nothing "
            "is shuffled, so the cards come again in the same order. You may redeal twice."
        ),
        Cards(
            (
                ("9H", pgettext("under a card", "first")),
                ("5C", pgettext("under a card", "second")),
                ("AD", pgettext("under a card", "third")),
                ("arrow", pgettext("under a card", "redeal")),
                ("9H", pgettext("under a card", "first")),
                ("5C", pgettext("under a card", "second")),
                ("AD", pgettext("under a card", "third")),
            ),
            _("A 9, a 5 and an Ace come again as 9, 5, Ace."),
        ),
        _(
            "The game is lost when the third pass is over and nothing fits. Once the stock and the "
            "waste are both empty you cannot lose, and the last cards play themselves."
        ),
    ),
    "Score": (
        Heading(_("Scoring")),
        _("Plays in a chain double in value, up to 80. A draw or a redeal ends the chain."),
        Cards(
            (("3S", "+10"), ("6H", "+20"), ("QC", "+40"), ("JD", "+80"), ("9S", "+80")),
            _("10, 20, 40, then 80 each."),
        ),
        _(
            "A win adds 1,000, and 500 for each pass that you did not begin. Every draw, redeal "
            "and play is one move. The clock runs only while you are at the table."
        ),
        Heading(_("Stars and par")),
        _(
            "A win earns one star, two without help, and three if it is also under par. Par is the "
            "fewest moves in which one of the techniques, or following the hints, wins that deal. "
            "None of them peeks, so a good plan can beat them."
        ),
    ),
    "Strategy": (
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
        _(
            "Here are five techniques. Each adds to those before it and wins more, up to nearly "
            "every deal. The hints and the review use the same names."
        ),
        *(block for technique in LADDER for block in _rung(technique)),
    ),
    "Arcade": (
        Heading(arcade.NAME),
        _(
            "A run is one deal after another against the clock, and every deal can be won. The "
            "first allows five minutes, and each after it about a fifth less. A deal's clock "
            "starts with your first move."
        ),
        Heading(_("Points")),
        _(
            "You score as usual, and 10 for each second left at a clear. All of it is multiplied, "
            "and the multiplier doubles with every clear, so one more level is worth about as much "
            "as all before it. The meter under the clock counts the cards that you play in a row."
        ),
        Heading(_("Lives")),
        _(
            "A dead end costs one of your three lives, and so does giving a deal up. You keep your "
            "points and get a fresh deal at the same level. The run ends with the last life, or at "
            "once when the clock runs out, so give up a deal that you cannot finish in time."
        ),
        Heading(_("Think fast, but think")),
        _(
            "There is no undo and no hint, and a card that does not fit costs three seconds. From "
            "level 2 on, playing every card that fits will lose: hold reserves back, and use Skip."
        ),
        Heading(_("Pausing")),
        _(
            "Pausing hides the cards. A run is saved as you play, and comes back paused. The "
            "relaxed pace gives three times as long, and has its own ten best."
        ),
        _("Unplugging a gamepad pauses the run. A run cannot be copied until it is over."),
    ),
    "Questions": (
        Heading(_("Can every deal be won?")),
        _(
            "Almost. The Easy, Medium and Hard deals of New game are all proven winnable. Only the "
            "choice called Any deal is a plain shuffle."
        ),
        Heading(_("What do the grades mean?")),
        _(
            "Easy: playing every card that fits will win. Medium: that fails, but being "
            "patient wins. Hard: both fail, and you must plan."
        ),
        Heading(_("Do hints peek?")),
        _(
            "No. They use only cards that you have seen. The winnable light, Rewind, Review and "
            "Show solution do know the whole stock."
        ),
        Heading(_("I am stuck. What now?")),
        _(
            "Rewind, under More, goes back to the last position that can be won. Review shows the "
            "move that lost the game and why, and lets you look for a better one."
        ),
        Heading(_("What counts in my statistics?")),
        _(
            "A game counts when you win it, or leave it for another after a move. Undo and every "
            "kind of help mark it assisted. The tutorial, a shown solution and a game opened with "
            "moves already made are practice, and never count."
        ),
        Heading(_("What are the puzzles?")),
        _(
            "Endings to win, with every card in sight. The course teaches one technique at a time, "
            "endless ones follow your rating, and your own come from games that you lost. A move "
            "that throws the win away is stopped, and you can take it back."
        ),
        Heading(_("What counts as help?")),
        _(
            "Undo marks one try. A hint, Rewind, the winnable light, Review and Show solution mark "
            "the deal, so later tries at it are assisted too. The strip and Skip are not help."
        ),
        Heading(_("Can I move my history to another computer?")),
        _(
            "Yes. Choose Save a copy to take, under Statistics, and drop that file on the "
            "Doublets window there. Nothing is counted twice."
        ),
        Heading(_("Will I lose my game if I quit?")),
        _("No. Every move is saved as you make it, and Continue brings it back."),
        Heading(_("How do I share a game?")),
        _(
            "Share, on a result, copies a few lines that spoil nothing. Copy record, under More, "
            "copies your moves too. A friend pastes either into Doublets, to try the same deal."
        ),
        Heading(_("How do the daily streak and medals work?")),
        _(
            "The streak counts days in a row whose deal you won on the day. A month's medal counts "
            "its deals won on any day: ten for bronze, twenty for silver and all for gold."
        ),
        Heading(_("How do I get more card backs and themes?")),
        _("Some achievements unlock them. Achievements, under More on the menu, lists them all."),
    ),
    "Controls": (
        Heading(_("Mouse or touch")),
        _("Click the stock to draw. Click a card to play it, or drag it to the dial."),
        _(
            "Right-click the stock to skip on until a card fits. Click a face-up stock tile on "
            "the strip to draw on to it. Point at a rank on the dial to count what is left of it."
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
    ),
    "Related": (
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
                    _(
                        "Every card is face up, with no cells at all. An empty row is your only "
                        "room."
                    ),
                ),
            )
        ),
    ),
}
