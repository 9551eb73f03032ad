"""Rebuilding a damaged store from what can be read of it, and from its backup."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.engine.records import read_record
from game.engine.rules import IllegalMove
from game.profile import store, tables
from game.profile.folders import dated_path
from game.profile.lock import turn
from game.profile.results import Ending, Saved
from game.profile.tables import Changes, Row

_PAGE = 4096
_UNREADABLE = (sqlite3.DatabaseError, ValueError, TypeError, OverflowError, MemoryError)

T = TypeVar("T")


def mending(folder: Path, work: Callable[[Path], T], tell: Callable[[str], object]) -> T:
    """Do some work on the store. If it turns out to be damaged, repair it first and tell of it."""
    with suppress(store.Damaged):
        return work(folder)
    # Not in an except block: its traceback holds the file open, and Windows cannot replace it.
    if notice := _repair(folder):
        tell(notice)
    return work(folder)


def _repair(folder: Path) -> str | None:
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
            tables.read_contents(db)  # a repair that needed repairing would never end
            aside = _set_aside(path)
    if aside is None:
        return "Your saved data was missing, and has been restored from its backup."
    kept = "What could be recovered has been kept" if any(found) else "None of it could be read"
    return f"Your saved data was damaged. {kept}, and the file is set aside as {aside.name}."


def _set_aside(path: Path) -> Path | None:
    """By copying, so that a kill at any moment leaves a store in place."""
    import shutil  # too slow for the launch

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
    path = folder / store.STORE
    backup = _read(folder / store.BACKUP, {})
    rest = _read_with_new_first_page(path, backup.saves).then(_read(path, backup.saves))

    # The backup was checked, so its copy of a result is the one to trust. A result whose id is
    # garbled shows as the twin of one that seems to have gone.
    readable = {ending.id: ending for ending in rest.endings}
    gone = {old[1:] for old in backup.endings if readable.pop(old.id, None) is None}
    endings = (*backup.endings, *(new for new in readable.values() if new[1:] not in gone))

    ended = {ending.attempt for ending in endings}
    saves = {attempt: saved for attempt, saved in backup.saves.items() if attempt not in ended}
    return backup._replace(saves=saves).then(rest)._replace(endings=endings)


def _write_each(db: sqlite3.Connection, found: Changes) -> None:
    """One row at a time, so that the constraints turn away only the garbled ones."""
    for changes in (
        *(Changes(settings={name: value}) for name, value in found.settings.items()),
        *(Changes(saves={attempt: saved}) for attempt, saved in found.saves.items()),
        *(Changes(endings=(ending,)) for ending in found.endings),
    ):
        with suppress(sqlite3.IntegrityError):
            tables.write(db, changes)


def _read(path: Path, spares: Mapping[str, Saved | None]) -> Changes:
    """Every row that makes sense."""
    if not path.is_file():
        return Changes()
    with closing(sqlite3.connect(path)) as db:
        db.text_factory = lambda text: text.decode(errors="replace")
        with suppress(*_UNREADABLE):
            db.execute("PRAGMA cell_size_check = ON")
        most = path.stat().st_size // 60  # no result takes fewer bytes
        endings, saves = [], {}
        for row in _rows(db, "results", f"id, attempt, {tables.RESULT_COLUMNS}", most):
            with suppress(*_UNREADABLE):
                endings.append(Ending(row[0], row[1], tables.to_result(row[2:])))
        for row in _rows(db, "saves", tables.SAVE_COLUMNS, 100):
            with suppress(*_UNREADABLE):
                saves[row[0]] = _legal_part(row, spares.get(row[0]))
        return Changes(dict(_rows(db, "settings", "name, value", 100)), saves, tuple(endings))


def _read_with_new_first_page(path: Path, spares: Mapping[str, Saved | None]) -> Changes:
    """SQLite refuses a whole file that is cut short or has a bad first page. That page only
    says where the tables start, which is the same in every store, so a new one will do."""
    if not path.is_file() or path.stat().st_size <= _PAGE:
        return Changes()
    mended = path.with_name("mended.tmp")
    try:
        with store.drafting(mended) as db:
            tables.create(db)
        empty = mended.read_bytes()
        pages = -(-max(len(empty), path.stat().st_size) // _PAGE)
        first = empty[:28] + pages.to_bytes(4) + empty[32:_PAGE]  # bytes 28 to 31 count the pages
        mended.write_bytes((first + path.read_bytes()[_PAGE:]).ljust(pages * _PAGE, b"\0"))
        return _read(mended, spares)
    finally:
        mended.unlink(missing_ok=True)


def _rows(db: sqlite3.Connection, table: str, columns: str, most: int) -> list[Row]:
    """A table's rows. If some page is unreadable, each of the first `most` is asked for alone."""
    query = f"SELECT {columns} FROM {table}"
    rows: list[Row] = []
    with suppress(*_UNREADABLE):
        db.execute(f"{query} LIMIT 0")  # without the table, there is no use in going on
        with suppress(*_UNREADABLE):
            return db.execute(f"{query} ORDER BY rowid").fetchall()
        for number in range(1, most + 1):
            with suppress(*_UNREADABLE):
                rows += db.execute(f"{query} WHERE rowid = ?", (number,))
    return rows


def _legal_part(row: Row, spare: Saved | None) -> Saved:
    """A saved game up to its first illegal move, or the backup's copy if that goes further."""
    attempt, deal, line, cursor, *rest = row
    game = read_record(str(deal))
    try:
        for move in str(line):
            game = game.play(move)
    except IllegalMove:
        if spare and len(spare.game.line) > len(game.line):
            return spare
    return tables.to_saved((attempt, deal, game.line, min(cursor, game.cursor), *rest))
