"""The languages that ship: each is complete, compiled, and fits the smallest window."""

import io
import re
import subprocess
from functools import cache
from gettext import GNUTranslations
from types import SimpleNamespace

import pygame
import pytest
from babel.messages.catalog import Catalog

from game.coach.explaining.loss_words import Cost, Lies, Loss, Slip, cost, lost
from game.i18n.languages import LANGUAGES
from game.i18n.message import _, ngettext, number, sentences, shown
from game.ui import frames
from game.ui.art.cards import paint_face
from game.ui.art.text import font
from game.ui.art.tiles import paint_tile
from game.ui.desktop import language
from media import translations
from media.translations import CODES
from tests.every_screen import SCREENS, played
from tests.player import display
from tests.ui.test_screens import TOOLTIPS, audit

SMALLEST = [(640, 480)]
template = cache(translations.extracted)


@cache
def catalog(code):
    return translations.updated(code, template())


def entries(compiled):
    return {
        key: text for key, text in GNUTranslations(io.BytesIO(compiled))._catalog.items() if key
    }


@pytest.mark.parametrize("code", CODES)
def test_a_language_is_complete_and_compiled(code):
    assert list(translations.faults(catalog(code))) == []
    shipped = translations.po_path(code).with_suffix(".mo").read_bytes()
    assert entries(shipped) == entries(translations.compiled(catalog(code))), "run `translations`"


@pytest.mark.needs("msgfmt")
@pytest.mark.parametrize("code", CODES)
def test_gnu_gettext_accepts_a_language_as_it_is_and_as_it_would_be_written(code):
    for source in (translations.po_path(code).read_bytes(), translations.written(catalog(code))):
        check = ["msgfmt", "--check", "--output-file=-", "-"]
        done = subprocess.run(check, input=source, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "is missing"),
        ("Stufe", "has the placeholders"),
        ("Stufe {nummer}", "has the placeholders"),
        ("Stufe {number", "is malformed"),
        ("Stufe {number:acc}", "asks for a form"),
        ("Stufe {number}|gen=der Stufe", "has the placeholders"),
    ],
)
def test_the_check_refuses_a_gap_or_a_wrong_placeholder(text, fault):
    faulty = Catalog(locale="de")
    faulty.add("Level {number}", text)
    assert fault in " ".join(translations.faults(faulty))


@pytest.mark.parametrize("code", [code for code in CODES if code != "ru"])
def test_no_other_language_holds_russian(code):
    assert re.findall("[\u0400-\u04ff]+", translations.written(catalog(code)).decode()) == []


@pytest.mark.parametrize("code", CODES)
def test_the_font_has_every_letter(code):
    display()
    shipped = entries(translations.compiled(catalog(code))).values()
    letters = "".join(set(" ".join([*shipped, LANGUAGES[code]])) - {"\n"})
    assert [
        c for c, drawn in zip(letters, font(20).metrics(letters), strict=True) if not drawn
    ] == []


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_fits_in_every_language(player, name):
    SCREENS[name](player).settle()
    found = []
    for code in CODES:
        player.app.change(language=code)
        faults = audit(player, SMALLEST, name in TOOLTIPS, text_sizes=[150])
        found += [f"{code} {fault}" for fault in faults]
    assert found == []


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", ["review-why", "puzzle-slip"])
def test_the_longest_reason_fits_its_note(launch, name, code):
    player = SCREENS[name](launch(language=code)).settle()
    why, scene = lost(Loss(Lies.BEFORE_RIVAL, 12, 22, 11)), player.app.scene
    made = cost(Cost(Slip.RESERVE_WASTED, 12))
    scene.table.note = scene.table.note._replace(text=sentences(made, why))
    assert audit(player, [*SMALLEST, (1280, 800)]) == []


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "nl:pt_PT:de"}, "pt_BR"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_game_follows_the_systems_language(launch, monkeypatch, request, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="linux"))
    language.load.cache_clear()
    request.addfinalizer(language.load.cache_clear)
    assert shown(_("How to play"), language.load(code)) in launch().text


def test_the_setting_changes_the_language_at_once_and_for_good(launch):
    player = launch().click("Settings", "language:pl")
    assert "Ustawienia" in player.text
    assert "Русский" in player.text
    player.quit()
    assert "How to play" not in launch().text


def test_a_missing_sentence_falls_back_to_english():
    assert (
        shown(_("Not in any {file}", file="catalogue"), language.load("fr"))
        == "Not in any catalogue"
    )


def test_plurals_and_numbers_follow_the_language():
    def moves(code, count):
        return shown(ngettext("{count} move", "{count} moves", count), language.load(code))

    assert [moves("ru", n).split()[-1] for n in (1, 3, 11, 21)] == ["ход", "хода", "ходов", "ход"]
    assert [moves("pl", n).split()[-1] for n in (1, 22, 21)] == ["ruch", "ruchy", "ruchów"]
    figures = {code: shown(number(1234567), language.load(code)) for code in ("de", "fr")}
    assert re.fullmatch(r"1\s234\s567", figures["fr"])
    assert figures["de"] == "1.234.567"


def test_local_letters_are_an_option_and_records_stay_english(launch):
    def courts(player):
        marks = frames.marks(player.settle().app)
        tiles = {m.picture.args[0] for m in marks if m.picture.paint is paint_tile}
        faces = {m.picture.args[-1] for m in marks if m.picture.paint is paint_face}
        return {tile for tile in tiles if tile.isalpha()}, faces

    player = played(launch(language="ru"), "617:" + "d" * 44)
    assert courts(player) == (set("AJQK"), {"AJQK"})
    player.app.change(local_letters=True)
    assert courts(player) == (set("ТВДК"), {"ТВДК"})
    player.press("ctrl+c")
    assert pygame.scrap.get_text() == "617:" + "d" * 44
