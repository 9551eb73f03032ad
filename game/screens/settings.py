"""The Settings screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.engine.cards import LETTERS, Card
from game.engine.names import rank_letters
from game.i18n.languages import LANGUAGES, SYSTEM
from game.i18n.message import _, labelled, per_cent, pgettext, sentences
from game.modes import achievements
from game.store.settings import CHOICES, USUAL_RATE
from game.ui.art.cards import BACKS
from game.ui.art.look import Look
from game.ui.art.theme import (
    BODY,
    CAPTION,
    CLEAR,
    HEADING,
    RADIUS,
    SMALL,
    STRONG,
    THEMES,
    XS,
    L,
    M,
    S,
)
from game.ui.input.bindings import Do, key_for
from game.ui.scene import Host, Scene
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, column, over, padded, row, share, sized, spread
from game.ui.widgets.box import NOTHING, Box, Control, controlled, faded
from game.ui.widgets.buttons import Choice, button, switch, tabs
from game.ui.widgets.pages import page, page_width


def swatch(
    look: Look, setting: str, value: str, name: str, width: int, chosen: bool, locked: bool
) -> Box:
    theme, margin = look.theme, look.px(S - 2)
    inner = width - 2 * margin
    if setting == "back":
        picture = basics.back(look, value, min(inner, look.px(52)))
    else:
        its, dot = THEMES[value], look.px(12)
        felt = basics.rounded(inner, look.px(40), look.px(S), its.felt, theme.line, look.px(1))
        picture = over(
            felt, row([basics.disc(dot, its.gold), basics.disc(dot, its.mint)], dot // 3)
        )
    if locked:
        size = look.px(30)
        lock = over(
            basics.disc(size, theme.sheet), basics.symbol("lock", size * 3 // 5, theme.text)
        )
        picture = over(faded(picture, 0.6), lock)
    words = basics.words_fitted(
        look, name, inner + margin, CAPTION, theme.text if chosen else theme.muted
    )
    face = column([picture, words], look.px(XS), MIDDLE)
    fill, edge = (theme.button, theme.gold) if chosen else (CLEAR, CLEAR)
    back = basics.rounded(width, face.height + 2 * margin, look.px(RADIUS), fill, edge, look.px(3))
    return over(back, sized(face, width, face.height, MIDDLE, START))


_SAMPLE = (Card(1, "S"), Card(8, "D"), Card(11, "C"), Card(12, "H"), Card(13, "S"))
_SPEEDS = {
    "relaxed": pgettext("speed", "Relaxed"),
    "normal": pgettext("speed", "Normal"),
    "fast": pgettext("speed", "Fast"),
}
_SPEECH_STYLES = {
    "full": pgettext("speech style", "Full"),
    "terse": pgettext("speech style", "Terse"),
}
_THEMES = {key: theme.name for key, theme in THEMES.items()}
_DECKS = {"classic": pgettext("deck", "Classic"), "large": _("Large print")}
_TEXT_SIZES = {size: per_cent(int(size)) for size in CHOICES["text_size"]}
_ABOUT_SEEN_CARDS = _("The waste and the known stock in order. It does not count as help")
_ABOUT_THE_LIGHT = _("Says if a win is left. It knows the whole stock, so it counts as help")
_VOLUME_STEPS = (_("Quieter"), _("Louder"))
_RATE_STEPS = (pgettext("speech rate", "Slower"), pgettext("speech rate", "Faster"))


def _rate(rate: int) -> str:
    """Write a speech rate as steps from the usual one, since 50% would read as half speed."""
    steps = (rate - USUAL_RATE) // 10
    return f"{steps:+}".replace("-", "−") if steps else pgettext("speech rate", "Usual")


class SettingsScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.focus = f"theme:{self.look.settings.theme}"
        self._locked = achievements.locked(app.profile)

    def summed_up(self) -> None:
        self._locked = achievements.locked(self.app.profile)

    def describe(self) -> str:
        return _("Settings. Tab goes through them, and Enter changes one.")

    def build(self) -> Box:
        look = self.look
        width, gap = page_width(look), look.px(M)
        across = 2 if width >= look.em(1000) else 1
        inner = share(width, across, gap) - 2 * look.px(S + 4)
        choose, flip = partial(self._options, inner), partial(self._switch, inner)
        card = min(look.px(68), share(inner - look.px(M), len(_SAMPLE), look.px(S)))
        sample = row((basics.card(look, face, card) for face in _SAMPLE), look.px(S))
        speech = _("Reads the game aloud. {key} switches it anywhere", key=key_for(Do.SPEECH))
        sections = {
            pgettext("settings", "Look"): [
                self._looks(inner, _("Theme"), "theme", _THEMES),
                self._looks(inner, _("Card back"), "back", BACKS),
                choose(_("Deck"), "deck", _DECKS),
                sized(sample, inner, sample.height + gap),
                flip(_("Four-colour suits"), "four_colour"),
                choose(_("Text size"), "text_size", _TEXT_SIZES),
                flip(_("Full screen"), "full_screen"),
            ],
            _("Language"): [
                self._languages(inner),
                flip(_("Local letters on the cards"), "local_letters", self._letters())
                if look.words(rank_letters()) != LETTERS
                else NOTHING,
            ],
            pgettext("settings", "Table"): [
                flip(_("Seen cards"), "seen_cards", _ABOUT_SEEN_CARDS),
                flip(_("Highlight playable cards"), "highlight"),
                flip(_("Show the clock"), "show_clock"),
                flip(_("Left-handed layout"), "left_handed"),
                flip(_("Winnable light"), "winnable_light", _ABOUT_THE_LIGHT),
            ],
            _("Motion"): [
                choose(_("Speed"), "speed", _SPEEDS),
                flip(_("Reduced motion"), "reduced_motion", _("Cards jump into place")),
            ],
            _("Sound"): [
                self._stepper(inner, _("Volume"), "volume", _VOLUME_STEPS),
                self._stepper(inner, _("Arcade music"), "music_volume", _VOLUME_STEPS),
                flip(_("Mute"), "muted"),
                flip(_("Speech"), "speech", speech),
                *self._speech(inner),
            ],
        }
        panels = []
        for title, rows in sections.items():
            name = padded(
                basics.label(look, title, HEADING, look.theme.gold), look.px(S), look.px(4)
            )
            panels.append(basics.panel(look, column([name, *rows]), margin=S + 4))
        columns = (panels[:2], panels[2:]) if across == 2 else (panels,)
        body = row((column(part, gap) for part in columns), gap, START)
        return page(look, _("Settings"), self.back, body, self.scroll)

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})
        if name == "speech":  # its options open below it
            self.bring_into_sight("speech_style:terse")

    def _line(self, width: int, text: str, control: Box) -> Box:
        margin = self.look.px(S)
        line = spread(basics.label(self.look, text, BODY), control, width - 2 * margin, margin)
        return sized(padded(line, margin, margin - 2), width, line.height + 2 * margin - 4, START)

    def _options(self, width: int, text: str, name: str, options: Mapping[Any, str]) -> Box:
        chosen, room = getattr(self.look.settings, name), width - self.look.px(M)
        choices = tabs(self.look, text, options, chosen, partial(self._set, name), room, name)
        return self._line(width, text, choices)

    def _switch(self, width: int, text: str, name: str, detail: str = "") -> Box:
        on = getattr(self.look.settings, name)
        return switch(self.look, text, detail, on, partial(self._set, name, not on), width, name)

    def _languages(self, width: int) -> Box:
        look, margin = self.look, self.look.px(S)
        options = {SYSTEM: pgettext("language", "As the system"), **LANGUAGES}
        choose, chosen = partial(self._set, "language"), look.settings.language
        box = tabs(look, _("Language"), options, chosen, choose, width - 2 * margin, "language")
        return sized(padded(box, margin, margin), width, box.height + 2 * margin, START)

    def _letters(self) -> str:
        letters = " ".join(self.look.words(rank_letters()))
        return _("Ace, Jack, Queen and King as {letters}", letters=letters)

    def _speech(self, width: int) -> list[Box]:
        if not self.look.settings.speech:
            return []
        look, margin = self.look, self.look.px(S)
        about = _("The full style describes each move. The terse one tells only what changed.")
        words = basics.paragraph(look, about, width - 2 * margin, SMALL, look.theme.muted)
        return [
            self._stepper(width, _("Speech rate"), "speech_rate", _RATE_STEPS, _rate),
            padded(basics.readable(look, words, about), margin, 0),
            self._options(width, _("Speech style"), "speech_style", _SPEECH_STYLES),
        ]

    def _stepper(
        self,
        width: int,
        text: str,
        name: str,
        spoken: tuple[str, str],
        written: Callable[[int], str] = per_cent,
    ) -> Box:
        """Lay out a level between two buttons, which speech calls by `spoken`."""
        look, level, (less, more) = self.look, getattr(self.look.settings, name), spoken

        def step(says: str, symbol: str, by: int) -> Box:
            change = partial(self._set, name, max(0, min(100, level + by)))
            says = sentences(says, labelled(text, written(level)))
            return button(look, Choice(says, change, symbol=symbol, key=f"{name}:{symbol}"))

        room = look.em(2 * L + S)
        figure = sized(basics.label(look, written(level), STRONG, room=room), room, 0)
        steps = [step(less, "minus", -10), figure, step(more, "plus", 10)]
        return self._line(width, text, row(steps, look.px(S)))

    def _looks(self, width: int, text: str, name: str, options: Mapping[str, str]) -> Box:
        """Lay out tables or card backs to choose by sight. A locked one says what wins it."""
        look, gap, chosen = self.look, self.look.px(S), getattr(self.look.settings, name)
        each, locked, boxes = share(width - 2 * gap, len(options), gap), self._locked, []
        for value, title in options.items():
            says, act = labelled(text, title), partial(self._set, name, value)
            wins_it = locked.get((name, value)) if value != chosen else None
            if wins_it:
                how = _("Locked. To unlock it: {aim}", aim=wins_it.aim)
                says, act = sentences(says, how), partial(self.app.notify, how)
            elif value == chosen:
                says = _("{option}, selected", option=says)
            box = swatch(look, name, value, title, each, value == chosen, bool(wins_it))
            boxes.append(controlled(box, Control(f"{name}:{value}", says, act, look.px(RADIUS))))
        whole = column([basics.label(look, text, BODY), row(boxes, gap, START)], look.px(XS))
        return sized(padded(whole, gap, gap // 2), width, whole.height + gap, START)
