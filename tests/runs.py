"""Runs of Double or Quits for the tests: set up at any table, and played by key."""

from datetime import timedelta
from itertools import count

from game.arcade import run as rules
from game.arcade.dealing import boss_at
from game.arcade.facts import DECIDING, OVER, PICKING, EarlierScore, Run, RunLog
from game.arcade.mode import RunMode
from game.arcade.saved import save
from game.arcade.screens.opening import show_run
from game.coach.techniques.ladder import DIG
from game.coach.techniques.policies import follow
from game.i18n import dates
from game.store.values import fresh_id

FULL_SHELF = ("magpie", "abacus", "echo", "streak", "circle", "streak")


def seated(number=3, boss="", **changes):
    """A run at the start of a table."""
    seed = next(seed for seed in count(7) if not boss or boss_at(seed, number) == boss)
    tables = tuple(400 * 2**nth for nth in range(number - 1))
    run = Run(fresh_id(), seed, number=number, picks=number - 1, score=sum(tables), kept=True)
    run = run._replace(tables=tables, passed=(True,) * len(tables))
    return rules.seated(run)._replace(**changes)


def in_run(player, **changes):
    run = seated(**changes)
    player.profile.note(run)
    show_run(player.app, run)
    return player


def with_runs(player, how_many=7):
    for nth in range(how_many):
        score, day = 1100 * 2**nth + 140 * nth, str(dates.today() - timedelta(days=nth * 3))
        initials, won = ("WWW", "AL", "")[nth % 3], nth > 4
        run = Run(fresh_id(), 100 + nth, 1 + nth // 6, stage=OVER, number=min(8, nth + 3))
        run = run._replace(score=score, won=won, kept=True, charms=FULL_SHELF[:nth], began=nth)
        player.profile.note(run._replace(day=day, initials=initials))
        player.profile.note(EarlierScore(fresh_id(), score * 3, day, initials, nth == 2))
    return player


def going(player):
    return player.profile[RunLog].records.saved


def winning_line(run):
    return follow(rules.sitting_of(run).position, DIG.policy)[0]


def play(player, moves):
    """By key, until they run out or the table is over."""
    mode = player.app.scene.mode
    for move in moves:
        if not mode.over:
            player.press("d" if move == "r" else move)
    return player


def rest(player):
    """Until whatever follows a table is listening."""
    table = player.app.scene
    for _ in range(60):
        if player.app.scene is table:
            player.wait(1, frame=0.1)
    return player.stored().wait(2, frame=0.1)


def clear(player):
    return rest(play(player, winning_line(going(player))))


def give_up(player):
    return rest(player.press("n").click("end"))


def take_a_step(profile, run, choose):
    """Make one move or choice, and return the run. `choose` picks from a list."""
    if run.stage == DECIDING:
        return save(profile, run, choose([rules.double, rules.quits])(run))
    if run.stage == PICKING:
        charm = choose([*(c for c in rules.offers(run) if not rules.needs_a_place(run, c)), ""])
        return save(profile, run, rules.pick(run, charm))
    mode = RunMode(profile, run)
    move = winning_line(run)[:1]
    mode.play(move) if move else mode.end()
    return mode.run


def ended(records):
    """Count the finished runs. Two copies of one count once."""
    return len({run.attempt for run in (*records.finished, *records.earlier)})
