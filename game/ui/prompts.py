"""What to press for an action, on the device last used."""

from game.ui.art.look import Look

_KEYS = {
    "back": "Esc",
    "menu": "Esc",
    "draw": "Space",
    "undo": "U",
    "redo": "Y",
    "hint": "H",
    "rewind": "B",
    "new": "N",
    "restart": "R",
    "more": "O",
    "help": "F1",
    **{play: play.upper() for play in "w1234567"},
}
_PAD = {
    "back": "B",
    "menu": "B",
    "draw": "X",
    "hint": "Y",
    "undo": "LB",
    "redo": "RB",
    "w": "RT",
    "more": "Start",
}


def prompt(look: Look, action: str) -> str:
    return (_PAD if look.device == "pad" else _KEYS).get(action, "")
