"""A wait that the player can cancel, for a search that takes many frames."""

from collections.abc import Callable

from game.coach.task import Task
from game.text.message import _
from game.ui.input.bindings import Do
from game.ui.scene_base import Host
from game.ui.scenes.dialog import Dialog, stay
from game.ui.widgets.buttons import Choice


def wait_for(app: Host, title: str, text: str, task: Task[None], go: Callable[[], object]) -> None:
    """Show a dialog until the task is done, and then call `go`."""

    def ready(_nothing: None) -> None:
        app.close(waiting)
        go()

    waiting = Dialog(app, title, text, [Choice(_("Cancel"), stay, Do.BACK)])
    waiting.jobs.start("wait", task, ready)
    app.push(waiting)
