"""Achievements. Each follows from what is stored, so games from before there were any count."""

from calendar import SUNDAY
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from game.arcade.facts import RunLog
from game.classic.honours import HAT_TRICK, LONG_CHAIN, Honours
from game.classic.results import ALL_GRADES, UNGRADED
from game.classic.statistics import Ledger, by_grade
from game.coach.grades import MOST_STARS
from game.i18n import dates
from game.modes import dailies
from game.modes.facts import Earned
from game.puzzles import facts
from game.puzzles.course import CHAPTERS, COURSE
from game.puzzles.facts import PuzzleLog
from game.puzzles.rating import rating_history
from game.store.profile import Profile

FAMILIES = {
    "games": (
        *("first_win", "unaided", "medium", "hard", "under_par", "hard_stars"),
        *("two_passes", "swift", "long_run", "hat_trick", "second_look", "photo_finish"),
        *("expert", "master"),
    ),
    "daily": ("daily", "week", "medal", "archive", "first_try", "sunday"),
    "puzzles": ("chapter", "course", "rating", "own_puzzle"),
    "arcade": ("cleared", "times_eight", "close_call", "high_score"),
}
# A setting and its value. Only ever for looks: nothing that helps anyone play is locked.
UNLOCKS = {
    "unaided": ("back", "orbit"),
    "chapter": ("back", "lattice"),
    "week": ("back", "tide"),
    "times_eight": ("back", "sunburst"),
    "hard": ("theme", "claret"),
    "medal": ("theme", "walnut"),
}
_WEEK, _RATING, _MULTIPLIER, _CLOSE_CALL, _HIGH_SCORE = 7, 1500, 8, 10, 100_000


class Progress(NamedTuple):
    done: int
    goal: int = 1

    @property
    def earned(self) -> bool:
        return self.done >= self.goal


def measure_all(
    ledger: Ledger, honours: Honours, log: PuzzleLog, runs: RunLog, earned: set[str], today: date
) -> dict[str, Progress]:
    """Return each achievement's progress, in the order of `FAMILIES`. Those `earned` stay so."""
    found = (
        _games(ledger, honours)
        | _daily(ledger, honours, log, today)
        | _puzzles(log)
        | _arcade(runs)
    )
    return {
        name: Progress(goal if name in earned else min(int(done), goal), goal)
        for name, (done, goal) in found.items()
    }


def progress_of(profile: Profile) -> dict[str, Progress]:
    """Return each achievement's progress, as of the profile's last `refresh`."""
    honours = profile.honours or Honours()
    return measure_all(
        profile.ledger, honours, profile.puzzles, profile.runs, profile.earned, dates.today()
    )


def news(profile: Profile) -> list[str]:
    """Return the achievements that are earned but not yet announced."""
    return [n for n, at in progress_of(profile).items() if at.earned and n not in profile.earned]


def keep(profile: Profile, names: Iterable[str]) -> None:
    """Store these achievements as earned today."""
    for name in names:
        profile.note(Earned(name, dates.today().isoformat()))


def locked(progress: Mapping[str, Progress]) -> dict[tuple[str, str], str]:
    """Return the tables and card backs still to be won, with the achievement that wins each."""
    return {prize: name for name, prize in UNLOCKS.items() if not progress[name].earned}


def _games(ledger: Ledger, honours: Honours) -> dict[str, Progress]:
    every_grade = ledger._replace(counted=(*ALL_GRADES, UNGRADED))
    feats, alone = honours.feats, by_grade(every_grade, unassisted=True)
    return {
        "first_win": Progress(sum(tally.wins for tally in ledger.tallies)),
        "unaided": Progress(sum(wins for wins, _played in alone.values())),
        "medium": Progress(alone["medium"][0]),
        "hard": Progress(alone["hard"][0]),
        "under_par": Progress(feats.most_stars, MOST_STARS),
        "hard_stars": Progress(feats.most_hard_stars, MOST_STARS),
        "two_passes": Progress(feats.two_passes),
        "swift": Progress(feats.swift),
        "long_run": Progress(feats.longest_chain, LONG_CHAIN),
        "hat_trick": Progress(feats.wins_in_a_row, HAT_TRICK),
        "second_look": Progress(feats.won_after_losing),
        "photo_finish": Progress(feats.drew_every_card),
        "expert": Progress(alone["expert"][0]),
        "master": Progress(alone["master"][0]),
    }


def _daily(ledger: Ledger, honours: Honours, log: PuzzleLog, today: date) -> dict[str, Progress]:
    stars = log.solved(facts.DAILY)
    sundays = (count for day, count in stars.items() if date.fromisoformat(day).weekday() == SUNDAY)
    return {
        "daily": Progress(len(ledger.on_their_day)),
        "week": Progress(dailies.daily_streak(ledger, log, today)[1], _WEEK),
        "medal": Progress(honours.feats.best_month, dailies.medal_goals(today)["bronze"]),
        "archive": Progress(honours.feats.caught_up),
        "first_try": Progress(max(stars.values(), default=0), MOST_STARS),
        "sunday": Progress(max(sundays, default=0), MOST_STARS),
    }


def _puzzles(log: PuzzleLog) -> dict[str, Progress]:
    solved = log.solved(facts.COURSE)
    chapters = (Progress(sum(p.id in solved for p in c.puzzles), len(c.puzzles)) for c in CHAPTERS)
    return {
        "chapter": max(chapters, key=lambda chapter: chapter.done / chapter.goal),
        "course": Progress(len(solved.keys() & COURSE.keys()), len(COURSE)),
        "rating": Progress(rating_history(log).best_rating, _RATING),
        "own_puzzle": Progress(len(log.solved(facts.OWN))),
    }


def _arcade(log: RunLog) -> dict[str, Progress]:
    """Measure runs at either pace, so that those who need the relaxed one miss nothing."""
    old = log.old.records
    calls = [closest for closest in (log.closest, old.closest) if closest is not None]
    highest = max(log.highest, 2 ** (old.level - 1))  # in 1.1, every clear doubled
    return {
        "cleared": Progress(highest > 1),
        "times_eight": Progress(highest, _MULTIPLIER),
        "close_call": Progress(any(closest <= _CLOSE_CALL for closest in calls)),
        "high_score": Progress(max(log.most_banked, old.score), _HIGH_SCORE),
    }
