"""The command line: open the window, or run a text command. Neither ends in a traceback.

Each way imports only what it needs, so that the window opens sooner.
"""

import sys
from typing import Any

from game.cli.streams import CommandFailed, complain, prepare_streams, say
from game.engine.deals import daily_deal
from game.engine.history import new_game
from game.i18n import dates
from game.modes import routes
from game.modes.routes import Route
from game.store.folders import data_folder, write_log

INTERRUPTED = 130  # as shells report Ctrl+C


def main(argv: list[str] | None = None) -> int:
    """Do what the arguments ask, and return the exit status."""
    prepare_streams()
    try:
        status = _run(argv)
        say("", end="")  # help is printed without a flush, which can fail like any other
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has all it wants
        return 0
    except CommandFailed as refusal:
        complain(refusal.message)
        return refusal.status
    except Exception as error:
        if isinstance(error, ImportError) and (error.name or "game").split(".")[0] != "game":
            complain(
                f"Doublets needs {error.name}, which is missing or broken. "
                "To set everything up and play, run: python build/tasks.py play"
            )
        else:
            complain(write_log(error))
        return 1


def _run(argv: list[str] | None) -> int:
    if not (sys.argv[1:] if argv is None else argv):
        return _open_window(routes.MENU)
    from game.cli.arguments import parse

    try:
        options = parse(argv)
    except SystemExit as stop:  # after help, the version or bad usage
        return int(stop.code or 0)
    if not options.command:
        return _open_window(_first_screen(options), options.language, options.speech)
    from game.cli.commands import run

    return run(options)


def _open_window(first: Route, language: str | None = None, speech: bool = False) -> int:
    """Load the window and play."""
    from game.store.profile import Profile
    from game.ui.desktop.window import run

    profile = Profile(data_folder(), held=True)  # a backup would slow the first frame
    try:
        if language:
            profile.change(language=language)
        return run(profile, first, speech)
    finally:
        profile.close()


def _first_screen(options: Any) -> Route:
    if options.puzzle:
        return routes.PUZZLE(options.puzzle)
    if options.arcade or options.run_seed is not None:
        return routes.RUN(options.run_seed)
    game = new_game(daily_deal(dates.today())) if options.daily else options.deal
    return routes.GAME(game) if game else routes.MENU
