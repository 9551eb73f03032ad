"""Runs of Double or Quits for the tests: set up at any table, and played by key."""

from datetime import timedelta
from functools import cache
from itertools import count

from game.arcade import run as playing
from game.arcade.facts import DECIDING, LOST, PICKING, WON, EarlierScore, Run, RunLog
from game.arcade.mode import TableMode
from game.arcade.offers import SAFE, WILD, offer
from game.arcade.saved import save, saved_run
from game.arcade.screens.opening import open_run
from game.arcade.table import allowed_moves
from game.coach.search.solver import solve
from game.coach.task import finish
from game.i18n import dates
from game.store.values import fresh_id


def seated(number=3, twist="", **changes):
    """A run at the start of a table, with a pot at risk."""
    kind = WILD if twist else SAFE
    tables = ((seed, finish(offer(seed, 1, number, kind))) for seed in count(7))
    seed, table = next(each for each in tables if each[1].twist == twist)
    scores = " ".join(str(900 * nth) for nth in range(1, number))
    run = Run(fresh_id(), "normal", seed, 1, number=number, banked=2150, pot=1480, multiplier=2)
    return playing.sit(run, table)._replace(**{"scores": scores, **changes})


def in_run(player, **changes):
    player.profile.note(seated(**changes))
    open_run(player.app)
    return player.press("p")


def with_runs(player, how_many=7):
    for nth in range(how_many):
        score, day = 1100 * 2**nth + 140 * nth, str(dates.today() - timedelta(days=nth * 3))
        initials, stage = ("WWW", "AL", "")[nth % 3], WON if nth > 4 else LOST
        run = Run(fresh_id(), "normal", 100 + nth, 1 + nth // 6, stage, nth + 4, banked=score)
        player.profile.note(run._replace(day=day, initials=initials))
        player.profile.note(EarlierScore(fresh_id(), "normal", score * 3, nth + 1, day, initials))
    return player


def going(player):
    return saved_run(player.profile[RunLog])


def winning_line(run):
    return _win_from(playing.position_of(run))


@cache
def _win_from(position):
    return finish(solve(position)).line


def play(player, moves):
    """By key, until they run out or the table is over."""
    mode = player.app.scene.mode
    for move in moves:
        if not mode.over:
            player.press("d" if move == "r" else move)
    return player


def rest(player):
    """Until whatever follows a table is listening."""
    return player.wait(2.5, frame=0.1).think().stored().wait(3, frame=0.1).think()


def clear(player):
    return rest(play(player, winning_line(going(player))))


def give_up(player):
    return rest(player.press("n", "return"))


def take_a_step(profile, run, choose):
    """Make one move or choice, and return the run. `choose` picks from a list."""
    if run.stage == DECIDING:
        return save(profile, choose([playing.double, playing.quits])(run))
    if run.stage == PICKING:
        table = finish(offer(run.seed, run.stake, run.number, choose(playing.open_kinds(run))))
        return save(profile, playing.sit(run, table))
    mode = TableMode(profile, run)
    move = (winning_line(run) or "?")[0]
    mode.give_up() if mode.objection(move) else mode.play(move)  # the solver knows no twist
    return mode.run


def refuse(player):
    run = going(player)
    allowed = allowed_moves(playing.table_of(run), playing.position_of(run))
    return player.press(next(key for key in "1234567" if key not in allowed))
