"""What can be earned in ordinary and daily games."""

from collections import Counter

from game.classic.facts import GameLog
from game.classic.honours import HAT_TRICK, LONG_CHAIN, Honours
from game.engine.score import MOST_STARS
from game.features import gathered
from game.i18n import dates
from game.i18n.message import _, pgettext
from game.modes import dailies
from game.modes.achievements import DAILY, Achievement, Family, Measure, Progress
from game.store.logs import Logs

_GAMES = Family("games", _("Games"))


def _feat(name: str, goal: int = 1) -> Measure:
    return lambda logs: Progress(getattr((logs[GameLog].honours or Honours()).feats, name), goal)


def _wins(*grades: str, alone: bool = True) -> Measure:
    """Measure the wins of those grades, or of any."""

    def measure(logs: Logs) -> Progress:
        totals = (each for each in logs[GameLog].ledger.totals if not (alone and each.assisted))
        return Progress(sum(each.wins for each in totals if each.grade in grades or not grades))

    return measure


def _best_month(logs: Logs) -> Progress:
    """Count the days of the best month on which, or for which, any daily has been won."""
    days = (logs[GameLog].honours or Honours()).days_won
    days |= {day for solved in gathered("facts", "DAYS_SOLVED") for day in solved(logs)}
    months = Counter((day.year, day.month) for day in days)
    return Progress(max(months.values(), default=0), dailies.BRONZE)


ACHIEVEMENTS = (
    Achievement(
        "first_win",
        _GAMES,
        pgettext("achievement", "Full circle"),
        _("Win a game."),
        _wins(alone=False),
    ),
    Achievement(
        "unaided",
        _GAMES,
        pgettext("achievement", "All my own work"),
        _("Win without help."),
        _wins(),
        ("back", "orbit"),
    ),
    Achievement(
        "medium",
        _GAMES,
        pgettext("achievement", "Held back"),
        _("Win a Medium deal without help."),
        _wins("medium"),
    ),
    Achievement(
        "hard",
        _GAMES,
        pgettext("achievement", "Planner"),
        _("Win a Hard deal without help."),
        _wins("hard"),
        ("theme", "claret"),
    ),
    Achievement(
        "under_par",
        _GAMES,
        pgettext("achievement", "Under par"),
        _("Earn three stars on a deal."),
        _feat("most_stars", MOST_STARS),
    ),
    Achievement(
        "hard_stars",
        _GAMES,
        pgettext("achievement", "Master plan"),
        _("Earn three stars on a Hard deal."),
        _feat("most_hard_stars", MOST_STARS),
    ),
    Achievement(
        "two_passes",
        _GAMES,
        pgettext("achievement", "A pass to spare"),
        _("Win before the last pass."),
        _feat("two_passes"),
    ),
    Achievement(
        "swift",
        _GAMES,
        pgettext("achievement", "Quick hands"),
        _("Win in three minutes without help."),
        _feat("swift"),
    ),
    Achievement(
        "long_run",
        _GAMES,
        pgettext("achievement", "A whole lap"),
        _("Play twelve cards in a row in an ordinary game."),
        _feat("longest_chain", LONG_CHAIN),
    ),
    Achievement(
        "hat_trick",
        _GAMES,
        pgettext("achievement", "On a roll"),
        _("Win five different deals in a row."),
        _feat("wins_in_a_row", HAT_TRICK),
    ),
    Achievement(
        "second_look",
        _GAMES,
        pgettext("achievement", "Second look"),
        _("Win a deal that you once lost."),
        _feat("won_after_losing"),
    ),
    Achievement(
        "photo_finish",
        _GAMES,
        pgettext("achievement", "Photo finish"),
        _("Draw every card of the third pass, and still win."),
        _feat("drew_every_card"),
    ),
    Achievement(
        "expert",
        _GAMES,
        pgettext("achievement", "Open book"),
        _("Win an Expert deal without help."),
        _wins("expert"),
    ),
    Achievement(
        "master",
        _GAMES,
        pgettext("achievement", "One shot"),
        _("Win a Master deal without help."),
        _wins("master"),
    ),
    Achievement(
        "daily",
        DAILY,
        pgettext("achievement", "Deal of the day"),
        _("Win a daily deal on its day."),
        lambda logs: Progress(len(logs[GameLog].ledger.on_their_day)),
    ),
    Achievement(
        "week",
        DAILY,
        pgettext("achievement", "Clean week"),
        _("Reach a daily streak of seven."),
        lambda logs: Progress(dailies.daily_streak(logs, dates.today())[1], 7),
        ("back", "tide"),
    ),
    Achievement(
        "medal",
        DAILY,
        pgettext("achievement", "Medallist"),
        _("Win a daily on ten days of one month."),
        _best_month,
        ("theme", "walnut"),
    ),
    Achievement(
        "archive",
        DAILY,
        pgettext("achievement", "Time traveller"),
        _("Win the daily deal of an earlier day."),
        _feat("caught_up"),
    ),
)
