"""Open a deal by its number or its record: typed, pasted, or picked out on a keypad."""

from functools import partial

from game.engine.history import Game
from game.engine.records import MAX_BYTES, SUIT_SYMBOLS, RecordError, read_record
from game.ui import flow
from game.ui.app import App
from game.ui.art.text import measure
from game.ui.art.theme import HEADING, RADIUS, SMALL, TITLE, XS, M, S
from game.ui.controls import Action
from game.ui.scene import Scene
from game.ui.widgets import basics
from game.ui.widgets.box import (
    MIDDLE,
    START,
    Box,
    Control,
    column,
    controlled,
    grid,
    over,
    row,
    share,
    sized,
)
from game.ui.widgets.buttons import Choice, button, button_rows
from game.ui.widgets.pages import sheet, sheet_width

_FIELD = "field"
_HELP = "Type a deal number, such as 617, or paste a copied record."


class ChooseDeal(Scene):
    floats = True
    takes_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.text = ""
        self.error = ""
        self._caret = 0

    def describe(self) -> str:
        return f"Choose a deal. {self.error or _HELP}"

    def type(self, text: str) -> None:
        self._add(text)
        self.focus = _FIELD

    def act(self, action: Action) -> None:
        if action.name in ("erase", "draw"):  # the gamepad's X, as on its keyboards
            self._erase()
        elif action.name in ("home", "end"):
            self._move_caret(len(self.text) * (1 if action.name == "end" else -1))
        elif action.name == "more":
            self._open()
        else:
            super().act(action)

    def build(self) -> Box:
        look, theme = self.look, self.look.theme
        width, gap = sheet_width(look, 520), look.px(S)
        keys = [Choice(digit, partial(self._add, digit)) for digit in "12345"]
        keys += [Choice("Erase", self._erase, symbol="erase")]
        keys += [Choice(digit, partial(self._add, digit)) for digit in "67890"]
        keys += [Choice("Clear", self._clear, symbol="cross")]
        colour = theme.warning if self.error else theme.muted
        message = basics.paragraph(look, self.error or _HELP, width, SMALL, colour)
        actions = [
            Choice("Open", self._open, primary=True),
            Choice("Paste", self.app.paste),
            Choice("Cancel", self.back, "back"),
        ]
        parts = [
            basics.paragraph(look, "Choose a deal", width, TITLE, align=MIDDLE),
            column([self._field(width), message], gap + look.px(2)),
            grid([button(look, key, share(width, 6, gap)) for key in keys], 6, gap),
            button_rows(look, actions, width, 3),
        ]
        return sheet(look, column(parts, look.px(M)), self.scroll)

    def _field(self, width: int) -> Box:
        look, room = self.look, width - 2 * self.look.px(M + XS)
        before, after = (
            _shown(self.text[: self._caret][-90:]),
            _shown(self.text[self._caret :][:90]),
        )
        while measure(before + after, look.type(HEADING))[0] > room - look.px(S):
            if len(before) > 2 * len(after):
                before = "…" + before[2:]
            else:
                after = after[:-2] + "…"
        caret = basics.rounded(look.px(2), look.em(24), 0, look.theme.gold)
        line = row([basics.label(look, before, HEADING), caret, basics.label(look, after, HEADING)])
        height = look.em(28) + look.px(M + XS)
        box = over(
            basics.plate(look, width, height, look.theme.felt_edge),
            sized(line, room, height, START),
        )
        says = f"Deal: {self.text[:60] or 'empty'}. Type it, then press Enter."
        act = None if look.device == "mouse" else self._open
        return controlled(box, Control(_FIELD, says, act, look.px(RADIUS), self._move_caret))

    def _move_caret(self, by: int) -> None:
        self._caret = max(0, min(self._caret + by, len(self.text)))

    def _add(self, text: str) -> None:
        before, after = self.text[: self._caret], self.text[self._caret :]
        self.text, self.error = (before + text + after)[: MAX_BYTES + 1], ""
        self._move_caret(len(text))
        if len(text) > 1:  # a paste: say at once what is wrong with it
            self._read()
        else:
            self.app.say(text)

    def _erase(self) -> None:
        if len(self.text) > MAX_BYTES:
            self._clear()
        elif at := self._caret:
            self.app.say(f"Erased {self.text[at - 1]}")
            self.text, self.error, self._caret = self.text[: at - 1] + self.text[at:], "", at - 1

    def _clear(self) -> None:
        self.text, self.error, self._caret = "", "", 0

    def _read(self) -> Game | None:
        try:
            return read_record(self.text)
        except RecordError as error:
            self.error = str(error)
            self.app.say(self.error)
            self.app.sounds.play("refuse")
            return None

    def _open(self) -> None:
        if game := self._read():
            self.app.close(self)
            flow.open_game(self.app, game)


def _shown(text: str) -> str:
    """Only what the font has: it lacks the suits, for one."""
    text = text.translate(SUIT_SYMBOLS).replace("\ufe0f", "")
    return "".join(letter if letter.isprintable() else " " for letter in text)
