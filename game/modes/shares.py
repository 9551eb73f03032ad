"""Puts a share's lines together, and finds a share in pasted text, whatever a chat has done to it.

Each feature's `shares.FORMS` lists the shapes of its own. A share is *whole* if its second line
follows its first. Only then is it certain where the first line ends, and is there a figure to beat.
"""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.engine import refusals as say
from game.engine.records import MAX_BYTES, RecordError, read_record, visible
from game.engine.score import MOST_STARS
from game.features import gathered
from game.i18n.message import _, joined, labelled, ngettext
from game.modes import routes
from game.modes.routes import Route


class Share(NamedTuple):
    """What some pasted text stands for."""

    opens: object  # None for a share that leads only to its feature's page
    to_beat: int | None = None  # a win's moves, or a run's score
    whole: bool = False
    doubtful: bool = False  # its first line may have gone on, so the player must be asked
    stars: int = 0
    route: Route = routes.SHARED_GAME  # which takes this share


class Form(NamedTuple):
    """One shape of share: the game's name, `before`, the `value` to `read`, then `after`.

    These are patterns for text from `_plain`, in which a line break is one space like any other.
    `after` may name the groups `moves`, `stars`, `score` and `doubt`.
    """

    before: str
    value: str
    after: str
    read: Callable[[str], object]  # raises RecordError for a damaged value
    whole: bool = True
    route: Route = routes.SHARED_GAME
    finish: Callable[[Share, str], Share] | None = None  # reads more from the whole text


def wrapped(word: str) -> str:
    """Return a pattern for a word that a line break may have split."""
    return " ?".join(word)


# Patterns that several features' forms use.
WORDS = r"[^\W\d](?:[^\W\d]|[ -]){0,40}"  # in any language
CARD = r"(?:(?:[2-9atjqk]|10) ?[cdhs] ?)"
WRAPPED_DEAL = rf"(?:{CARD}{{52}}|\d[\d,. ]*(?:/ ?\d ?)?)"
DAY = r"\d{4} ?- ?\d\d ?- ?\d\d"
WIN = rf" ?(?P<stars>(?:[★☆] ?){{3}})(?:· ?(?P<moves>(?:\d ?){{2,3}}){WORDS})?"
# Some chats give an emoji's name in its place, as in `:green_square:`.
AFTER_MOVES = rf"{WORDS}(?:· ?{WORDS}\d+(?![\d:/])|[🟩🟨⬛■▲▫]|:[a-z ]+square:)"
# What follows a first line that was cut short or broken in two.
GOES_ON = rf"(?P<doubt>\W?\d|…|\.\.\.| ?: ?(?:[dwr1-7]+\b|…|$)|:\w|/| / ?\d| {AFTER_MOVES})?"
_NAME = rf"(?<![a-z]){wrapped('doublets')}(?![a-z])[^\w#]{{0,12}}"

_LIKE_A_RECORD = (
    rf"(?i)[\s#]*(?:$|:|(?:deal|ms)?[\s#-]*\d|[atjqk]\s*(?:[cdhs]\b|[^\w\s])|{CARD}{{2}})"
)


def share_lines(head: str, *rest: str) -> str:
    """Put a share together. `head` says what it opens."""
    return joined("\n", (f"Doublets {head}", *rest))


def star_row(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def moves_to_beat(name: str, moves: int) -> str:
    return labelled(name, ngettext("{count} move to beat", "{count} moves to beat", moves))


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        no_day = _("There is no such date as {date}.", date=text)
        raise RecordError(no_day if re.fullmatch(DAY, text) else say.DAMAGED) from None


def damaged(_text: str) -> object:
    """Refuse what is surely a share, though no other form fits it."""
    raise RecordError(say.DAMAGED)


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
        shares = [share for share in shares if share.opens is not None]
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
    """Read what follows the game's name, by the first form that fits. Whole ones come first."""
    forms = sorted(gathered("shares", "FORMS"), key=lambda f: (f.read is damaged, not f.whole))
    for form in forms:
        if found := re.match(f"{form.before}(?P<value>{form.value}){form.after}", text, re.I):
            parts = found.groupdict()
            figure = int(re.sub(r"\D", "", parts.get("moves") or parts.get("score") or "0"))
            share = Share(
                form.read(found["value"].replace(" ", "")),
                figure or None,
                form.whole,
                parts.get("doubt") is not None,
                (parts.get("stars") or "").count("★"),
                form.route,
            )
            return form.finish(share, text) if form.finish else share
    return None
