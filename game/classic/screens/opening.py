"""The ways into a game, from any scene. Each asks before it would end one in progress."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.classic.attempt import Attempt, note_help
from game.classic.facts import GameLog
from game.classic.mode import ClassicMode, DailyMode
from game.classic.results import OPEN_GRADES, Helped
from game.classic.statistics import daily_won
from game.engine.deals import OpenDeal, daily_deal
from game.engine.history import Game, new_game
from game.engine.names import DIFFICULTIES, deal_name, grade_name
from game.engine.records import write_deal, write_record
from game.i18n import dates
from game.i18n.dates import dated
from game.i18n.message import _, ngettext, pgettext, sentences
from game.modes.routes import Page, SolutionOf
from game.ui.desktop import clipboard
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog, stay, wait_for
from game.ui.widgets.buttons import Choice
from game.ui.widgets.notices import COPIED


def start(
    app: Host,
    game: Game,
    practice: bool = False,
    place: str = ClassicMode.place,
    day: date | None = None,
) -> None:
    """End the game in that place, without asking, and go to the table with another."""
    app.places.start(game, practice, place, day)
    app.go(Page.PLAY, afresh=True)


def carry_on(app: Host, attempt: Attempt) -> None:
    app.places.enter(attempt)
    app.go(Page.PLAY, afresh=True)


def deal(app: Host, place: str = ClassicMode.place) -> None:
    difficulty = app.profile.settings.difficulty
    if difficulty in OPEN_GRADES and not app.dealer.is_ready(difficulty):
        text, search = _("Finding a deal that can be won…"), app.dealer.wait_for(difficulty)
        wait_for(app, grade_name(difficulty), text, search, partial(deal, app, place))
    else:
        start(app, new_game(app.dealer.take(difficulty)), place=place)


def deal_again(app: Host) -> None:
    attempt = app.places.current
    assert attempt is not None
    start(app, new_game(attempt.game.deal), place=attempt.place, day=attempt.day)


def ask_first(
    app: Host,
    verb: str,
    go: Callable[[], object],
    question: str = _("Leave this game?"),
    place: str = ClassicMode.place,
) -> None:
    """Call `go`, but ask first if that would end a game in progress in that place."""
    attempt = app.places.at(place)
    if not (attempt and attempt.in_progress and attempt.game.position.status == "playing"):
        go()
        return
    if attempt is not app.places.current:
        question = _("Leave your other game?")
    played = len(attempt.game.position.foundation)
    text = sentences(
        app.places.mode(attempt).leaving_warning(),
        _("It has {count} of the 48 cards played.", count=played),
    )
    choices = [
        Choice(verb, go, primary=True, key="leave"),
        Choice(_("Keep playing"), partial(_back_to_table, app, attempt), Do.BACK),
    ]
    app.push(Dialog(app, question, text, choices))


def new_deal(app: Host, place: str = ClassicMode.place) -> None:
    ask_first(app, _("New deal"), partial(deal, app, place), place=place)


def restart(app: Host) -> None:
    assert app.places.current is not None
    question, place = _("Start this deal again?"), app.places.current.place
    ask_first(app, _("Restart"), partial(deal_again, app), question, place)


def new_game_of(app: Host, difficulty: str) -> None:
    app.change(difficulty=difficulty)
    new_deal(app)


def choose_difficulty(app: Host) -> None:
    choose = partial(new_game_of, app)
    last = app.profile.settings.difficulty
    choices = [
        Choice(name, partial(choose, grade), detail=detail, primary=grade == last, key=grade)
        for grade, (name, detail) in DIFFICULTIES.items()
    ]
    app.push(Dialog(app, _("New game"), "", [*choices, Choice(_("Cancel"), stay, Do.BACK)]))


def open_game(app: Host, game: Game) -> None:
    """Open a game, or resume the saved one of its deal unless this has other moves."""
    saved, today = app.places.of_deal(game.deal), dates.today()
    if game.position.won:
        _offer_finished(app, game)
    elif game.deal == daily_deal(today) and not game.moves:
        open_daily(app, today)
    elif saved and game.moves in ("", saved.game.moves):
        carry_on(app, saved)
    else:
        go = partial(ask_first, app, _open_verb(game), partial(start, app, game))
        _warn_of_a_look(app, game, go)


def _warn_of_a_look(app: Host, game: Game, go: Callable[[], object]) -> None:
    """Call `go`, but ask first if an open deal would show the stock of a game still to be won."""
    today = dates.today()
    if not isinstance(game.deal, OpenDeal) or app.profile.fact(Helped, str(game.deal.number)):
        go()
        return
    saved = app.places.of_deal(game.deal.number)
    if game.deal.number == daily_deal(today) and not daily_won(app.profile[GameLog].ledger, today):
        what = _("It shows every card of today's daily deal.")
    elif saved and saved.in_progress and saved.place != ClassicMode.place:
        what = _("It shows every card of your other game.")
    else:
        go()
        return
    choices = [
        Choice(_open_verb(game), go, key="open"),
        Choice(_("Cancel"), stay, Do.BACK, primary=True),
    ]
    text = sentences(what, _("That will count as help with it."))
    app.push(Dialog(app, deal_name(game.deal), text, choices))


def _open_verb(game: Game) -> str:
    """Word the button that opens this game. The question names the deal that would end."""
    if isinstance(game.deal, int | OpenDeal):
        return _("Go to deal {number}", number=write_deal(game.deal))
    return _("Open the deal")


def open_daily(app: Host, day: date) -> None:
    game = new_game(daily_deal(day))
    saved = app.places.of_deal(game.deal)
    if saved and not saved.practice:  # winning practice would not win the day
        carry_on(app, saved)
    else:
        begin = partial(start, app, game, place=DailyMode.place, day=day)
        verb = pgettext("that day's deal", "Open {date}", date=dated(day, dates.today()))
        ask_first(app, verb, begin, place=DailyMode.place)


def _offer_finished(app: Host, game: Game) -> None:
    def watch() -> None:
        note_help(app.profile, game.deal)
        app.go(SolutionOf(game.at(0), game.moves, watched=True))

    choices = [
        Choice(_("Try it"), partial(open_game, app, new_game(game.deal)), primary=True, key="try"),
        Choice(_("Watch"), watch, key="watch"),
        Choice(_("Cancel"), stay, Do.BACK),
    ]
    text = sentences(
        ngettext("It is a win in {count} move.", "It is a win in {count} moves.", game.cursor),
        _("Watching it first counts as help with the deal."),
    )
    app.push(Dialog(app, deal_name(game.deal), text, choices))


def copy_record(app: Host, game: Game) -> None:
    copied = clipboard.write(write_record(game))
    app.notify(_("Record copied") if copied else _("The clipboard is not available."), COPIED)


def share(app: Host, lines: str) -> None:
    copied = clipboard.write(app.look.words(lines))
    text = _("Copied. A friend can paste it into Doublets, and try to beat it.")
    app.notify(text if copied else _("The clipboard is not available."), COPIED)


def share_choice(app: Host, lines: Callable[[], str]) -> Choice:
    return Choice(pgettext("a result", "Share"), lambda: share(app, lines()), Do.SHARE, stays=True)


def _back_to_table(app: Host, attempt: Attempt) -> None:
    if not app.at(Page.PLAY):
        carry_on(app, attempt)
