"""The names of the eight statistics, and what each counts."""

from game.text.message import _, ngettext

NAMES = {
    "played": _("Played"),
    "wins": _("Wins"),
    "win_rate": _("Win rate"),
    "fastest_win": _("Fastest win"),
    "fewest_moves": _("Fewest moves"),
    "best_score": _("Best score"),
    "current_streak": _("Current streak"),
    "best_streak": _("Best streak"),
}
MEANINGS = {
    "played": _("games won, lost or given up"),
    "wins": _("games won, practice aside"),
    "win_rate": _("wins out of games played"),
    "fastest_win": _("least time at the table"),
    "fewest_moves": _("in a win, draws included"),
    "best_score": _("in any game, won or not"),
    "current_streak": _("days in a row with a win"),
    "best_streak": _("most days in a row with a win"),
}


def days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)
