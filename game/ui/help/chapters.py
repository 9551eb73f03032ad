"""How to play."""

from typing import NamedTuple


class Heading(NamedTuple):
    text: str


class Cards(NamedTuple):
    """An illustration. Each item is a card, 'back' or 'arrow', with an optional ':caption'."""

    items: tuple[str, ...]
    says: str  # the same in words, for speech


class Table(NamedTuple):
    rows: tuple[tuple[str, str], ...]


Block = str | Heading | Cards | Table

CHAPTERS: dict[str, tuple[Block, ...]] = {
    "Goal": (
        Heading("Double your way through the deck"),
        "Move all 48 cards that are not Kings onto one pile, the foundation. Each card must be "
        "twice the rank of the one below it. Suits never matter.",
        Cards(
            ("2D", "arrow:× 2", "4S", "arrow:× 2", "8H", "arrow:× 2 − 13", "3C"),
            "2, then 4, then 8, then 3.",
        ),
        "An Ace is 1, a Jack 11 and a Queen 12. When doubling passes 13, take 13 away: twice 8 is "
        "16, so a 3 comes next.",
        Heading("The whole order"),
        Cards(
            (
                "AS:1",
                "2H:2",
                "4C:4",
                "8D:8",
                "3S:16−13",
                "6H:6",
                "QC:12",
                "JD:24−13",
                "9S:22−13",
                "5H:18−13",
                "TC:10",
                "7D:20−13",
            ),
            "Ace, 2, 4, 8, 3, 6, Queen, Jack, 9, 5, 10, 7.",
        ),
        "After the 7 comes an Ace again, and four laps win. You need not remember any of it: the "
        "dial turns the next rank to its top, the ranks to come follow clockwise, and a dot marks "
        "each one that you hold.",
    ),
    "Table": (
        Heading("The deal"),
        "Seven cards go face up to the reserves, and an eighth starts the foundation, wherever in "
        "the order it falls. Any King met on the way goes under the other cards, the stock.",
        Cards(
            ("back:Stock", "JD:Waste", "6H:Foundation", "QS:Reserve"),
            "The stock is face down. The rest are face up.",
        ),
        "Draw from the stock to turn one card onto the waste. You may play any reserve card, or "
        "the top of the waste, when it fits. You never have to.",
        Heading("Refills"),
        "When you play a reserve card, the top of the waste takes its place at once. If the waste "
        "is empty, the top of the stock does. Point at a reserve that fits to see what would come.",
        Cards(
            ("JD:Waste", "arrow:refills", "QS:Reserve", "arrow:plays", "6H:Foundation"),
            "A Queen plays on a 6, and the Jack on the waste refills its reserve.",
        ),
        Heading("Kings"),
        "No King ever fits. One that lands in a reserve blocks it for good, and leaves you fewer "
        "cards to choose from. In every win all four end up in the reserves, so the art is to let "
        "them in late.",
        Cards(("KS", "KH", "KC", "KD"), "The four Kings."),
    ),
    "Passes": (
        Heading("Three passes"),
        "When the stock runs out, redeal: the waste turns over and becomes the stock. Nothing is "
        "shuffled, so the cards come again in the same order. You may redeal twice.",
        Cards(
            (
                "9H:first",
                "5C:second",
                "AD:third",
                "arrow:redeal",
                "9H:first",
                "5C:second",
                "AD:third",
            ),
            "A 9, a 5 and an Ace come again as 9, 5, Ace.",
        ),
        "The game is lost when the third pass is over and nothing fits. Once the stock and the "
        "waste are both empty you cannot lose, and the last cards play themselves.",
    ),
    "Score": (
        Heading("Scoring"),
        "Plays in an unbroken run double in value, up to 80. A draw or a redeal ends the run.",
        Cards(("3S:+10", "6H:+20", "QC:+40", "JD:+80", "9S:+80"), "10, 20, 40, then 80 each."),
        "A win adds 1,000, and 500 for each pass that you did not begin. Every draw, redeal and "
        "play is one move. The clock runs only while you are at the table.",
    ),
    "Strategy": (
        Heading("Do not play every card that fits"),
        "Playing on sight wins about one deal in three. Yet almost every deal can be won.",
        Heading("A reserve card is a ticket"),
        "Playing it rescues whatever is on top of the waste. So spend it on a rank that you do not "
        "hold. If the waste is empty, or shows a King or a rank already in your reserves, draw "
        "instead. In the last pass, play whatever fits. This one habit wins nearly three in four.",
        Cards(
            ("KS:draw on", "5H:held: draw on", "AD:new: take it"),
            "Pass over a King, and a 5 if you hold one. Take an Ace that you lack.",
        ),
        Heading("Take what is needed soon"),
        "Read the dial clockwise from the top. The first rank without a dot is where your run will "
        "stop, so that is the card most worth rescuing.",
        Heading("Use the first pass to look"),
        "The order never changes, so after one pass there are no secrets. A planner that is "
        "patient in the first pass and then works it out wins more than 99 deals in 100. The "
        "hints play that way, and say why.",
    ),
    "Questions": (
        Heading("Can every deal be won?"),
        "Almost. The Easy, Medium and Hard deals of New game are all proven winnable. Only the "
        "choice called Any deal is a plain shuffle.",
        Heading("What do the grades mean?"),
        "Easy: playing every card that fits will win. Medium: that fails, but the habit under "
        "Strategy wins. Hard: both fail, and you must plan.",
        Heading("Do hints peek?"),
        "No. They use only cards that you have seen. The winnable light, Rewind, Review and Show "
        "solution do know the whole stock.",
        Heading("I am stuck. What now?"),
        "Rewind, under More, goes back to the last position that can be won. Review shows the "
        "move that lost the game, and what would have won.",
        Heading("What counts in my statistics?"),
        "A game counts when you win it, or leave it for another after a move. Undo and every "
        "kind of help mark it assisted. The tutorial, a shown solution and a game opened with "
        "moves already made are practice, and never count.",
        Heading("Will I lose my game if I quit?"),
        "No. Every move is saved as you make it, and Continue brings it back.",
        Heading("How do I share a game?"),
        "Copy record, under More, copies the deal and your moves as one line. A friend can paste "
        "it into Choose a deal. The daily deal is the same for everyone.",
    ),
    "Controls": (
        Heading("Mouse or touch"),
        "Click the stock to draw. Click a card to play it, or drag it to the dial.",
        Heading("Keyboard"),
        Table(
            (
                ("Space or D", "Draw, or redeal"),
                ("W", "Play the waste"),
                ("1 to 7", "Play that reserve"),
                ("Arrows, Tab", "Move the focus; Enter acts"),
                ("U or Ctrl+Z", "Undo"),
                ("Y or Ctrl+Y", "Redo; so does Ctrl+Shift+Z"),
                ("H", "Hint"),
                ("B", "Rewind to a winnable position"),
                ("O", "More options"),
                ("N", "New deal"),
                ("R", "Restart"),
                ("Ctrl+C, Ctrl+V", "Copy the record, open one"),
                ("Esc", "Back, or the menu"),
                ("F1", "Help"),
                ("F11", "Full screen"),
                ("M", "Mute"),
                ("F2", "Speech on or off"),
                ("T", "Read the screen aloud"),
                ("Ctrl+Q", "Quit. On a Mac, Cmd stands for Ctrl"),
            )
        ),
        Heading("Gamepad"),
        Table(
            (
                ("Pad or stick", "Move the focus; the right stick scrolls"),
                ("A, B", "Act, go back"),
                ("X, RT", "Draw, play the waste"),
                ("LB, RB", "Undo, redo"),
                ("Y, Start", "Hint, more"),
                ("Select", "Read the screen, with speech on"),
            )
        ),
    ),
    "Related": (
        Heading("If you like Doublets, try"),
        Table(
            (
                (
                    "Windmill",
                    "Two decks, and a centre pile that climbs through the ranks four times, fed "
                    "from eight sails.",
                ),
                (
                    "Royal Rendezvous",
                    "Two decks, with foundations that climb in ones and in twos, and reserves "
                    "that refill.",
                ),
                (
                    "FreeCell",
                    "Every card is face up and four cells give you room, so nearly every deal "
                    "yields to planning.",
                ),
                (
                    "Beleaguered Castle",
                    "Every card is face up, with no cells at all. An empty row is your only room.",
                ),
            )
        ),
    ),
}
