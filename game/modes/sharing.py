"""Share: a few lines that spoil nothing, and that open the same game when pasted.

The first line is the same in every language, and `pasted` reads the lines back. It has at most 40
characters, except for a puzzle from the player's own game.
"""

from datetime import date

from game.coach.puzzles.codes import has_code, write_code
from game.engine.deals import OpenDeal
from game.engine.history import Game
from game.engine.records import write_deal, write_record
from game.engine.rules import FULL_FOUNDATION, PLAYS, REDEAL
from game.modes.arcade.challenges import Challenge, check_digits, write_challenge
from game.modes.arcade.playing import clears_of, reached, scores_of
from game.modes.arcade.stakes import STAKES
from game.modes.pasted import ARCADE, DAILY_PUZZLE, DECK
from game.modes.puzzles.beginning import daily_moves
from game.profile.facts.puzzle_log import HINT, SLIP, PuzzleLog, counted_attempt
from game.profile.facts.runs import WON, Run
from game.profile.honours import MOST_STARS
from game.text import arcade, dailies
from game.text.message import _, joined, ngettext, number, pgettext

_SQUARES = 12


def of_win(game: Game, day: date | None, stars: int, par: int | None) -> str:
    """Write a win's share.

    >>> from game.engine.history import new_game
    >>> of_win(new_game(617).play("dd"), None, 2, 95).splitlines()[:2]
    ['Doublets #617', '★★☆ · 2 moves · Par 95']
    """
    facts = (
        _stars(stars) if stars else "",
        ngettext("{count} move", "{count} moves", game.cursor),
        _("Par {moves}", moves=par) if par else "",
    )
    if not (day or isinstance(game.deal, int | OpenDeal)):  # a deck is too long for a first line
        return _lines(DECK, joined(" · ", facts), *_passes(game.moves), f"#{write_deal(game.deal)}")
    head = day.isoformat() if day else f"#{write_deal(game.deal)}"
    return _lines(head, joined(" · ", facts), *_passes(game.moves))


def of_solve(head: str, stars: int) -> str:
    """Write a solved puzzle's share. `head` is its id, its code, or `#` and its record."""
    return _lines(head, joined(" · ", ("🧩", _stars(stars), _("Win from here"))))


def of_position(start: Game, stars: int) -> str:
    """Write the share of a puzzle that has no id, by its code if it is short enough for one."""
    position = start.position
    return of_solve(
        write_code(position) if has_code(position) else f"#{write_record(start)}", stars
    )


def of_daily_puzzle(day: date, log: PuzzleLog, streak: int) -> str:
    """Write the share of a day's puzzle: its moves to beat, and what earned or cost each star."""
    attempt = counted_attempt(str(day))
    facts = (
        _stars(log.daily_stars(day)),
        ngettext("{count} move", "{count} moves", daily_moves(log, day)),
        dailies.weekday(day),
    )
    slip, hint = (log.cost_a_star(attempt, event) for event in (SLIP, HINT))
    days = ngettext("{count} day", "{count} days", streak)
    marks = (
        joined(" ", ("🟨", pgettext("in a puzzle", "Slipped")) if slip else ("🟩", _("No slip"))),
        joined(" ", ("🟨", _("Took a hint")) if hint else ("🟩", _("No hint"))),
        joined(" ", ("🔥", days)) if streak > 1 else "",
    )
    return _lines(f"{DAILY_PUZZLE} {day}", joined(" · ", facts), joined(" · ", marks))


def of_seed(run: Run) -> str:
    """Write a finished run's share, with a square and a score for each table."""
    scores, won = scores_of(run), run.stage == WON
    facts = (
        arcade.NAME,
        number(run.banked),
        STAKES[run.stake].name,
        arcade.WON if won else arcade.table(reached(run)),
        arcade.odd_pace(run.pace),
    )
    squares = "".join("🟨" if cleared else "🟥" for cleared in clears_of(run))
    progress = pgettext(
        "a run's share; keep the colon and the brackets, with the digits last",
        "Score after each table: {scores} (check {digits})",
        scores=joined(" → ", map(number, scores)),
        digits=check_digits(scores),
    )
    return _lines(
        f"{ARCADE} {write_challenge(Challenge(run.seed, run.stake, pace=run.pace))}",
        joined(" · ", facts),
        squares + "🏆" * won,
        joined(" ", ("📈", progress)),
    )


def _lines(head: str, *rest: str) -> str:
    return joined("\n", (f"Doublets {head}", *rest))


def _stars(count: int) -> str:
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
