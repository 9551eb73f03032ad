"""The running game: the scene stack, and where each input and each frame goes."""

import math
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

import pygame

from game.classic.places import Places
from game.classic.screens.dealer import Dealer
from game.i18n.message import Language, _
from game.modes.routes import Page, Route
from game.puzzles.facts import PuzzleLog
from game.puzzles.rating import rating_history
from game.store.profile import Profile
from game.ui.art.look import Look, look_for
from game.ui.art.shapes import paint_felt
from game.ui.art.theme import TRANSITION, M
from game.ui.desktop import clipboard, language
from game.ui.desktop.sounds import Sounds
from game.ui.desktop.speech import Speech
from game.ui.drawing.screen import Screen
from game.ui.drawing.timing import Timestep
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Click, Controls, Pointer
from game.ui.scene import Scene
from game.ui.scenes import scene_for
from game.ui.widgets.box import Picture
from game.ui.widgets.notices import Notices
from game.ui.widgets.view import Mark

_LONGEST_REST = 0.25  # the store and the voice cannot wake the loop, so it looks this often
_STILL_PLAYING = 120  # seconds after the last input


class _Unopened(Scene):
    """Holds a page's place in the stack until the player goes back to it."""


class App:
    def __init__(self, profile: Profile, random: Random) -> None:
        self.profile = profile
        self.places = Places(profile)
        self.dealer = Dealer(random)
        self.sounds = Sounds()
        self.running = True
        self.attended = True  # the window has the focus and can be seen
        self.pointer: tuple[int, int] | None = None
        self.click: Click | None = None
        self.stale = True
        self.text_input = False  # whether SDL is sending typed text
        self._stack: list[Scene] = []
        self._controls = Controls()
        self.speech = Speech()
        self._notices = Notices()
        self._timestep = Timestep()
        self._screen = Screen((0, 0))
        self._density = 1.0
        self._language = language.load(profile.settings.language)
        self._moving = False
        self._touched = 0.0
        self._arrived = False
        self._summed = profile.summed
        self.look: Look = self._new_look()

    # Scenes.

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def wants_text(self) -> bool:
        return bool(self._stack) and self.scene.takes_text

    def at(self, name: Page) -> bool:
        """Whether that page is in front, not counting any dialog over it."""
        return self.page.route == name

    def go(self, route: Route, afresh: bool = False) -> None:
        """Open a scene over this one or, if `afresh`, over the menu alone."""
        if afresh:
            del self._stack[1:]
        self.push(self._open(route))

    def go_through(self, page: Page) -> None:
        """Put a page over the menu alone, on the way to another scene. It opens on going back."""
        del self._stack[1:]
        self._stack.append(_Unopened(self))
        self.scene.route = page

    def push(self, scene: Scene) -> None:
        if self._stack:
            if scene.floats:
                self._open_top()
            self.scene.let_go()
            if scene.floats and self.scene.floats:  # one question at a time
                self._stack.pop()
            elif not scene.floats:
                self.scene.covered()
        self._stack.append(scene)
        self._arrive()

    def close(self, scene: Scene) -> None:
        if scene in self._stack:
            del self._stack[self._stack.index(scene) :]
            self._open_top()
            self._arrive()

    def _open(self, route: Route) -> Scene:
        scene = scene_for(self, route)
        scene.route = route
        return scene

    def _open_top(self) -> None:
        if isinstance(self.scene, _Unopened) and self.scene.route:
            self._stack[-1] = self._open(self.scene.route)

    def _arrive(self) -> None:
        self._arrived = True
        self.look = self._new_look()
        self.fade()
        self.redraw()
        self.scene.shown()

    @property
    def page(self) -> Scene:
        """The scene in front, not counting any dialog over it."""
        return self._visible()[0]

    def _visible(self) -> list[Scene]:
        first = len(self._stack) - 1
        while self._stack[first].floats:
            first -= 1
        return self._stack[first:]

    # What scenes ask for.

    @property
    def now(self) -> float:
        """The animation clock, in seconds."""
        return self._timestep.now

    def redraw(self) -> None:
        self.stale = True
        for scene in self._stack:
            scene.changed()

    def keep_moving(self) -> None:
        """Ask for another frame. A scene calls this while it builds a view that moves."""
        self.stale = self._moving = True

    def fade(self) -> None:
        """Let the next frame dissolve out of this one."""
        self._screen.dissolve(self.look.seconds(TRANSITION))

    def change(self, **settings: Any) -> None:
        self.profile.change(**settings)
        if "language" in settings:
            self._language = language.load(settings["language"])
        if settings.keys() & {"language", "theme", "text_size"}:  # every picture changes
            self.fade()
        self.look = self._new_look()
        self.redraw()

    def translate(self, into: Language) -> None:
        self._language = into
        self.change()

    def say(self, words: str, interrupt: bool = True) -> None:
        self.speech.say(self.look.words(words), interrupt)

    def notify(self, message: str, topic: str = "") -> None:
        self._notices.add(message, topic)
        self.say(message)
        self.redraw()

    def take_back_notice(self, topic: str) -> None:
        self._notices.drop(topic)
        self.redraw()

    @property
    def notice(self) -> str:
        """The latest notice that is due on screen, for a scene that `shows_notices`."""
        return self._notices.latest

    def quit(self) -> None:
        self.running = False

    # Input.

    def resize(self, size: tuple[int, int], density: float = 1.0) -> None:
        if (size, density) != (self._screen.size, self._density):
            self._screen, self._density = self._screen.resized(size), density
            self.look = self._new_look()
            if self._stack:
                self.scene.let_go()
            self.redraw()

    def handle(self, event: pygame.Event) -> None:
        digits = bool(self._stack) and self.scene.takes_digits
        given = self._controls.read(event, self.now, self._density, digits)
        if given:
            self._touched = self.now
        if self._controls.device != self.look.device:
            self.look = self._new_look()
            self.redraw()
        if isinstance(given, Action):
            self._act(given)
        elif isinstance(given, Pointer):
            self.pointer = given.at
            if given.kind == "press":
                if self.click and self.click.doubled_by(given, self.now, self.look.px(M)):
                    return
                self.click = None
            self.scene.point(given)
            if given.kind == "move":  # the scene says so itself if its view has changed
                self.stale = True
                return
        elif not self._window_event(event):
            return
        self.redraw()

    def _window_event(self, event: pygame.Event) -> bool:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEWHEEL:
                self.scene.wheel(event.y)  # SDL adds up a trackpad's fractions into it
            case pygame.TEXTINPUT:
                self.scene.type(event.text)
            case pygame.DROPFILE:
                self.profile.import_from(Path(event.file))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.attended = False
                self.scene.let_go()
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED:
                self.attended = True
                self.profile.look_for_news()
            case pygame.CONTROLLERDEVICEREMOVED:
                self.scene.unplugged()
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case pygame.WINDOWEXPOSED:
                self._screen.forget()
            case _:
                return False
        return True

    def _act(self, action: Action) -> None:
        scene, settings = self.scene, self.profile.settings
        if scene.takes_text and action.text:
            if not (self.text_input or action.repeat):  # typed before SDL was told to listen
                scene.type(action.text)
            return
        self.pointer = self.click = None
        cancelled = scene.holding and action.name == Do.BACK
        scene.let_go()
        match action.name:
            case _ if cancelled:
                pass
            case Do.QUIT:
                self.quit()
            case Do.FULL_SCREEN:
                self.change(full_screen=not settings.full_screen)
            case Do.MUTE:
                self.change(muted=not settings.muted)
                self.notify(_("Sound on") if settings.muted else _("Sound off"))
            case Do.SPEECH:
                self.change(speech=not settings.speech)
                self.notify(_("Speech off") if settings.speech else _("Speech on"))
                self._announce()
            case Do.READ:
                self._announce()
            case Do.HELP if route := self.page.help_route:
                self.go(route)
            case Do.COPY if why := next(filter(None, (s.why_no_copy for s in self._stack)), None):
                self.notify(why)
            case Do.PASTE:
                self.paste()
            case _:
                scene.act(action)

    def paste(self) -> None:
        text = clipboard.read()
        if not text.strip():
            self.notify(_("The clipboard holds no text."))
        elif self.scene.takes_text:
            self.scene.type(text)
        else:
            from game.screens.pasting import open_record  # it leads to every kind of table

            open_record(self, text)

    def _announce(self) -> None:
        if self.look.settings.speech:
            self.say(self.scene.describe())
            if focused := self.scene.focused:
                self.say(focused.control.says)

    # The frame.

    def advance(self, seconds: float) -> None:
        """Let real time pass, in fixed steps."""
        if self.attended:
            self.scene.tick(seconds)
        self._timestep.advance(seconds, self._step, at_rest=not self.stale)
        if held := self._controls.repeat(self.now):
            self._act(held)
            self.redraw()
        if self.profile.take_up_news():
            self.places.catch_up(any(scene.route is Page.PLAY for scene in self._stack))
            for scene in list(self._stack):
                scene.catch_up()
            self.redraw()
        elif self.profile.taking_up_news:
            rating_history(self.profile[PuzzleLog])  # a little in each frame, not all in the last
        if self._summed is not self.profile.summed:
            self._summed = self.profile.summed
            self.redraw()
            for scene in self._stack:
                scene.summed_up()
            self.redraw()
        for message in self.profile.notices():
            self.notify(message)
        if self._notices.expire(self.now):
            self.redraw()

    def _step(self) -> None:
        for scene in self._visible():
            if scene.scheduler.step():
                self.redraw()
            scene.step()

    def can_rest(self) -> float:
        """Return the seconds for which nothing will happen without input."""
        if self.profile.taking_up_news:
            return 1 / 60
        due = min(scene.next_due() for scene in self._visible())
        return max(0, min(due - self.now, self._controls.next_due - self.now, _LONGEST_REST))

    @property
    def thinking(self) -> bool:
        return bool(self.dealer.jobs) or any(scene.jobs for scene in self._visible())

    def think(self, until: float) -> None:
        """Give the searches what is left of the frame. A scene's take a step even if none is."""
        queues = [scene.jobs for scene in reversed(self._visible())]
        if perf_counter() < until:
            queues.append(self.dealer.jobs)
        if (jobs := next(filter(None, queues), None)) and jobs.work(until):
            self.redraw()

    def draw(self, surface: pygame.Surface, until: float = math.inf) -> bool:
        """Bring `surface` up to date. Return False if nothing on it changed."""
        if not self.stale:
            return False
        if until < math.inf and self._screen.stretch(surface):
            return True
        if self._moving:
            self.redraw()
        self.stale = self._moving = False
        if self._arrived:
            self._arrived = False
            self._announce()
        changed = self._screen.show(surface, self.marks(), self.now, until)
        self.stale |= self._screen.dissolving
        return changed

    @property
    def patches(self) -> list[pygame.Rect]:
        """Where `draw` last changed the surface."""
        return self._screen.patches

    def marks(self) -> list[Mark]:
        notices, look = self._place_notices(), self.look
        lit = (look.theme is self.page.theme and self.page.glow) or look.theme.felt
        size = (self._whole_look.width, self._whole_look.height)
        marks = [Mark((0, 0, *size), Picture(paint_felt, (*size, lit, look.theme.felt_edge)))]
        for scene in self._visible():
            marks += scene.view.marks
        return marks + self.scene.highlights() + notices

    def _place_notices(self) -> list[Mark]:
        """Return the notices' marks. The scenes make way if those need a bar."""
        scenes, bar = self._visible(), self._notices.bar
        views = [scene.view for scene in scenes]
        if self.scene.shows_notices:
            marks, self._notices.bar = [], 0
        else:
            marks = self._notices.marks(self._whole_look, scenes[0].notice_area, views)
        if self._notices.bar != bar:
            focused = self.scene.focused
            self.look = self._new_look()
            self.redraw()
            if focused and focused.visible == focused.rect:
                self.scene.bring_into_sight(self.scene.focus)
        return marks

    def voice(self) -> None:
        """Play this frame's sounds and say its words."""
        self.sounds.track = self.page.music if self._stack and self.attended else ""
        self.sounds.in_use = self.attended and self.now < self._touched + _STILL_PLAYING
        self.sounds.flush(self.profile.settings, self.now)
        on, rate = self.profile.settings.speech, self.profile.settings.speech_rate
        if trouble := self.speech.flush(on, self.now, self._language, rate):
            self.notify(trouble)

    def _new_look(self) -> Look:
        settings = self.profile.settings
        look = look_for(self._screen.size, self._density, settings, self._controls.device)
        if self._stack and (theme := self.page.theme) and settings.theme != "contrast":
            look = look._replace(theme=theme)
        return look._replace(language=self._language, height=look.height - self._notices.bar)

    @property
    def _whole_look(self) -> Look:
        """The look of the whole window, with any bar of notices."""
        return self.look._replace(height=self.look.height + self._notices.bar)
