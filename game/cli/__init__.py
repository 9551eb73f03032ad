"""The command line: open the window, or run a text command. Neither ends in a traceback."""

import gc
import sys

from game.cli.streams import CommandFailed, complain, prepare_streams, say
from game.engine.deals import daily_deal
from game.engine.history import Game, new_game
from game.engine.records import RecordError, read_record
from game.profile import days
from game.profile.crash import write_log
from game.profile.folders import data_folder
from game.put_off import put_off

INTERRUPTED = 130  # as shells report Ctrl+C


def main(argv: list[str] | None = None) -> int:
    """Returns the exit status."""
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
    match sys.argv[1:] if argv is None else argv:  # the usual launches need not wait for argparse
        case []:
            return _open_window(None, speech=False)
        case ["--deal", record] if game := _game(record):
            return _open_window(game, speech=False)
        case ["--daily"]:
            return _open_window(_daily(), speech=False)
        case ["--puzzle", name] if _in_course(name):
            return _open_window(None, speech=False, puzzle=name)
        case ["--arcade"]:
            return _open_window(None, speech=False, arcade=True)
    from game.cli.arguments import parse

    gc.enable()  # `main.py` loads with it off, and a text command can run for long
    try:
        options = parse(argv)
    except SystemExit as stop:  # after help, the version or bad usage
        return int(stop.code or 0)
    if options.command is None:
        game = _daily() if options.daily else options.deal
        return _open_window(game, options.speech, options.puzzle, options.arcade, options.language)
    from game.cli.commands import run

    return run(options)


def _game(record: str) -> Game | None:
    try:
        return read_record(record)
    except RecordError:
        return None


def _daily() -> Game:
    return new_game(daily_deal(days.today()))


def _in_course(name: str) -> bool:
    from game.coach.puzzles.course import COURSE

    return name in COURSE


def _open_window(
    game: Game | None,
    speech: bool,
    puzzle: str | None = None,
    arcade: bool = False,
    language: str | None = None,
) -> int:
    gc.disable()  # until the first frame is up: the launch makes many objects and no garbage
    from game.ui.desktop.video import start_while_importing

    with put_off("heapq", "tempfile", "copy"):  # queue and platformdirs bring them in
        start_while_importing(["game.ui.desktop.window"])
        from game.profile.player_profile import Profile
        from game.ui.desktop.window import run

        folder = data_folder()
    profile = Profile(folder, held=True)  # a backup would slow the first frame
    try:
        if language:
            profile.change(language=language)
        if puzzle or arcade:
            return run(profile, None, speech, puzzle, arcade)
        return run(profile, game, speech)
    finally:
        gc.enable()
        profile.close()
