"""Copies the store for another computer, and merges another computer's into this one."""

import errno
import os
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from game.i18n.message import _, sentences
from game.store import database, rows, store_file, words
from game.store.facts import Gain, Version
from game.store.folders import dated_path, export_folder, short_path
from game.store.logs import Logs, all_logs, kinds, subject_of
from game.store.trouble import NewerFormat, NotAStore, noticing_damage


def export_copy(folder: Path) -> str:
    """Save a copy of the store for another computer, and say where."""
    if not store_file.exists(folder):
        return words.NOTHING_TO_COPY
    path = dated_path(export_folder(folder), "doublets-history", ".db")
    store_file.copy_to(folder, path)
    return words.copied(short_path(path))


def read_history(path: Path) -> list[Version[Any]]:
    """Read all of another store but its settings. Raise any of `trouble.TROUBLE`."""
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not (path.stat().st_size and database.is_sqlite(path)):  # a pipe has no size, and would wait
        raise NotAStore
    with (
        noticing_damage(partial(database.examine, path)),
        closing(database.connect(path.absolute(), "ro")) as db,
    ):
        if database.is_newer(path):
            raise NewerFormat
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if not (database.format_of(db) and tables & {"facts", "results"}):
            raise NotAStore
        return [each for each in database.all_versions(db) if kinds()[type(each.fact)].travels]


def add_history(history: Sequence[Version[Any]], name: str, folder: Path) -> tuple[list[Gain], str]:
    """Merge the history of the file with that name, in one transaction. Say what it added."""
    with store_file.writing(folder) as db:
        pinned = rows.select(db, "pinned")
        if changed := rows.combine(db, history):
            rows.revise(db)
        rest = [each for each in pinned if subject_of(each.fact) not in changed]
        before = Logs([*rest, *(each for versions in changed.values() for each in versions)])
        after = Logs([*rest, *(each for subject in changed for each in rows.about(db, subject))])
    gains = [gain for log in all_logs() for gain in after[log].gains(before[log])]
    if told := [gain.words for gain in sorted(gains, key=lambda gain: not gain.key) if gain.amount]:
        return gains, sentences(_("Imported {name}.", name=name), *told)
    return gains, words.brought_up_to_date(name) if changed else words.here_already(name)
