"""What can be earned in runs."""

from collections.abc import Callable

from game.arcade import words
from game.arcade.facts import Run, RunLog
from game.i18n.message import _, pgettext
from game.modes.achievements import Achievement, Family, Measure, Progress
from game.store.logs import Logs

_ARCADE = Family("arcade", words.NAME)


def _best(measure: Callable[[Run], int], goal: int = 1) -> Measure:
    """Measure the best of all the runs, finished or not."""

    def best(logs: Logs) -> Progress:
        records = logs[RunLog].records
        return Progress(max(map(measure, (*records.going, *records.finished)), default=0), goal)

    return best


ACHIEVEMENTS = (
    Achievement(
        "cleared",
        _ARCADE,
        pgettext("achievement", "Doubled up"),
        _("Make a doublet of a charm."),
        _best(lambda run: len(set(run.charms)) < len(run.charms)),
    ),
    Achievement(
        "times_eight",
        _ARCADE,
        pgettext("achievement", "Times eight"),
        _("Pass eight tables in one run."),
        _best(lambda run: sum(run.passed), 8),
        ("back", "sunburst"),
    ),
    Achievement(
        "close_call",
        _ARCADE,
        pgettext("achievement", "Close call"),
        _("Win a run on its last life."),
        _best(lambda run: run.won and run.lives == 1),
    ),
    Achievement(
        "high_score",
        _ARCADE,
        pgettext("achievement", "Six figures"),
        _("Score 100,000 in one run."),
        _best(lambda run: run.score, 100_000),
    ),
)
