"""The functions that took or gave the store's `Changes` and `Contents`."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.cli import answers
from game.compat import tables
from game.compat.schema import Earned
from game.compat.tables import Changes, Contents
from game.profile.facts.logs import Logs
from game.profile.facts.versions import Version
from game.profile.honours import Honours
from game.profile.results import Saved
from game.profile.statistics import Statistics
from game.profile.store import store_file
from game.profile.store.importing import add_history, read_history
from game.profile.store.refused import set_aside, sort_out
from game.profile.store.salvage import salvage, salvage_with_new_first_page, sensible_versions


class Merged(NamedTuple):
    results: int
    saves: int
    puzzles: int
    runs: int


def load(folder: Path) -> Contents:
    return tables.contents_of(*store_file.read(folder)[:2])


def write(folder: Path, changes: Changes) -> None:
    with store_file.writing(folder) as db:
        tables.write(db, changes)
        store_file.revise(db)


def status(
    saved: Saved | None,
    stats: Statistics,
    marks: Honours | None = None,
    contents: Contents | None = None,
) -> answers.Answer:
    contents = contents or Contents()
    facts = (*contents.puzzles, *contents.runs, *(Earned(name, "") for name in contents.earned))
    logs = Logs(Version(fact, at) for at, fact in enumerate(facts))
    return answers.player_status(saved, stats, marks or Honours(), contents.ledger, logs)


def read_other(path: Path) -> tables.Changes:
    return tables.changes_of(read_history(path))


def merge(folder: Path, other: tables.Changes) -> Merged:
    return Merged(*(add_history(folder, tables.undated(other)) or (0, 0, 0, 0))[:4])


def sift(changes: Changes) -> tuple[Changes, list[Changes]]:
    taken, refused = Changes(), []
    for piece in changes.pieces():
        if sort_out([tables.undated(piece)])[1]:
            refused.append(piece)
        else:
            taken = taken.then(piece)
    return taken, refused


def keep(folder: Path, refused: list[Changes]) -> Path:
    return set_aside(folder, map(tables.undated, refused))


Spares = Mapping[str, Saved | None]


def read_file(path: Path, spares: Spares) -> Changes:
    return tables.changes_of(salvage(path), spares)


def read_with_new_first_page(path: Path, spares: Spares) -> Changes:
    return tables.changes_of(salvage_with_new_first_page(path), spares)


def read_all(db: sqlite3.Connection, spares: Spares, most: int = 0) -> Changes:
    return tables.changes_of(sensible_versions(db, most), spares)
