"""Begins runs, and finds the one to go on with, even if it is damaged."""

import time
from contextlib import suppress

from game.arcade.facts import PICKING, PLAYING, Run, RunLog, how_far
from game.arcade.offers import SAFE, offer
from game.arcade.run import position_of, retire, sit
from game.arcade.shares import Challenge
from game.arcade.twists import TWISTS
from game.coach.task import finish
from game.i18n import dates
from game.store.profile import Profile
from game.store.values import fresh_id


def begin(profile: Profile, challenge: Challenge) -> Run:
    """Sit down at a new run's first table. A touched run stays saved, and any other gives way."""
    for untouched in profile[RunLog].unfinished():
        if not untouched.touched:
            profile.note(retire(untouched))
    seed, stake, began = challenge.seed, challenge.stake, time.time_ns() // 1000
    run = Run(fresh_id(), profile.settings.pace, seed, stake, began=began)
    return save(profile, _against(sit(run, finish(offer(seed, stake, 1, SAFE))), challenge))


def take_up(profile: Profile, challenge: Challenge) -> tuple[Run, bool]:
    """Go on with the run of this seed and stake, or else begin one. Say whether it was saved."""
    for run in map(_mended, profile[RunLog].unfinished()):
        if run.touched and (run.seed, run.stake) == challenge[:2]:
            return save(profile, _against(run, challenge)), True
    return begin(profile, challenge), False


def _against(run: Run, challenge: Challenge) -> Run:
    rival = " ".join(map(str, challenge.scores))
    return run._replace(rival=rival, rival_pace=challenge.pace) if rival else run


def save(profile: Profile, run: Run) -> Run:
    """Store a run, and return it. One that has just ended gets its day and the last initials."""
    if run.over and not run.day:
        run = run._replace(day=dates.today().isoformat(), initials=profile[RunLog].initials)
    profile.note(run)
    return run


def is_overtaken(log: RunLog, run: Run) -> bool:
    """Say whether another window or an import has taken a run further than this."""
    stored = log.get(Run, run.attempt)
    return stored is not None and how_far(_mended(stored)) > how_far(run)


def saved_run(log: RunLog) -> Run | None:
    """Return the run to continue, if there is one. An untouched one comes last."""
    return min(map(_mended, log.unfinished()), key=lambda run: not run.touched, default=None)


def _mended(run: Run) -> Run:
    """Take a damaged table back to its last move that replays, or else to the choice of one."""
    if run.stage != PLAYING:
        return run
    for length in range(len(run.moves), -1, -1) if run.twist in TWISTS else ():
        with suppress(ValueError, IndexError):
            position = position_of(shorter := run._replace(moves=run.moves[:length]))
            if position.waste or position.stock:
                return shorter._replace(seconds=run.seconds or 1)
    return run._replace(stage=PICKING, twist="", record="", moves="")
