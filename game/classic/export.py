"""Writes the results to a CSV file."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from game.classic.results import Result
from game.store.folders import dated_path

_HEADER = ("date", "deal", "grade", "result", "moves", "seconds", "score", "assisted", "record")
_TIME_DATE_OR_LONG_NUMBER = re.compile(r"\d+:\d+|\d+/\d(:\d+)?|\d{12,}")


def write_csv(folder: Path, results: Iterable[Result]) -> Path:
    """Write a new file in `folder`, whole or not at all."""
    folder.mkdir(parents=True, exist_ok=True)
    path = dated_path(folder, "doublets-results", ".csv")
    file = path.open("x", encoding="utf-8", newline="")
    try:
        with file:
            table = csv.writer(file)
            table.writerow(_HEADER)
            table.writerows(map(_row, results))
    except OSError:
        path.unlink()
        raise
    return path


def _row(result: Result) -> tuple[object, ...]:
    return (
        result.day,
        _as_text(result.deal),
        result.grade,
        "won" if result.won else "lost",
        len(result.moves),
        f"{result.seconds:.1f}",
        result.score,
        "yes" if result.assisted else "no",
        _as_text(result.record),
    )


def _as_text(record: str) -> str:
    """Put a # before a record that a spreadsheet would turn into a time or a date, or round off."""
    return f"#{record}" if _TIME_DATE_OR_LONG_NUMBER.fullmatch(record) else record
