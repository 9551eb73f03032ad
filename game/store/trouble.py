"""Names what can go wrong with a store, and gives its cause in the player's words."""

import errno
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.store.words import Cause


class Damaged(Exception):
    """The store cannot be trusted, or has gone and left its backup behind."""


class NewerFormat(Exception):
    """The store belongs to a later version, and must not be touched."""


class NotAStore(Damaged):
    """A file to import that Doublets did not make."""


TROUBLE = (Damaged, NewerFormat, OSError, sqlite3.Error)

_PROOF_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SIGNS_OF_DAMAGE = (
    *_PROOF_OF_DAMAGE,
    sqlite3.SQLITE_ERROR,  # such as a missing table
    sqlite3.SQLITE_TOOBIG,
    sqlite3.SQLITE_CONSTRAINT,
)
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.EACCES: Cause.NOT_ALLOWED,
    errno.EBUSY: Cause.IN_USE,
    errno.EISDIR: Cause.FOLDER,
    errno.EEXIST: Cause.FILE_IN_THE_WAY,
    errno.ENOENT: Cause.MISSING,
    errno.ENOSPC: Cause.FULL,
    errno.ENOTDIR: Cause.FILE_IN_THE_WAY,
    errno.EROFS: Cause.READ_ONLY,
}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
    sqlite3.SQLITE_CANTOPEN: Cause.NOT_ALLOWED,
    sqlite3.SQLITE_FULL: Cause.FULL,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
}


@contextmanager
def noticing_damage(examine: Callable[[], object] | None = None) -> Iterator[None]:
    """Raise Damaged in place of an error that a damaged file caused.

    A fault in our own code can raise the same errors as a garbled value. So unless SQLite itself
    found the damage, `examine` must find it too, or the error goes on unchanged.
    """
    try:
        yield
    except (sqlite3.DatabaseError, ValueError, TypeError, LookupError, AttributeError) as error:
        if _code(error) in _PROOF_OF_DAMAGE:
            raise Damaged(error) from error
        if examine and could_be_damage(error):
            examine()
        raise


def could_be_damage(error: Exception) -> bool:
    """Say whether a damaged file can cause this error, unlike a full disk or a lock."""
    return _code(error) in _SIGNS_OF_DAMAGE


def reason(error: Exception) -> str:
    """Give the cause of some trouble in a few words, or a rare one in the system's own."""
    match error:
        case NewerFormat():
            return Cause.NEWER
        case NotAStore():
            return Cause.NOT_A_STORE
        case Damaged():
            return Cause.DAMAGED
        case OSError() if error.errno in _SYSTEM_CAUSES:
            return _SYSTEM_CAUSES[error.errno]
        case sqlite3.Error() if _code(error) in _SQLITE_CAUSES:
            return _SQLITE_CAUSES[_code(error)]
    cause = str(getattr(error, "strerror", None) or error)[:50]
    return cause if cause[:2].isupper() else cause[:1].lower() + cause[1:]


def _code(error: Exception) -> int:
    """Return SQLite's code for an error. One that Python raised has none, and gets the vaguest."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
