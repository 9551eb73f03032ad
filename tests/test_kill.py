"""Kill a real process while it plays and saves. DOUBLETS_KILLS=200 makes the long run.

The process wins the same deal over and over, ticking one second a move, so a store shows exactly
how far it had got. Like the window, it reports a position only once that has been written.
"""

import os
import random
import subprocess
import sys
import time

from game.attempt import begin, resume
from game.engine.history import new_game
from game.profile import store
from game.profile.folders import data_folder
from game.profile.profile import Profile
from tests.games import ROOT
from tests.profiles import WIN, counts, settle, visit

KILLS = int(os.environ.get("DOUBLETS_KILLS", "12"))
BURST = 30  # the most moves between two reports


def play_until_killed():
    profile = Profile(data_folder())
    attempt = resume(profile) or begin(profile, new_game(WIN.deal))
    print("ready", flush=True)
    while True:
        for _ in range(random.randint(1, BURST)):
            if attempt.game.position.won:
                attempt = begin(profile, new_game(WIN.deal))
            if attempt.seconds < attempt.game.cursor:
                attempt.tick(1)
            attempt.play(WIN.moves[attempt.game.cursor])
        cursor = 0 if attempt.game.position.won else attempt.game.cursor
        os.write(1, b"%d\n" % (counts(settle(profile))[1] * WIN.cursor + cursor))


def test_a_kill_at_any_moment_loses_and_doubles_nothing(data_dir):
    moments = random.Random(1)
    command = [sys.executable, "-c", f"import {__name__} as m; m.play_until_killed()"]
    reached = 0
    for kill in range(KILLS):
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, bufsize=0) as player:
            try:
                assert player.stdout.readline().strip() == b"ready"
                # The first kills are early, to fall while the store is being made.
                time.sleep(moments.uniform(0, 0.004 if kill < 3 else 0.15))
            finally:
                player.kill()
            reported = max(map(int, player.stdout.read().split()), default=reached)

        profile = visit(data_dir)
        played, wins = counts(profile)
        game = profile.saved.game if profile.saved else WIN.at(0)
        assert (profile.notices(), played) == ([], wins)
        assert game.position == WIN.positions[game.cursor]
        if profile.saved:
            assert game.cursor - 1 <= profile.saved.seconds <= game.cursor
        reached = wins * WIN.cursor + game.cursor
        # A burst, and the seven last plays that make themselves, come to less than a game.
        assert reported <= reached <= reported + BURST + 7 < reported + WIN.cursor
        store.check(data_dir)
    assert reached > 0
