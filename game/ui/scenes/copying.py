"""Copies a record or a share to the clipboard, and says so."""

from collections.abc import Callable

from game.engine.history import Game
from game.engine.records import write_record
from game.i18n.message import _, pgettext
from game.ui.desktop import clipboard
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.widgets.buttons import Choice
from game.ui.widgets.notices import COPIED

_SHAPES = str.maketrans("🟩🟨🟥⬛", "■▲✕▫")  # so that no square is told by its colour alone


def copy_record(app: Host, game: Game) -> None:
    copied = clipboard.write(write_record(game))
    app.notify(_("Record copied") if copied else _("The clipboard is not available."), COPIED)


def copy_share(app: Host, lines: str) -> None:
    shapes = _SHAPES if app.look.settings.theme == "contrast" else {}
    copied = clipboard.write(app.look.words(lines).translate(shapes))
    text = _("Copied. A friend can paste it into Doublets, and try to beat it.")
    app.notify(text if copied else _("The clipboard is not available."), COPIED)


def share_choice(app: Host, lines: Callable[[], str]) -> Choice:
    return Choice(
        pgettext("a result", "Share"), lambda: copy_share(app, lines()), Do.SHARE, stays=True
    )
