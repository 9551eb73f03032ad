"""Writes the share of an ordinary or a daily game, and reads it back."""

from datetime import date

from game.coach.grades import MOST_STARS
from game.engine.deals import OpenDeal
from game.engine.history import Game
from game.engine.records import write_deal
from game.engine.rules import FULL_FOUNDATION, PLAYS, REDEAL
from game.i18n.message import _, joined, ngettext

ARCADE, DAILY_PUZZLE, DECK = "arcade", "puzzle", "deck"  # words of a first line
_SQUARES = 12


def of_win(game: Game, day: date | None, stars: int, par: int | None) -> str:
    """Write a win's share.

    >>> from game.engine.history import new_game
    >>> of_win(new_game(617).play("dd"), None, 2, 95).splitlines()[:2]
    ['Doublets #617', '★★☆ · 2 moves · Par 95']
    """
    facts = (
        star_row(stars) if stars else "",
        ngettext("{count} move", "{count} moves", game.cursor),
        _("Par {moves}", moves=par) if par else "",
    )
    if not (day or isinstance(game.deal, int | OpenDeal)):  # a deck is too long for a first line
        return share_lines(
            DECK, joined(" · ", facts), *_passes(game.moves), f"#{write_deal(game.deal)}"
        )
    head = day.isoformat() if day else f"#{write_deal(game.deal)}"
    return share_lines(head, joined(" · ", facts), *_passes(game.moves))


def share_lines(head: str, *rest: str) -> str:
    """Put a share together. `head` says what it opens."""
    return joined("\n", (f"Doublets {head}", *rest))


def star_row(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def _passes(moves: str) -> list[str]:
    """Draw a row for each pass, filled as far as the foundation had come by its end."""
    rows, height, before = [], 1, 0
    for one in moves.split(REDEAL):
        height += sum(move in PLAYS for move in one)
        filled = height * _SQUARES // FULL_FOUNDATION
        rows.append("🟩" * before + "🟨" * (filled - before) + "⬛" * (_SQUARES - filled))
        before = filled
    return rows
