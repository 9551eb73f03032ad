"""A long history of runs costs a launch nothing, and arrives whole."""

from game.arcade.facts import LOST, WON, Run, RunLog
from game.store.profile import Profile
from game.store.values import fresh_id
from tests.profiles import settle


def test_a_launch_reads_the_latest_runs_and_the_highest_win(data_dir):
    profile = Profile(data_dir)
    profile.note(Run(fresh_id(), "normal", 0, 3, WON, 10, banked=5))
    for nth in range(1, 600):
        profile.note(Run(fresh_id(), "normal", nth, 1, LOST, 2, banked=10_000 - nth, began=nth))
    profile.close()

    again = Profile(data_dir, held=True)
    assert (again[RunLog].ended, again[RunLog].open_stake) == (201, 4)
    again.release()
    while not again.has_history:
        settle(again).take_up_news()
    assert (again[RunLog].ended, again[RunLog].best_score()) == (600, 9999)
    again.close()
