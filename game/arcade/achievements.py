"""What can be earned in runs. Either pace counts, so those who need the relaxed miss nothing."""

from game.arcade import words
from game.arcade.facts import RunLog
from game.i18n.message import _, pgettext
from game.modes.achievements import Achievement, Family, Progress

_ARCADE = Family("arcade", words.NAME)

ACHIEVEMENTS = (
    Achievement(
        "cleared",
        _ARCADE,
        pgettext("achievement", "Doubled up"),
        _("Clear a table, and call Double."),
        lambda logs: Progress(logs[RunLog].highest > 1),
    ),
    Achievement(
        "times_eight",
        _ARCADE,
        pgettext("achievement", "Times eight"),
        _("Double three times running, to ×8."),
        lambda logs: Progress(logs[RunLog].highest // 2 * 2, 8),
        ("back", "sunburst"),
    ),
    Achievement(
        "close_call",
        _ARCADE,
        pgettext("achievement", "Close call"),
        _("Clear a table in its last ten seconds."),
        lambda logs: Progress((left := logs[RunLog].closest) is not None and left <= 10),
    ),
    Achievement(
        "high_score",
        _ARCADE,
        pgettext("achievement", "Six figures"),
        _("Bank 100,000 in one run."),
        lambda logs: Progress(logs[RunLog].most_banked, 100_000),
    ),
)
