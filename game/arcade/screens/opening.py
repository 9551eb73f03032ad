"""The ways into a run. Each screen of it opens over the title, where leaving leads."""

from game.arcade import saved
from game.arcade.dealing import EDITION
from game.arcade.facts import DECIDING, OVER, PICKING, PLAYING, Run, RunLog
from game.arcade.shares import Challenge
from game.i18n import dates
from game.i18n.message import _
from game.modes import achievements, routes
from game.modes.shares import Share
from game.ui.scene import Host
from game.ui.widgets import badges

_SEEDS = 10**8, 10**9  # of new runs: short enough to be read out, and never a date's
_SCREENS = {
    PLAYING: routes.RUN_TABLE,
    PICKING: routes.RUN_PICK,
    DECIDING: routes.RUN_QUESTION,
    OVER: routes.RUN_END,
}


def show_run(app: Host, run: Run) -> None:
    """Open the screen that a run waits at."""
    run = saved.save(app.profile, run, saved.mended(run))
    app.go_through(routes.ARCADE)
    app.go(_SCREENS[run.stage](run))
    # Now, since this choice may lose a doublet or halve the score.
    if run.stage in (PICKING, DECIDING) and (earned := achievements.news(app.profile)):
        achievements.keep(app.profile, earned)
        app.notify(badges.told(earned))


def go_on(app: Host, before: Run, run: Run) -> None:
    """Save a choice, and open what follows it."""
    show_run(app, saved.save(app.profile, before, run))


def new_run(app: Host, stake: int) -> None:
    show_run(app, saved.begin(app.profile, Challenge(app.random.randrange(*_SEEDS), stake)))


def open_today(app: Host) -> None:
    """Open the run that everyone has today. Its seed is the date."""
    open_by_seed(app, int(dates.today().strftime("%Y%m%d")))


def open_by_seed(app: Host, seed: int | None) -> None:
    """Open a seed's run at the first stake or, with no seed, the saved run or a new one."""
    records = app.profile[RunLog].records
    if seed is not None:
        show_run(app, saved.take_up(app.profile, Challenge(seed)))
    elif records.saved:
        show_run(app, records.saved)
    else:
        new_run(app, records.usual_stake)


def open_share(app: Host, found: Share) -> None:
    """Open a friend's run, or the title for a share with no seed."""
    if isinstance(challenge := found.opens, Challenge):
        show_run(app, saved.take_up(app.profile, challenge))
    else:
        app.go(routes.ARCADE, afresh=True)
    if challenge.edition != EDITION if isinstance(challenge, Challenge) else found.to_beat:
        app.notify(_("That run was played by other rules, so there is no score to beat."))


def follow(app: Host, run: Run) -> None:
    """Go to where another window or an import has taken a run, if one has."""
    log = app.profile[RunLog]
    if saved.is_overtaken(log, run) and (latest := log.get(Run, run.attempt)):
        show_run(app, latest)
        app.notify(_("This run has been played on in another window."))
