"""What the help says of the rules, of strategy and of the deals."""

from game.coach.techniques.ladder import EXAMPLES, LADDER, Technique
from game.i18n.message import _, pgettext
from game.modes.help import MODES, Block, Cards, Chapter, Example, Film, Heading

RULES: tuple[Block, ...] = (
    Film(EXAMPLES["kings"], _("Each card doubles the last. A reserve that plays takes a new one.")),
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
    _("On an open deal, par is set one move higher, so their best line is under par."),
)


def _rung(technique: Technique) -> tuple[Block, ...]:
    number = LADDER.index(technique) + 1
    name = pgettext("a numbered technique", "{number}. {name}", number=number, name=technique.name)
    return Heading(name), technique.rule, Example(EXAMPLES[technique.id])


STRATEGY: tuple[Block, ...] = (
    Film(EXAMPLES["dig"], _("Spend each reserve on a gold tile: a rank that you lack.")),
    Heading(_("Do not play every card that fits")),
    _(
        "Playing on sight wins about one deal in three, yet almost every deal can be won. A "
        "reserve card is a ticket: playing it rescues whatever is on top of the waste. The "
        "skill is in choosing when to spend it."
    ),
    Heading(_("Gaps and the strip")),
    _(
        "The lane beside the dial lists the ranks to come. An empty gold one is a gap: no "
        "reserve holds it for its turn, so your chain of plays will stop at the first."
    ),
    _(
        "The strip shows the waste, then a bar, then the stock. The order never changes, so "
        "after one pass there are no secrets. Lit tiles can be taken now, and gold ones are "
        "ranks that you lack. A reserve takes the tile just left of the bar, so a chain digs "
        "leftward."
    ),
    Heading(_("Try a line, and go back")),
    _(
        "Click a lit tile to draw up to it and take it, or choose one with left and right and "
        "press E."
    ),
    _(
        "Moves made after you have seen every card can be undone for free, a take at a time. To go "
        "further back, use the slider beside it, or click the dot where a tile was."
    ),
    Heading(_("Techniques")),
    _(
        "Here are five techniques. Each adds to those before it and wins more, up to nearly "
        "every deal. The hints and the review use the same names."
    ),
    *(block for technique in LADDER for block in _rung(technique)),
)


_DEALS: tuple[Block, ...] = (
    Film("11/1", _("In Expert and Master deals, every card is face up from the start.")),
    Heading(_("Can every deal be won?")),
    _(
        "Almost. The deals of New game, from Easy to Master, are all proven winnable. Only the "
        "choice called Any deal is a plain shuffle."
    ),
    Heading(_("What do the grades mean?")),
    _(
        "Easy: playing every card that fits will win. Medium: that fails, but being "
        "patient wins. Hard: both fail, and you must plan."
    ),
    Heading(_("What are Expert and Master?")),
    _(
        "Deals in which the whole stock is on show from the start, but you may go through it "
        "fewer times: twice in Expert, and once in Master. No simple rule of thumb wins them, so "
        "you must plan far ahead."
    ),
    _(
        "To play any deal this way, add /2 or /1 to its number, as in 617/2. Most deals cannot be "
        "won in one pass, and the table will say so. Seeing the stock counts as help with the "
        "ordinary deal of that number."
    ),
)

CHAPTERS = (
    Chapter(pgettext("help chapter", "Rules"), RULES),
    Chapter(pgettext("help chapter", "Strategy"), STRATEGY),
    Chapter(MODES, _DEALS),
)
