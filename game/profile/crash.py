"""Writes the log of an unexpected error."""

import sys
import time
import traceback

from game import __version__
from game.profile.folders import dated_path, log_folder, short_path
from game.text.saving import logged, not_logged


def write_log(error: BaseException) -> str:
    """Log the traceback, and return a message for the player. This never raises."""
    try:
        folder = log_folder()
        folder.mkdir(parents=True, exist_ok=True)
        path = dated_path(folder, "error", ".log")
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(time.strftime("%Y-%m-%d %H:%M:%S %z"), file=log)
            print(f"Doublets {__version__}, {sys.platform}, Python {sys.version}\n", file=log)
            traceback.print_exception(error, file=log)
        return logged(short_path(path, longest=260))
    except Exception:
        return not_logged(type(error).__name__)
