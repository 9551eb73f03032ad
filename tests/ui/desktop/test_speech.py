"""A player who cannot see the screen. These tests know only what is said."""

import re
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from game.classic.places import Places
from game.coach.grades import grade
from game.engine.history import new_game
from game.modes import routes
from game.ui.desktop import speech
from tests.every_screen import MID_GAME
from tests.games import ROOT
from tests.ui.test_screens import audit


@pytest.fixture
def said(monkeypatch):
    spoken = []
    monkeypatch.setattr(speech, "open_voice", lambda *_: lambda *words: spoken.append(words))
    return spoken


def finish_speaking(player):
    if speaker := player.wait().app.speech.speaker:
        speaker.lines.join()
    return player.wait()


@pytest.fixture
def hear(player, said):
    """Presses keys, and returns what is said."""

    def press(*keys):
        said.clear()
        player.press(*keys).stored().think().look()
        finish_speaking(player)
        return " ".join(words for words, _ in said)

    return press


def go_to(hear, key, wanted):
    assert any(hear(key).startswith(wanted) for _ in range(30))


def test_from_the_menu_through_the_help_to_a_win_by_ear(player, hear, said):
    assert re.search(r"Speech on.*menu.*Tutorial\. Learn", hear("f2"))
    go_to(hear, "tab", "How to play")
    assert re.search("twice the rank.*blocks it for good", hear("return"))
    assert hear("down").startswith("Each card doubles")
    assert hear("down").startswith("Double your way")
    assert "Do not play every card that fits" in hear("right")
    assert "menu" in hear("escape")

    assert hear("tab").startswith("New game")
    assert "Easy" in hear("return")
    words = hear("return")
    assert re.search(r"Deal \d+, Easy.*Foundation.*Reserves, 1: ", words)
    for _ in range(200):
        if "play themselves" in words:
            break
        fits = re.search(r"Next: \w+, in (?:the (w)aste|reserve (\d))", words)
        words = hear(fits[1] or fits[2] if fits else "space")
        assert re.match(r"Played .* of |Drew .* of |Redealt", words)
        assert said[0][1], "new speech must cut off the old"
    finish_speaking(player.stored().wait(0.1))
    words += " ".join(line for line, _ in said)
    assert re.search(
        r"You won! 2 stars of 3\. Moves: \d+\. Par.*Time: \d+:\d\d.*Score", words + hear()
    )


def test_the_table_refills_focus_refusals_and_hints_are_spoken(player, hear):
    player.open("32000:d")
    hear("f2")
    assert hear("t").startswith(
        "Deal 32000, Medium, Practice. Foundation: Ace of spades, 1 of 48. "
        "Next: 2, in reserve 1 and reserve 2. Reserves, 1: 2; 2: 2; 3: 5; 4: Queen;".replace(
            "Medium", player.app.profile[Places].current.grade.capitalize()
        )
    )
    assert hear("tab") == "Waste, 7 of spades."
    assert hear("tab") == "Reserve 1, 2 of hearts, fits. Another 7 would refill it."
    assert "needs a 2, not a 5" in hear("3")
    assert hear("h").startswith("Hint: ")
    assert hear("1") == (
        "Played 2 of hearts. Reserve 1 takes 7 of spades. The waste is empty. Next: 4."
    )
    assert hear("u").startswith("Undone.")


def test_a_terse_game_is_won_by_ear_in_under_half_the_words(player, hear):
    heard, easy = {}, str(next(n for n in range(1, 99) if grade(new_game(n).position) == "easy"))
    for style in "full", "terse":
        player.app.change(speech=True, speech_style=style)
        player.stored().wait(1).open(easy)
        words, heard[style] = hear("t"), []
        while "play themselves" not in words:
            fits = re.search(r"in (?:the (w)aste|reserve (\d))|^\w+, fits", words)
            words = hear(fits[1] or fits[2] or "w" if fits else "space")
            heard[style].append(words)
            assert len(heard[style]) < 200
    assert len(heard["terse"]) == len(heard["full"])
    assert len(" ".join(heard["terse"]).split()) < len(" ".join(heard["full"]).split()) / 2


def test_terse_speech_keeps_all_that_a_plan_needs(player, hear):
    player.open("32000:d").app.change(speech=True, speech_style="terse")
    assert "Reserves, 1: 2; 2: 2; 3: 5; 4: Queen;" in hear("t")
    assert hear("tab") == "Waste: 7."
    assert hear("tab") == "1: 2, fits. Another 7 would refill it."
    assert hear("1") == "1 takes 7. Waste: empty. Next: 4."
    assert re.match(r"Undone.* Next: 2, in reserve 1 and reserve 2", hear("u"))
    player.open(MID_GAME)
    hear()
    assert "Blocked" in " ".join(hear("tab") for _ in range(3))


class Backend:
    """The part of the library's back end that the game uses."""

    def __init__(self, name, languages, adjustable=True):
        self.name, self._languages, self.voices_count = name, languages, len(languages)
        self.features = SimpleNamespace(supports_set_voice=adjustable, supports_set_rate=adjustable)
        self.voice, self.rate, self.stop = 0, None, list

    def get_voice_language(self, voice):
        return self._languages[voice]


@pytest.fixture
def voices(monkeypatch):
    """Stands in for the library, and returns each line's voice and rate."""

    def install(*description):
        spoken = []

        def create_best():
            its = Backend(*description)
            its.output = lambda *_: spoken.append((its.voice, its.rate))
            return its

        library = SimpleNamespace(Context=lambda: SimpleNamespace(create_best=create_best))
        monkeypatch.setitem(sys.modules, "prism", library)
        return spoken

    return install


def test_the_voice_follows_the_language_of_the_game(player, voices):
    tags = ["af", "de", "en-029", "en-US", "fr-BE", "fr-FR", "pt", "pt-BR", "ru-LV", "ru", "es_MX"]
    spoken = voices("Speech Dispatcher", tags)
    player.app.change(speech=True)
    # At first the voice is left alone, and so it is for Polish, which has none here.
    wanted = {"de": "de", "fr": "fr-FR", "pt_BR": "pt-BR", "ru": "ru", "es": "es_MX"}
    for language, tag in ("en", "af"), *wanted.items(), ("pl", "es_MX"), ("en", "en-US"):
        player.app.change(language=language)
        finish_speaking(player.press("t"))
        assert tags[spoken[-1][0]] == tag


@pytest.mark.parametrize(("language", "voice"), [("de", 0), ("en", 2)])
def test_the_voice_that_the_system_has_chosen_stays_if_it_speaks_the_language(
    launch, voices, language, voice
):
    spoken = voices("OneCore", ["de-AT", "de-DE", "en-GB"])
    finish_speaking(launch(speech=True, language=language).press("t"))
    assert spoken[-1] == (voice, None)


def test_a_screen_reader_keeps_its_own_voice_and_rate(launch, voices):
    spoken = voices("NVDA", [], False)
    finish_speaking(launch(speech=True, language="de", speech_rate=80).press("t"))
    assert spoken[-1] == (0, None)


def test_rate_and_style_are_offered_while_speech_is_on_and_are_kept(launch, voices):
    spoken = voices("OneCore", ["en-US"])
    player = launch().click("Settings")
    assert not [key for key in player.controls if key.startswith("speech_")]
    finish_speaking(player.press("f2").click("speech_style:terse", "speech_rate:plus"))
    assert spoken[-1] == (0, 0.6)
    assert audit(player, [(640, 480), (1280, 800)]) == []
    player.quit()
    settings = launch().profile.settings
    assert (settings.speech_rate, settings.speech_style) == (60, "terse")


def test_a_changed_setting_is_spoken(player, hear):
    player.click("Settings")
    hear("f2")
    go_to(hear, "tab", "Show the clock: On")
    assert hear("return") == "Show the clock: Off."
    assert hear("f2") == "Speech off."
    assert hear("tab") == ""


def test_without_a_voice_the_screen_says_so(player, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    assert "does not load" in finish_speaking(player.press("f2")).text
    assert player.press("return").app.at(routes.TUTORIAL)


def test_a_voice_that_hangs_stalls_nothing_and_is_reported(player, monkeypatch):
    monkeypatch.setattr(speech, "open_voice", lambda *_: threading.Event().wait())
    monkeypatch.setattr(speech, "sys", SimpleNamespace(platform="linux"))
    assert player.open("1").press("f2", "d").wait(1).game.moves == "d"
    assert "no screen reader" not in player.text
    assert "no screen reader" in player.wait(8).text


@pytest.mark.parametrize(
    ("system", "advice"),
    [
        ("linux", {9: "speech-dispatcher"}),
        ("win32", {9: "Windows Settings"}),
        ("darwin", {9: "Personal Voice", 129: "VoiceOver"}),
    ],
)
def test_each_system_gets_its_own_advice_once(monkeypatch, system, advice):
    asked = threading.Event()
    monkeypatch.setattr(speech, "open_voice", lambda *_: (asked.set(), threading.Event().wait()))
    monkeypatch.setattr(sys, "platform", system)
    speaking = speech.Speech()
    speaking.say("Menu")
    told = {now: words for now in (0, 7, 9, 100, 129, 200) if (words := speaking.flush(True, now))}
    assert asked.wait(30)  # or its thread would take the next test's voice
    assert told.keys() == advice.keys()
    assert all(advice[now] in words for now, words in told.items())


def test_a_voice_that_opens_late_does_not_read_out_the_past(monkeypatch):
    answered, spoken = threading.Event(), []

    def open_late(*_):
        answered.wait()
        return lambda *line: spoken.append(line)

    monkeypatch.setattr(speech, "open_voice", open_late)
    speaker = speech.Speaker(0)
    for line in (("Menu.", True), ("Play.", True), ("Drew 4.", True), ("It fits.", False)):
        speaker.lines.put(line)
    answered.set()
    speaker.lines.join()
    assert spoken == [("Drew 4. It fits.", True)]


def test_the_library_is_not_loaded_while_speech_is_off(data_dir):
    script = (
        "import os, sys, pathlib; from tests.player import Player\n"
        "sys.addaudithook(lambda kind, a: kind == 'import' and a[0] == 'prism' and os._exit(1))\n"
        "Player(pathlib.Path(sys.argv[1])).open('1').press('d', 't').wait().quit()\n"
    )
    assert subprocess.run([sys.executable, "-c", script, data_dir], cwd=ROOT).returncode == 0
