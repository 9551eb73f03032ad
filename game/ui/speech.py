"""Speaks through the screen reader, or else the system's voice."""

from collections.abc import Callable

Voice = Callable[[str, bool], None]  # the words, and whether they cut off what is being said


class NoVoice(Exception):
    """Nothing on this system can speak. The message is for the player."""


def open_voice() -> Voice:
    """Loads the speech library, which is why this waits until speech is turned on."""
    trouble = NoVoice(
        "Speech is on, but no screen reader or system voice answers. "
        "On Linux, install speech-dispatcher and espeak-ng."
    )
    try:
        import prism
    except (ImportError, OSError) as error:
        raise NoVoice(
            "Speech is on, but its library, prismatoid, is missing or does not load here."
        ) from error
    try:
        context = prism.Context()
        backend = context.create_best()
    except (prism.PrismError, ValueError, RuntimeError) as error:
        raise trouble from error

    def speak(words: str, interrupt: bool, _alive: object = context) -> None:
        try:
            backend.output(words.replace("\0", ""), interrupt)
        except prism.PrismError as error:
            raise trouble from error

    return speak


class Speech:
    """Gathers one frame's announcements and says them together."""

    def __init__(self) -> None:
        self._voice: Voice | None = None
        self._failed = False
        self._words: list[str] = []
        self._interrupt = False

    def say(self, words: str, interrupt: bool = True) -> None:
        if words := words.strip():
            self._words.append(words if words[-1] in ".!?" else f"{words}.")
            self._interrupt |= interrupt

    def flush(self, on: bool) -> None:
        """Raises NoVoice, once each time that speech is turned on."""
        words, interrupt = " ".join(self._words), self._interrupt
        self._words, self._interrupt = [], False
        if not on:
            if self._voice and not self._failed:
                self._speak("Speech off.", True)
            self._voice, self._failed = None, False
        elif words and not self._failed:
            self._speak(words, interrupt)

    def _speak(self, words: str, interrupt: bool) -> None:
        try:
            self._voice = self._voice or open_voice()
            self._voice(words, interrupt)
        except NoVoice:
            self._failed = True
            raise
