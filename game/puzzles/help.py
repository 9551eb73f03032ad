"""What the help says of the puzzles."""

from game.i18n.message import _
from game.modes.help import MODES, Block, Chapter, Heading

_BLOCKS: tuple[Block, ...] = (
    Heading(_("What is the daily puzzle?")),
    _(
        "A short ending, the same for everyone. Monday's is the easiest and Sunday's the hardest. "
        "Only your first try counts. A hint costs a star, and so does a slip: a move that throws "
        "the win away. Share it, and a friend can try to solve it in fewer moves."
    ),
    Heading(_("How do the daily streak and medals work?")),
    _(
        "The streak counts days in a row on which you won that day's puzzle or its deal. A month's "
        "medal counts the days with either won, even later: ten for bronze, twenty for silver and "
        "all for gold."
    ),
    Heading(_("What are the puzzles?")),
    _(
        "Endings to win, with every card in sight. The course teaches one technique at a time, "
        "endless ones follow your rating, and your own come from games that you lost. A move "
        "that throws the win away is stopped, and you can take it back."
    ),
)
CHAPTERS = (Chapter(MODES, _BLOCKS),)
