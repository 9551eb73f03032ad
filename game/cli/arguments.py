"""Defines and checks the command line's arguments, and holds their help."""

import argparse
import math
from contextlib import suppress
from datetime import date
from functools import partial
from unicodedata import normalize

from game import __version__
from game.arcade.facts import LAST_SEED
from game.classic.results import ALL_GRADES
from game.engine.history import Game
from game.engine.records import RecordError, read_record, visible
from game.i18n import dates
from game.i18n.languages import LANGUAGES, SYSTEM, nearest
from game.modes.dailies import why_no_puzzle
from game.puzzles.rating import HIGHEST, LOWEST, RATINGS

_EPILOG = """\
A record is a deal, then any moves: 617 or 617:dd. The deal is a number or 52
cards. The moves are d (draw), r (redeal), w (play the waste) and 1 to 7 (play
that reserve). 617/2 and 617/1 are deal 617 with its stock face up, and two
passes or one.

examples:
  doublets --deal 617
  echo 617:dd | doublets solve
  doublets replay --json games.txt

Set DOUBLETS_DATA_DIR to keep games and statistics in a folder of your choice."""

_COMMANDS = {
    "replay": "show the position after each record",
    "solve": "say whether each record can still be won, and how",
    "coach": "give the hint for each record, and where the hints lead",
    "review": "find the move that lost each record, and say why",
    "puzzles": "list the course of puzzles, or make endless ones",
    "deals": "find winnable deals of a grade",
    "daily": "show a day's deal and its puzzle",
    "status": "show the saved game and the statistics",
    "import": "merge another computer's history into this one",
}
_MOST_PUZZLES = 1000
_LAST_MAKING_SEED = 2**64 - 1
_CODES = ", ".join([*LANGUAGES, SYSTEM])
_TECHNIQUES = ", ".join(RATINGS)
_GRADES = ", ".join(ALL_GRADES)
_FORMAT = partial(argparse.RawDescriptionHelpFormatter, width=78)
_JSON = "print one JSON object a line"


def parse(argv: list[str] | None) -> argparse.Namespace:
    """Parse the arguments. Raises SystemExit after help, the version or bad usage."""
    parser = argparse.ArgumentParser(
        prog="doublets",
        description="The solitaire of doubling. With no command, opens the game.",
        epilog=_EPILOG,
        formatter_class=_FORMAT,
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--deal", metavar="RECORD", type=_game, help="go straight to this game")
    start.add_argument("--daily", action="store_true", help="go straight to today's deal")
    start.add_argument(
        "--puzzle", metavar="ID", type=_puzzle, help="go straight to this puzzle, or a date's"
    )
    start.add_argument("--arcade", action="store_true", help="go straight to Double or Quits")
    parser.add_argument(
        "--seed", dest="run_seed", metavar="S", type=_run_seed, help="with --arcade: play this run"
    )
    parser.add_argument(
        "--language", metavar="CODE", type=_language, help=f"of the window, from now on: {_CODES}"
    )
    parser.add_argument("--speech", action="store_true", help="speak the game aloud")
    parser.add_argument("--json", action="store_true", help=f"with a command: {_JSON}")
    parser.add_argument("--version", action="version", version=f"Doublets {__version__}")

    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=purpose,
            description=f"{purpose.capitalize()}.",
            prog=f"doublets {name}",
            formatter_class=_FORMAT,
        )
        command.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help=_JSON)
        if name in ("replay", "solve", "coach", "review"):
            command.add_argument(
                "file", metavar="FILE", nargs="?", help="a record a line (default: standard input)"
            )
    commands.choices["solve"].add_argument(
        "--seconds", metavar="S", type=_seconds, default=10.0, help="for each record (default: 10)"
    )
    puzzles = commands.choices["puzzles"]
    puzzles.add_argument("--rating", metavar="R", type=_rating, help="make some near this rating")
    puzzles.add_argument(
        "--technique", metavar="ID", type=_technique, help=f"that they need: {_TECHNIQUES}"
    )
    deals = commands.choices["deals"]
    deals.add_argument("--grade", metavar="G", type=_grade, required=True, help=_GRADES)
    for maker in (puzzles, deals):
        maker.add_argument("--count", metavar="N", type=_count, help="how many (default: 1)")
        maker.add_argument("--seed", metavar="S", type=_seed, help="to get the same ones again")
    commands.choices["import"].add_argument(
        "file", metavar="FILE", help="a copy from its statistics screen, its store or its backup"
    )
    commands.choices["daily"].add_argument(
        "date", metavar="YYYY-MM-DD", type=_date, nargs="?", help="the day (default: today)"
    )

    options = parser.parse_args(argv)
    if options.command and (options.deal or options.daily or options.speech):
        parser.error(f"--deal, --daily and --speech are for the window, not for {options.command}")
    for flag in ("puzzle", "arcade"):
        if options.command and getattr(options, flag):
            parser.error(f"--{flag} is for the window, not for {options.command}")
    if options.run_seed is not None and not options.arcade:
        parser.error("--seed needs --arcade, or else goes after the command that takes it")
    making = options.command == "puzzles" and (options.count or options.seed is not None)
    if making and options.rating is None:
        puzzles.error("--count and --seed are for endless puzzles, and need --rating")
    if options.command == "puzzles" and options.technique:
        ratings = RATINGS[options.technique]
        if options.rating not in ratings:
            puzzles.error(
                f"--technique {options.technique} needs a --rating from {ratings[0]} to "
                f"{ratings[-1]}, where such puzzles occur"
            )
    if options.json and not options.command:
        parser.error(f"--json needs a command: {', '.join(_COMMANDS)}")
    return options


def _game(text: str) -> Game:
    try:
        return read_record(text)
    except RecordError as error:
        raise argparse.ArgumentTypeError(error) from None


def _run_seed(text: str) -> int:
    return _whole_number(text, "a whole number", 0, LAST_SEED)


def _puzzle(text: str) -> str:
    """Return the id of a puzzle of the course, or the date of a daily one."""
    text = visible(text)
    if text.strip()[:1].isdigit():
        if why := why_no_puzzle(day := _date(text), dates.today()):
            raise argparse.ArgumentTypeError(why)
        return day.isoformat()
    from game.puzzles.course import COURSE  # at the top, it would slow every launch

    if (name := text.strip().lower()) not in COURSE:
        raise argparse.ArgumentTypeError(
            f"there is no puzzle {text[:30]!r}. Ids look like {next(iter(COURSE))}, "
            "and `doublets puzzles` lists them"
        )
    return name


def _technique(text: str) -> str:
    if (name := visible(text).strip().lower()) not in RATINGS:
        raise argparse.ArgumentTypeError(
            f"no puzzle needs {text[:30]!r}. The techniques are {_TECHNIQUES}"
        )
    return name


def _grade(text: str) -> str:
    if (name := visible(text).strip().lower()) not in ALL_GRADES:
        raise argparse.ArgumentTypeError(
            f"there is no grade {text[:30]!r}. The grades are {_GRADES}"
        )
    return name


def _language(text: str) -> str:
    """Return the code of a language given by code or by name. Text commands stay English."""
    names = {name.casefold(): code for code, name in LANGUAGES.items()} | {SYSTEM: SYSTEM}
    if code := names.get(normalize("NFKC", text).strip().casefold()) or nearest([visible(text)]):
        return code
    raise argparse.ArgumentTypeError(f"the game does not speak {text[:30]!r}. It has {_CODES}")


def _whole_number(text: str, what: str, least: int, most: int) -> int:
    """Read a number in a range. Commas are allowed, since the game shows a rating as 1,200."""
    with suppress(ValueError):
        if least <= (value := int(visible(text).replace(",", ""))) <= most:
            return value
    raise argparse.ArgumentTypeError(f"{text[:30]!r} is not {what} from {least:,} to {most:,}")


def _rating(text: str) -> int:
    return _whole_number(text, "a rating", LOWEST, HIGHEST)


def _count(text: str) -> int:
    return _whole_number(text, "a number", 1, _MOST_PUZZLES)


def _seed(text: str) -> int:
    return _whole_number(text, "a whole number", 0, _LAST_MAKING_SEED)


def _seconds(text: str) -> float:
    try:
        seconds = float(visible(text))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(
            f"{text[:30]!r} is not a number of seconds above 0, such as 2.5"
        )
    return seconds


def _date(text: str) -> date:
    try:
        return date.fromisoformat(visible(text).strip())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text[:30]!r} is not a date written as YYYY-MM-DD, such as 2026-12-25"
        ) from None
