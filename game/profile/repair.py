"""Rebuilding a damaged store from what can be read of it, and from its backup."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from game.engine.records import read_record
from game.engine.rules import IllegalMove
from game.profile import store, tables
from game.profile.folders import dated_path
from game.profile.lock import turn
from game.profile.results import Ending, Saved
from game.profile.tables import Changes, Row

_PAGE = 4096
_UNREADABLE = (sqlite3.DatabaseError, ValueError, TypeError, OverflowError, MemoryError)


def repair(folder: Path) -> str | None:
    """Returns the player's notice, or None if another window has done the work already."""
    path = folder / store.STORE
    with turn(folder):
        with suppress(store.Damaged):
            store.load(folder)
            store.check(folder)
            return None
        found = _salvage(folder)
        with store.drafting(path) as db:
            db.execute("BEGIN")
            tables.create(db)
            _write_each(db, found)
            db.execute("COMMIT")
            aside = _set_aside(path)
    if aside is None:
        return "Your saved data was missing, and has been restored from its backup."
    kept = "What could be recovered has been kept" if any(found) else "None of it could be read"
    return f"Your saved data was damaged. {kept}, and the file is set aside as {aside.name}."


def _set_aside(path: Path) -> Path | None:
    """By copying, so that a kill at any moment leaves a store in place."""
    if not path.exists():
        return None
    aside = dated_path(path.parent, "damaged", ".db")
    try:
        shutil.copyfile(path, aside)
        if store.journal(path).exists():
            shutil.copyfile(store.journal(path), store.journal(aside))
    except OSError:
        aside.unlink(missing_ok=True)  # or each retry on a full disk would leave a stub
        raise
    return aside


def _salvage(folder: Path) -> Changes:
    backup = _read(folder / store.BACKUP)
    damaged = _read(folder / store.STORE)
    mended = _read_with_new_first_page(folder / store.STORE)

    # The backup was checked, so its copy of a result is the one to trust. A result whose id is
    # garbled is still known by everything else about it.
    endings: dict[str, Ending] = {}
    known = set()
    for ending in backup.endings + damaged.endings + mended.endings:
        twin = ending[1:] in known and ending.id not in endings
        if not (twin and _one_is_missing(ending, backup, damaged, mended)):
            endings.setdefault(ending.id, ending)
        known.add(ending[1:])

    ended = {ending.attempt for ending in endings.values()}
    saves = {attempt: saved for attempt, saved in backup.saves.items() if attempt not in ended}
    merged = backup._replace(saves=saves).then(mended).then(damaged)
    return merged._replace(endings=tuple(endings.values()))


def _one_is_missing(ending: Ending, backup: Changes, *others: Changes) -> bool:
    """Whether the backup has this result under an id that the damaged store has lost."""
    ids = {other.id for changes in others for other in changes.endings}
    return any(old[1:] == ending[1:] and old.id not in ids for old in backup.endings)


def _write_each(db: sqlite3.Connection, found: Changes) -> None:
    """One row at a time, so that the constraints turn away only the garbled ones."""
    for changes in (
        *(Changes(settings={name: value}) for name, value in found.settings.items()),
        *(Changes(saves={attempt: saved}) for attempt, saved in found.saves.items()),
        *(Changes(endings=(ending,)) for ending in found.endings),
    ):
        with suppress(sqlite3.IntegrityError):
            tables.write(db, changes)


def _read(path: Path) -> Changes:
    """Every row that makes sense."""
    if not path.is_file():
        return Changes()
    with closing(sqlite3.connect(path)) as db:
        db.text_factory = lambda text: text.decode(errors="replace")
        with suppress(*_UNREADABLE):
            db.execute("PRAGMA cell_size_check = ON")
        most = path.stat().st_size // 50  # no result is shorter than this
        endings, saves = [], {}
        for row in _rows(db, "results", f"id, attempt, {tables.RESULT_COLUMNS}", most):
            with suppress(*_UNREADABLE):
                endings.append(Ending(row[0], row[1], tables.to_result(row[2:])))
        for row in _rows(db, "saves", tables.SAVE_COLUMNS, 100):
            with suppress(*_UNREADABLE):
                saves[row[0]] = _legal_part(row)
        return Changes(dict(_rows(db, "settings", "name, value", 100)), saves, tuple(endings))


def _read_with_new_first_page(path: Path) -> Changes:
    """SQLite refuses a whole file that is cut short or has a bad first page. That page only
    says where the tables start, which is the same in every store, so a new one will do."""
    if not path.is_file() or path.stat().st_size <= _PAGE:
        return Changes()
    mended = path.with_name("mended.tmp")
    try:
        with store.drafting(mended) as db:
            tables.create(db)
        first = bytearray(mended.read_bytes()[:_PAGE])
        pages = -(-path.stat().st_size // _PAGE)
        first[28:32] = max(pages, int.from_bytes(first[28:32])).to_bytes(4)  # the page count
        whole = bytes(first) + path.read_bytes()[_PAGE:]
        mended.write_bytes(whole.ljust(int.from_bytes(first[28:32]) * _PAGE, b"\0"))
        return _read(mended)
    finally:
        mended.unlink(missing_ok=True)


def _rows(db: sqlite3.Connection, table: str, columns: str, most: int) -> Iterator[Row]:
    """A table's rows in order, stepping over the pages that cannot be read."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    try:
        db.execute(f"EXPLAIN {query}", (0,)).close()
    except _UNREADABLE:
        return
    start = misses = 0
    while misses <= most:
        try:
            row = db.execute(query, (start,)).fetchone()
        except _UNREADABLE:
            start, misses = start + 1, misses + 1
            continue
        if row is None:
            return
        yield row[1:]
        # A garbled row number must not send the search backwards, or past the rows that follow.
        if start <= row[0] <= start + 1 or start == 0:
            start = max(row[0], 0) + 1
        else:
            start, misses = start + 1, misses + 1


def _legal_part(row: Row) -> Saved:
    """A saved game, up to its first illegal move."""
    attempt, deal, line, cursor, *rest = row
    game = read_record(str(deal))
    with suppress(IllegalMove):
        for move in str(line):
            game = game.play(move)
    return tables.to_saved((attempt, deal, game.line, min(cursor, game.cursor), *rest))
