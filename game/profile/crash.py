"""The log of an unexpected error."""

import sys
import time

from game import __version__
from game.profile.folders import dated_path, log_folder, place

_SORRY = "Doublets hit an unexpected error"


def write_log(error: BaseException) -> str:
    """Log the traceback, and return the player's message. Never raises."""
    try:
        import traceback

        folder = log_folder()
        folder.mkdir(parents=True, exist_ok=True)
        path = dated_path(folder, "error", ".log")
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(time.strftime("%Y-%m-%d %H:%M:%S %z"), file=log)
            print(f"Doublets {__version__}, {sys.platform}, Python {sys.version}\n", file=log)
            traceback.print_exception(error, file=log)
        return f"{_SORRY}. The details are in {place(path, longest=260)}"
    except Exception:
        return f"{_SORRY} ({type(error).__name__}), and could not write a log."
