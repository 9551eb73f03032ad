"""Opens whatever the player has pasted: a record, or the share of a game, a puzzle or a run."""

from datetime import date
from functools import partial

from game.arcade.screens.opening import open_seed
from game.arcade.shares import Challenge
from game.classic.screens.opening import open_daily, open_game
from game.engine.deals import daily_deal
from game.engine.history import Game, new_game
from game.engine.names import deal_name
from game.engine.records import RecordError, read_record
from game.engine.refusals import NOT_A_DEAL, SEVERAL, SEVERAL_SHARES
from game.i18n import dates
from game.i18n.dates import dated
from game.i18n.figures import stars_of_three
from game.i18n.message import _, labelled, ngettext, number, pgettext, sentences
from game.modes.pasted import ArcadeRun, CodedPuzzle, CoursePuzzle, DailyPuzzle, Share, read_pasted
from game.modes.routes import Page
from game.puzzles.course import COURSE
from game.puzzles.daily import daily_puzzle
from game.puzzles.screens.opening import open_course, open_daily_puzzle, open_shared_puzzle
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog, stay
from game.ui.widgets.buttons import Choice

_PASTE = "paste"  # the topic of a notice that the next good paste makes untrue


def _to_beat(name: str, moves: int) -> str:
    return labelled(name, ngettext("{count} move to beat", "{count} moves to beat", moves))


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
    """Go to what was pasted, and tell what there is to beat."""
    app.take_back_notice(_PASTE)
    if found.doubtful:
        _offer_doubtful(app, found)
        return
    shared, figure, news = found.opens, found.to_beat or 0, ""
    theirs = ""
    if figure and isinstance(shared, date | Game):
        played = shared.deal if isinstance(shared, Game) else daily_deal(shared)
        app.places.moves_to_beat[played] = figure
        name = deal_name(played) if isinstance(shared, Game) else _("Daily deal")
        theirs = _to_beat(name, figure)
    match shared:
        case date() if shared <= dates.today():
            open_daily(app, shared)
        case date():  # it is tomorrow where the friend is
            open_game(app, new_game(daily_deal(shared)))
            news = _("It is the daily deal of {date}.", date=dated(shared, dates.today()))
        case Game():
            open_game(app, shared)
        case CoursePuzzle(name) if name in COURSE:
            open_course(app, name)
        case CoursePuzzle(name):
            news = _("This version of Doublets has no puzzle {name}.", name=name[:30])
        case DailyPuzzle(day):
            open_daily_puzzle(app, day)
            if figure:
                app.places.moves_to_beat[read_record(daily_puzzle(day).record).deal] = figure
                stars = stars_of_three(found.stars)
                theirs = sentences(_to_beat(_("Your friend's result"), figure), stars)
        case CodedPuzzle(position):
            open_shared_puzzle(app, position)
        case ArcadeRun():
            app.go(Page.ARCADE, afresh=True)
            theirs = _(
                "That run scored {score} under the rules of version 1.1.", score=number(figure)
            )
        case Challenge():
            open_seed(app, shared, paused=True)
            return
    if news or figure:
        app.notify(sentences(theirs if figure else "", news))


def _offer_doubtful(app: Host, found: Share) -> None:
    anyway = partial(open_pasted, app, found._replace(doubtful=False))
    choices = [
        Choice(pgettext("a deal", "Open"), anyway, key="open"),
        Choice(_("Cancel"), stay, Do.BACK, primary=True),
    ]
    text = sentences(
        _("It may have been cut short, and would then open another game."),
        _("Copy all its lines to be sure."),
    )
    app.push(Dialog(app, _("Open this share?"), text, choices))
