"""Writes the results to a CSV file."""

import csv
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.classic.facts import GameLog
from game.classic.results import Result, ResultRow, played
from game.i18n.message import _, ngettext
from game.store import store_file
from game.store.folders import dated_path, export_folder, short_path
from game.store.profile import Profile
from game.store.rows import every
from game.store.writer import Errand

_HEADER = ("date", "deal", "grade", "result", "moves", "seconds", "score", "assisted", "record")
_TIME_DATE_OR_LONG_NUMBER = re.compile(r"\d+:\d+|\d+/\d(:\d+)?|\d{12,}")


def export_results(profile: Profile) -> None:
    """Export every result, stored yet or not. A notice says where, or why not."""
    rows = (each.fact for each in profile[GameLog].unsummed)
    unwritten = [row for row in rows if isinstance(row, ResultRow)]

    def export(folder: Path) -> str:
        with store_file.reading(folder) as db:
            read = partial(every, db)
            results = [game.result for game in played(read)]
            stored = {each.fact.id for each in read(ResultRow)} if unwritten else ()
        results += [row.result for row in unwritten if row.id not in stored]
        return exported(len(results), short_path(write_csv(export_folder(folder), results)))

    profile.run(Errand(export, not_exported))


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


def exported(games: int, path: str) -> str:
    return ngettext(
        "Exported {count} game to {path}", "Exported {count} games to {path}", games, path=path
    )


def not_exported(cause: str) -> str:
    return _("The results could not be exported: {cause}.", cause=cause)
