"""Open a deal by its number or its record: typed, pasted, or picked out on a keypad."""

from contextlib import suppress
from functools import partial

from game.engine.records import MAX_BYTES, SUIT_SYMBOLS, RecordError, visible
from game.i18n.message import _, pgettext, sentences
from game.modes.shares import Share, read_pasted, read_share
from game.screens import pasting
from game.ui.art.text import measure
from game.ui.art.theme import HEADING, RADIUS, SMALL, TITLE, XS, M, S
from game.ui.desktop import clipboard
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.input.editing import ERASING, MOVING, Line
from game.ui.scene import Host, Scene
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, column, grid, over, row, share, sized
from game.ui.widgets.box import Box, Control, controlled
from game.ui.widgets.buttons import Choice, button, button_rows
from game.ui.widgets.pages import sheet, sheet_width

_FIELD = "field"
_MOST = 90  # letters on either side of the caret: more than ever fit
_HELP = sentences(
    _("Type a deal number, such as 617, or paste a record or a shared result."),
    _("Add /2 or /1 to play it face up, with two passes or one."),
)


class ChooseDeal(Scene):
    floats = True
    takes_text = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.error = ""
        self._line = Line()
        self._undone: list[Line] = []

    @property
    def text(self) -> str:
        return self._line.text

    def describe(self) -> str:
        return sentences(_("Choose a deal"), self.error or _HELP)

    def type(self, text: str) -> None:
        with suppress(RecordError):  # the field says what is wrong with it
            if found := read_share(text):
                self._go(found)
                return
        self._add(text)
        self.focus = _FIELD

    def act(self, action: Action) -> None:
        do = Do.ERASE if action.name == Do.DRAW else action.name  # a gamepad's X, as is its custom
        if do in ERASING:
            self._erase(ERASING[do])
        elif do in MOVING and (self.focus == _FIELD or do not in (Do.LEFT, Do.RIGHT)):
            self._line = self._line.moved(do, action.shift)
        elif do == Do.SELECT_ALL:
            self._line = self._line.all_selected()
        elif do in (Do.COPY, Do.CUT):
            copied = self._line.selected and clipboard.write(self._line.selected)
            if copied and do == Do.CUT:
                self._erase()
        elif do == Do.UNDO and self._undone:
            self._line, self.error = self._undone.pop(), ""
        elif do == Do.MORE:
            self._open()
        else:
            super().act(action)

    def build(self) -> Box:
        look, theme = self.look, self.look.theme
        width, gap = sheet_width(look, 520), look.px(S)
        keys = [Choice(digit, partial(self._add, digit), key=f"digit:{digit}") for digit in "12345"]
        keys += [self._passes_key(2)]
        keys += [Choice(_("Erase"), self._erase, symbol="erase", key="erase")]
        keys += [
            Choice(digit, partial(self._add, digit), key=f"digit:{digit}") for digit in "67890"
        ]
        keys += [self._passes_key(1)]
        keys += [Choice(_("Clear"), self._clear, symbol="cross", key="clear")]
        colour = theme.warning if self.error else theme.muted
        message = basics.paragraph(look, self.error or _HELP, width, SMALL, colour)
        actions = [
            Choice(pgettext("a deal", "Open"), self._open, primary=True, key="open"),
            Choice(_("Paste"), lambda: self.app.paste(clipboard.read()), key="paste"),
            Choice(_("Cancel"), self.back, Do.BACK),
        ]
        parts = [
            basics.paragraph(look, _("Choose a deal"), width, TITLE, align=MIDDLE),
            column([self._field(width), message], gap + look.px(2)),
            grid([button(look, key, share(width, 7, gap)) for key in keys], 7, gap),
            button_rows(look, actions, width, 3),
        ]
        return sheet(look, column(parts, look.px(M)), self.scroll)

    def _passes_key(self, passes: int) -> Choice:
        """Make the key that ends a number with /2 or /1, in place of any ending that it has."""

        def end() -> None:
            text = f"{self.text.partition('/')[0]}/{passes}"
            self._edit(Line().typed(text))
            self.app.say(text[:60])

        return Choice(f"/{passes}", end, key=f"passes:{passes}")

    def _field(self, width: int) -> Box:
        look, room = self.look, width - 2 * self.look.px(M + XS)
        before, selected, after = self._line.parts
        parts = [_shown(part) for part in (before[-_MOST:], selected[:_MOST], after[:_MOST])]
        while measure("".join(parts), look.type(HEADING))[0] > room - look.px(S):
            before, selected, after = parts
            if len(before) > 2 * max(len(selected), len(after)):
                parts[0] = "…" + before[2:]
            else:
                longer = 1 if len(selected) > len(after) else 2
                parts[longer] = parts[longer][:-2] + "…"
        start, end = (basics.label(look, part, HEADING) for part in parts[::2])
        words = basics.label(look, parts[1], HEADING, look.theme.ink)
        caret = basics.rounded(max(look.px(2), words.width), look.em(24), 0, look.theme.gold)
        height = look.em(28) + look.px(M + XS)
        box = over(
            basics.plate(look, width, height, look.theme.felt_edge),
            sized(row([start, over(caret, words), end]), room, height, START),
        )
        typed = self.text[:60] or pgettext("a field", "empty")
        says = _("Deal: {text}. Type it, then press Enter.", text=typed)
        act = None if look.device == "mouse" else self._open
        return controlled(box, Control(_FIELD, says, act, look.px(RADIUS), self._move_caret))

    def _move_caret(self, by: int) -> None:
        self._line = self._line.moved(Do.RIGHT if by > 0 else Do.LEFT)

    def _edit(self, line: Line) -> None:
        self._undone.append(self._line)
        self._line, self.error = line._replace(text=line.text[: MAX_BYTES + 1]), ""

    def _add(self, text: str) -> None:
        self._edit(self._line.typed(visible(text[: MAX_BYTES + 1])))
        if len(text) > 1:  # a paste: say at once what is wrong with it
            self._read()
        else:
            self.app.say(text)

    def _erase(self, way: str = Do.LEFT) -> None:
        line = self._line.reaching(way)
        if len(self.text) > MAX_BYTES:
            self._clear()
        elif line.selected:
            self.app.say(_("Erased {text}", text=line.selected[:60]))
            self._edit(line.typed(""))

    def _clear(self) -> None:
        self._edit(Line())

    def _read(self) -> Share | None:
        try:
            return read_pasted(self.text)
        except RecordError as error:
            self.error = error.args[0]
            self.app.say(self.error)
            self.app.sounds.play("refuse")
            return None

    def _open(self) -> None:
        if found := self._read():
            self._go(found)

    def _go(self, found: Share) -> None:
        self.app.close(self)
        pasting.open_pasted(self.app, found)


def _shown(text: str) -> str:
    """Return the text with only characters that the font has. It lacks the suits, for one."""
    text = text.translate(SUIT_SYMBOLS).replace("\ufe0f", "")
    return "".join(letter if letter.isprintable() else " " for letter in text)
