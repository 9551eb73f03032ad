"""The work of one frame: passing time, thinking, drawing and making sounds."""

import math
from functools import partial
from time import perf_counter

import pygame

from game.i18n import dates
from game.store.words import nothing_saved
from game.ui import dispatch
from game.ui.app import App
from game.ui.art.shapes import paint_felt
from game.ui.widgets.box import Picture
from game.ui.widgets.view import Mark

# Seconds. The store and the voice cannot wake the loop, so it looks this often: in use, and not.
_RESTS, _UNTOUCHED = (0.25, 1.0), 5
_STILL_PLAYING = 120  # seconds after the last input


def advance(app: App, seconds: float) -> None:
    """Let real time pass, in fixed steps."""
    if app.attended:
        app.scene.tick(seconds)
    app.timestep.advance(seconds, partial(_step, app), at_rest=not app.stale)
    if held := app.controls.repeat(app.now):
        dispatch.act(app, held)
        app.redraw()
    dispatch.take_up_news(app)
    _show_risk(app)
    if app.summed is not app.profile.summed or app.today != dates.today():
        app.summed, app.today = app.profile.summed, dates.today()
        for scene in app.stack:
            scene.summed_up()
        app.redraw()
    for message in app.profile.notices():
        app.notify(message)
    if app.notices.expire(app.now):
        app.redraw()


def _show_risk(app: App) -> None:
    """Keep a notice on show for as long as some progress is written nowhere."""
    if app.profile.caught_up and (cause := app.profile.at_risk) != app.risk:
        app.risk = cause
        app.take_back_notice("risk")
        if cause:
            app.notices.add(nothing_saved(cause), "risk", stays=True)


def _step(app: App) -> None:
    for scene in app.visible():
        if scene.scheduler.step():
            app.redraw()


def can_rest(app: App) -> float:
    """Return the seconds for which nothing will happen without input."""
    if app.profile.taking_up_news:
        return 1 / 60
    due = min(scene.next_due() for scene in app.visible())
    longest = _RESTS[app.now > app.touched + _UNTOUCHED and not app.look.settings.speech]
    return max(0, min(due - app.now, app.controls.next_due - app.now, longest))


def thinking(app: App) -> bool:
    return bool(app.jobs) or any(scene.jobs for scene in app.visible())


def think(app: App, until: float) -> None:
    """Give the searches what is left of the frame. A scene's take a step even if none is."""
    queues = [scene.jobs for scene in reversed(app.visible())]
    if perf_counter() < until:
        queues.append(app.jobs)
    if (jobs := next(filter(None, queues), None)) and jobs.work(until):
        app.redraw()


def draw(app: App, surface: pygame.Surface, until: float = math.inf) -> bool:
    """Bring `surface` up to date. Return False if nothing on it changed."""
    if not app.stale:
        return False
    if until < math.inf and app.screen.stretch(surface):
        return True
    if app.moving:
        app.redraw()
    app.stale = app.moving = False
    if app.arrived:
        app.arrived = False
        app.announce()
    changed = app.screen.show(surface, marks(app), app.now, until)
    app.stale |= app.screen.dissolving
    return changed


def marks(app: App) -> list[Mark]:
    notices, look = _place_notices(app), app.look
    lit = (look.theme is app.page.theme and app.page.glow) or look.theme.felt
    size = (app.whole_look.width, app.whole_look.height)
    marks = [Mark((0, 0, *size), Picture(paint_felt, (*size, lit, look.theme.felt_edge)))]
    for scene in app.visible():
        marks += scene.view.marks
    return marks + app.scene.highlights() + notices


def _place_notices(app: App) -> list[Mark]:
    """Return the notices' marks. The scenes make way if those need a bar."""
    scenes, bar = app.visible(), app.notices.bar
    views = [scene.view for scene in scenes]
    marks = app.notices.marks(app.whole_look, scenes[0].notice_area, views)
    if app.notices.bar != bar:
        focused = app.scene.focused
        app.renew_look()
        app.redraw()
        if focused and focused.visible == focused.rect:
            app.scene.bring_into_sight(app.scene.focus)
    return marks


def voice(app: App) -> None:
    """Play this frame's sounds and say its words."""
    app.sounds.track = app.page.music if app.stack and app.attended else ""
    app.sounds.in_use = app.attended and app.now < app.touched + _STILL_PLAYING
    app.sounds.flush(app.profile.settings, app.now)
    on, rate = app.profile.settings.speech, app.profile.settings.speech_rate
    if trouble := app.speech.flush(on, app.now, app.language, rate):
        app.notify(trouble)
