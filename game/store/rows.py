"""Reads and writes the rows of an open store. Each row is one version of one fact."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from sqlite3 import Connection
from typing import Any

from game.store.facts import F, Kind, Log, Version
from game.store.logs import all_logs, combined, kinds, subject_of
from game.store.trouble import Damaged
from game.store.values import reader

FORMAT = 4
SCHEMA = (
    """CREATE TABLE facts (
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  state TEXT NOT NULL,
  at INTEGER NOT NULL,
  follows TEXT NOT NULL,
  pinned INTEGER NOT NULL
)""",
    # Each write leaves a new random token here, by which a window sees that another has written.
    "CREATE TABLE revision (token BLOB)",
    "CREATE INDEX by_subject ON facts (subject)",
    "CREATE INDEX by_age ON facts (kind, at)",
    "CREATE INDEX pinned ON facts (subject) WHERE pinned",
    f"PRAGMA user_version = {FORMAT}",
)
COLUMNS = "kind, subject, state, at, follows"
NONSENSE = (ValueError, TypeError, LookupError, OverflowError, RecursionError)  # from a garbled row
_AT_LAUNCH = 200  # facts of each kind, which are all that most players have
_FOLLOWS = re.compile("[0-9a-f: ]*")

Row = Sequence[Any]  # the values of `COLUMNS`


@cache
def _named() -> dict[str, tuple[Kind, Callable[[Any], Any]]]:
    """Return each kind by its name, with the function that reads and checks its state."""
    return {kind.name: (kind, reader(kind.fact)) for kind in kinds().values()}


def create(db: Connection) -> None:
    """Make the tables of an empty store."""
    for statement in SCHEMA:
        db.execute(statement)


def row_of(version: Version[Any]) -> Row:
    fact = version.fact
    state = json.dumps(fact._asdict(), separators=(",", ":"))
    return kinds()[type(fact)].name, subject_of(fact), state, *version[1:]


def version_of(row: Row, mending: bool = False) -> Version[Any]:
    """Read and check a row, or raise any of `NONSENSE`. `mending` saves what it can."""
    name, subject, state, at, follows = row
    kind, read = _named()[name]
    fact = read(json.loads(state))
    stamped = type(at) is int and abs(at) <= 1e18 and _FOLLOWS.fullmatch(follows)
    mended = kind.mended(fact) if kind.mended else fact
    if not (stamped and subject == subject_of(fact) and (mending or mended == fact)):
        raise ValueError(f"This {name} is garbled.")
    # Once cut, it must not replace the backup's copy, which may go further.
    return Version(mended, at, follows if mended == fact else "0:1")


def checked(rows: Iterable[Row]) -> Iterator[Version[Any]]:
    """Read rows, or raise Damaged. Those of a feature that has been removed are passed over."""
    for row in rows:
        try:
            if row[0] in _named():
                yield version_of(row)
        except NONSENSE as error:
            raise Damaged(error) from error


def select(db: Connection, where: str = "true", *values: object) -> list[Version[Any]]:
    """Read the versions whose rows meet an SQL condition."""
    return list(checked(db.execute(f"SELECT {COLUMNS} FROM facts WHERE {where}", values)))


def about(db: Connection, subject: str) -> list[Version[Any]]:
    return select(db, "subject = ?", subject)


def in_memory(db: Connection, watched: Iterable[str], launching: bool) -> list[Version[Any]]:
    """Read what a window keeps in memory, and all about the `watched` subjects.

    A launch reads only the pinned subjects and the latest others.
    """
    subjects = {*watched, *(s for (s,) in db.execute("SELECT subject FROM facts WHERE pinned"))}
    kept = [kind.name for kind in kinds().values() if not kind.archived]
    if not launching:
        archived = (each for subject in subjects for each in about(db, subject))
        rest = select(db, f"kind IN ({', '.join('?' * len(kept))})", *kept)
        return [*rest, *(each for each in archived if kinds()[type(each.fact)].archived)]
    latest = f"SELECT subject FROM facts WHERE kind = ? ORDER BY at DESC LIMIT {_AT_LAUNCH}"
    subjects |= {subject for name in kept for (subject,) in db.execute(latest, (name,))}
    return [each for subject in sorted(subjects) for each in about(db, subject)]


def is_long(db: Connection) -> bool:
    """Say whether there is more history than a launch has time for."""
    beyond = f"SELECT 1 FROM facts WHERE kind = ? LIMIT 1 OFFSET {_AT_LAUNCH}"
    return any(db.execute(beyond, (name,)).fetchall() for name in _named())


def every(db: Connection, fact: type[F]) -> Iterator[Version[F]]:
    """Read one kind from the oldest, in the same order in every copy.

    It checks nothing, which would double the time. Each backup checks the rows that are new.
    """
    query = "SELECT state, at, follows FROM facts WHERE kind = ? ORDER BY at, state"
    make: Callable[..., F] = fact
    for state, at, follows in db.execute(query, (kinds()[fact].name,)):
        yield Version(make(**json.loads(state)), at, follows)


def summaries(db: Connection) -> dict[type[Log], object]:
    return {log: log.sum_up(partial(every, db)) for log in all_logs()}


def combine(db: Connection, incoming: Iterable[Version[Any]]) -> dict[str, list[Version[Any]]]:
    """Combine versions with those stored. This is the only way in which a fact is written.

    Return each subject that has changed, with the versions that it had before.
    """
    groups: dict[str, list[Version[Any]]] = {}
    for version in incoming:
        groups.setdefault(subject_of(version.fact), []).append(version)
    changed = {}
    for subject, group in groups.items():
        before = about(db, subject)
        kept = combined([*before, *group])
        if not before or set(map(row_of, kept)) != set(map(row_of, before)):
            changed[subject] = before
            _replace(db, subject, kept)
    return changed


def _replace(db: Connection, subject: str, versions: list[Version[Any]]) -> None:
    facts = [version.fact for version in versions]
    pinned = any(pins(fact, facts) for fact in facts if (pins := kinds()[type(fact)].pinned))
    # The + keeps SQLite from walking the index of kinds.
    known = f"+kind IN ({', '.join('?' * len(_named()))})"
    db.execute(f"DELETE FROM facts WHERE subject = ? AND {known}", (subject, *_named()))
    insert = f"INSERT INTO facts ({COLUMNS}, pinned) VALUES (?, ?, ?, ?, ?, {pinned:d})"
    db.executemany(insert, map(row_of, versions))


def revision(db: Connection) -> bytes | None:
    return next((token for (token,) in db.execute("SELECT token FROM revision").fetchall()), None)


def revise(db: Connection) -> bytes:
    """Give the store a new revision, so that other windows see that it has changed."""
    token = os.urandom(8)
    db.execute("DELETE FROM revision")
    db.execute("INSERT INTO revision VALUES (?)", (token,))
    return token
