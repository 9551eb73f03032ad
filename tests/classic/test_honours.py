"""The rules for help, and the marks that a win earns."""

import pytest

from game.classic.attempt import begin
from game.classic.facts import GameLog
from game.classic.honours import next_grade
from game.classic.statistics import Ledger, of_grade, recent, statistics, with_result
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import legal_moves
from game.store.profile import Profile
from tests.profiles import DAY, WIN, Stored, fill, play, result, resume, settle, visit, win

ONLY_DRAWS = "d" * 44 + "r" + "d" * 44 + "r" + "d" * 44


@pytest.fixture
def profile(data_dir):
    profile = Profile(data_dir)
    yield profile
    profile.close()


def at_a_dead_end(profile):
    attempt = play(begin(profile, new_game(WIN.deal)), ONLY_DRAWS)
    while moves := legal_moves(attempt.game.position):
        attempt.play(moves[0])
    return attempt


def both_ways(profile, folder):
    """The ledger as it is kept in memory, and as it is read from the store."""
    return profile[GameLog].ledger, settle(profile) and visit(folder)[GameLog].ledger


@pytest.mark.parametrize(("aid", "later"), [("undo", False), ("assist", True)])
def test_undo_marks_the_attempt_and_other_help_marks_the_deal(profile, data_dir, aid, later):
    attempt = play(begin(profile, new_game(WIN.deal)), "d")
    getattr(attempt, aid)()
    attempt.leave()
    assert attempt.assisted
    assert not begin(profile, new_game(617)).assisted
    profile.close()
    after = Profile(data_dir)
    again = win(after)
    after.close()
    assert (again.assisted, again.stars, bool(again.records)) == (later, 2 - later, not later)


def test_help_in_practice_marks_the_real_game_of_that_deal(profile):
    real = play(begin(profile, new_game(WIN.deal)), "d")
    begin(profile, WIN.at(9)).assist()
    assert play(real, WIN.moves[1:]).assisted


def test_a_dead_end_before_any_help_stays_an_unassisted_loss(profile, data_dir):
    attempt = at_a_dead_end(profile)
    lost = attempt.game
    attempt.assist()
    attempt.rewind(3)
    attempt.leave()
    for ledger in both_ways(profile, data_dir):
        assert statistics(ledger, DAY)[:2] == statistics(ledger, DAY, True)[:2] == (1, 0)
        assert read_record(recent(ledger, True)[0].record) == lost


def test_won_after_that_it_is_an_assisted_win_among_all_games(profile, data_dir):
    attempt = at_a_dead_end(profile)
    lost = attempt.game
    attempt.rewind(0)
    profile.close()
    later = Profile(data_dir)
    play(resume(later), WIN.moves)
    for ledger in both_ways(later, data_dir):
        everything, unassisted = statistics(ledger, DAY), statistics(ledger, DAY, True)
        assert (everything[:2], everything.best_score) == ((1, 1), WIN.score)
        assert (unassisted[:2], unassisted.best_score) == ((1, 0), lost.score)
        assert Stored(data_dir).honours[:3] == ({"easy": 1}, 1, 0)
        assert statistics(of_grade(ledger, "easy"), DAY, True)[:2] == (1, 0)
        assert [(r.won, r.assisted) for r in recent(ledger)] == [(True, True)]
        assert [(r.won, r.moves) for r in recent(ledger, True)] == [(False, lost.moves)]
    later.close()


@pytest.mark.parametrize("known", ["before", "after"])
@pytest.mark.parametrize(("par", "stars"), [(WIN.cursor, 2), (WIN.cursor + 1, 3), (None, 3)])
def test_three_stars_are_for_a_win_under_par(profile, data_dir, known, par, stars):
    attempt = begin(profile, new_game(WIN.deal))
    if known == "after":
        assert play(attempt, WIN.moves).stars == 2
    attempt.set_par(par)
    assert play(attempt, WIN.moves).stars == stars
    profile.look_for_news()
    assert settle(profile)[GameLog].honours.stars == {"easy": stars}


def test_a_deal_counts_its_best_stars_once_and_an_old_win_has_up_to_two(data_dir):
    wins = [result(assisted=True), result(), result(deal="1", grade="hard", assisted=True)]
    fill(data_dir, [result(), result(deal="2", won=False), *wins, result(won=False), result()])
    assert Stored(data_dir).honours[:3] == ({"easy": 2, "hard": 1}, 2, 1)


def test_a_win_can_be_a_record_within_its_grade_alone(data_dir):
    fill(data_dir, [result(grade="hard", moves="d", score=9000, seconds=0.0), result(score=5)])
    profile = Profile(data_dir)
    attempt = win(profile)
    profile.close()
    assert (attempt.records, attempt.grade_records) == ((), ("fastest_win", "best_score"))


@pytest.mark.parametrize(
    ("last", "suggested"),
    [
        ({}, "medium"),
        ({"won": False}, None),
        ({"assisted": True}, None),
        ({"deal": "1"}, None),
        ({"grade": "medium"}, None),
    ],
)
def test_the_next_grade_is_suggested_after_three_clean_wins(last, suggested):
    ledger = Ledger()
    for each in result(deal="1"), result(deal="2"), result(**last):
        ledger = with_result(ledger, each)
    assert (next_grade(ledger, "easy"), next_grade(ledger, "hard")) == (suggested, None)
