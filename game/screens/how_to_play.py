"""The How to play screen."""

from functools import partial

from game.i18n.message import _, sentences
from game.modes import routes
from game.screens import help_layout
from game.screens.help_text import CHAPTERS, TITLES
from game.ui.art.theme import S
from game.ui.drawing.timing import Steps
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene import Host, Scene
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice, button, tabs
from game.ui.widgets.focus import ARROWS
from game.ui.widgets.pages import page, page_width

_NAMES = list(CHAPTERS)
_READING_WIDTH = 880
_FRAME_TIME = 1.5  # seconds


class HowToPlay(Scene):
    def __init__(self, app: Host, chapter: str = _NAMES[0]) -> None:
        super().__init__(app)
        self._chapter = chapter
        self.focus = _tab(self._chapter)
        self._opened, self._frame = "", 0
        if not self.look.settings.reduced_motion:
            self.scheduler.run(self._play_film())

    def _play_film(self) -> Steps:
        while True:
            yield _FRAME_TIME
            if self.app.scene is self and not self.scroll:
                self._frame += 1
                self.app.fade()

    def _open(self, heading: str) -> None:
        self._opened = "" if heading == self._opened else heading
        self.changed()
        if (target := self.focused) and (port := self.view.port) and self._opened:
            self.scroll_by(target.rect.top - port.top - self.look.px(S))

    @property
    def help_route(self) -> None:
        return None

    def describe(self) -> str:
        return sentences(
            _("How to play. Left and right change the chapter; down reads a part at a time."),
            *map(help_layout.spoken, CHAPTERS[self._chapter]),
        )

    def build(self) -> Box:
        look, width = self.look, page_width(self.look, _READING_WIDTH)
        chapters = tabs(look, _("Chapter"), TITLES, self._chapter, self._turn, width, "chapter")
        tutorial = Choice(
            _("Tutorial"), partial(self.app.go, routes.TUTORIAL), key=routes.TUTORIAL.key
        )
        body = help_layout.chapter(
            look, self._chapter, width, self._frame, self._opened, self._open
        )
        corner = button(look, tutorial)
        return page(look, _("How to play"), self.back, body, self.scroll, corner, chapters)

    def act(self, action: Action) -> None:
        step = ARROWS.get(action.name, (0, 0))[0]
        if step and self.focus not in (Do.BACK, routes.TUTORIAL.key):
            name = next((name for name in _NAMES if _tab(name) == self.focus), self._chapter)
            self._turn(_NAMES[(_NAMES.index(name) + step) % len(_NAMES)])
        else:
            super().act(action)

    def _turn(self, name: str) -> None:
        self._chapter, self.scroll, self.focus, self._frame = name, 0, _tab(name), 0
        self.app.fade()
        self.app.say(sentences(TITLES[name], *map(help_layout.spoken, CHAPTERS[name])))


def _tab(name: str) -> str:
    return f"chapter:{name.lower()}"
