"""Exports and imports. Each function returns the notice that tells the player how it went."""

from collections.abc import Callable
from pathlib import Path

from game.classic.export import write_csv
from game.classic.results import Result
from game.store import store_file, words
from game.store.folders import dated_path, export_folder, short_path
from game.store.importing import add_history, read_history, report
from game.store.repair import mending

Tell = Callable[[str], object]  # of a repair on the way


def export_csv(folder: Path, unwritten: list[Result], tell: Tell) -> str:
    """Write every result to a CSV file, those not yet stored included."""
    results = mending(folder, store_file.load_results, tell) + unwritten
    return words.exported(len(results), short_path(write_csv(export_folder(folder), results)))


def export_copy(folder: Path, tell: Tell) -> str:
    """Save a copy of the store for another computer."""
    if not mending(folder, store_file.exists, tell):
        return words.NOTHING_TO_COPY
    path = dated_path(export_folder(folder), "doublets-history", ".db")
    mending(folder, lambda folder: store_file.copy_to(folder, path), tell)
    return words.copied(short_path(path))


def import_from(folder: Path, path: Path, tell: Tell) -> str:
    """Merge another store into this one."""
    history = read_history(path)
    merged = mending(folder, lambda folder: add_history(folder, history), tell)
    return report(short_path(Path(path.name), longest=60), merged)
