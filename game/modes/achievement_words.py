"""Each achievement's name, and what earns it."""

from game.arcade import words
from game.i18n.message import _, pgettext
from game.modes import dailies

FAMILIES = {
    "games": _("Games"),
    "daily": dailies.DAILY,
    "puzzles": _("Puzzles"),
    "arcade": words.NAME,
}

WORDS = {
    "first_win": (pgettext("achievement", "Full circle"), _("Win a game.")),
    "unaided": (pgettext("achievement", "All my own work"), _("Win without help.")),
    "medium": (pgettext("achievement", "Held back"), _("Win a Medium deal without help.")),
    "hard": (pgettext("achievement", "Planner"), _("Win a Hard deal without help.")),
    "under_par": (pgettext("achievement", "Under par"), _("Earn three stars on a deal.")),
    "hard_stars": (pgettext("achievement", "Master plan"), _("Earn three stars on a Hard deal.")),
    "two_passes": (pgettext("achievement", "A pass to spare"), _("Win before the last pass.")),
    "swift": (pgettext("achievement", "Quick hands"), _("Win in three minutes without help.")),
    "long_run": (
        pgettext("achievement", "A whole lap"),
        _("Play twelve cards in a row in an ordinary game."),
    ),
    "hat_trick": (pgettext("achievement", "On a roll"), _("Win five different deals in a row.")),
    "second_look": (pgettext("achievement", "Second look"), _("Win a deal that you once lost.")),
    "photo_finish": (
        pgettext("achievement", "Photo finish"),
        _("Draw every card of the third pass, and still win."),
    ),
    "expert": (pgettext("achievement", "Open book"), _("Win an Expert deal without help.")),
    "master": (pgettext("achievement", "One shot"), _("Win a Master deal without help.")),
    "daily": (pgettext("achievement", "Deal of the day"), _("Win a daily deal on its day.")),
    "week": (pgettext("achievement", "Clean week"), _("Reach a daily streak of seven.")),
    "medal": (pgettext("achievement", "Medallist"), _("Win ten of one month's daily deals.")),
    "archive": (
        pgettext("achievement", "Time traveller"),
        _("Win the daily deal of an earlier day."),
    ),
    "first_try": (
        pgettext("achievement", "Right first time"),
        _("Earn three stars on a daily puzzle."),
    ),
    "sunday": (
        pgettext("achievement", "Sunday best"),
        _("Earn three stars on a Sunday's puzzle."),
    ),
    "chapter": (
        pgettext("achievement", "Lesson learnt"),
        _("Solve a whole chapter of the puzzle course."),
    ),
    "course": (pgettext("achievement", "Graduate"), _("Solve the whole course.")),
    "rating": (pgettext("achievement", "Sharp eye"), _("Reach a puzzle rating of 1,500.")),
    "own_puzzle": (
        pgettext("achievement", "The one that got away"),
        _("Solve a puzzle from a game that you lost."),
    ),
    "cleared": (pgettext("achievement", "Doubled up"), _("Clear a table, and call Double.")),
    "times_eight": (
        pgettext("achievement", "Times eight"),
        _("Double three times running, to ×8."),
    ),
    "close_call": (
        pgettext("achievement", "Close call"),
        _("Clear a table in its last ten seconds."),
    ),
    "high_score": (pgettext("achievement", "Six figures"), _("Bank 100,000 in one run.")),
}
