"""Defines the palettes, the sizes of text and the sizes of spaces."""

from typing import Literal, NamedTuple

from game.i18n.message import pgettext

Weight = Literal["Regular", "Bold", "Black", "Display"]

Colour = str  # "#rrggbb" or "#rrggbbaa"
CLEAR = "#00000000"


class Theme(NamedTuple):
    """The colours of one table."""

    name: str
    felt: Colour
    felt_edge: Colour
    sheet: Colour  # dialogs and other things that cover the table
    panel: Colour
    button: Colour
    line: Colour
    thread: Colour
    muted: Colour
    mint: Colour  # what is held, what the coach says
    card_back: Colour
    text: Colour = "#fbf7ee"
    gold: Colour = "#ffc857"  # what fits, what is chosen
    warning: Colour = "#ffb3a0"
    ink: Colour = "#1c2030"  # text on gold, mint or warning


THEMES = {
    "emerald": Theme(
        name=pgettext("theme", "Emerald"),
        felt="#17594f",
        felt_edge="#072326",
        sheet="#0b2d30",
        panel="#04191b78",
        button="#17474a",
        line="#9fe0d038",
        thread="#6f9460",
        muted="#b5d6cd",
        mint="#7fe3c4",
        card_back="#24397a",
    ),
    "midnight": Theme(
        name=pgettext("theme", "Midnight"),
        felt="#2f3370",
        felt_edge="#0d0e24",
        sheet="#171939",
        panel="#08091c78",
        button="#30346b",
        line="#b9bdff38",
        thread="#86738a",
        muted="#bfc2ea",
        mint="#8fdcff",
        card_back="#7a2143",
    ),
    "claret": Theme(
        name=pgettext("theme", "Claret"),
        felt="#6b2038",
        felt_edge="#220812",
        sheet="#33101e",
        panel="#19040c78",
        button="#582035",
        line="#ffc2cf38",
        thread="#ad6a50",
        muted="#e8c5cb",
        mint="#8fe6d2",
        card_back="#124c4c",
    ),
    "walnut": Theme(
        name=pgettext("theme", "Walnut"),
        felt="#5c3d28",
        felt_edge="#1c100a",
        sheet="#2b1b12",
        panel="#150a0478",
        button="#4d3423",
        line="#ffd9ae38",
        thread="#a57c40",
        muted="#e2cdb5",
        mint="#9fe6c0",
        card_back="#17504a",
    ),
    "contrast": Theme(
        name=pgettext("theme", "High contrast"),
        felt="#000000",
        felt_edge="#000000",
        sheet="#000000",
        panel="#141414",
        button="#1c1c1c",
        line="#ffffffb0",
        thread="#8a7a1c",
        text="#ffffff",
        muted="#e6e6e6",
        gold="#ffe033",
        mint="#4dfff0",
        warning="#ff9d8a",
        ink="#000000",
        card_back="#1238b8",
    ),
}

# The arcade's own table, which is not among the player's choices.
ARCADE = Theme(
    name=pgettext("theme", "Arcade"),
    felt="#3a0a72",
    felt_edge="#05020f",
    sheet="#150833",
    panel="#06011890",
    button="#2e0c62",
    line="#ff5ce088",
    thread="#c23bc9",
    text="#ffffff",
    muted="#cfc2ff",
    gold="#ffe14a",
    mint="#3ef2ff",
    warning="#ff9ecb",
    ink="#12062b",
    card_back="#a3127a",
)


HOVER = "#ffffff1c"
SCRIM = (96, 104, 112)  # multiplies whatever is behind a dialog
BLOCKED = (172, 184, 200)  # multiplies a King in a reserve
SHADOW = (0, 6, 10)
TILE = "#fbf7ee"
TILE_INK = "#1c2030"  # on a tile inside a sentence


class Style(NamedTuple):
    """The size and weight of some text."""

    size: int
    weight: Weight


# Sizes are in units: one pixel each in a 1280x800 window.
TITLE = Style(32, "Black")
FIGURE = Style(26, "Bold")
HEADING = Style(21, "Bold")
BODY = Style(18, "Regular")
STRONG = Style(18, "Bold")
SMALL = Style(16, "Regular")
CAPTION = Style(14, "Bold")

XS, S, M, L, XL = 4, 8, 16, 24, 40
RADIUS = 12

# Seconds, at the normal animation speed.
FLIGHT = 0.26
HOVER_TIME = 0.1
DIAL_TURN = 0.34
TRANSITION = 0.16
PACE = {"relaxed": 1.6, "normal": 1.0, "fast": 0.55}
