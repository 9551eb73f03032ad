"""A question or a result, floating over the scene that raised it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coach.task import Task
from game.i18n.message import _, sentences
from game.store.words import nothing_saved
from game.ui.art.theme import TITLE, M, S
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene import Host, Scene
from game.ui.widgets.arrange import MIDDLE, column
from game.ui.widgets.basics import paragraph
from game.ui.widgets.box import NOTHING, Box
from game.ui.widgets.buttons import Choice, button_rows
from game.ui.widgets.pages import sheet, sheet_width


def stay() -> None:
    """Do nothing, for a choice that only closes its dialog."""


def confirm(app: Host, title: str, text: str, go: Choice, refusal: str = _("Cancel")) -> None:
    """Ask before doing something. Unless `go` is primary, the refusal has the focus."""
    app.push(Dialog(app, title, text, [go, Choice(refusal, stay, Do.BACK, primary=not go.primary)]))


class Dialog(Scene):
    """Shows a title, a text and choices that close it. The primary one has the focus."""

    floats = True
    units_wide = 470

    def __init__(self, app: Host, title: str, text: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.choices = [
            c if c.stays else c._replace(act=partial(self._choose, c.act)) for c in choices
        ]
        self.focus = next((c.id for c in choices if c.primary), "")

    def body(self, width: int) -> Box:
        if not self.text:
            return NOTHING
        return paragraph(self.look, self.text, width, colour=self.look.theme.muted, align=MIDDLE)

    def buttons(self, width: int) -> Box:
        return button_rows(self.look, self.choices, width)

    def build(self) -> Box:
        look = self.look
        width = sheet_width(look, self.units_wide)
        title = paragraph(look, self.title, width, TITLE, align=MIDDLE)
        head = column([title, self.body(width)], look.px(S))
        content = column([head, self.buttons(width)], look.px(M + 4))
        return sheet(look, content, self.scroll)

    def describe(self) -> str:
        return sentences(self.title, self.text)

    def act(self, action: Action) -> None:
        choice = next((c for c in self.choices if c.action and c.action == action.name), None)
        if choice:
            choice.act()
        elif action.name != Do.SPACE:  # a player who was drawing may still be pressing it
            super().act(action)

    def _choose(self, act: Callable[[], object]) -> None:
        self.app.close(self)
        act()


def wait_for(app: Host, title: str, text: str, task: Task[None], go: Callable[[], object]) -> None:
    """Show a dialog until the task is done, and then call `go`."""

    def ready(_nothing: None) -> None:
        app.close(waiting)
        go()

    waiting = Dialog(app, title, text, [Choice(_("Cancel"), stay, Do.BACK)])
    waiting.jobs.start("wait", task, ready)
    app.push(waiting)


def ask_to_quit(app: Host, cause: str, quit_anyway: Callable[[], object]) -> None:
    text = sentences(nothing_saved(cause), _("What you have played since then would be lost."))
    anyway = Choice(_("Quit anyway"), quit_anyway, key="quit")
    confirm(app, _("Quit without saving?"), text, anyway, _("Keep playing"))
