"""Honours: stars, feats and wins in a row. Also says when to try the next grade."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from game.classic.results import ALL_GRADES, Played, Result
from game.classic.statistics import Ledger, could_be_daily, recent
from game.engine.deals import last_daily
from game.engine.records import RecordError, read_record
from game.engine.rules import PASSES, is_stuck
from game.engine.score import MOST_STARS
from game.i18n import dates
from game.modes.dailies import DAYS_AHEAD

READY_AFTER = 3  # unassisted wins in a row, of different deals
SWIFT = 180  # seconds
LONG_CHAIN = 12  # plays
HAT_TRICK = 5  # wins
_CHAINS = re.compile("[w1-7]+")
_ROW = 44  # the cards that are not dealt out; each play takes one from the stock or the waste
_CATCHING_UP = 366  # days; a third of the classic deals were some older day's, by chance


class Feats(NamedTuple):
    """The best that the results show of each kind of feat, as far as an achievement asks."""

    most_stars: int = 0
    most_hard_stars: int = 0
    two_passes: bool = False
    swift: bool = False
    longest_chain: int = 0
    wins_in_a_row: int = 0
    won_after_losing: bool = False
    drew_every_card: bool = False  # of the last pass, and won
    caught_up: bool = False  # won the daily deal of an earlier day


class DailyWin(NamedTuple):
    """A win of the daily deal, with what Share says of it."""

    record: str
    stars: int
    par: int | None


class Honours(NamedTuple):
    """What the stored results add up to, beyond the statistics."""

    stars: Mapping[str, int] = {}  # by grade; a deal counts its best once
    most_wins_in_a_row: int = 0
    most_unassisted_in_a_row: int = 0
    # These two are of the deals that could be a daily deal.
    best_wins: Mapping[int, DailyWin] = {}
    tries: Mapping[int, int] = {}
    feats: Feats = Feats()
    days_won: frozenset[date] = frozenset()  # the latest that each of those was the daily deal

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


class _WinsInARow:
    """Counts wins with no loss between them. A deal that is won again counts once."""

    def __init__(self) -> None:
        self.most = 0
        self._deals: set[str] = set()

    def add(self, deal: str, won: bool) -> None:
        self._deals.add(deal) if won else self._deals.clear()
        self.most = max(self.most, len(self._deals))


class HonoursCount:
    """Adds up the honours a game at a time, from the oldest."""

    def __init__(self) -> None:
        self._best: dict[str, tuple[int, str]] = {}  # each won deal's most stars, and its grade
        self._tries: Counter[int] = Counter()
        self._in_a_row, self._alone = _WinsInARow(), _WinsInARow()
        self._lost: dict[str, list[Played]] = {}  # by deal, until one is won after a dead end
        self._dailies: dict[int, DailyWin] = {}
        self._feats = Feats()._asdict()

    def add(self, game: Played) -> None:
        result = game.result
        if could_be_daily(result.deal):
            self._tries[int(result.deal)] += 1
        self._in_a_row.add(result.deal, result.won)
        if not result.assisted or game.dead_end:
            self._alone.add(result.deal, result.won and not result.assisted)
        if self._feats["longest_chain"] < LONG_CHAIN:
            longest = max(map(len, _CHAINS.findall(result.moves)), default=0)
            self._reach("longest_chain", min(longest, LONG_CHAIN))
        if not self._feats["won_after_losing"]:
            self._lost.setdefault(result.deal, []).append(game)
        if result.won:
            self._add_win(game)

    def honours(self) -> Honours:
        stars: Counter[str] = Counter()
        for count, grade in self._best.values():
            stars[grade] += count
            self._reach("most_stars", count)
            self._reach("most_hard_stars", count * (grade == "hard"))
        dailies = self._dailies
        rows = self._in_a_row.most, self._alone.most
        self._reach("wins_in_a_row", rows[0])
        latest = dates.today() + timedelta(DAYS_AHEAD)
        days = frozenset(day for deal in dailies if (day := last_daily(deal, latest)))
        return Honours(stars, *rows, dailies, self._tries, Feats(**self._feats), days)

    def _add_win(self, game: Played) -> None:
        win, par = game.result, game.par.moves if game.par else None
        # A win with no stored par is taken to be level with it.
        stars = stars_for(len(win.moves), win.assisted, par if game.par else len(win.moves))
        self._best[win.deal] = max((stars, win.grade), self._best.get(win.deal, (0, "")))
        if could_be_daily(win.deal):
            this = DailyWin(win.record, stars, par)
            both = this, self._dailies.get(int(win.deal), this)
            self._dailies[int(win.deal)] = max(both, key=lambda w: (w.stars, -len(w.record)))
        self._reach("two_passes", not _in_last_pass(win))
        self._reach("swift", not win.assisted and win.seconds <= SWIFT)
        self._reach("won_after_losing", any(map(_met_a_dead_end, self._lost.pop(win.deal, ()))))
        for feat, shows in (("drew_every_card", _drew_every_card), ("caught_up", _caught_up)):
            self._feats[feat] = self._feats[feat] or shows(game)

    def _reach(self, feat: str, level: int) -> None:
        self._feats[feat] = max(self._feats[feat], level)


def _in_last_pass(result: Result) -> bool:
    return result.moves.count("r") + 1 >= int(result.deal.partition("/")[2] or PASSES)


def _met_a_dead_end(game: Played) -> bool:
    """Say whether an attempt ever stood at a dead end. Merely leaving a game does not count."""
    if not game.result.won and _in_last_pass(game.result):
        with suppress(RecordError):
            if is_stuck(read_record(game.result.record).position):
                return True
    return bool(game.dead_end or game.taken_up)


def _drew_every_card(win: Played) -> bool:
    *earlier, last = win.result.moves.split("r")
    plays = sum(len(moves) - moves.count("d") for moves in earlier)
    return len(earlier) == PASSES - 1 and plays + last.count("d") == _ROW


def _caught_up(win: Played) -> bool:
    """Say whether a win was of the daily deal of an earlier day."""
    deal, won_on = win.result.deal, win.result.day
    if win.place and win.place.day and win.place.day < won_on.isoformat():
        return True
    day = last_daily(int(deal), won_on) if could_be_daily(deal) else None
    return day is not None and 0 < (won_on - day).days <= _CATCHING_UP
