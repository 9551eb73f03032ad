"""Keeps what the store cannot take just now in a side file, until a window can store it.

A side file has a row on each line, as JSON. It is never changed, only replaced by one with a new
name, so any window may store it and then delete it.
"""

import json
import os
import sys
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.store import rows
from game.store.facts import Version
from game.store.folders import dated_path, rename, side_folders
from game.store.logs import combined
from game.store.values import fresh_id


def keep(folder: Path, versions: Sequence[Version[Any]], away: bool = False) -> Path | None:
    """Write a side file in the first place that takes it. `away` passes over `folder`."""
    text = "".join(f"{json.dumps(rows.row_of(version))}\n" for version in combined(versions))
    for place in side_folders(folder)[away:]:
        path = place / f"{_stem(folder)}-{fresh_id()}.jsonl"
        draft = path.with_suffix(".tmp")
        try:
            place.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                _sync(file.fileno())
            return rename(draft, path)
        except OSError:
            discard([draft])
    return None


def waiting(folder: Path) -> tuple[list[Path], list[Version[Any]]]:
    """Return a store's side files, and the versions in them. A garbled line is passed over."""
    paths, versions = [], []
    for place in side_folders(folder):
        with suppress(OSError):
            for path in place.glob(f"{_stem(folder)}-*.jsonl"):
                for line in path.read_bytes().splitlines():
                    with suppress(*rows.NONSENSE):
                        versions.append(rows.version_of(json.loads(line)))
                paths.append(path)
    return paths, combined(versions)


def discard(paths: Iterable[Path]) -> None:
    """Delete side files. One that will not go is harmless, as storing it again adds nothing."""
    for path in paths:
        with suppress(OSError):
            path.unlink()


def is_sound(version: Version[Any]) -> bool:
    """Say whether a version could be read back. Only a fault of ours makes one that could not."""
    with suppress(*rows.NONSENSE):
        return bool(rows.version_of(rows.row_of(version)))
    return False


def set_aside(folder: Path, unsound: Iterable[Version[Any]]) -> Path:
    """Write versions that no store would take to a new text file, one to a line."""
    folder.mkdir(parents=True, exist_ok=True)
    path = dated_path(folder, "refused", ".txt")
    with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
        print(*(version.fact for version in unsound), sep="\n", file=file)
    return path


def _stem(folder: Path) -> str:
    """Name a store's side files after its folder, since several stores may share a cache."""
    return f"unsaved-{zlib.crc32(os.fsencode(folder)):08x}"


def _sync(file: int) -> None:
    if sys.platform == "darwin":  # where a plain fsync stops at the drive's cache
        import fcntl

        fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    else:
        os.fsync(file)
