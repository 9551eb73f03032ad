"""The help's chapter on Double or Quits."""

from game.text import arcade
from game.text.message import _
from game.ui.scenes.help.parts import Block, Heading

BLOCKS: tuple[Block, ...] = (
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
)
