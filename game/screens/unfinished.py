"""The menu's ways back into the games that are unfinished."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.classic.attempt import Attempt
from game.classic.mode import DailyMode
from game.classic.places import Places
from game.engine.rules import FULL_FOUNDATION, is_stuck
from game.i18n import dates
from game.i18n.figures import clock_text, done_of
from game.i18n.message import _, joined, ngettext, number
from game.modes import routes
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog, stay
from game.ui.widgets.buttons import Choice


def game_to_continue(app: Host) -> Attempt | None:
    """Return the latest game that still has a move."""
    going = app.profile[Places].unfinished()
    return next((each for each in going if not is_stuck(each.game.position)), None)


def way_back(app: Host, text: str, attempt: Attempt, key: str) -> Choice:
    detail = joined(" · ", (_name(app, attempt), _how_far(attempt)))
    return Choice(text, partial(app.go, routes.CONTINUE(attempt)), detail=detail, key=key)


def other_games(app: Host) -> Choice | None:
    """Return the way to the games that neither Continue nor the daily's tile leads to, if any."""
    daily = app.profile[Places].at(DailyMode.place)
    first = game_to_continue(app)
    shown = (first, daily if daily and daily.day == dates.today() else None)
    others = [each for each in app.profile[Places].unfinished() if each not in shown]
    if not others:
        return None
    if len(others) == 1 and not (first and first.game.deal == others[0].game.deal):
        text = _("Your other game") if first else _("Your last game")
        return way_back(app, text, others[0], "other games")
    going = app.profile[Places].unfinished()
    detail = ngettext("{count} unfinished", "{count} unfinished", len(going))
    return Choice(_("Your games"), partial(_list, app, going), detail=detail, key="other games")


def _list(app: Host, going: Sequence[Attempt]) -> None:
    """Offer each game, with enough about it to tell two lines of one deal apart."""
    lines, seen, choices = Counter(each.game.deal for each in going), Counter[object](), []
    for nth, attempt in enumerate(going):
        game, name = attempt.game, _name(app, attempt)
        seen[game.deal] += 1
        if lines[game.deal] > 1:
            name = _("{deal}, line {number}", deal=name, number=number(seen[game.deal]))
        facts = (
            _how_far(attempt),
            ngettext("{count} move", "{count} moves", game.cursor),
            clock_text(attempt.seconds),
        )
        go = partial(app.go, routes.CONTINUE(attempt))
        choices.append(Choice(name, go, detail=joined(" · ", facts), key=f"game:{nth}"))
    text = _("The one that you played last comes first.")
    app.push(Dialog(app, _("Your games"), text, [*choices, Choice(_("Close"), stay, Do.BACK)]))


def _name(app: Host, attempt: Attempt) -> str:
    return (
        _("Daily deal") if attempt.day == dates.today() else app.profile[Places].mode(attempt).name
    )


def _how_far(attempt: Attempt) -> str:
    """Say how far an unfinished game has come."""
    position = attempt.game.position
    if is_stuck(position):
        return _("No moves left")
    done = len(position.foundation)
    return done_of(done, FULL_FOUNDATION)
