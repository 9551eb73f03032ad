"""Lets the player enter initials, by keyboard, gamepad or mouse."""

import string
import unicodedata
from collections.abc import Callable
from functools import partial

from game.arcade.facts import INITIALS
from game.arcade.screens.scene import AfterATable
from game.i18n.message import _, pgettext
from game.modes import routes
from game.ui.art.text import font
from game.ui.art.theme import CAPTION, FIGURE, RADIUS, STRONG, M, S
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.widgets import basics
from game.ui.widgets.arrange import column, over, row
from game.ui.widgets.box import Box, Control, controlled

_LONGEST_TYPED = 12  # characters; any more are a pasted share or record
_WHEEL = " " + string.ascii_uppercase + string.digits
_SLOTS = tuple(f"initial:{nth}" for nth in range(INITIALS))


class WithInitials(AfterATable):
    """A screen with three slots for initials, which take typed text while they have the focus."""

    way_on = ""  # the control that follows them

    def ask_for_initials(self, offered: str, keep: Callable[[str], object]) -> None:
        """Offer the last player's initials, to keep or to type over. `keep` hears each change."""
        self._initials = self._offered = offered
        self._keep, self.focus = keep, _SLOTS[0]

    @property
    def takes_text(self) -> bool:  # type: ignore[override]
        return self.focus in _SLOTS

    def initials(self, width: int) -> Box:
        look = self.look
        how = _("Type them, then press Enter") if self.takes_text else _("Choose one to change it")
        if self.takes_text and look.device == "pad":
            how = _("Up and down change a letter")
        lines = ((_("Your initials"), STRONG), (how, CAPTION))
        slots = row(map(self._slot, range(INITIALS)), look.px(S))
        room = width - slots.width - look.px(M)
        name = column(basics.label(look, *line, look.theme.muted, room) for line in lines)
        return row([name, slots], look.px(M))

    def _slot(self, nth: int) -> Box:
        look, theme, letter = self.look, self.look.theme, self._letters[nth].strip()
        size, chosen = look.em(FIGURE.size * 1.2) + look.px(S), self.focus == _SLOTS[nth]
        back = basics.plate(look, size, size, theme.felt_edge, theme.gold if chosen else None)
        says = _(
            "Initial {number}: {letter}. Type it, or use up and down.",
            number=nth + 1,
            letter=letter or pgettext("a field", "empty"),
        )
        act = partial(self._turn, 1) if look.device == "mouse" and chosen else None
        control = Control(_SLOTS[nth], says, act, look.px(RADIUS))
        return controlled(over(back, basics.label(look, letter, FIGURE)), control)

    # The initials are kept as they change, so there is nothing to confirm.

    @property
    def _letters(self) -> str:
        return self._initials.ljust(INITIALS)

    def _set(self, letter: str) -> None:
        nth, letters = _SLOTS.index(self.focus), self._letters
        self._initials = (letters[:nth] + letter + letters[nth + 1 :]).rstrip()
        self._keep(self._initials)
        self.app.say(letter.strip() or pgettext("a field", "empty"))

    def _turn(self, by: int) -> None:
        now = max(0, _WHEEL.find(self._letters[_SLOTS.index(self.focus)]))
        self._set(_WHEEL[(now + by) % len(_WHEEL)])

    def _step(self, by: int) -> None:
        self.focus = _SLOTS[max(0, min(_SLOTS.index(self.focus) + by, INITIALS - 1))]

    def type(self, text: str) -> None:
        if len(text) > _LONGEST_TYPED:
            self.app.go(routes.PASTED(text))
            return
        letters = (letter.upper()[0] for letter in unicodedata.normalize("NFC", text))
        shown = [each for each in letters if each.isalnum() and font(20).metrics(each)[0]]
        if self.hears(True) and self.takes_text:
            if shown and self.focus == _SLOTS[0] and self._initials == self._offered:
                self._initials = ""
            for letter in shown[: INITIALS - _SLOTS.index(self.focus)]:
                self._set(letter)
                self._step(1)

    def wheel(self, notches: float) -> None:
        if self.takes_text and abs(notches) >= 1:
            self._turn(1 if notches > 0 else -1)
        else:
            super().wheel(notches)

    def act(self, action: Action) -> None:
        match action.name if self.takes_text else None:
            case Do.UP | Do.DOWN:
                self._turn(1 if action.name == Do.UP else -1)
            case Do.RIGHT if self.focus == _SLOTS[-1]:
                self.move_focus(self.way_on)
            case Do.LEFT | Do.RIGHT:
                self._step(1 if action.name == Do.RIGHT else -1)
                self.move_focus(self.focus)
            case Do.ERASE | Do.DELETE:
                if action.name == Do.ERASE and self._letters[_SLOTS.index(self.focus)] == " ":
                    self._step(-1)
                self._set(" ")
            case Do.ACCEPT:
                self.move_focus(self.way_on)
            case _:
                super().act(action)
