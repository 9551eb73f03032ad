"""The help's chapter on the grades, the dailies, the puzzles and sharing."""

from game.text.message import _
from game.ui.scenes.help.parts import Block, Heading

BLOCKS: tuple[Block, ...] = (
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
        "you must plan far ahead. Their wins and losses are counted apart from your other games."
    ),
    _(
        "To play any deal this way, add /2 or /1 to its number, as in 617/2. Most deals cannot be "
        "won in one pass, and the table will say so. Seeing the stock counts as help with the "
        "ordinary deal of that number."
    ),
    Heading(_("What is the daily puzzle?")),
    _(
        "A short ending, the same for everyone. Monday's is the easiest and Sunday's the hardest. "
        "Only your first try counts. A hint costs a star, and so does a slip: a move that throws "
        "the win away. Share it, and a friend can try to solve it in fewer moves."
    ),
    Heading(_("How do the daily streak and medals work?")),
    _(
        "The streak counts days in a row on which you won that day's puzzle or its deal. A month's "
        "medal counts its deals won on any day: ten for bronze, twenty for silver and all for gold."
    ),
    Heading(_("What are the puzzles?")),
    _(
        "Endings to win, with every card in sight. The course teaches one technique at a time, "
        "endless ones follow your rating, and your own come from games that you lost. A move "
        "that throws the win away is stopped, and you can take it back."
    ),
    Heading(_("How do I share a game?")),
    _(
        "Share, on a result, copies a few lines that spoil nothing. Copy record, under More, "
        "copies your moves too. A friend pastes either into Doublets, to try the same game."
    ),
)
