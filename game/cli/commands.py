"""Carries out the text commands: reads their input, prints answers and sets the exit status."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import RLock
from typing import NoReturn, cast

from tqdm import tqdm

from game.cli import answers
from game.cli.answers import Answer
from game.cli.lines import read_lines
from game.cli.streams import CommandFailed, complain, say
from game.engine.history import Game
from game.engine.records import MAX_BYTES, RecordError, read_record
from game.i18n import dates
from game.store import store_file, trouble, unsaved, words
from game.store.database import check_pages
from game.store.folders import data_folder, short_path
from game.store.logs import subject_of
from game.store.repair import mending
from game.store.transfers import add_history, read_history

BAD_LINE, BAD_USAGE = 1, 2
QUIET_SECONDS = 0.5  # a short job shows no progress


def run(options: Namespace) -> int:
    """Carry out the command that the options name, and return its exit status."""
    match options.command:
        case "replay":
            return _answer_each(answers.replay, options)
        case "solve":
            return _answer_each(partial(answers.solve, seconds=options.seconds), options)
        case "coach":
            return _answer_each(answers.coach, options)
        case "review":
            return _answer_each(answers.review, options)
        case "puzzles":
            for answer in answers.puzzles(
                options.rating, options.count or 1, options.seed, options.technique
            ):
                _print(answer, options)
        case "deals":
            for answer in answers.deals(options.grade, options.count or 1, options.seed):
                _print(answer, options)
        case "import":
            _print(_import(Path(options.file)), options)
        case "daily":
            _print(answers.daily(options.date or dates.today()), options)
        case "status":
            _print(_status(), options)
    return 0


def _print(answer: Answer, options: Namespace) -> None:
    say(json.dumps(answer.fields) if options.json else answer.text)


def _answer_each(answer: Callable[[Game], Answer], options: Namespace) -> int:
    status, number, on_screen = 0, 0, sys.stdout.isatty()
    with _input(options.file) as source, _progress(source) as progress:
        for number, line in read_lines(source):
            progress.update(number - progress.n)
            try:
                reply = answer(_read(line))
            except RecordError as error:
                status = BAD_LINE
                shown = line.strip("\ufeff").strip()
                shown = f"{shown[:60]}..." if len(line) > MAX_BYTES else shown
                if not options.json:
                    progress.clear()
                    say(f"Line {number}: {error}", file=sys.stderr)
                    continue
                reply = Answer({"record": shown, "error": str(error)}, "")
            if on_screen:
                progress.clear()
            _print(reply, options)
    if not (number or options.json):
        complain("There are no records here. Give one a line, such as 617:dd.")
    return status


def _progress(source: io.BufferedIOBase) -> "tqdm[NoReturn]":
    """Count through the input on a terminal's standard error. The line is erased at the end."""
    wanted, total = sys.stderr.isatty() and not source.isatty(), None
    if wanted and source.seekable():  # a pipe cannot be read twice
        start = source.tell()
        total = max((number for number, _line in read_lines(source)), default=0)
        source.seek(start)
    # tqdm's own lock needs multiprocessing, which the executables leave out.
    tqdm.set_lock(RLock())
    return tqdm(total=total, unit=" lines", delay=QUIET_SECONDS, leave=False, disable=not wanted)


def _read(line: str) -> Game:
    if "\0" in line:
        raise RecordError("This looks like UTF-32, or UTF-16 with no mark. Save it as UTF-8.")
    if len(line) <= MAX_BYTES and (at := line.find("\ufffd")) >= 0:
        raise RecordError(f"Character {at + 1} is not text. Save the file as UTF-8 or UTF-16.")
    return read_record(line)


@contextmanager
def _input(name: str | None) -> Iterator[io.BufferedIOBase]:
    piped = name is None or name == "-"
    try:
        if name is not None and not piped:
            with Path(name).open("rb") as file:
                yield file
        elif sys.stdin is None:
            raise CommandFailed(
                "There is no standard input here. Name a file of records.", BAD_USAGE
            )
        else:
            if sys.stdin.isatty():
                end = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
                complain(f"Type a record a line, such as 617:dd. To finish, press {end}.")
            yield cast(io.BufferedIOBase, sys.stdin.buffer)
    except BrokenPipeError:
        raise
    except OSError as error:
        message = f"Cannot read {'standard input' if piped else name}: {error.strerror}."
        if isinstance(error, FileNotFoundError) and _is_record(name or ""):
            message += f' To give a record, pipe it in: echo "{name}" | doublets ...'
        raise CommandFailed(message, BAD_USAGE) from None


def _is_record(text: str) -> bool:
    try:
        read_record(text)
    except RecordError:
        return False
    return True


def _status() -> Answer:
    """Read the store for `status`. An unreadable one is an error, since zeros would be false."""
    folder = data_folder()
    try:
        mending(folder, partial(store_file.load, check_pages), complain)
        waiting = unsaved.waiting(folder)[1]
        watched = {subject_of(version.fact) for version in waiting}
        found = mending(folder, partial(store_file.read, watched=watched), complain)
    except trouble.TROUBLE as error:
        path = short_path(folder / store_file.STORE, longest=260)
        raise CommandFailed(f"Cannot read {path}: {trouble.reason(error)}.") from None
    return answers.player_status(found.logs(waiting))


def _import(path: Path) -> Answer:
    folder, name = data_folder(), short_path(path, longest=260)
    try:
        history = read_history(path)
    except trouble.TROUBLE as error:
        status = BAD_USAGE if isinstance(error, OSError) else BAD_LINE
        raise CommandFailed(words.not_imported(name, trouble.reason(error)), status) from None
    try:
        gains, report = mending(folder, partial(add_history, history, name), complain)
    except trouble.TROUBLE as error:
        here = short_path(folder / store_file.STORE, longest=260)
        raise CommandFailed(f"Cannot write {here}: {trouble.reason(error)}.") from None
    return Answer({gain.key: gain.amount for gain in gains if gain.key}, report)
