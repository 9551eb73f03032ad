"""Writes the share of an ordinary or a daily game, and reads it back."""

from datetime import date
from functools import partial

from game.engine.deals import OpenDeal
from game.engine.history import Game
from game.engine.records import read_record, write_deal
from game.engine.rules import FULL_FOUNDATION, PLAYS, REDEAL
from game.i18n.message import _, joined, ngettext
from game.modes import shares

_DECK = "deck"  # the first line of a game with no number
_SQUARES = 12


def of_win(game: Game, day: date | None, stars: int, par: int | None) -> str:
    """Write a win's share.

    >>> from game.engine.history import new_game
    >>> of_win(new_game(617).play("dd"), None, 2, 95).splitlines()[:2]
    ['Doublets #617', '★★☆ · 2 moves · Par 95']
    """
    facts = (
        shares.star_row(stars) if stars else "",
        ngettext("{count} move", "{count} moves", game.cursor),
        _("Par {moves}", moves=par) if par else "",
    )
    if not (day or isinstance(game.deal, int | OpenDeal)):  # a deck is too long for a first line
        return shares.share_lines(
            _DECK, joined(" · ", facts), *_passes(game.moves), f"#{write_deal(game.deal)}"
        )
    head = day.isoformat() if day else f"#{write_deal(game.deal)}"
    return shares.share_lines(head, joined(" · ", facts), *_passes(game.moves))


def _passes(moves: str) -> list[str]:
    """Draw a row for each pass, filled as far as the foundation had come by its end."""
    rows, height, before = [], 1, 0
    for one in moves.split(REDEAL):
        height += sum(move in PLAYS for move in one)
        filled = height * _SQUARES // FULL_FOUNDATION
        rows.append("🟩" * before + "🟨" * (filled - before) + "⬛" * (_SQUARES - filled))
        before = filled
    return rows


def _with_moves_of_a_win(share: shares.Share, _text: str) -> shares.Share:
    return share if (share.to_beat or 0) >= FULL_FOUNDATION - 1 else share._replace(to_beat=None)


_DEAL = rf"(?:{shares.CARD}{{52}}|\d+(?:[,.]\d+)*(?: ?/ ?\d)?)"
_PRACTICE_WIN = rf" (?P<moves>\d{{2,3}}) {shares.AFTER_MOVES}"
# A deck's cards come last, after the result and its squares.
_BEFORE_DECK = (
    rf"{shares.wrapped(_DECK)} ?(?:(?:[★☆] ?){{3}}· ?)?(?P<moves>(?:\d ?){{2,3}})[^#]*# ?"
)
_whole = partial(shares.Form, finish=_with_moves_of_a_win)
_first_line = partial(shares.Form, "# ?", read=read_record, whole=False)

FORMS = (
    _whole("", r"\d[\d -]+", shares.WIN, shares.read_day),
    _whole("", shares.DAY, _PRACTICE_WIN, shares.read_day),
    _whole("# ?", shares.WRAPPED_DEAL, shares.WIN, read_record),
    _whole("# ?", _DEAL, _PRACTICE_WIN, read_record),
    _whole(_BEFORE_DECK, rf"{shares.CARD}{{52}}", "", read_record),
    shares.Form("", shares.DAY, r"(?![:/]?\d)", shares.read_day, whole=False),
    _first_line(rf"{_DEAL}:[dwr1-7]+", "(?P<doubt>)"),
    _first_line(rf"{shares.CARD}{{3,52}}", shares.GOES_ON),
    _first_line(r"\d{1,3}(?: \d{3})+(?:/\d+)?", r"\b(?P<doubt>)"),
    _first_line(r"\d++(?:[,.]\d++)*+(?:/\d++)?+", rf"\b{shares.GOES_ON}"),
    shares.Form(
        "", rf"# ?(?:\d|{shares.CARD}\b|\w?$)|\d{{4}} ?-|{_DECK} ?[★☆\d]", "", shares.damaged
    ),
)
