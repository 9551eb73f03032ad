"""The daily streak as it was before there was a daily puzzle."""

from datetime import date

from game.profile.statistics import Ledger, streaks


def streak(ledger: Ledger, today: date) -> tuple[int, int]:
    """Return the streak of daily deals won on their day, and the best so far."""
    return streaks(ledger.on_their_day, today)
