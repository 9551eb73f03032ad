"""The ways into a game, from any scene. Each asks before it would end one in progress."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, cast

from game.classic.attempt import Attempt, note_help
from game.classic.facts import GameLog
from game.classic.mode import ClassicMode, DailyMode
from game.classic.places import Places
from game.classic.results import OPEN_GRADES, Helped
from game.classic.statistics import daily_won
from game.coach.grades import find_deal
from game.engine.deals import OpenDeal, daily_deal
from game.engine.history import Game, new_game
from game.engine.names import DIFFICULTIES, deal_name, grade_name
from game.engine.records import write_deal
from game.engine.rules import is_stuck
from game.i18n import dates
from game.i18n.dates import dated
from game.i18n.message import _, ngettext, pgettext, sentences
from game.modes import routes
from game.modes.facts import ToBeat
from game.modes.shares import Share, moves_to_beat
from game.store.settings import CHOICES
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog, confirm, stay, wait_for
from game.ui.widgets.buttons import Choice

if TYPE_CHECKING:
    from game.coach.explaining.lesson import Lesson


def get_deals_ready(app: Host) -> None:
    for difficulty in map(str, reversed(CHOICES["difficulty"])):
        app.jobs.prepare(difficulty, find_deal(difficulty, app.random))


def start(
    app: Host,
    game: Game,
    practice: bool = False,
    place: str = ClassicMode.place,
    day: date | None = None,
) -> None:
    """End the game in that place, without asking, and go to the table with another."""
    app.profile[Places].start(game, practice, place, day)
    app.go(routes.PLAY, afresh=True)


def carry_on(app: Host, attempt: Attempt) -> None:
    app.profile[Places].enter(attempt)
    app.go(routes.PLAY, afresh=True)


def deal(app: Host, place: str = ClassicMode.place) -> None:
    difficulty = app.profile.settings.difficulty
    find = partial(find_deal, difficulty, app.random)
    if difficulty in OPEN_GRADES and difficulty not in app.jobs.ready:
        text, search = _("Finding a deal that can be won…"), app.jobs.wait_for(difficulty, find)
        wait_for(app, grade_name(difficulty), text, search, partial(deal, app, place))
    else:
        start(app, new_game(app.jobs.take(difficulty, find)), place=place)


def deal_again(app: Host) -> None:
    attempt = app.profile[Places].at_table
    start(app, new_game(attempt.game.deal), place=attempt.place, day=attempt.day)


def ask_first(
    app: Host,
    verb: str,
    go: Callable[[], object],
    question: str = _("Leave this game?"),
    place: str = ClassicMode.place,
) -> None:
    """Call `go`, but ask first if that would end a game in progress in that place."""
    attempt = app.profile[Places].at(place)
    if not (attempt and attempt.in_progress and not is_stuck(attempt.game.position)):
        go()
        return
    if attempt is not app.profile[Places].current:
        question = _("Leave your other game?")
    played = len(attempt.game.position.foundation)
    text = sentences(
        app.profile[Places].mode(attempt).leaving_warning(),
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
    question, place = _("Start this deal again?"), app.profile[Places].at_table.place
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
    saved, today = app.profile[Places].of_deal(game.deal), dates.today()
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
    saved = app.profile[Places].of_deal(game.deal.number)
    if game.deal.number == daily_deal(today) and not daily_won(app.profile[GameLog].ledger, today):
        what = _("It shows every card of today's daily deal.")
    elif saved and saved.in_progress and saved.place != ClassicMode.place:
        what = _("It shows every card of your other game.")
    else:
        go()
        return
    text = sentences(what, _("That will count as help with it."))
    confirm(app, deal_name(game.deal), text, Choice(_open_verb(game), go, key="open"))


def _open_verb(game: Game) -> str:
    """Word the button that opens this game. The question names the deal that would end."""
    if isinstance(game.deal, int | OpenDeal):
        return _("Go to deal {number}", number=write_deal(game.deal))
    return _("Open the deal")


def open_daily(app: Host, day: date) -> None:
    game = new_game(daily_deal(day))
    saved = app.profile[Places].of_deal(game.deal)
    if saved and not saved.practice:  # winning practice would not win the day
        carry_on(app, saved)
    else:
        begin = partial(start, app, game, place=DailyMode.place, day=day)
        verb = pgettext("that day's deal", "Open {date}", date=dated(day, dates.today()))
        ask_first(app, verb, begin, place=DailyMode.place)


def _offer_finished(app: Host, game: Game) -> None:
    def watch() -> None:
        note_help(app.profile, game.deal)
        app.go(routes.SOLUTION(game.at(0), game.moves, True))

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


def _back_to_table(app: Host, attempt: Attempt) -> None:
    if not app.at(routes.PLAY):
        carry_on(app, attempt)


def practise(app: Host, game: Game, lesson: "Lesson | None") -> None:
    """Begin a practice game from a position, with any lesson's habit in sight."""

    def begin() -> None:
        app.profile[Places].start(game, practice=True).lesson = lesson
        app.go(routes.PLAY, afresh=True)

    ask_first(app, _("Play from here"), begin)


def open_share(app: Host, found: Share) -> None:
    """Open a friend's game or daily deal, and tell what there is to beat."""
    shared, today, theirs, news = cast(date | Game, found.opens), dates.today(), "", ""
    game = shared if isinstance(shared, Game) else new_game(daily_deal(shared))
    if found.to_beat:
        app.profile.note(ToBeat(write_deal(game.deal), found.to_beat))
        name = deal_name(game.deal) if shared is game else _("Daily deal")
        theirs = moves_to_beat(name, found.to_beat)
    if isinstance(shared, date) and shared <= today:
        open_daily(app, shared)
    else:
        open_game(app, game)
    if isinstance(shared, date) and shared > today:  # it is tomorrow where the friend is
        news = _("It is the daily deal of {date}.", date=dated(shared, today))
    if theirs or news:
        app.notify(sentences(theirs, news))
