"""Every screen in a made-up language: nothing stays English, is clipped, or stops working."""

import ast
import re
import string

import pytest

from game.i18n.languages import LANGUAGES
from game.i18n.message import Message, _, joined, ngettext, sentences, shown
from game.ui.art.text import font
from game.ui.desktop import speech
from tests.every_screen import MID_GAME, MOMENTS, SCREENS, played
from tests.games import LOST, ROOT, WON
from tests.player import display
from tests.pseudo import ACCENTED, disguised, english_in, extracted, pseudo_language
from tests.ui.test_screens import TOOLTIPS, audit

# The player's own text and initials, and the languages, which name themselves.
TYPED = {"ddw", "ddwt", "AL", "WWW", *english_in(" ".join(LANGUAGES.values()))}


@pytest.fixture
def foreign(launch, monkeypatch):
    """A player in that language, who keeps all that is said to them."""
    player = launch()
    player.app.language = pseudo_language()
    player.app.change()
    player.heard = []
    monkeypatch.setattr(speech, "open_voice", lambda: lambda *words: None)
    monkeypatch.setattr(player.app.speech, "say", lambda words, _: player.heard.append(words))
    return player


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_wholly_translated_and_still_fits(foreign, name):
    SCREENS[name](foreign).settle()
    sizes = [(640, 480), (1280, 800), (800, 1200)]
    assert audit(foreign, sizes, name in TOOLTIPS, words := []) == []
    foreign.app.change(speech=True)
    foreign.press("t", *["tab"] * len(foreign.controls))
    assert foreign.heard
    assert set(english_in(" ".join(words + foreign.heard))) <= TYPED


@pytest.mark.parametrize("name", MOMENTS)
def test_a_passing_moment_is_translated(foreign, name):
    assert english_in(MOMENTS[name](foreign).text) == []


@pytest.mark.parametrize("record", [WON, LOST])
def test_all_that_is_shown_and_said_in_a_whole_game_is_translated(foreign, record):
    deal, moves = record.split(":")
    seen = [foreign.open(deal).press("u", "y", "w", "m", "m").text]
    for move in moves:
        if not foreign.game.position.won:
            seen.append(foreign.press("h").think().text)
            seen.append(foreign.play(move).wait(0.1, frame=0.1).text)
    assert set(english_in(" ".join(seen + foreign.heard))) == set()


@pytest.mark.parametrize("name", SCREENS)
def test_controls_go_by_ids_that_are_not_their_labels(player, name):
    for key in SCREENS[name](player).controls:
        assert not isinstance(key, Message)
        assert re.fullmatch(r"[a-z0-9_ :-]+", key)


def test_a_change_of_language_reaches_what_is_already_on_the_screen(player):
    played(player, MID_GAME).press("2", "n")
    assert "Not that one" in player.text
    player.app.language = pseudo_language()
    player.app.change()
    assert english_in(player.text) == []


def test_the_check_notices_a_spliced_sentence():
    whole, language = _("Hint"), pseudo_language()
    assert english_in(shown(sentences(whole, joined(", ", [whole])), language)) == []
    assert english_in(shown(f"{whole}.", language)) == ["Hint"]
    assert len(disguised("Statistics")) == 14


def test_plurals_are_chosen_by_the_language():
    one, many = (ngettext("{count} move", "{count} moves", count) for count in (1, 1200))
    assert shown(one, pseudo_language()) == "1 " + disguised("move")
    assert shown(many, pseudo_language()) == "1,200 " + disguised("moves")


def test_the_font_has_the_made_up_letters():
    display()
    assert None not in font(20).metrics(ACCENTED)


def calls(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "_",
            "ngettext",
            "pgettext",
        ):
            yield node


def test_every_sentence_is_written_whole_and_given_its_values():
    """So that a translator gets it, and a rare one cannot fail when it is first shown."""
    assert len(extracted()) > 400
    for path in (ROOT / "game").rglob("*.py"):
        for call in calls(path) if path.name != "message.py" else ():
            where = f"{path.name}:{call.lineno}"
            templates = call.args[:2] if call.func.id == "ngettext" else call.args[-1:]
            if path.name == "dates.py" and isinstance(templates[0], ast.BinOp):  # from CLDR
                continue
            assert all(isinstance(template, ast.Constant) for template in templates), where
            context = call.args[0].value if call.func.id == "pgettext" else None
            assert extracted().get(templates[0].value, context), f"{where} is not extracted"
            given = {word.arg for word in call.keywords} | ({"count"} if templates[1:] else set())
            for template in templates:
                wanted = {
                    name for _, name, _, _ in string.Formatter().parse(template.value) if name
                }
                assert wanted <= given or None in given, where
