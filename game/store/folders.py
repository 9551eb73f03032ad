"""Says where a player's files go, and writes the crash log there."""

import os
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import ModuleType

from game import __version__
from game.i18n import dates
from game.store.words import logged, not_logged

_APP = "Doublets"


def _platformdirs() -> ModuleType:
    """Import platformdirs late, so that a checkout without it gets a message and no traceback."""
    import platformdirs

    return platformdirs


def data_folder() -> Path:
    """Return the folder that holds the store."""
    if chosen := _chosen_folder():
        return chosen
    if sys.platform == "darwin":  # platformdirs obeys XDG_DATA_HOME, which only a terminal has
        return Path.home() / "Library" / "Application Support" / _APP
    return Path(_platformdirs().user_data_path(_APP, appauthor=False))


def stray_store(data: Path) -> Path | None:
    """Return a store that was left under XDG_DATA_HOME on a Mac, which needs merging."""
    home = os.environ.get("XDG_DATA_HOME")
    if sys.platform != "darwin" or not home or _chosen_folder():
        return None
    stray = Path(home, _APP, "doublets.db")
    return stray if stray.is_file() and stray.parent.resolve() != data.resolve() else None


def log_folder() -> Path:
    """Return the folder for the logs of errors."""
    if chosen := _chosen_folder():
        return chosen / "logs"
    return Path(_platformdirs().user_log_path(_APP, appauthor=False))


def side_folders(data: Path) -> list[Path]:
    """List the places for what the store cannot take, the best first."""
    return [data, _platformdirs().user_cache_path(_APP, appauthor=False)]


def export_folder(data: Path) -> Path:
    """Return the player's Documents, or `data` if there is none or a folder was chosen."""
    if _chosen_folder():
        return data
    return next(_reachable("documents"), data)


def histories(data: Path) -> list[Path]:
    """List the copies saved for another computer that lie where a player would put one."""
    folders = {data, export_folder(data)}
    if not _chosen_folder():
        folders |= {*_reachable("downloads"), *_reachable("desktop")}
    found: list[Path] = []
    for folder in folders:
        with suppress(OSError):
            found += folder.glob("doublets-history-*.db")
    return sorted(found, key=lambda path: (path.stem, path), reverse=True)


def dated_path(folder: Path, stem: str, suffix: str) -> Path:
    """Return a path with today's date in its name, which no file has yet."""
    name = f"{stem}-{dates.today()}"
    paths = (folder / f"{name}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def short_path(path: Path, longest: int = 100) -> str:
    """Make a path fit for a message: printable, and without its middle if it is long."""
    text = str(path).encode(errors="replace").decode()
    if len(text) <= longest:
        return text
    start = longest // 4
    return f"{text[:start]}…{text[start + 1 - longest :]}"


def _reachable(name: str) -> Iterator[Path]:
    """Give one of the player's own folders, unless it is missing or on a drive that has gone."""
    with suppress(OSError, ValueError):
        if (folder := getattr(_platformdirs(), f"user_{name}_path")()).is_dir():
            yield folder


def rename(path: Path, to: Path) -> Path:
    """Put a file in another's place. On Windows, a virus scanner may hold either for a moment."""
    for pause in (0.01, 0.03, 0.1, 0.3, 1.0):
        with suppress(PermissionError):
            return path.replace(to)
        time.sleep(pause)
    return path.replace(to)


def _chosen_folder() -> Path | None:
    chosen = os.environ.get("DOUBLETS_DATA_DIR")
    # Path.expanduser would raise for a folder that merely starts with a tilde.
    return Path(os.path.expanduser(chosen)).absolute() if chosen else None  # noqa: PTH111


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
