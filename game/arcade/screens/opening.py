"""The ways into a run. Each screen of it opens over the arcade's page, where leaving leads."""

from game.arcade import saved
from game.arcade.facts import PLAYING, Run, RunLog
from game.arcade.mode import Outcome
from game.arcade.shares import Challenge
from game.i18n.message import _, number
from game.modes import routes
from game.modes.shares import Share
from game.store import words
from game.ui.scene import Host

_SEEDS = 10**5, 10**9  # of new runs, short enough to be read out


def show_run(app: Host, run: Run, paused: bool = False, outcome: Outcome | None = None) -> None:
    """Open the table or the choice that a run waits at. `outcome` is that of the last table."""
    app.go_through(routes.ARCADE)
    app.go(
        routes.RUN_TABLE(run, paused) if run.stage == PLAYING else routes.RUN_CHOICE(run, outcome)
    )


def open_run(app: Host) -> None:
    """Open the saved run, paused, or else a new one at the last stake played."""
    going = saved.saved_run(app.profile[RunLog])
    if going and going.touched:
        show_run(app, going, paused=True)
    else:
        new_run(app, app.profile[RunLog].usual_stake)


def new_run(app: Host, stake: int) -> None:
    show_run(app, saved.begin(app.profile, Challenge(app.random.randrange(*_SEEDS), stake)))


def open_seed(app: Host, challenge: Challenge, paused: bool = False) -> None:
    """Open the run of a seed and stake. Any other run that is under way stays saved."""
    run, was_saved = saved.take_up(app.profile, challenge)
    show_run(app, run, paused or was_saved)


def open_by_seed(app: Host, seed: int | None) -> None:
    """Open a seed's run at the first stake or, with no seed, the saved run or a new one."""
    if seed is None:
        open_run(app)
    else:
        open_seed(app, Challenge(seed))


def follow(app: Host, run: Run) -> None:
    """Go to where another window or an import has taken a run."""
    going = saved.saved_run(app.profile[RunLog])
    if going and going.attempt == run.attempt:
        show_run(app, going, paused=True)
    else:
        app.go(routes.ARCADE, afresh=True)
    app.notify(words.PLAYED_ELSEWHERE)


def open_share(app: Host, found: Share) -> None:
    """Open a friend's run, or the arcade's page for a share with no seed."""
    if isinstance(found.opens, Challenge):
        open_seed(app, found.opens, paused=True)
        return
    app.go(routes.ARCADE, afresh=True)
    if found.to_beat:
        score = number(found.to_beat)
        app.notify(_("That run scored {score} under the rules of version 1.1.", score=score))
