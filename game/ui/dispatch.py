"""Sends each key, click and event of the window to whatever it is meant for."""

from pathlib import Path

import pygame

from game.i18n.message import _
from game.ui.app import App
from game.ui.art.theme import M
from game.ui.desktop import clipboard
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer

_MEANT_FOR_THE_OLD = 0.4  # seconds after a window has caught up


def handle(app: App, event: pygame.Event) -> None:
    digits = bool(app.stack) and app.scene.takes_digits
    given = app.controls.read(event, app.now, app.density, digits)
    pressed = isinstance(given, Action) or (given is not None and given.kind != "move")
    if event.type == pygame.WINDOWFOCUSGAINED or (pressed and not app.attended):
        _catch_up(app)
    if pressed and app.now < app.deaf_until:
        return
    if given:
        app.touched = app.now
    if app.controls.device != app.look.device:
        app.renew_look()
        app.redraw()
    if isinstance(given, Action):
        act(app, given)
    elif isinstance(given, Pointer):
        app.pointer = given.at
        if given.kind == "press":
            if app.click and app.click.doubled_by(given, app.now, app.look.px(M)):
                return
            app.click = None
        app.scene.point(given)
        if given.kind == "move":  # the scene says so itself if its view has changed
            app.stale = True
            return
    elif not _window_event(app, event):
        return
    app.redraw()


def _window_event(app: App, event: pygame.Event) -> bool:
    match event.type:
        case pygame.QUIT | pygame.WINDOWCLOSE:
            app.quit()
        case pygame.MOUSEWHEEL:
            app.scene.wheel(event.y)  # SDL adds up a trackpad's fractions into it
        case pygame.TEXTINPUT:
            app.scene.type(event.text)
        case pygame.DROPTEXT:
            app.paste(event.text)
        case pygame.DROPFILE:
            app.profile.import_from(Path(event.file))
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            app.attended = False
            app.scene.let_go()
        case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED:
            app.attended = True
        case pygame.WINDOWLEAVE:
            app.pointer = None
        case pygame.WINDOWEXPOSED:
            app.screen.forget()
        case _:
            return False
    return True


def act(app: App, action: Action) -> None:
    scene, settings = app.scene, app.profile.settings
    if scene.takes_text and action.text:
        if not (app.text_input or action.repeat):  # typed before SDL was told to listen
            scene.type(action.text)
        return
    app.pointer = app.click = None
    cancelled = scene.holding and action.name == Do.BACK
    scene.let_go()
    match action.name:
        case _ if cancelled:
            pass
        case Do.QUIT:
            app.quit()
        case Do.FULL_SCREEN:
            app.change(full_screen=not settings.full_screen)
        case Do.MUTE:
            app.change(muted=not settings.muted)
            app.notify(_("Sound on") if settings.muted else _("Sound off"))
        case Do.SPEECH:
            app.change(speech=not settings.speech)
            app.notify(_("Speech off") if settings.speech else _("Speech on"))
            app.announce()
        case Do.READ:
            app.announce()
        case Do.HELP if route := app.page.help_route:
            app.go(route)
        case Do.COPY if why := next(filter(None, (s.why_no_copy for s in app.stack)), None):
            app.notify(why)
        case Do.PASTE:
            app.paste(clipboard.read())
        case _:
            scene.act(action)


def take_up_news(app: App) -> None:
    """Follow what another window or an import has stored, and settings that were read late."""
    settings = app.profile.settings
    if app.profile.take_up_news():
        if app.profile.settings != settings:
            app.change(language=app.profile.settings.language)
        for scene in list(app.stack):
            scene.catch_up()
        app.redraw()


def _catch_up(app: App) -> None:
    """Take up what another window has played, before a press can act on an outdated screen."""
    before = app.stack[-1:]
    app.profile.wait_for_news()
    take_up_news(app)
    if app.stack[-1:] != before:
        app.deaf_until = app.now + _MEANT_FOR_THE_OLD
