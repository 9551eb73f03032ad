"""Lists the chapters of the help. Six fit one row of tabs, so a new subject joins one of them."""

from game.text.message import pgettext
from game.ui.scenes.help import (
    on_arcade,
    on_controls,
    on_modes,
    on_questions,
    on_rules,
    on_strategy,
)

TITLES = {
    "Rules": pgettext("help chapter", "Rules"),
    "Strategy": pgettext("help chapter", "Strategy"),
    "Modes": pgettext("help chapter", "Modes"),
    "Arcade": pgettext("help chapter", "Arcade"),
    "Questions": pgettext("help chapter", "Questions"),
    "Controls": pgettext("help chapter", "Controls"),
}
CHAPTERS = {
    "Rules": on_rules.BLOCKS,
    "Strategy": on_strategy.BLOCKS,
    "Modes": on_modes.BLOCKS,
    "Arcade": on_arcade.BLOCKS,
    "Questions": on_questions.BLOCKS,
    "Controls": on_controls.BLOCKS,
}
