"""Exports and imports. Each function returns the notice that tells the player how it went."""

from collections.abc import Callable
from pathlib import Path

from game.profile.export import write_csv
from game.profile.folders import dated_path, export_folder, short_path
from game.profile.results import Result
from game.profile.store import store_file
from game.profile.store.importing import add_history, read_history, report
from game.profile.store.repair import mending
from game.text import saving

Tell = Callable[[str], object]  # of a repair on the way


def export_csv(folder: Path, unwritten: list[Result], tell: Tell) -> str:
    """Write every result to a CSV file, those not yet stored included."""
    results = mending(folder, store_file.load_results, tell) + unwritten
    return saving.exported(len(results), short_path(write_csv(export_folder(folder), results)))


def export_copy(folder: Path, tell: Tell) -> str:
    """Save a copy of the store for another computer."""
    if not mending(folder, store_file.exists, tell):
        return saving.NOTHING_TO_COPY
    path = dated_path(export_folder(folder), "doublets-history", ".db")
    mending(folder, lambda folder: store_file.copy_to(folder, path), tell)
    return saving.copied(short_path(path))


def import_from(folder: Path, path: Path, tell: Tell) -> str:
    """Merge another store into this one."""
    history = read_history(path)
    merged = mending(folder, lambda folder: add_history(folder, history), tell)
    return report(short_path(Path(path.name), longest=60), merged)
