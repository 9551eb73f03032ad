"""The ways into a game, from any scene. Each asks before it would end one in progress."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.coach.puzzles.course import COURSE
from game.coach.puzzles.daily import daily_puzzle
from game.engine.deals import OpenDeal, daily_deal
from game.engine.history import Game, new_game
from game.engine.records import RecordError, read_record, write_deal, write_record
from game.modes.arcade.challenges import Challenge
from game.modes.attempt import Attempt, note_help
from game.modes.classic import ClassicMode
from game.modes.daily import DailyMode
from game.modes.pasted import ArcadeRun, CodedPuzzle, CoursePuzzle, DailyPuzzle, Share, read_pasted
from game.profile import days
from game.profile.facts.games import Helped
from game.profile.results import OPEN_GRADES
from game.profile.statistics import daily_won
from game.text.dates import dated
from game.text.deals import DIFFICULTIES, deal_name, grade_name
from game.text.message import _, labelled, ngettext, number, pgettext, sentences
from game.text.records import NOT_A_DEAL, SEVERAL, SEVERAL_SHARES
from game.ui.desktop import clipboard
from game.ui.input.bindings import Do
from game.ui.routes import Page, SolutionOf
from game.ui.scene_base import Host
from game.ui.scenes.arcade.opening import open_seed
from game.ui.scenes.dialog import Dialog, stay
from game.ui.scenes.puzzles.opening_puzzles import (
    open_course,
    open_daily_puzzle,
    open_shared_puzzle,
)
from game.ui.scenes.waiting import wait_for
from game.ui.widgets.buttons import Choice
from game.ui.widgets.notices import COPIED

_PASTE = "paste"  # the topic of a notice that the next good paste makes untrue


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
    saved, today = app.places.of_deal(game.deal), days.today()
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
    today = days.today()
    if not isinstance(game.deal, OpenDeal) or app.profile.fact(Helped, str(game.deal.number)):
        go()
        return
    saved = app.places.of_deal(game.deal.number)
    if game.deal.number == daily_deal(today) and not daily_won(app.profile.ledger, today):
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
        return _("Open deal {number}", number=write_deal(game.deal))
    return _("Open the deal")


def open_daily(app: Host, day: date) -> None:
    game = new_game(daily_deal(day))
    saved = app.places.of_deal(game.deal)
    if saved and not saved.practice:  # winning practice would not win the day
        carry_on(app, saved)
    else:
        begin = partial(start, app, game, place=DailyMode.place, day=day)
        verb = pgettext("that day's deal", "Open {date}", date=dated(day, days.today()))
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
        case date() if shared <= days.today():
            open_daily(app, shared)
        case date():  # it is tomorrow where the friend is
            open_game(app, new_game(daily_deal(shared)))
            news = _("It is the daily deal of {date}.", date=dated(shared, days.today()))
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
                stars = ngettext("{count} star of 3.", "{count} stars of 3.", found.stars)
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
