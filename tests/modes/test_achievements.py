"""Achievements: what earns each, how they are announced, and what they unlock."""

from datetime import date, timedelta

import pytest

from game.arcade.facts import Run
from game.classic.results import Par
from game.engine.deals import daily_deal
from game.modes import achievements
from game.puzzles.course import CHAPTERS, COURSE
from game.puzzles.facts import PuzzleEvent, PuzzleTry
from game.puzzles.solving import begin_daily
from game.store.settings import CHOICES
from game.store.values import fresh_id
from game.ui import frames
from game.ui.art.cards import BACKS, paint_card_back
from game.ui.art.theme import THEMES
from tests.every_screen import played, won
from tests.games import LOST, WON
from tests.profiles import DAY, end, result, sample_store, standing

THREE_PASSES = "drdrd"
ALL = [each.name for each in achievements.all_achievements()]


def games(*changes, par=None):
    def store(profile):
        for each in changes:
            plain = {"deal": "40000", "moves": THREE_PASSES, "seconds": 500.0}
            end(profile, attempt := fresh_id(), result(**plain | each))
            if par:
                profile.note(Par(attempt, par))

    return store


def dailies(count, late=0):
    each = (DAY - timedelta(days=ago) for ago in range(count))
    return games(*({"deal": str(daily_deal(d)), "day": d + timedelta(days=late)} for d in each))


def puzzles(kind, some):
    def store(profile):
        for each in some:
            profile.note(PuzzleTry(attempt := fresh_id(), kind, *each))
            profile.note(PuzzleEvent(attempt, "solved", str(DAY)))

    return store


def daily_puzzle(day, *events):
    def store(profile):
        attempt = begin_daily(profile, date.fromisoformat(day)).attempt
        for event in (*events, "solved"):
            profile.note(PuzzleEvent(attempt, event, day))

    return store


def run(**changes):
    plain = Run(fresh_id(), 617, number=2, kept=True)
    return lambda profile: profile.note(plain._replace(**changes))


def ended(score):
    end = Run(fresh_id(), score, stage="over", score=score, kept=True, day=str(DAY))
    return lambda profile: profile.note(end)


def different(count):
    return [{"deal": str(40000 + nth)} for nth in range(count)]


LOSS, PUZZLES = {"won": False}, list(COURSE.values())
EXPERT, MASTER = {"deal": "4/2", "grade": "expert"}, {"deal": "11/1", "grade": "master"}
DEAD_END = LOSS | dict(zip(("deal", "moves"), LOST.split(":"), strict=True))
# What just misses each, and what earns it.
CASES = {
    "first_win": (games(LOSS), games({"assisted": True})),
    "expert": (games(EXPERT | {"assisted": True}, {"deal": "3/2", "grade": "open"}), games(EXPERT)),
    "master": (games(MASTER | {"assisted": True}, MASTER | LOSS, EXPERT), games(MASTER)),
    "unaided": (games({"assisted": True}), games({})),
    "medium": (games({"grade": "medium", "assisted": True}), games({"grade": "medium"})),
    "hard": (games({"grade": "medium"}), games({"grade": "hard"})),
    "under_par": (games({}, par=5), games({}, par=6)),
    "hard_stars": (games({}, par=6), games({"grade": "hard", "deal": "40001"}, par=6)),
    "two_passes": (games({}, LOSS | {"moves": "d"}), games({"moves": "drd"})),
    "swift": (games({"seconds": 180.5}), games({"seconds": 180.0})),
    "long_run": (games({"moves": "w" * 11 + "d1"}), games({"moves": "d" + "w1" * 6})),
    "hat_trick": (games(*different(4), {}, LOSS), games(*different(5))),
    "second_look": (games(LOSS, {}, DEAD_END), games({"deal": DEAD_END["deal"]})),
    "photo_finish": (
        games({"moves": "dwr1r" + "d" * 41 + "w"}),
        games({"moves": "dwr1r" + "d" * 42 + "w"}),
    ),
    "daily": (dailies(1, late=1), dailies(1)),
    "week": (dailies(6), dailies(7)),
    "medal": (dailies(9, late=3), dailies(10, late=3)),
    "archive": (dailies(1), dailies(1, late=1)),
    "first_try": (daily_puzzle("2026-03-02", "hint"), daily_puzzle("2026-03-03")),
    "sunday": (daily_puzzle("2026-03-07"), daily_puzzle("2026-03-08")),
    "chapter": (puzzles("course", CHAPTERS[1].puzzles[1:]), puzzles("course", CHAPTERS[1].puzzles)),
    "course": (puzzles("course", PUZZLES[1:]), puzzles("course", PUZZLES[:1])),
    "rating": (puzzles("endless", PUZZLES[:1]), puzzles("endless", PUZZLES[30:])),
    "own_puzzle": (puzzles("course", PUZZLES[:1]), puzzles("own", PUZZLES[:1])),
    "cleared": (run(charms=("owl", "axe")), run(charms=("owl", "owl"))),
    "times_eight": (run(passed=(True,) * 7 + (False,)), run(passed=(True,) * 8)),
    "close_call": (run(won=True, lives=2), run(won=True, lives=1)),
    "high_score": (ended(99_999), ended(100_000)),
}


def standing_of(player):
    return standing(player.stored().profile)


@pytest.mark.parametrize("name", ALL)
def test_each_is_earned_by_what_it_says_and_no_sooner(player, name):
    short, enough = CASES[name]
    short(player.profile)
    assert not standing_of(player)[name].earned
    enough(player.profile)
    assert standing_of(player)[name].earned


def test_games_stored_by_the_first_release_count(launch, data_dir):
    sample_store(data_dir / "doublets.db", 1)
    player = launch().click("Achievements").stored().wait()
    assert "Full circle Win a game. Earned" in player.text


def test_several_are_all_announced_after_the_game_and_only_once(player):
    assert "achievement" not in played(player, WON[:-12]).stored().wait().text
    player.play(WON[-12:]).stored().press("return").stored().wait(0.1)
    fresh = achievements.news(player.profile)
    assert len(fresh) > 3
    assert all(each.title in player.text for each in fresh)
    player.wait(1.5).press("escape")
    assert "achievement" not in won(player).stored().wait().text


def test_one_that_was_clicked_away_unseen_is_announced_next_time(player):
    played(player, WON).stored().press("return").stored().wait(0.1).press("n").wait(2)
    assert "Full circle" in won(player).stored().wait().text


def test_a_look_is_locked_until_earned_and_outlasts_a_reset(launch):
    player = launch().click("Settings", "back:orbit")
    assert "Win without help" in player.text
    assert player.profile.settings.back == "threads"
    games({})(player.profile)
    player.press("escape").click("Statistics").stored().wait().click("Reset", "Reset").stored()
    player.quit()
    again = launch().click("Settings", "back:orbit").press("escape").open("4").settle()
    backs = {
        m.picture.args[0] for m in frames.marks(again.app) if m.picture.paint is paint_card_back
    }
    assert backs == {"orbit"}


def test_every_look_can_be_stored_and_those_of_the_first_release_are_free():
    assert (set(CHOICES["back"]), set(CHOICES["theme"])) == (set(BACKS), set(THEMES))
    locked = {
        value
        for _, value in filter(None, (each.unlocks for each in achievements.all_achievements()))
    }
    assert {*BACKS, *THEMES} - locked == {"threads", "emerald", "midnight", "contrast"}
