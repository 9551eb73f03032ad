from datetime import date, timedelta
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classic.results import GRADES, Result
from game.classic.statistics import (
    Ledger,
    Statistics,
    daily_won,
    figures,
    of_grade,
    recent,
    records_broken,
    statistics,
    with_result,
)
from game.engine.cards import DECK
from game.engine.deals import daily_deal
from game.engine.records import write_deal
from game.i18n.figures import clock_text
from game.modes.dailies import streaks
from tests.profiles import DAY, Stored, fill, result

WEEK = [DAY - timedelta(days) for days in range(7)]

results = st.builds(
    Result,
    deal=st.sampled_from([*(str(daily_deal(day)) for day in WEEK), "9" * 20, write_deal(DECK)]),
    moves=st.text("1234567wdr", max_size=12),
    won=st.booleans(),
    seconds=st.floats(0, 9999),
    score=st.integers(0, 5000),
    assisted=st.booleans(),
    grade=st.sampled_from(GRADES),
    day=st.sampled_from(WEEK),
)


def ledger_of(*results):
    return reduce(with_result, results, Ledger())


def test_with_nothing_to_show():
    stats = statistics(Ledger(), DAY)
    assert list(stats._asdict().items()) == [
        ("played", 0),
        ("wins", 0),
        ("win_rate", None),
        ("fastest_win", None),
        ("fewest_moves", None),
        ("best_score", None),
        ("current_streak", 0),
        ("best_streak", 0),
    ]
    assert [figure[:2] for figure in figures(stats)] == [
        ("Played", "0"),
        ("Wins", "0"),
        ("Win rate", "—"),
        ("Fastest win", "—"),
        ("Fewest moves", "—"),
        ("Best score", "—"),
        ("Current streak", "0 days"),
        ("Best streak", "0 days"),
    ]


def test_each_figure_says_what_it_counts():
    shown = figures(Statistics(1200, 400, 1 / 3, 72.9, 93, 3840, 1, 2))
    values = ["1,200", "400", "33%", "1:12", "93", "3,840", "1 day", "2 days"]
    assert [figure.value for figure in shown] == values
    assert len({figure.meaning for figure in shown} - {""}) == 8


@pytest.mark.parametrize(("rate", "text"), [(0, "0%"), (0.001, "1%"), (0.999, "99%"), (1, "100%")])
def test_the_win_rate_never_rounds_to_all_or_none(rate, text):
    assert figures(Statistics(1, 1, rate, None, None, None, 0, 0))[2].value == text


def test_clock_text():
    texts = [clock_text(seconds) for seconds in (0, 59.99, 72, 3599, 3723)]
    assert texts == ["0:00", "0:59", "1:12", "59:59", "1:02:03"]


@pytest.mark.parametrize(
    ("days_ago", "streaks"),
    [
        ([0, 0], (1, 1)),
        ([1, 2], (2, 2)),
        ([2, 3], (0, 2)),
        ([0, 1, 3, 4, 5], (2, 3)),
        (range(400), (400, 400)),
        ([-1, 0, 1], (3, 3)),  # after flying west, the latest win is dated tomorrow
    ],
)
def test_streaks(days_ago, streaks):
    wins = [result(day=DAY - timedelta(days)) for days in days_ago]
    assert statistics(ledger_of(*wins, result(won=False)), DAY)[-2:] == streaks


def test_the_ends_of_the_calendar():
    ledger = ledger_of(result(day=date.min), result(day=date.max))
    assert statistics(ledger, date.min)[-2:] == statistics(ledger, date.max)[-2:] == (1, 1)


def test_records_are_broken_only_by_doing_better():
    def broken(old, new):
        return records_broken(*(statistics(ledger_of(*r), DAY) for r in (old, [*old, new])))

    assert broken([], result()) == ("fastest_win", "fewest_moves", "best_score", "best_streak")
    assert broken([result()], result()) == ()
    assert broken([result()], result(seconds=89.0)) == ("fastest_win",)
    assert broken([result()], result(moves="d", score=5000)) == ("fewest_moves", "best_score")
    assert broken([result()], result(day=DAY - timedelta(1))) == ("best_streak",)


@settings(max_examples=30)
@given(st.lists(results, max_size=8) | st.lists(results, min_size=70), st.integers(0, 80))
def test_the_ledger_agrees_with_a_plain_count(everything, written):
    with TemporaryDirectory() as folder:
        fill(Path(folder), everything[:written])
        ledger = reduce(with_result, everything[written:], Stored(Path(folder)).ledger)
    for unassisted in (False, True):
        kept = [r for r in everything if not (unassisted and r.assisted)]
        wins = [r for r in kept if r.won]
        assert statistics(ledger, DAY, unassisted)[:6] == (
            len(kept),
            len(wins),
            len(wins) / len(kept) if kept else None,
            min((r.seconds for r in wins), default=None),
            min((len(r.moves) for r in wins), default=None),
            max((r.score for r in kept), default=None),
        )
        assert statistics(ledger, DAY, unassisted)[6:] == streaks({r.day for r in wins}, DAY)
        for grade in GRADES:
            counts = tuple(sum(r.grade == grade for r in some) for some in (kept, wins))
            assert statistics(of_grade(ledger, grade), DAY, unassisted)[:2] == counts
        assert list(recent(ledger, unassisted)) == kept[::-1][:30]
        for day in WEEK:
            expected = any(r.deal == str(daily_deal(day)) for r in everything if r.won)
            assert daily_won(ledger, day) == expected
