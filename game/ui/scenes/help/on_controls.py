"""The help's chapter on the mouse, the keyboard, the gamepad and speech."""

from game.text.message import _
from game.ui.input.bindings import help_rows
from game.ui.scenes.help.parts import Block, Heading, TwoColumns

BLOCKS: tuple[Block, ...] = (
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
)
