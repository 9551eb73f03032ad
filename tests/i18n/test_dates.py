"""The calendar's weeks and the short dates agree with CLDR, as Babel has it."""

import sys
from datetime import date

import pygame
import pytest
from babel import Locale, localedata
from babel.dates import format_date, format_skeleton

from game.i18n import dates
from game.i18n.languages import LANGUAGES
from game.i18n.message import shown
from game.ui.desktop import language

TODAY = date(2026, 3, 14)


@pytest.fixture
def system(monkeypatch):
    """Sets the locale of a Linux desktop."""

    def choose(**names):
        for name in ("LANGUAGE", "LC_ALL", "LC_TIME", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, names.get(name, ""))

    monkeypatch.setattr(dates, "today", lambda: TODAY)
    monkeypatch.setattr(language, "sys", type(sys)("sys"))
    language.sys.platform = "linux"
    yield choose
    language.load.cache_clear()


@pytest.mark.parametrize(
    ("names", "setting", "first", "heading"),
    [
        ({"LANG": "en_US.UTF-8"}, "system", 8, "Su Mo Tu We Th Fr Sa"),
        ({"LANG": "en_GB.UTF-8"}, "system", 9, "Mo Tu We Th Fr Sa Su"),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "de_DE@euro"}, "en", 9, "Mo Tu We Th Fr Sa Su"),
        ({"LANG": "ar_EG.UTF-8"}, "en", 7, "Sa Su Mo Tu We Th Fr"),
        ({"LANG": "pt_BR.UTF-8"}, "en", 8, "Su Mo Tu We Th Fr Sa"),
        ({"LANG": "C.UTF-8"}, "pt_BR", 8, ""),
        ({"LANG": "C.UTF-8"}, "en", 9, "Mo Tu We Th Fr Sa Su"),
    ],
)
def test_a_week_starts_on_the_regions_first_day(launch, system, names, setting, first, heading):
    system(**names)
    player = launch(language=setting).click("daily")
    week = [player.control(f"2026-03-{day:02}").rect for day in range(first - 1, first + 6)]
    assert week[0].top < week[1].top == week[-1].top
    assert heading in player.text


def test_other_systems_name_their_region_through_sdl(system, monkeypatch):
    language.sys.platform = "darwin"
    locales = [{"language": "en", "country": None}, {"language": "es", "country": "MX"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert language.first_weekday("system") == 6


def test_every_regions_first_day_is_cldrs():
    # Babel gives Portugal's day to the other countries that write its Portuguese.
    names = [name for name in localedata.locale_identifiers() if name[:3] != "pt_"]
    places = {each.territory: each for each in map(Locale.parse, [*names, "pt_BR", "pt_PT"])}
    theirs = {region: each.first_week_day for region, each in places.items() if region}
    assert len(theirs) > 200
    assert {region: dates.first_weekday(region) for region in theirs} == theirs


@pytest.mark.parametrize("code", LANGUAGES)
def test_short_dates_are_cldrs(code):
    for day in (date(2025, month, nth) for month in range(1, 13) for nth in (1, 25)):
        ours = [
            shown(dates.dated(day, now, short=True), language.load(code)) for now in (day, TODAY)
        ]
        if code == "en":  # the game's English puts the day first
            theirs = [format_date(day, form, "en") for form in ("d MMM", "d MMM y")]
        else:
            theirs = [format_skeleton(form, day, locale=code) for form in ("MMMd", "yMMMd")]
        assert [text.split() for text in ours] == [text.split() for text in theirs]
