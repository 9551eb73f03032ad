"""Speaks through the screen reader, or else the system's voice."""

import sys
import time
from collections.abc import Callable, Sequence
from queue import Queue
from threading import Thread
from typing import NamedTuple

from game.i18n.message import ENGLISH, Language, _, shown
from game.store.settings import USUAL_RATE
from game.ui.desktop.system import narrator_is_running

Voice = Callable[[str, bool], None]  # the words, and whether they cut off what is being said

_NO_LIBRARY = _("Speech is on, but its library, prismatoid, is missing or does not load here.")
_NO_VOICE = {
    "linux": _(
        "Speech is on, but no screen reader or system voice answers. "
        "On Linux, install speech-dispatcher and espeak-ng."
    ),
    "win32": _(
        "Speech is on, but no screen reader or system voice answers. "
        "Start your screen reader, or add a voice under Speech in Windows Settings."
    ),
    "darwin": _(
        "Speech is on, but no screen reader or system voice answers. "
        "Turn on VoiceOver, or choose a voice under Accessibility in System Settings."
    ),
}
_PROMPTING = _("Speech is waiting for macOS. If it asks about Personal Voice, either answer works.")
_LETTERS_A_SECOND = 14  # at the usual rate
_PATIENCE = 8.0  # seconds for a voice to open
_PROMPT = 120.0  # how long the library waits for that answer


class Manner(NamedTuple):
    """How the words are to be spoken."""

    language: str = "en"
    rate: int = USUAL_RATE


def open_voice(manner: Callable[[], Manner] = Manner, cut_off: Callable[[], bool] = bool) -> Voice:
    """Load the speech library, and open a voice that asks for its `manner` before each line.

    A line that is waiting its turn is dropped once `cut_off` says that new speech has come.
    """
    import prism

    context = prism.Context()
    backend = context.create_best()
    if backend.name in ("OneCore", "SAPI") and narrator_is_running():  # the library skips it
        backend = context.create(prism.BackendId.UIA)
    # A screen reader offers no choice of voice or rate: it keeps those that its user gave it.
    voices = backend.voices_count if backend.features.supports_set_voice else 0
    has_rates = backend.features.supports_set_rate
    tags = [backend.get_voice_language(voice) for voice in range(voices)]
    # speech-dispatcher starts in English, though the library reports the first voice listed.
    tag = "en" if backend.name == "Speech Dispatcher" or not tags else tags[backend.voice]
    last = Manner(language="")  # the system's own rate stays until the player chooses another
    quiet_at = 0.0

    def is_busy() -> bool:
        """Say whether a line must wait here. OneCore has no queue, and would cut the last one off.

        An interruption leaves speech-dispatcher's queue as it is, and that cannot say when it ends.
        """
        if backend.name == "Speech Dispatcher":
            return time.monotonic() < quiet_at
        return backend.name == "OneCore" and bool(backend.speaking)

    def speak(words: str, interrupt: bool, _kept_alive: object = context) -> None:
        nonlocal tag, last, quiet_at
        while not interrupt and is_busy():
            if cut_off():
                return
            time.sleep(0.02)
        if interrupt and backend.name == "Speech Dispatcher":
            backend.stop()  # for a line that was sent too soon, and so is in its queue
        language, rate = wanted = manner()
        if language != last.language and (voice := _voice_for(language, tags, tag)) is not None:
            backend.voice, tag = voice, tags[voice]
        if rate != last.rate and has_rates:
            backend.rate = rate / 100
        last = wanted
        backend.output(words.replace("\0", ""), interrupt)
        quiet_at = time.monotonic() + len(words) / _LETTERS_A_SECOND / 2 ** (rate / USUAL_RATE - 1)

    return speak


def _voice_for(language: str, tags: Sequence[str], current: str) -> int | None:
    """Choose among voices by their language tags. None means that the current one should stay."""
    tongue, *region = _subtags(language)
    if _subtags(current)[0] == tongue:
        return None
    home = [tongue, *(region or ["us" if tongue == "en" else tongue])]  # such as fr-FR
    speakers = {nth: its for nth, its in enumerate(map(_subtags, tags)) if its[0] == tongue}
    return min(speakers, key=lambda nth: (speakers[nth] != home, len(speakers[nth])), default=None)


def _subtags(tag: str) -> list[str]:
    return tag.lower().replace("_", "-").split("-")


def _no_voice() -> str:
    return _NO_VOICE.get(sys.platform, _NO_VOICE["linux"])


class Speaker:
    """Speaks on a thread of its own, since a speech service can hang."""

    def __init__(self, now: float) -> None:
        self.lines: Queue[tuple[str, bool]] = Queue()
        self.manner = Manner()
        self._asked_at = now
        self._open = False
        self._failure: str | None = None
        Thread(target=self._run, name="speech", daemon=True).start()

    def trouble(self, now: float) -> str | None:
        """Return a message for the player if the voice has failed or is slow to open."""
        late = now - self._asked_at - _PATIENCE
        if self._failure or self._open or late < 0:
            return self._failure
        return _PROMPTING if sys.platform == "darwin" and late < _PROMPT else _no_voice()

    def _run(self) -> None:
        voice = None
        while True:
            line = self.lines.get()
            try:
                if not voice:
                    voice, self._open = open_voice(lambda: self.manner, self._cut_off), True
                    line = self._latest(line)
                voice(*line)
                self._failure = None
            except (ImportError, OSError):
                self._failure = _NO_LIBRARY
            except Exception:  # each back end fails in its own way; the next line tries afresh
                self._failure, voice = _no_voice(), None
            self.lines.task_done()

    def _cut_off(self) -> bool:
        with self.lines.mutex:
            return any(interrupt for _words, interrupt in self.lines.queue)

    def _latest(self, line: tuple[str, bool]) -> tuple[str, bool]:
        """Join the lines that piled up while the voice opened, less any that were cut off."""
        while not self.lines.empty():
            words, interrupt = self.lines.get()
            line = (words, True) if interrupt else (f"{line[0]} {words}", line[1])
            self.lines.task_done()
        return line


class Speech:
    """Gathers one frame's announcements and says them together."""

    def __init__(self) -> None:
        self.speaker: Speaker | None = None
        self._was_on = False
        self._trouble: str | None = None
        self._words: list[str] = []
        self._interrupt = False

    def say(self, words: str, interrupt: bool = True) -> None:
        """Add a sentence to this frame's speech. With `interrupt`, it cuts off earlier speech."""
        if words := " ".join(words.split()):
            self._words.append(words if words[-1] in ".!?…" else f"{words}.")
            self._interrupt |= interrupt

    def flush(
        self, on: bool, now: float, language: Language = ENGLISH, rate: int = USUAL_RATE
    ) -> str | None:
        """Speak what was gathered, and return a message for the screen if nothing can speak.

        The message comes once each time that speech is turned on.
        """
        words, interrupt = " ".join(self._words), self._interrupt
        self._words, self._interrupt = [], False
        if on and words:
            self.speaker = self.speaker or Speaker(now)
            code = language.info().get("language", "en") if language else "en"
            self.speaker.manner = Manner(code, rate)
            self.speaker.lines.put((words, interrupt))
        elif self.speaker and not on and self._was_on:
            self.speaker.lines.put((shown(_("Speech off."), language), True))
        self._was_on = on
        trouble = self.speaker.trouble(now) if self.speaker and on else None
        fresh, self._trouble = trouble != self._trouble, trouble
        return trouble if fresh else None
