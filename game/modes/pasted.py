"""Reads a share out of pasted text, whatever a chat has put round it or done to it.

Each kind of share is a row of `_FORMS`. A share is *whole* if its second line follows its first.
Only then is it certain where the first line ends, and only then is there a figure to beat.
"""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.arcade.shares import Challenge, read_challenge, read_scores
from game.classic.shares import ARCADE, DAILY_PUZZLE, DECK
from game.engine import refusals as say
from game.engine.history import Game
from game.engine.records import MAX_BYTES, RecordError, read_record, visible
from game.engine.rules import FULL_FOUNDATION, Position
from game.modes.dailies import no_such_day
from game.puzzles.codes import CODE_LENGTH, read_code


class CoursePuzzle(NamedTuple):
    id: str


class DailyPuzzle(NamedTuple):
    day: date


class CodedPuzzle(NamedTuple):
    position: Position


class ArcadeRun(NamedTuple):
    """A run that 1.1 shared. It has no seed, so it only leads to the arcade."""


Shared = date | Game | CoursePuzzle | DailyPuzzle | CodedPuzzle | ArcadeRun | Challenge


class Share(NamedTuple):
    opens: Shared
    to_beat: int | None = None  # a win's moves, or a run's score
    whole: bool = False
    doubtful: bool = False  # its first line may have gone on, so the player must be asked
    stars: int = 0  # of a daily puzzle


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        whole = re.fullmatch(_DAY, text)
        raise RecordError(no_such_day(text) if whole else say.DAMAGED) from None


def _daily_puzzle(text: str) -> DailyPuzzle:
    return DailyPuzzle(_day(text))


def _coded_puzzle(text: str) -> CodedPuzzle:
    try:
        return CodedPuzzle(read_code(text))
    except ValueError:
        raise RecordError(say.DAMAGED) from None


def _course_puzzle(text: str) -> CoursePuzzle:
    return CoursePuzzle(text.lower())


def _run(text: str) -> ArcadeRun:
    return ArcadeRun()


def _wrapped(word: str) -> str:
    return " ?".join(word)


# The patterns read text from `_plain`, in which a line break is one space like any other.
_NAME = rf"(?<![a-z]){_wrapped('doublets')}(?![a-z])[^\w#]{{0,12}}"
_WORDS = r"[^\W\d](?:[^\W\d]|[ -]){0,40}"  # in any language
_CARD = r"(?:(?:[2-9atjqk]|10) ?[cdhs] ?)"
_DEAL = rf"(?:{_CARD}{{52}}|\d+(?:[,.]\d+)*(?: ?/ ?\d)?)"
_WRAPPED_DEAL = rf"(?:{_CARD}{{52}}|\d[\d,. ]*(?:/ ?\d ?)?)"
_DAY = r"\d{4} ?- ?\d\d ?- ?\d\d"
_CODE = rf"p ?\d(?: ?[a-z\d]){{{CODE_LENGTH - 2}}}"

# Second lines. Some chats give an emoji's name in its place, as in `:jigsaw:`.
_AFTER_MOVES = rf"{_WORDS}(?:· ?{_WORDS}\d+(?![\d:/])|[🟩🟨⬛]|:[a-z ]+square:)"
_WIN = rf" ?(?P<stars>(?:[★☆] ?){{3}})(?:· ?(?P<moves>(?:\d ?){{2,3}}){_WORDS})?"
_PRACTICE_WIN = rf" (?P<moves>\d{{2,3}}) {_AFTER_MOVES}"
_PUZZLE = r" ?(?:🧩|(?::[a-z]+: ?)?· ?[★☆])"
_RUN = rf" ?{_WORDS}· ?(?P<score>\d[\d,. ]{{0,30}})· ?{_WORDS}"
# A deck's cards come last, after the result and its squares.
_BEFORE_DECK = rf"{_wrapped(DECK)} ?(?:(?:[★☆] ?){{3}}· ?)?(?P<moves>(?:\d ?){{2,3}})[^#]*# ?"

# What follows a first line that was cut short or broken in two.
_GOES_ON = rf"(?P<doubt>\W?\d|…|\.\.\.| ?: ?(?:[dwr1-7]+\b|…|$)|:\w|/| / ?\d| {_AFTER_MOVES})?"


class _Form(NamedTuple):
    """One shape of share: the game's name, `before`, the `value` to `read`, then `after`."""

    before: str
    value: str
    after: str
    read: Callable[[str], Shared]
    whole: bool = True


# The first that fits is taken.
_FORMS = (
    _Form("", r"\d[\d -]+", _WIN, _day),
    _Form("", _DAY, _PRACTICE_WIN, _day),
    _Form("# ?", _WRAPPED_DEAL, _WIN, read_record),
    _Form("# ?", _DEAL, _PRACTICE_WIN, read_record),
    _Form("# ?", rf"{_WRAPPED_DEAL}(?::[dwr1-7 ]+)?", _PUZZLE, read_record),
    _Form("", r"[a-z][a-z ]{0,20}-[\d ]+", _PUZZLE, _course_puzzle),
    _Form(_BEFORE_DECK, rf"{_CARD}{{52}}", "", read_record),
    _Form(f"{_wrapped(DAILY_PUZZLE)} ?", r"\d[\d -]+", _WIN, _daily_puzzle),
    _Form("", _CODE, _PUZZLE, _coded_puzzle),
    _Form(f"{DAILY_PUZZLE} ?", _DAY, r"(?![:/]?\d)", _daily_puzzle, whole=False),
    _Form("", _CODE, r"\b", _coded_puzzle, whole=False),
    _Form(f"{_wrapped(ARCADE)} ?", r"\d[\d ]*- ?\d ?[a-z] ?\d ?\d", "", read_challenge),
    _Form("", _wrapped(ARCADE), _RUN, _run),
    _Form(f"{_wrapped(ARCADE)} ?", r"\d{4}[\w-]*|\d+-[\w-]*", "", read_challenge, whole=False),
    _Form("", _DAY, r"(?![:/]?\d)", _day, whole=False),
    _Form("# ?", rf"{_DEAL}:[dwr1-7]+", "(?P<doubt>)", read_record, whole=False),
    _Form("# ?", rf"{_CARD}{{3,52}}", _GOES_ON, read_record, whole=False),
    _Form("# ?", r"\d{1,3}(?: \d{3})+(?:/\d+)?", r"\b(?P<doubt>)", read_record, whole=False),
    _Form("# ?", r"\d++(?:[,.]\d++)*+(?:/\d++)?+", rf"\b{_GOES_ON}", read_record, whole=False),
    _Form("", r"[a-z]+-\d+", rf"\b{_GOES_ON}", _course_puzzle, whole=False),
    _Form("", ARCADE, r"\b", _run, whole=False),
)
# Surely a share, even if no form fits.
_BEGUN = rf"# ?(?:\d|{_CARD}\b|\w?$)|\d{{4}} ?-|(?:p|{DAILY_PUZZLE} ?)\d|{DECK} ?[★☆\d]|\w{{29}}"
_LIKE_A_RECORD = (
    rf"(?i)[\s#]*(?:$|:|(?:deal|ms)?[\s#-]*\d|[atjqk]\s*(?:[cdhs]\b|[^\w\s])|{_CARD}{{2}})"
)


def read_share(text: str) -> Share | None:
    """Return the share in this text, if any. Raise RecordError for a damaged one, or several.

    >>> read_share("Ann: Doublets arcade\\nQuitte ou double · 24 290 · Niveau 3").to_beat
    24290
    """
    if len(text) > MAX_BYTES:
        raise RecordError(say.TOO_LONG)
    mentions = re.split(_NAME, _plain(text), flags=re.IGNORECASE)[1:]
    shares: list[Share] = []
    damage = None
    for mention in mentions:
        try:
            if share := _read_mention(mention):
                shares.append(share)
        except RecordError as error:
            damage = error
    # A sentence may name a deal or the arcade too, so a whole share comes before a first line.
    if whole := [share for share in shares if share.whole]:
        shares = whole
    elif damage:
        raise damage
    elif len(mentions) > 1:
        shares = [share for share in shares if not isinstance(share.opens, ArcadeRun)]
    if not shares:
        return None
    if any(share.opens != shares[0].opens for share in shares):
        raise RecordError(say.SEVERAL_SHARES)
    agreed = all(share.to_beat == shares[0].to_beat for share in shares)
    return shares[0] if agreed else shares[0]._replace(to_beat=None)


def read_pasted(text: str) -> Share:
    """Return the share or the plain record in this text, or raise RecordError to say why not."""
    if share := read_share(text):
        return share
    text = _unescaped(text)
    try:
        return Share(read_record(text))
    except RecordError:
        if re.match(_LIKE_A_RECORD, text):
            raise
        raise RecordError(say.NOT_A_DEAL) from None


def _unescaped(text: str) -> str:
    """Remove unseen characters, and the backslashes that Markdown puts before signs."""
    return re.sub(r"\\(?=\W|_)", "", visible(text))


def _plain(text: str) -> str:
    """Put the text on one line, with plain hyphens and no Markdown emphasis or quotes."""
    text = re.sub(r"[*_~`>]", "", _unescaped(text))
    return " ".join(re.sub(r"[\u2010-\u2015\u2212]", "-", text).split())


def _read_mention(text: str) -> Share | None:
    """Read what follows the game's name."""
    for form in _FORMS:
        pattern = f"{form.before}(?P<value>{form.value}){form.after}"
        if found := re.match(pattern, text, re.IGNORECASE):
            parts = found.groupdict()
            opens = form.read(found["value"].replace(" ", ""))
            if isinstance(opens, Challenge):
                scores = read_scores(text)
                return Share(opens._replace(scores=scores), scores[-1] if scores else None, True)
            if isinstance(opens, DailyPuzzle):
                stars = (parts.get("stars") or "").count("★")
                return Share(opens, _moves(parts) or None, form.whole, stars=stars)
            return Share(opens, _to_beat(parts), form.whole, parts.get("doubt") is not None)
    if re.match(_BEGUN, text, re.IGNORECASE):
        raise RecordError(say.DAMAGED)
    return None


def _moves(parts: dict[str, str | None]) -> int:
    return int((parts.get("moves") or "0").replace(" ", ""))


def _to_beat(parts: dict[str, str | None]) -> int | None:
    if score := parts.get("score"):
        return int(re.sub(r"\D", "", score))
    moves = _moves(parts)
    return moves if moves >= FULL_FOUNDATION - 1 else None  # fewer win no game
