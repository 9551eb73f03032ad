"""The command line: open the window, or run a text command. Neither ends in a traceback."""

from argparse import Namespace

from game.cli.arguments import parse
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
    try:
        options = parse(argv)
    except SystemExit as stop:  # after help, the version or bad usage
        return int(stop.code or 0)
    if not options.command:
        return _open_window(options)
    # At the top, this would slow the window's launch.
    from game.cli.commands import run

    return run(options)


def _open_window(options: Namespace) -> int:
    """Load the window and play. It is imported here, since the text commands need no pygame."""
    from game.store.profile import Profile
    from game.ui.desktop.window import run

    profile = Profile(data_folder(), held=True)  # a backup would slow the first frame
    try:
        if options.language:
            profile.change(language=options.language)
        return run(profile, _first_screen(options), options.speech)
    finally:
        profile.close()


def _first_screen(options: Namespace) -> Route:
    if options.puzzle:
        return routes.PUZZLE(options.puzzle)
    if options.arcade or options.run_seed is not None:
        return routes.RUN(options.run_seed)
    game = new_game(daily_deal(dates.today())) if options.daily else options.deal
    return routes.GAME(game) if game else routes.MENU
