"""Honours: stars, feats and wins in a row. Also says when to try the next grade."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from game.classic import results
from game.classic.ledger import COULD_BE_DAILY, IS_OPEN, columns
from game.classic.results import ALL_GRADES
from game.classic.statistics import DAYS_AHEAD, Ledger, recent
from game.coach.grades import MOST_STARS
from game.engine.deals import daily_deal, last_daily
from game.engine.records import RecordError, read_record
from game.i18n import dates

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


_WINS = "results LEFT JOIN pars USING (attempt) WHERE +won"
_PLAY = "[w1-7]"
_IN_LAST_PASS = "(moves GLOB '*r*r*' OR deal GLOB '*/2' AND moves GLOB '*r*' OR deal GLOB '*/1')"
_ROW = 44  # the cards that are not dealt out; each play takes one from the stock or the waste
_CATCHING_UP = 366  # days; a third of the classic deals were some older day's, by chance


def read_honours(db: Connection) -> Honours:
    """Add up the stars, the feats and the wins in a row."""
    best = f"SELECT deal, grade, max({STARS}) AS stars FROM {_WINS} GROUP BY deal"
    by_grade = db.execute(f"SELECT grade, sum(stars), max(stars) FROM ({best}) GROUP BY grade")
    totals = {results.grade(grade): (int(count), int(most)) for grade, count, most in by_grade}
    rescued = "attempt IN (SELECT attempt FROM dead_ends)"
    unassisted = f"CASE WHEN NOT assisted THEN won WHEN {rescued} THEN 0 END"
    outcomes = db.execute(
        "SELECT group_concat(won, ''), group_concat(alone, '')"
        f" FROM (SELECT won, {unassisted} AS alone FROM results"
        f" WHERE NOT {IS_OPEN} ORDER BY number)"
    ).fetchone()
    won, alone = (max(map(len, str(text or "").split("0"))) for text in outcomes)
    deal_stars = _by_deal(db, f"SELECT deal, stars AS n FROM ({best})")
    feats = _feats(db)._replace(
        most_stars=max((most for _, most in totals.values()), default=0),
        most_hard_stars=totals.get("hard", (0, 0))[1],
        best_month=_best_month(list(deal_stars)),
    )
    return Honours(
        Counter({grade: count for grade, (count, _) in totals.items()}),
        won,
        alone,
        deal_stars,
        _by_deal(db, "SELECT deal, count(*) AS n FROM results GROUP BY deal"),
        _best_win(db, daily_deal(dates.today())),
        feats,
    )


def _by_deal(db: Connection, query: str) -> dict[int, int]:
    deals, values = columns(db, f"SELECT * FROM ({query}) WHERE {COULD_BE_DAILY}", "deal", "n")
    return dict(zip(map(int, deals), map(int, values), strict=True))


def _best_win(db: Connection, deal: int) -> DailyWin | None:
    found = db.execute(
        f"SELECT deal || ':' || results.moves, {STARS} AS stars, pars.moves FROM {_WINS}"
        f" AND deal = '{deal}' ORDER BY stars DESC, move_count LIMIT 1"
    ).fetchone()
    return DailyWin(*found) if found else None


def _best_month(deals: list[int]) -> int:
    today = dates.today() + timedelta(DAYS_AHEAD)
    its_days = (last_daily(deal, today) for deal in deals)
    return max(Counter((day.year, day.month) for day in its_days if day).values(), default=0)


def _feats(db: Connection) -> Feats:
    def any_win(where: str) -> bool:
        return bool(db.execute(f"SELECT 1 FROM results WHERE won AND {where} LIMIT 1").fetchone())

    third = "instr(moves, 'r') + instr(substr(moves, instr(moves, 'r') + 1), 'r')"
    head, tail = f"substr(moves, 1, {third})", f"substr(moves, {third})"
    drawn = f"length({tail}) - length(replace({tail}, 'd', ''))"
    played = f"length(replace({head}, 'd', '')) - 2"
    to_the_end = f"moves GLOB '*r*r*' AND {drawn} + {played} = {_ROW}"
    return Feats(
        two_passes=any_win(f"NOT {_IN_LAST_PASS}"),
        swift=any_win(f"NOT assisted AND seconds <= {SWIFT}"),
        longest_chain=_longest_chain(db),
        wins_in_a_row=_different_wins_in_a_row(db),
        won_after_losing=_won_after_losing(db),
        drew_every_card=any_win(to_the_end),
        caught_up=_caught_up(db),
    )


def _longest_chain(db: Connection) -> int:
    """Find the longest chain in any result, counting only up to `LONG_CHAIN`."""
    for length in range(LONG_CHAIN):
        longer = f"*{_PLAY * (length + 1)}*"
        if not db.execute("SELECT 1 FROM results WHERE moves GLOB ? LIMIT 1", (longer,)).fetchone():
            return length
    return LONG_CHAIN


def _different_wins_in_a_row(db: Connection) -> int:
    most, deals = 0, set[str]()
    for deal, won in db.execute("SELECT deal, won FROM results ORDER BY number"):
        deals = deals | {deal} if won else set()
        if (most := max(most, len(deals))) == HAT_TRICK:
            break
    return most


def _won_after_losing(db: Connection) -> bool:
    """Say whether a deal was won after a dead end in it. Merely leaving a game does not count."""
    won_since = (
        "EXISTS (SELECT 1 FROM results AS win INDEXED BY won_deals WHERE win.won = 1"
        " AND win.assisted IN (0, 1) AND win.deal = results.deal AND win.number >= results.number)"
    )
    went_back = "attempt IN (SELECT attempt FROM dead_ends UNION SELECT attempt FROM taken_up)"
    if db.execute(f"SELECT 1 FROM results WHERE {went_back} AND {won_since} LIMIT 1").fetchone():
        return True
    last_pass = f"NOT won AND {_IN_LAST_PASS} AND {won_since}"
    for (record,) in db.execute(f"SELECT deal || ':' || moves FROM results WHERE {last_pass}"):
        with suppress(RecordError):
            if read_record(record).position.status == "lost":
                return True
    return False


def _caught_up(db: Connection) -> bool:
    """Say whether the daily deal of an earlier day has been won."""
    from_the_calendar = "places JOIN results USING (attempt) WHERE won AND places.day < results.day"
    if db.execute(f"SELECT 1 FROM {from_the_calendar} LIMIT 1").fetchone():
        return True
    for deal, text in db.execute(f"SELECT deal, day FROM results WHERE won AND {COULD_BE_DAILY}"):
        won_on = date.fromisoformat(text)
        day = last_daily(int(deal), won_on)
        if day and 0 < (won_on - day).days <= _CATCHING_UP:
            return True
    return False
