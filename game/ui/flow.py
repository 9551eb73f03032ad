"""The ways into a game, from any scene. Each asks before leaving one in progress."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.attempt import begin
from game.engine.deals import Deal, daily_deal
from game.engine.history import Game, new_game
from game.engine.records import RecordError, read_record, write_record
from game.ui import clipboard
from game.ui.dialog import Dialog, stay
from game.ui.widgets.buttons import Choice

if TYPE_CHECKING:
    from game.ui.app import App

DIFFICULTIES = {
    "easy": ("Easy", "Forgiving: even playing on sight wins"),
    "medium": ("Medium", "Winnable, if you hold cards back"),
    "hard": ("Hard", "Winnable, if you plan ahead"),
    "any": ("Any deal", "Straight from the shuffle"),
}


def deal_name(deal: Deal | str) -> str:
    """Of a deal, or of one as a record writes it."""
    return f"Deal {deal}" if str(deal).isdigit() else "Typed deal"


def start(app: "App", game: Game, practice: bool = False) -> None:
    """End the current attempt, without asking, and go to the table with another."""
    if app.attempt:
        app.attempt.leave()
    app.attempt = begin(app.profile, game, practice)
    app.switch("play")


def deal(app: "App") -> None:
    start(app, new_game(app.dealer.take(app.profile.settings.difficulty)))


def deal_again(app: "App") -> None:
    assert app.attempt is not None
    start(app, new_game(app.attempt.game.deal))


def ask_first(
    app: "App", verb: str, go: Callable[[], object], question: str = "Leave this game?"
) -> None:
    if not (app.attempt and app.attempt.in_progress):
        go()
        return
    choices = [
        Choice(verb, go, primary=True),
        Choice("Keep playing", partial(_back_to_table, app), "back"),
    ]
    text = "Your game in progress will count as played and not won."
    app.push(Dialog(app, question, text, choices))


def new_deal(app: "App") -> None:
    ask_first(app, "New deal", partial(deal, app))


def restart(app: "App") -> None:
    ask_first(app, "Restart", partial(deal_again, app), "Start this deal again?")


def choose_difficulty(app: "App") -> None:
    def choose(difficulty: str) -> None:
        app.change(difficulty=difficulty)
        new_deal(app)

    last = app.profile.settings.difficulty
    choices = [
        Choice(name, partial(choose, difficulty), detail=detail, primary=difficulty == last)
        for difficulty, (name, detail) in DIFFICULTIES.items()
    ]
    app.push(Dialog(app, "New game", "", [*choices, Choice("Cancel", stay, "back")]))


def open_game(app: "App", game: Game) -> None:
    """The saved game of the same deal resumes, unless this one has other moves of its own."""
    saved = app.unfinished
    if saved and saved.deal == game.deal and game.moves in ("", saved.moves):
        app.switch("play")
    else:
        ask_first(app, "Open the deal", partial(start, app, game))


def open_daily(app: "App", day: date) -> None:
    open_game(app, new_game(daily_deal(day)))


def open_record(app: "App", text: str) -> None:
    try:
        game = read_record(text)
    except RecordError as error:
        app.notify(f"That is not a game. {error}")
    else:
        open_game(app, game)


def copy_record(app: "App", game: Game) -> None:
    copied = clipboard.write(write_record(game))
    app.notify("Record copied" if copied else "The clipboard is not available.")


def _back_to_table(app: "App") -> None:
    if not app.at("play"):
        app.switch("play")
