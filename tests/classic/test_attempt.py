import math
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classic.attempt import begin
from game.classic.facts import GameLog
from game.classic.statistics import recent, statistics
from game.engine.cards import DECK
from game.engine.deals import LAST_DEAL
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import IllegalMove, finishing_moves
from game.i18n import dates
from game.store.profile import Profile
from tests.games import LOST, games
from tests.profiles import DAY, WIN, counts, last_saved, play, resume, settle, visit, win


@pytest.fixture
def profile(data_dir):
    profile = Profile(data_dir)
    yield profile
    profile.close()


@pytest.fixture
def attempt(profile):
    return begin(profile, new_game(WIN.deal))


def after_a_kill(profile, folder):
    """What the next launch finds if this one never gets to close."""
    settle(profile)
    return visit(folder)


def test_a_new_deal_is_saved_at_once(profile, attempt, data_dir):
    assert resume(after_a_kill(profile, data_dir)).game == attempt.game


def test_a_game_resumes_with_its_history_clock_and_assists(profile, attempt, data_dir):
    play(attempt, WIN.moves[:18]).tick(1.5)
    attempt.undo()
    resumed = resume(after_a_kill(profile, data_dir))
    assert (resumed.game.cursor, resumed.game.line) == (17, WIN.moves[:18])
    assert (resumed.seconds, resumed.assisted, resumed.in_progress) == (1.5, True, True)


@settings(max_examples=30)
@given(games(), st.integers(0, 190), st.floats(0, 2), st.booleans())
def test_a_save_round_trips(game, cursor, seconds, practice):
    with TemporaryDirectory() as folder:
        profile = Profile(Path(folder))
        attempt = play(begin(profile, new_game(game.deal), practice), game.moves)
        attempt.tick(seconds)
        attempt.rewind(cursor)
        attempt.save()
        profile.close()
        resumed = resume(visit(Path(folder)))
    if attempt.game.position.won:
        assert resumed is None
    else:
        for name in ("game", "seconds", "assisted", "practice", "grade", "in_progress"):
            assert getattr(resumed, name) == getattr(attempt, name)


def test_an_illegal_move_changes_nothing(profile, attempt):
    profile.change(winnable_light=True)
    with pytest.raises(IllegalMove):
        attempt.play("r")
    assert (attempt.game.line, attempt.assisted, attempt.in_progress) == ("", False, False)


def test_the_last_cards_play_themselves(attempt):
    last = next(n for n, position in enumerate(WIN.positions) if finishing_moves(position))
    assert not play(attempt, WIN.moves[: last - 1]).game.position.won
    attempt.play(WIN.moves[last - 1])
    assert attempt.game.position.won


def test_a_win_counts_once_and_is_final(profile, attempt, data_dir):
    play(attempt, WIN.moves)
    assert counts(profile) == (1, 1)
    for act in (attempt.undo, attempt.assist, attempt.save, attempt.leave):
        act()
    attempt.rewind(0)
    attempt.tick(1)
    assert attempt.game.position.won
    assert (attempt.seconds, attempt.assisted, attempt.in_progress) == (0, False, False)
    later = after_a_kill(profile, data_dir)
    assert (counts(later), counts(profile), last_saved(later)) == ((1, 1), (1, 1), None)
    assert read_record(recent(later[GameLog].ledger)[0].record) == attempt.game


def test_a_win_names_the_records_it_broke(profile, attempt, monkeypatch):
    monkeypatch.setattr(dates, "today", lambda: DAY)
    play(attempt, WIN.moves[:1]).tick(2)
    assert len(play(attempt, WIN.moves[1:]).records) == 4
    assert win(profile).records == ("fastest_win",)
    assert win(profile).records == ()


def test_resuming_twice_cannot_count_a_game_twice(profile, attempt, data_dir):
    play(attempt, WIN.moves[:5])
    profile.close()
    later = Profile(data_dir)
    play(resume(later), WIN.moves[5:9])
    assert play(resume(later), WIN.moves[9:]).game.position.won
    assert resume(later) is None
    later.close()


def test_a_deal_left_without_a_move_is_not_played(profile, attempt, data_dir):
    attempt.assist()
    attempt.leave()
    later = after_a_kill(profile, data_dir)
    assert (counts(later), last_saved(later)) == ((0, 0), None)


@pytest.mark.parametrize("undone", [False, True])
def test_a_deal_left_after_a_move_is_one_loss(profile, attempt, data_dir, undone):
    attempt.play("d")
    if undone:
        attempt.undo()
    attempt.leave()
    attempt.leave()
    attempt.save()
    later = after_a_kill(profile, data_dir)
    assert (counts(later), counts(profile), last_saved(later)) == ((1, 0), (1, 0), None)


def test_a_dead_end_counts_as_lost_and_can_still_be_taken_up(profile, data_dir):
    lost = read_record(LOST)
    play(begin(profile, new_game(lost.deal)), lost.moves)
    profile.close()
    later = visit(data_dir)
    assert counts(later) == (1, 0)
    assert resume(later).in_progress


def test_practice_is_never_recorded(profile, data_dir):
    opened = play(begin(profile, WIN.at(3)), WIN.moves[3:])
    shown = begin(profile, WIN.at(0))
    shown.rewind(WIN.cursor)
    left = play(begin(profile, new_game(1), practice=True), "d")
    assert not left.in_progress
    left.leave()
    begin(profile, WIN)
    assert (opened.game.position.won, shown.game.position.won, opened.records) == (True, True, ())
    later = after_a_kill(profile, data_dir)
    assert (counts(later), last_saved(later)) == ((0, 0), None)


def test_practice_leaves_a_game_in_progress_alone(profile, attempt, data_dir):
    attempt.play("d")
    play(begin(profile, new_game(1), practice=True), "dd").leave()
    assert last_saved(after_a_kill(profile, data_dir)).game == attempt.game


@pytest.mark.parametrize("aid", ["undo", "rewind", "hint", "light"])
def test_any_aid_marks_the_attempt_for_good(profile, attempt, aid):
    attempt.undo()  # nothing to undo
    attempt.play(WIN.moves[0])
    attempt.redo()
    assert not attempt.assisted
    if aid == "light":
        profile.change(winnable_light=True)
        attempt.play(WIN.moves[1])
        profile.change(winnable_light=False)
    else:
        {"undo": attempt.undo, "rewind": lambda: attempt.rewind(0), "hint": attempt.assist}[aid]()
        attempt.redo()
    play(attempt, WIN.moves[attempt.game.cursor :])
    assert [result.assisted for result in recent(profile[GameLog].ledger)] == [True]


@pytest.mark.parametrize("deal", [617, 32000, LAST_DEAL, DECK])
def test_restart_deals_the_same_cards(profile, data_dir, deal):
    play(begin(profile, new_game(deal)), "dd")
    profile.close()
    later = Profile(data_dir)
    resumed = resume(later)
    resumed.leave()
    again = begin(later, new_game(resumed.game.deal))
    later.close()
    assert (again.game, again.practice) == (new_game(deal), False)
    assert read_record(recent(later[GameLog].ledger)[0].record).deal == deal


def test_the_clock_runs_from_the_first_move_and_undo_does_not_rewind_it(attempt):
    attempt.tick(1)
    assert attempt.seconds == 0
    attempt.play("d")
    attempt.tick(1)
    attempt.undo()
    attempt.tick(0.5)
    assert attempt.seconds == 1.5


@pytest.mark.parametrize("gap", [2.01, 8 * 3600, -3600, math.inf, math.nan])
def test_a_sleep_or_a_change_of_system_time_is_not_counted(attempt, gap):
    attempt.play("d")
    attempt.tick(gap)
    assert attempt.seconds == 0


def test_the_clock_stops_at_a_dead_end_until_an_undo(profile):
    lost = read_record(LOST)
    attempt = play(begin(profile, new_game(lost.deal)), lost.moves)
    attempt.tick(1)
    assert attempt.seconds == 0
    attempt.rewind(9)
    attempt.tick(1)
    assert attempt.seconds == 1


def test_the_clock_is_saved_each_whole_second(profile, attempt, data_dir):
    attempt.play("d")
    for _ in range(11):
        attempt.tick(0.25)
    assert last_saved(after_a_kill(profile, data_dir)).seconds == 2


def test_a_win_belongs_to_the_day_it_happened(profile, monkeypatch):
    monkeypatch.setattr(dates, "today", lambda: DAY)
    win(profile)
    late = play(begin(profile, new_game(WIN.deal)), WIN.moves[:9])
    monkeypatch.setattr(dates, "today", lambda: DAY + timedelta(1))
    play(late, WIN.moves[9:])
    assert [result.day for result in recent(profile[GameLog].ledger)] == [DAY + timedelta(1), DAY]
    assert statistics(profile[GameLog].ledger, dates.today()).current_streak == 2


def test_today_is_the_local_date():
    before, today, after = date.today(), dates.today(), date.today()
    assert before <= today <= after


if hasattr(time, "tzset"):  # on Windows the zone is the system's, and a test cannot set it
    NEW_YORK = "EST5EDT,M3.2.0,M11.1.0"

    @pytest.mark.parametrize(
        "sightings",
        [
            # 8 March has 23 hours, and 1 November 25.
            [(NEW_YORK, "03-08T04:59", 7), (NEW_YORK, "03-08T05:00", 8)],
            [(NEW_YORK, "03-09T03:59", 8), (NEW_YORK, "03-09T04:00", 9)],
            [(NEW_YORK, "11-01T04:00", 1), (NEW_YORK, "11-02T04:59", 1)],
            [("NZST-12", "06-10T13:00", 11), (NEW_YORK, "06-10T13:00", 10)],
        ],
    )
    def test_the_date_follows_long_days_short_days_and_travel(sightings):
        try:
            with pytest.MonkeyPatch.context() as patch:
                for zone, moment, day in sightings:
                    now = datetime.fromisoformat(f"2026-{moment}").replace(tzinfo=UTC)
                    patch.setenv("TZ", zone)
                    patch.setattr(time, "time", now.timestamp)
                    assert dates.today().day == day
        finally:
            time.tzset()
