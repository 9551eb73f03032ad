"""The running game, as its scenes see it. `dispatch` brings it input, and `frames` shows it."""

from functools import partial
from random import Random
from typing import Any

from game.i18n import dates
from game.i18n.message import _
from game.modes import routes
from game.store.profile import Profile
from game.ui.art.look import Look, look_for
from game.ui.art.theme import TRANSITION
from game.ui.desktop import language
from game.ui.desktop.sounds import Sounds
from game.ui.desktop.speech import Speech
from game.ui.drawing.screen import Screen
from game.ui.drawing.timing import Timestep
from game.ui.input.controls import Click, Controls
from game.ui.jobs import Jobs
from game.ui.stack import Stack
from game.ui.widgets.notices import Notices


class App(Stack):
    """Holds what the scenes share, and does what they ask: see `Host`."""

    def __init__(self, profile: Profile, random: Random) -> None:
        super().__init__()
        self.profile = profile
        self.random = random
        self.jobs = Jobs()  # those that outlive a scene
        self.sounds = Sounds()
        self.running = True
        self.attended = True  # the window has the focus and can be seen
        self.pointer: tuple[int, int] | None = None
        self.click: Click | None = None
        self.stale = True
        self.text_input = False  # whether SDL is sending typed text
        self.controls = Controls()
        self.speech = Speech()
        self.notices = Notices()
        self.timestep = Timestep()
        self.screen = Screen((0, 0))
        self.density = 1.0
        self.language = language.load(profile.settings.language)
        self.moving = False
        self.touched = 0.0
        self.deaf_until = 0.0  # presses before then were meant for a screen that has gone
        self.risk = ""  # the cause in the notice that nothing can be saved
        self.arrived = False
        self.summed, self.today = profile.summed, dates.today()
        self.renew_look()

    @property
    def wants_text(self) -> bool:
        return bool(self.stack) and self.scene.takes_text

    def _arrive(self) -> None:
        self.arrived = True
        if not self.scene.floats:
            self.profile.look_for_news()
        self.renew_look()
        self.fade()
        self.redraw()
        super()._arrive()

    @property
    def now(self) -> float:
        """The animation clock, in seconds."""
        return self.timestep.now

    def redraw(self) -> None:
        self.stale = True
        for scene in self.stack:
            scene.changed()

    def keep_moving(self) -> None:
        """Ask for another frame. A scene calls this while it builds a view that moves."""
        self.stale = self.moving = True

    def fade(self) -> None:
        """Let the next frame dissolve out of this one."""
        self.screen.dissolve(self.look.seconds(TRANSITION))

    def change(self, **settings: Any) -> None:
        self.profile.change(**settings)
        if "language" in settings:
            self.language = language.load(settings["language"])
        if settings.keys() & {"language", "theme", "text_size"}:  # every picture changes
            self.fade()
        self.renew_look()
        self.redraw()

    def say(self, words: str, interrupt: bool = True) -> None:
        self.speech.say(self.look.words(words), interrupt)

    def notify(self, message: str, topic: str = "") -> None:
        self.notices.add(message, topic)
        self.say(message)
        self.redraw()

    def take_back_notice(self, topic: str) -> None:
        self.notices.drop(topic)
        self.redraw()

    def quit(self) -> None:
        """Quit, but ask first if some progress could be written nowhere."""
        if cause := self.profile.secure():
            self.go(routes.QUIT_UNSAVED(cause, partial(setattr, self, "running", False)))
        else:
            self.running = False

    def resize(self, size: tuple[int, int], density: float = 1.0) -> None:
        if (size, density) != (self.screen.size, self.density):
            self.screen, self.density = self.screen.resized(size), density
            self.renew_look()
            if self.stack:
                self.scene.let_go()
            self.redraw()

    def paste(self, text: str) -> None:
        if not text.strip():
            self.notify(_("The clipboard holds no text."))
        elif self.scene.takes_text:
            self.scene.type(text)
        else:
            self.go(routes.PASTED(text))

    def announce(self) -> None:
        if self.look.settings.speech:
            self.say(self.scene.describe())
            if focused := self.scene.focused:
                self.say(focused.control.says)

    def renew_look(self) -> None:
        settings = self.profile.settings
        look = look_for(self.screen.size, self.density, settings, self.controls.device)
        if self.stack and (theme := self.page.theme) and settings.theme != "contrast":
            look = look._replace(theme=theme)
        self.look = look._replace(language=self.language, height=look.height - self.notices.bar)

    @property
    def whole_look(self) -> Look:
        """The look of the whole window, with any bar of notices."""
        return self.look._replace(height=self.look.height + self.notices.bar)
