"""The help's chapter on the rules, the score and the stars."""

from game.text.message import _, pgettext
from game.ui.scenes.help.parts import Block, Cards, Heading

BLOCKS: tuple[Block, ...] = (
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
    _("On an open deal, par is one move more, so matching them is enough."),
)
