"""Settings, applied at once and remembered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.engine.cards import Card
from game.profile.settings import CHOICES
from game.ui.app import App
from game.ui.art.theme import BODY, HEADING, STRONG, THEMES, L, M, S
from game.ui.scene import Scene
from game.ui.widgets import basics
from game.ui.widgets.box import START, Box, column, padded, row, share, sized, spread
from game.ui.widgets.buttons import Choice, button, switch, tabs
from game.ui.widgets.pages import page, page_width

_SAMPLE = (Card(1, "S"), Card(8, "D"), Card(11, "C"), Card(12, "H"), Card(13, "S"), None)


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = f"Theme: {self.look.theme.name}"

    def describe(self) -> str:
        return "Settings. Tab goes through them, and Enter changes one."

    def build(self) -> Box:
        look = self.look
        width, gap = page_width(look), look.px(M)
        across = 2 if width >= look.em(1000) else 1
        inner = share(width, across, gap) - 2 * look.px(S + 4)
        choose, flip = partial(self._options, inner), partial(self._switch, inner)
        card = min(look.px(68), share(inner - look.px(M), len(_SAMPLE), look.px(S)))
        sample = row((basics.card(look, face, card) for face in _SAMPLE), look.px(S))
        sections = {
            "Look": [
                choose("Theme", "theme", {key: theme.name for key, theme in THEMES.items()}),
                choose("Deck", "deck", {"classic": "Classic", "large": "Large print"}),
                sized(sample, inner, sample.height + gap),
                flip("Four-colour suits", "four_colour"),
                choose(
                    "Text size", "text_size", {size: f"{size}%" for size in CHOICES["text_size"]}
                ),
                flip("Full screen", "full_screen"),
            ],
            "Motion": [
                choose(
                    "Speed", "speed", {speed: str(speed).capitalize() for speed in CHOICES["speed"]}
                ),
                flip("Reduced motion", "reduced_motion", "Cards jump into place"),
            ],
            "Table": [
                flip("Highlight playable cards", "highlight"),
                flip("Show the clock", "show_clock"),
                flip("Left-handed layout", "left_handed"),
                flip(
                    "Winnable light",
                    "winnable_light",
                    "Says if a win is left. It knows the whole stock, so it counts as help",
                ),
            ],
            "Sound": [
                self._volume(inner),
                flip("Mute", "muted"),
                flip("Speech", "speech", "Reads the game aloud. F2 switches it anywhere"),
            ],
        }
        panels = [
            basics.panel(
                look,
                column(
                    [
                        padded(
                            basics.label(look, title, HEADING, look.theme.gold),
                            look.px(S),
                            look.px(4),
                        ),
                        *rows,
                    ]
                ),
                margin=S + 4,
            )
            for title, rows in sections.items()
        ]
        columns = (panels[:2], panels[2:]) if across == 2 else (panels,)
        body = row((column(part, gap) for part in columns), gap, START)
        return page(look, "Settings", self.back, body, self.scroll)

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})

    def _line(self, width: int, text: str, control: Box) -> Box:
        margin = self.look.px(S)
        line = spread(basics.label(self.look, text, BODY), control, width - 2 * margin, margin)
        return sized(padded(line, margin, margin - 2), width, line.height + 2 * margin - 4, START)

    def _options(self, width: int, text: str, name: str, options: Mapping[Any, str]) -> Box:
        chosen, room = getattr(self.look.settings, name), width - self.look.px(M)
        return self._line(
            width, text, tabs(self.look, text, options, chosen, partial(self._set, name), room)
        )

    def _switch(self, width: int, text: str, name: str, detail: str = "") -> Box:
        on = getattr(self.look.settings, name)
        return switch(self.look, text, detail, on, partial(self._set, name, not on), width)

    def _volume(self, width: int) -> Box:
        look, volume = self.look, self.look.settings.volume

        def step(name: str, symbol: str, by: int) -> Box:
            change = partial(self._set, "volume", max(0, min(100, volume + by)))
            return button(
                look, Choice(f"{name}. Volume {volume}%", change, symbol=symbol, key=name)
            )

        figure = sized(basics.label(look, f"{volume}%", STRONG), look.em(2 * L + S), 0)
        return self._line(
            width,
            "Volume",
            row([step("Quieter", "minus", -10), figure, step("Louder", "plus", 10)], look.px(S)),
        )
