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
_HELP = "A deal number such as 617, or a record such as 617:dd."


class ChooseDeal(Scene):
    floats = True
    takes_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.text = ""
        self.error = ""

    def describe(self) -> str:
        return f"Choose a deal. {self.error or _HELP}"

    def type(self, text: str) -> None:
        self._add(text)
        self.focus = _FIELD

    def act(self, action: Action) -> None:
        if action.name in ("erase", "draw"):  # the gamepad's X, as on its keyboards
            self._erase()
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
        shown = "".join(c if c.isprintable() else " " for c in self.text[-90:])
        shown = shown.translate(SUIT_SYMBOLS).replace("\ufe0f", "")  # the font has no suits
        while measure(shown, look.type(HEADING))[0] > room:
            shown = "…" + shown[2:]
        caret = basics.rounded(look.px(2), look.em(24), 0, look.theme.gold)
        height = look.em(28) + look.px(M + XS)
        words = sized(
            row([basics.label(look, shown, HEADING), caret], look.px(2)), room, height, START
        )
        says = f"Deal: {self.text[:60] or 'empty'}. Type it, then press Enter."
        box = over(basics.plate(look, width, height, look.theme.felt_edge), words)
        return controlled(
            box,
            Control(_FIELD, says, self._open if look.device != "mouse" else None, look.px(RADIUS)),
        )

    def _add(self, text: str) -> None:
        self.text, self.error = (self.text + text)[: MAX_BYTES + 1], ""
        if len(text) > 1:  # a paste: say at once what is wrong with it
            self._read()
        else:
            self.app.say(text)

    def _erase(self) -> None:
        self.app.say(f"Erased {self.text[-1]}" if self.text else "Empty")
        self.text, self.error = "" if len(self.text) > MAX_BYTES else self.text[:-1], ""

    def _clear(self) -> None:
        self.text = self.error = ""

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
