"""Reads the results, and sums them up as a ledger."""

from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection

from game.classic import results
from game.classic.facts import DeadEnd
from game.classic.results import GRADES, Result, ResultRow
from game.classic.statistics import LAST_DAILY, RECENT, DayWins, Ledger, Totals, as_lost
from game.engine.deals import daily_deal
from game.store.queries import select

IS_OPEN = "deal GLOB '*/*'"
COULD_BE_DAILY = (  # CAST alone would take 617/2 for 617
    f"length(deal) <= {len(str(LAST_DAILY))} AND CAST(deal AS INTEGER) <= {LAST_DAILY}"
    f" AND NOT {IS_OPEN}"
)
_LOSSES = 200  # at a time
# Wins that help took on from a dead end. CROSS makes SQLite start from the smaller table.
_RESCUED = "dead_ends CROSS JOIN results USING (attempt) WHERE won AND assisted"


def read_ledger(db: Connection) -> Ledger:
    """Sum up every result. It reads little but indexes, so a large store stays quick."""
    tallies = db.execute(
        "SELECT grade, assisted, won, count(*), min(seconds), min(move_count), max(score)"
        " FROM results GROUP BY grade, assisted, won"
    )
    rescued = db.execute(
        f"SELECT grade, 0, 0, count(*), 0, 0, max(dead_ends.score) FROM {_RESCUED} GROUP BY grade"
    )
    query = (
        "SELECT day, assisted, count(*) AS n FROM results INDEXED BY win_days"
        f" WHERE won = 1 AND grade IN {GRADES} GROUP BY day, assisted"
    )
    days = zip(*columns(db, query, "day", "assisted", "n"), strict=True)
    wins = tuple(DayWins(date.fromisoformat(d), results.flag(int(a)), int(n)) for d, a, n in days)
    assisted, unassisted = _won_deals(db, assisted=True), _won_deals(db, assisted=False)
    latest, first_lost = _latest(db)
    return Ledger(
        tuple(_to_totals(*row) for row in tallies),
        wins,
        assisted,
        unassisted,
        latest,
        tuple(_to_totals(*row) for row in rescued),
        first_lost,
        _on_their_day(db, {won.day for won in wins}, assisted | unassisted),
    )


def read_results(db: Connection) -> Iterator[Result]:
    """Read every result, oldest first."""
    query = f"SELECT {', '.join(Result._fields)} FROM results ORDER BY number"
    return map(results.to_result, db.execute(query))


def read_losses(db: Connection) -> list[str]:
    """Read the latest lost games that have not been searched for a puzzle, as records.

    A game lost before every card was seen has no puzzle, and is left out.
    """
    losses = db.execute(
        "SELECT rtrim(deal || ':' || coalesce(dead_ends.moves, results.moves), ':') AS record"
        " FROM results LEFT JOIN dead_ends USING (attempt)"
        f" WHERE (NOT won OR dead_ends.moves IS NOT NULL) AND (record LIKE '%r%' OR {IS_OPEN})"
        " AND record NOT IN (SELECT game FROM turning_points)"
        f" ORDER BY number DESC LIMIT {_LOSSES}"
    )
    return [str(record) for (record,) in losses]


def _latest(db: Connection) -> tuple[tuple[Result, ...], dict[Result, Result]]:
    sources = ("results WHERE assisted = 0", "results WHERE assisted = 1", _RESCUED)
    newest = " OR ".join(
        f"number IN (SELECT number FROM {source} ORDER BY number DESC LIMIT {RECENT})"
        for source in sources
    )
    latest = [results.recorded_of(row) for row in reversed(select(db, ResultRow, newest))]
    first_lost = {
        result: as_lost(result, dead_end.moves)
        for _, attempt, result in latest
        if result.won and result.assisted
        for dead_end in select(db, DeadEnd, "attempt = ?", attempt)
    }
    return tuple(recorded.result for recorded in latest), first_lost


def _to_totals(
    grade: str, assisted: int, won: int, count: int, seconds: float, moves: int, score: int
) -> Totals:
    totals = Totals(results.grade(grade), results.flag(assisted), count, 0, None, None, int(score))
    if results.flag(won):
        fastest = results.seconds(seconds)
        return totals._replace(wins=count, fastest_win=fastest, fewest_moves=int(moves))
    return totals


def _won_deals(db: Connection, assisted: bool) -> frozenset[int]:
    query = f"SELECT deal FROM results WHERE won = 1 AND assisted = {assisted:d}"
    return frozenset(map(int, columns(db, f"{query} AND {COULD_BE_DAILY}", "deal")[0]))


def _on_their_day(db: Connection, days: set[date], won: frozenset[int]) -> frozenset[date]:
    """Find the days whose daily deal was won that same day."""
    maybe = ", ".join(f"('{day}', '{daily_deal(day)}')" for day in days if daily_deal(day) in won)
    query = (
        f"SELECT day FROM (VALUES {maybe}) CROSS JOIN results INDEXED BY won_deals"
        " WHERE won = 1 AND assisted IN (0, 1) AND deal = column2 AND day = column1"
    )
    return frozenset(map(date.fromisoformat, columns(db, query, "day")[0] if maybe else ()))


def columns(db: Connection, query: str, *names: str) -> list[list[str]]:
    """Read whole columns as lists of text.

    They are fetched as one row, since each row would wait its turn for the interpreter.
    """
    lists = ", ".join(f"group_concat({name})" for name in names)
    texts = db.execute(f"SELECT {lists} FROM ({query})").fetchone()
    return [str(text).split(",") if text else [] for text in texts]
