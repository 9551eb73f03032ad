"""Opens whatever the player has pasted: a record, or the share of a game, a puzzle or a run."""

from functools import partial

from game.engine.records import RecordError
from game.engine.refusals import NOT_A_DEAL, SEVERAL, SEVERAL_SHARES
from game.i18n.message import _, pgettext, sentences
from game.modes.shares import Share, read_pasted
from game.ui.scene import Host
from game.ui.scenes.dialog import confirm
from game.ui.widgets.buttons import Choice

_PASTE = "paste"  # the topic of a notice that the next good paste makes untrue


def open_record(app: Host, text: str) -> None:
    """Open the share or the record in this text, or say why there is none."""
    try:
        found = read_pasted(text)
    except RecordError as error:
        why = error.args[0]
        enough = why in (NOT_A_DEAL, SEVERAL, SEVERAL_SHARES)
        app.notify(why if enough else sentences(NOT_A_DEAL, why), _PASTE)
    else:
        open_pasted(app, found)


def open_pasted(app: Host, found: Share) -> None:
    """Go to what was pasted, or ask first if it may have been cut short."""
    app.take_back_notice(_PASTE)
    if found.doubtful:
        _offer_doubtful(app, found)
    else:
        app.go(found.route(found))


def _offer_doubtful(app: Host, found: Share) -> None:
    anyway = partial(open_pasted, app, found._replace(doubtful=False))
    text = sentences(
        _("It may have been cut short, and would then open another game."),
        _("Copy all its lines to be sure."),
    )
    confirm(
        app, _("Open this share?"), text, Choice(pgettext("a deal", "Open"), anyway, key="open")
    )
