"""The end of a run: its score, its place among the ten best, and the player's initials."""

import string
import unicodedata
from collections.abc import Sequence
from functools import partial

from game.engine.score import WIN_BONUS
from game.modes.arcade.mode import Arcade
from game.modes.arcade.rules import multiplier
from game.profile.facts.runs import BEST_KEPT, INITIALS
from game.text import arcade as words
from game.text.message import _, joined, labelled, ngettext, number, pgettext, sentences
from game.ui.art.fonts import font
from game.ui.art.theme import CAPTION, FIGURE, RADIUS, SMALL, STRONG, XS, M, S, Style
from game.ui.drawing.easing import ease_out
from game.ui.input.bindings import CARD_KEYS, Do
from game.ui.input.controls import Action
from game.ui.scene_base import Host
from game.ui.scenes.arcade.between import FATES, RunPanel
from game.ui.scenes.arcade.board import board
from game.ui.scenes.results.panel import burst
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, NOTHING, Box, Control, column, controlled, over, row, sized
from game.ui.widgets.buttons import Choice

_COUNT_TIME = 1.1
_DEAF = 0.8  # seconds; hands that were racing the clock are still on the keys
_WHEEL = " " + string.ascii_uppercase + string.digits
_SLOTS = tuple(f"initial:{nth}" for nth in range(INITIALS))


class GameOver(RunPanel):
    def __init__(self, app: Host, arcade: Arcade, choices: Sequence[Choice]) -> None:
        assert arcade.fate is not None
        assert arcade.end is not None
        self._end = arcade.end
        self._best = app.profile.runs.best(self._end.pace)
        self._place = self._best.index(self._end) if self._end in self._best else None
        title, *how = _("Game over"), FATES[arcade.fate], words.level(self._end.level)
        if self._place == 0:
            how.insert(0, title)
            title = _("Your best yet!") if self._best[1:] else _("Your first score!")
        super().__init__(app, arcade, title, "", choices)
        self._how = joined(" · ", how)
        self._way_on, self._listens_at = self.focus, app.now + _DEAF
        self._offered = self._end.initials  # the last player's, to keep or to type over
        if self._place is not None:
            self.focus = _SLOTS[0]

    @property
    def takes_text(self) -> bool:  # type: ignore[override]
        return self.focus in _SLOTS

    def describe(self) -> str:
        score = labelled(_("Score"), number(self._end.score))
        return sentences(self.title, self._how, score, self._spur())

    def _spur(self) -> str:
        """Name the nearest score to beat."""
        if self._place == 0:
            prize = number(WIN_BONUS * multiplier(self._end.level))
            return _("Clearing this level would have added over {points}.", points=prize)
        if not self._best:
            return _("Clear a deal to double your multiplier.")
        above = self._place - 1 if self._place else len(self._best) - 1
        return ngettext(
            "{count} point short of place {place}.",
            "{count} points short of place {place}.",
            max(1, self._best[above].score - self._end.score),
            place=above + 1,
        )

    @property
    def offered(self) -> Sequence[Choice]:
        """The choices, with no letter shown as a shortcut while letters type initials."""
        if not self.takes_text or self.look.device == "pad":
            return self.choices
        return [choice._replace(key=choice.id, action=Do.NOTHING) for choice in self.choices]

    def body(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        counted = round(self._end.score * ease_out(self.through(0, _COUNT_TIME)))
        style = Style(min(look.px(64), look.height // 11), "Black")
        score = basics.fitted(look.words(number(counted)), style, theme.gold, width)
        if self._place == 0 and (t := self.through(_COUNT_TIME * 0.7, 0.9)):
            score = over(Box(score.width, score.height), burst(look, style.size * 3, t), score)
        parts = [
            basics.paragraph(look, self._how, width, SMALL, theme.muted, MIDDLE),
            sized(score, width, score.height),
            basics.paragraph(look, self._spur(), width, SMALL, theme.text, MIDDLE),
        ]
        return column([column(parts, 0, MIDDLE), self._standing(width)], look.px(S + XS), MIDDLE)

    def _standing(self, width: int) -> Box:
        look = self.look
        if self._place is None:
            return NOTHING
        count = 3 if look.height > look.em(560) else 1
        first = max(0, min(self._place - count // 2, BEST_KEPT - count))
        best = self.app.profile.runs.best(self._end.pace)
        how = _("Type them, then press Enter") if self.takes_text else _("Choose one to change it")
        if self.takes_text and look.device == "pad":
            how = _("Up and down change a letter")
        lines = ((_("Your initials"), STRONG), (how, CAPTION))
        name = column(basics.label(look, *line, look.theme.muted, width * 0.6) for line in lines)
        slots = row([name, row(map(self._slot, range(INITIALS)), look.px(S))], look.px(M))
        places = board(look, width, best, range(first, first + count), self._end.id)
        return column([places, slots], look.px(S + XS), MIDDLE)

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
        return self._end.initials.ljust(INITIALS)

    def _set(self, letter: str) -> None:
        nth, letters = _SLOTS.index(self.focus), self._letters
        self._end = self._end._replace(
            initials=(letters[:nth] + letter + letters[nth + 1 :]).rstrip()
        )
        self.app.profile.note(self._end)
        self.app.say(letter.strip() or pgettext("a field", "empty"))

    def _turn(self, by: int) -> None:
        now = max(0, _WHEEL.find(self._letters[_SLOTS.index(self.focus)]))
        self._set(_WHEEL[(now + by) % len(_WHEEL)])

    def _step(self, by: int) -> None:
        self.focus = _SLOTS[max(0, min(_SLOTS.index(self.focus) + by, INITIALS - 1))]

    def type(self, text: str) -> None:
        letters = (letter.upper()[0] for letter in unicodedata.normalize("NFC", text[:32]))
        shown = [each for each in letters if each.isalnum() and font(20).metrics(each)[0]]
        if self._hears(racing=True) and self.takes_text:
            if shown and self.focus == _SLOTS[0] and self._end.initials == self._offered:
                self._end = self._end._replace(initials="")
            for letter in shown[: INITIALS - _SLOTS.index(self.focus)]:
                self._set(letter)
                self._step(1)

    def _hears(self, racing: bool) -> bool:
        """Whether to heed a key yet. Not until the keys that were racing have paused."""
        deaf = self.app.now < self._listens_at
        if deaf and racing:
            self._listens_at = self.app.now + _DEAF
        return not deaf

    @property
    def takes_digits(self) -> bool:
        """Whether to keep the keypad as digits, so that racing keys do not become arrows."""
        return self.app.now < self._listens_at

    def wheel(self, notches: float) -> None:
        if self.takes_text and abs(notches) >= 1:
            self._turn(1 if notches > 0 else -1)
        else:
            super().wheel(notches)

    def act(self, action: Action) -> None:
        if action.name != Do.BACK and not self._hears(action.name in CARD_KEYS):
            return
        match action.name if self.takes_text else None:
            case Do.UP | Do.DOWN:
                self._turn(1 if action.name == Do.UP else -1)
            case Do.RIGHT if self.focus == _SLOTS[-1]:
                self.move_focus(self._way_on)
            case Do.LEFT | Do.RIGHT:
                self._step(1 if action.name == Do.RIGHT else -1)
                self.move_focus(self.focus)
            case Do.ERASE | Do.DELETE:
                if action.name == Do.ERASE and self._letters[_SLOTS.index(self.focus)] == " ":
                    self._step(-1)
                self._set(" ")
            case Do.ACCEPT:
                self.move_focus(self._way_on)
            case _:
                super().act(action)
