"""The help, a chapter at a time."""

from functools import partial

from game.ui.app import App
from game.ui.controls import Action
from game.ui.help import blocks
from game.ui.help.chapters import CHAPTERS
from game.ui.scene import Scene
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice, button, tabs
from game.ui.widgets.pages import page, page_width

_NAMES = list(CHAPTERS)
_READING_WIDTH = 880


class HowToPlay(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chapter = _NAMES[0]
        self.focus = f"Chapter: {self._chapter}"

    def describe(self) -> str:
        text = " ".join(map(blocks.spoken, CHAPTERS[self._chapter]))
        return (
            f"How to play. Left and right change the chapter; down reads a part at a time. {text}"
        )

    def build(self) -> Box:
        look, width = self.look, page_width(self.look, _READING_WIDTH)
        chapters = tabs(
            look, "Chapter", {name: name for name in _NAMES}, self._chapter, self._turn, width
        )
        tutorial = button(look, Choice("Tutorial", partial(self.app.open, "tutorial")))
        body = blocks.chapter(look, self._chapter, width)
        return page(look, "How to play", self.back, body, self.scroll, tutorial, chapters)

    def act(self, action: Action) -> None:
        step = {"left": -1, "right": 1}.get(action.name)
        if step and self.focus not in ("Back", "Tutorial"):
            tab = self.focus.removeprefix("Chapter: ")
            place = _NAMES.index(tab if tab in CHAPTERS else self._chapter)
            self._turn(_NAMES[(place + step) % len(_NAMES)])
        else:
            super().act(action)

    def _turn(self, name: str) -> None:
        self._chapter, self.scroll, self.focus = name, 0, f"Chapter: {name}"
        self.app.say(" ".join([f"{name}.", *map(blocks.spoken, CHAPTERS[name])]))
