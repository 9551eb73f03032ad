"""The command line: open the window, or run a text command. Neither ends in a traceback."""

import gc
from argparse import Namespace

from game.cli.arguments import parse
from game.cli.streams import CommandFailed, complain, prepare_streams, say
from game.engine.deals import daily_deal
from game.engine.history import new_game
from game.i18n import dates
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
    # At the top, this would load much of the game before the window's video could start.
    from game.cli.commands import run

    return run(options)


def _open_window(options: Namespace) -> int:
    """Load the window and play. It is imported here, since the text commands need no pygame."""
    gc.disable()  # until the first frame is up: the launch makes many objects and no garbage
    from game.ui.desktop.launch import start_while_importing

    start_while_importing(["game.ui.desktop.window"])
    from game.store.profile import Profile

    game = new_game(daily_deal(dates.today())) if options.daily else options.deal
    profile = Profile(data_folder(), held=True)  # a backup would slow the first frame
    try:
        from game.ui.desktop.window import run  # it went on loading while the store was read

        if options.language:
            profile.change(language=options.language)
        if options.run_seed is not None:
            return run(profile, None, options.speech, arcade=True, seed=options.run_seed)
        if options.puzzle or options.arcade:
            return run(profile, None, options.speech, options.puzzle, options.arcade)
        return run(profile, game, options.speech)
    finally:
        gc.enable()
        profile.close()
