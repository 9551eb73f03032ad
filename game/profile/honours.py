"""Honours: stars, feats and wins in a row. Also says when to try the next grade."""

from collections.abc import Mapping
from typing import NamedTuple

from game.profile.results import ALL_GRADES
from game.profile.statistics import Ledger, recent

MOST_STARS = 3
READY_AFTER = 3  # unassisted wins in a row, of different deals
SWIFT = 180  # seconds
LONG_CHAIN = 12  # plays
HAT_TRICK = 5  # wins
# `stars_for`, in SQL, for a win joined with its par. One from before there was a par has up to two.
STARS = (
    "CASE WHEN assisted THEN 1"
    " WHEN pars.attempt IS NULL OR move_count >= pars.moves THEN 2 ELSE 3 END"
)


class Feats(NamedTuple):
    """The best that the results show of each kind of feat, as far as an achievement asks."""

    most_stars: int = 0
    most_hard_stars: int = 0
    two_passes: bool = False
    swift: bool = False
    longest_chain: int = 0
    wins_in_a_row: int = 0  # of different deals
    won_after_losing: bool = False
    drew_every_card: bool = False  # of the last pass, and won
    caught_up: bool = False  # won the daily deal of an earlier day
    best_month: int = 0  # daily deals won


class DailyWin(NamedTuple):
    """A win of the daily deal, with what Share says of it."""

    record: str
    stars: int
    par: int | None


class Honours(NamedTuple):
    """What takes every result to add up, and so is read only when a screen asks."""

    stars: Mapping[str, int] = {}  # by grade; a deal counts its best once
    most_wins_in_a_row: int = 0
    most_unassisted_in_a_row: int = 0
    # These two are of the deals that could be a daily deal.
    deal_stars: Mapping[int, int] = {}
    tries: Mapping[int, int] = {}
    todays_win: DailyWin | None = None  # the best
    feats: Feats = Feats()

    @property
    def all_stars(self) -> int:
        return sum(self.stars.values())


def stars_for(moves: int, assisted: bool, par: int | None) -> int:
    """Count a win's stars. With no par, no fair player wins the deal, so any win is under it."""
    if assisted:
        return 1
    return MOST_STARS if par is None or moves < par else 2


def next_grade(ledger: Ledger, grade: str) -> str | None:
    """Suggest the grade above, once this one is won easily and that one is not being played."""
    if grade not in ALL_GRADES[:-1]:
        return None
    above, latest = ALL_GRADES[ALL_GRADES.index(grade) + 1], recent(ledger)
    last = [result for result in latest if result.grade == grade][:READY_AFTER]
    ready = len({r.deal for r in last if r.won and not r.assisted}) == READY_AFTER
    trying = any(result.grade == above for result in latest[: 2 * READY_AFTER])
    return above if ready and not trying else None
