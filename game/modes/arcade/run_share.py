"""Writes the share of a finished run."""

from game.modes.arcade.challenges import Challenge, check_digits, write_challenge
from game.modes.arcade.playing import clears_of, reached, scores_of
from game.modes.arcade.stakes import STAKES
from game.modes.sharing import ARCADE, share_lines
from game.profile.facts.runs import WON, Run
from game.text import arcade
from game.text.message import joined, number, pgettext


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
    return share_lines(
        f"{ARCADE} {write_challenge(Challenge(run.seed, run.stake, pace=run.pace))}",
        joined(" · ", facts),
        squares + "🏆" * won,
        joined(" ", ("📈", progress)),
    )
