"""Begins runs, saves them as they go, and finds the one to go on with."""

import time

from game.arcade import run as rules
from game.arcade.chains import is_over
from game.arcade.facts import OVER, PLAYING, Run, RunLog
from game.arcade.shares import Challenge
from game.engine.records import RecordError
from game.i18n import dates
from game.store.profile import Profile
from game.store.values import fresh_id


def begin(profile: Profile, challenge: Challenge, on_purpose: bool = False) -> Run:
    """Sit down at a new run's first table. A run that is kept stays saved, and any other goes."""
    for going in profile[RunLog].records.going:
        if not going.kept:
            save(profile, going, going._replace(stage=OVER))
    run = Run(fresh_id(), challenge.seed, challenge.stake, began=time.time_ns() // 1000)
    return save(profile, None, rules.seated(run._replace(kept=on_purpose, rival=challenge.scores)))


def take_up(profile: Profile, challenge: Challenge) -> Run:
    """Go on with the run of this seed and stake, or else begin one."""
    for run in profile[RunLog].records.going:
        if run.kept and (run.seed, run.stake) == challenge[:2]:
            return save(profile, run, run._replace(rival=challenge.scores or run.rival))
    return begin(profile, challenge, on_purpose=True)


def save(profile: Profile, before: Run | None, run: Run) -> Run:
    """Store a run in place of how it stood `before`. Another copy's line of it stays."""
    log = profile[RunLog]
    if run.stage == OVER and not run.day:
        ended, today = time.time_ns() // 1000, dates.today().isoformat()
        run = run._replace(ended=ended, day=today, initials=log.records.initials)
    if run != before:
        profile.note(run, [each for each in log.versions(Run, run.attempt) if each.fact == before])
    return run


def is_overtaken(log: RunLog, run: Run) -> bool:
    """Say whether another window or an import has played on from this point of a run."""
    return all(each.fact != run for each in log.versions(Run, run.attempt))


def mended(run: Run) -> Run:
    """Take a damaged table back to its last sound move, or deal it afresh. End one that is over."""
    if run.stage != PLAYING:
        return run
    try:
        sound = len(rules.sittings(run.record, run.moves, rules.awake(run))) - 1
    except RecordError:
        return rules.seated(run)
    run = run._replace(moves=run.moves[:sound])
    return rules.end_table(run) if is_over(rules.sitting_of(run), rules.awake(run)) else run
