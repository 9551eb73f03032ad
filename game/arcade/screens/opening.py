"""The ways into a run. Each screen of it opens over the arcade's page, where leaving leads."""

from game.arcade import saved
from game.arcade.facts import PLAYING, Run, RunLog
from game.arcade.mode import Outcome
from game.arcade.shares import Challenge
from game.modes.routes import Page, RunChoice, RunTable
from game.store import words
from game.ui.scene import Host


def show_run(app: Host, run: Run, paused: bool = False, outcome: Outcome | None = None) -> None:
    """Open the table or the choice that a run waits at. `outcome` is that of the last table."""
    app.go_through(Page.ARCADE)
    app.go(RunTable(run, paused) if run.stage == PLAYING else RunChoice(run, outcome))


def open_run(app: Host) -> None:
    """Open the saved run, paused, or else a new one at the last stake played."""
    going = saved.saved_run(app.profile[RunLog])
    if going and going.touched:
        show_run(app, going, paused=True)
    else:
        new_run(app, app.profile[RunLog].usual_stake)


def new_run(app: Host, stake: int) -> None:
    show_run(app, saved.begin(app.profile, Challenge(app.dealer.seed(), stake)))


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
        app.go(Page.ARCADE, afresh=True)
    app.notify(words.PLAYED_ELSEWHERE)
