"""Lists every key and gamepad button. This one table feeds the input, the prompts and the help."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.rules import RESERVES, WASTE
from game.features import gathered
from game.i18n.message import _, joined, pgettext
from game.ui.art.look import Look


class Do(StrEnum):
    """What a key or a button asks for. Each scene decides what that means to it."""

    NOTHING = ""
    ACCEPT = "accept"
    BACK = "back"
    SPACE = "space"  # draws at the table, and accepts elsewhere
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    NEXT = "next"
    PREVIOUS = "previous"
    PAGE_UP = "page up"
    PAGE_DOWN = "page down"
    HOME = "home"
    END = "end"

    DRAW = "draw"
    SKIP = "skip"
    PLAY_WASTE = "w"
    PLAY_1, PLAY_2, PLAY_3, PLAY_4, PLAY_5, PLAY_6, PLAY_7 = "1234567"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    TAKE = "take"
    REWIND = "rewind"
    MORE = "more"
    NEW = "new"
    RESTART = "restart"
    SHARE = "share"

    ERASE = "erase"
    DELETE = "delete"
    ERASE_WORD = "erase word"
    DELETE_WORD = "delete word"
    WORD_LEFT = "word left"
    WORD_RIGHT = "word right"
    SELECT_ALL = "select all"
    CUT = "cut"
    COPY = "copy"
    PASTE = "paste"

    HELP = "help"
    FULL_SCREEN = "full screen"
    MUTE = "mute"
    SPEECH = "speech"
    READ = "read"
    QUIT = "quit"


# The move that each of these asks for.
PLAYS: Mapping[str, str] = {Do(move): move for move in WASTE + RESERVES}
CARD_KEYS = {*PLAYS, Do.DRAW, Do.SPACE, Do.SKIP}

REPEATING = {Do.SPACE, Do.DRAW, Do.UNDO, Do.REDO, Do.NEXT, Do.PREVIOUS, Do.ERASE, Do.DELETE}
REPEATING |= {Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.PAGE_UP, Do.PAGE_DOWN}


class Binding(NamedTuple):
    """Some keys and their actions, as one line of the help. An action's first key is its prompt."""

    keys: Mapping[str, str]  # the action is a `Do`, or a name of a feature's own
    does: str = ""  # with none, the line is too plain to list
    called: str = ""  # for keys too many to name
    pad: bool = False


_NAMES = {
    "Space": pgettext("key", "Space"),
    "Enter": pgettext("key", "Enter"),
    "Esc": pgettext("key", "Esc"),
    "Tab": pgettext("key", "Tab"),
    "Ctrl": pgettext("key", "Ctrl"),
    "Alt": pgettext("key", "Alt"),
    "Cmd": pgettext("key", "Cmd"),
    "Shift": pgettext("key", "Shift"),
    "Start": pgettext("gamepad button", "Start"),
    "Select": pgettext("gamepad button", "Select"),
}


def _name(key: str) -> str:
    return joined("+", (_NAMES.get(part, part) for part in key.split("+")))


_ARROWS = {"Left": Do.LEFT, "Right": Do.RIGHT, "Up": Do.UP, "Down": Do.DOWN}
_THIRD_REDO = "Ctrl+Shift+Z"
_MAC_FULL_SCREEN = "Ctrl+Cmd+F"  # there, F11 shows the desktop

_LINES = (
    Binding({"Space": Do.SPACE, "D": Do.DRAW}, _("Draw, or redeal")),
    Binding({"F": Do.SKIP}, _("Skip: draw on to a card worth having")),
    Binding({"W": Do.PLAY_WASTE}, _("Play the waste")),
    Binding({key: Do(key) for key in RESERVES}, _("Play that reserve"), _("1 to 7")),
    Binding(
        {**_ARROWS, "Tab": Do.NEXT, "Shift+Tab": Do.PREVIOUS, "Enter": Do.ACCEPT},
        _("Move the focus; Enter acts"),
        _("Arrows, Tab"),
    ),
    Binding({"U": Do.UNDO, "Ctrl+Z": Do.UNDO}, _("Undo")),
    Binding(
        {"Y": Do.REDO, "Ctrl+Y": Do.REDO, _THIRD_REDO: Do.REDO},
        _("Redo; so does {key}", key=_name(_THIRD_REDO)),
    ),
    Binding({"H": Do.HINT}, _("Hint")),
    Binding({"E": Do.TAKE}, _("Take the marked tile; left and right choose it")),
    Binding({"B": Do.REWIND}, _("Rewind to a winnable position")),
    Binding({"O": Do.MORE}, _("More options")),
    Binding({"N": Do.NEW}, _("New deal")),
    Binding({"R": Do.RESTART}, _("Restart")),
    None,  # the features' own keys come here
    Binding({"S": Do.SHARE}, _("Share a result")),
    Binding({"Ctrl+C": Do.COPY, "Ctrl+V": Do.PASTE}, _("Copy the record, open one")),
    Binding({"Esc": Do.BACK}, _("Back, or the menu")),
    Binding({"F1": Do.HELP}, _("Help")),
    Binding(
        dict.fromkeys(("F11", "Alt+Enter", _MAC_FULL_SCREEN), Do.FULL_SCREEN),
        _("Full screen. On a Mac, {key}", key=_name(_MAC_FULL_SCREEN)),
    ),
    Binding({"M": Do.MUTE}, _("Mute")),
    Binding({"F2": Do.SPEECH}, _("Speech on or off")),
    Binding({"T": Do.READ}, _("Read the screen aloud")),
    Binding({"Ctrl+Q": Do.QUIT}, _("Quit. On a Mac, Cmd stands for Ctrl")),
    Binding({"PageUp": Do.PAGE_UP, "PageDown": Do.PAGE_DOWN, "Home": Do.HOME, "End": Do.END}),
    Binding({"Backspace": Do.ERASE, "Ctrl+Backspace": Do.ERASE_WORD}),
    Binding({"Delete": Do.DELETE, "Ctrl+Delete": Do.DELETE_WORD}),
    Binding({"Ctrl+Left": Do.WORD_LEFT, "Ctrl+Right": Do.WORD_RIGHT, "Ctrl+A": Do.SELECT_ALL}),
    Binding({"Ctrl+X": Do.CUT, "Shift+Delete": Do.CUT}),
    Binding({"Ctrl+Insert": Do.COPY, "Shift+Insert": Do.PASTE}),
    Binding(
        {**_ARROWS, "RightStickUp": Do.PAGE_UP, "RightStickDown": Do.PAGE_DOWN},
        _("Move the focus; the right stick scrolls"),
        _("Pad or stick"),
        pad=True,
    ),
    Binding({"A": Do.ACCEPT, "B": Do.BACK}, _("Act, go back"), pad=True),
    Binding({"X": Do.DRAW, "RT": Do.PLAY_WASTE}, _("Draw, play the waste"), pad=True),
    Binding({"LT": Do.SKIP}, _("Skip: draw on to a card worth having"), pad=True),
    Binding({"LB": Do.UNDO, "RB": Do.REDO}, _("Undo, redo"), pad=True),
    Binding({"Y": Do.HINT, "Start": Do.MORE}, _("Hint, more"), pad=True),
    Binding({"L3": Do.TAKE}, _("Take the marked tile: press the left stick"), pad=True),
    Binding({"Select": Do.READ}, _("Read the screen, with speech on"), pad=True),
)


def bindings() -> list[Binding]:
    """List every binding, in the help's order."""
    own = gathered("screens.keys", "KEYS")
    return [binding for line in _LINES for binding in ((line,) if line else own)]


@cache
def bound(pad: bool) -> Mapping[str, str]:
    """Return the action of each key, or with `pad` of each gamepad button."""
    return {key: do for line in bindings() if line.pad == pad for key, do in line.keys.items()}


@cache
def key_for(do: str, pad: bool = False) -> str:
    """Return the name of the key or button for an action, or "" if that device has none."""
    keys = (key for key, its in bound(pad).items() if _at_the_table(its) == do)
    return _name(next(keys, ""))


def help_rows(pad: bool) -> tuple[tuple[str, str], ...]:
    """Return the help's rows for one device: the keys, and what they do."""
    return tuple((_keys(line), line.does) for line in bindings() if line.pad == pad and line.does)


def _keys(line: Binding) -> str:
    names = list(map(_name, line.keys))
    if len(names) > 1 and len(set(map(_at_the_table, line.keys.values()))) == 1:
        return pgettext("two keys", "{first} or {second}", first=names[0], second=names[1])
    return line.called or joined(", ", names)


def _at_the_table(do: str) -> str:
    return Do.DRAW if do is Do.SPACE else do


def prompt(look: Look, action: str) -> str:
    return key_for(action, look.device == "pad")
