"""The deal dialog, statistics and settings."""

from datetime import timedelta

import pygame
import pytest

from game.classic.facts import GameLog
from game.engine.deals import daily_deal
from game.engine.records import write_record
from game.i18n import dates
from tests.engine.test_records import SPELLINGS
from tests.every_screen import MID_GAME, played, with_history
from tests.player import faces
from tests.profiles import fill, result


@pytest.mark.parametrize(("typed", "meant"), SPELLINGS)
def test_every_spelling_opens_by_typing_and_by_paste(player, typed, meant):
    player.click("Choose a deal")
    for letter in typed:
        player.type(letter)
    player.look()
    assert write_record(player.press("return").game) == meant
    assert write_record(player.open("9").paste(typed).game) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [("617:ddw", "Move 3 (w) is illegal"), pytest.param("7" * 5_000_000, "over 4 KB", id="huge")],
)
def test_a_bad_paste_gets_its_cause_and_loses_nothing(player, text, cause):
    assert cause in played(player, MID_GAME).paste(text).text
    player.wait(15).press("escape").click("Choose a deal")
    assert cause not in player.text
    assert cause in player.paste(text).text
    assert write_record(player.game) == MID_GAME


def test_letters_typed_in_the_dialog_are_not_shortcuts(player):
    player.click("Choose a deal").press("1", "m", "t", "n", "space", "backspace", "backspace")
    assert player.app.scene.text == "1mt"
    assert not player.profile.settings.muted


def test_the_deal_can_be_edited_in_the_middle(player):
    player.click("Choose a deal").type("6197").press("left", "backspace", "home").type("5")
    assert player.press("end").type("0").press("return").game.deal == 56170


@pytest.mark.parametrize(
    ("typed", "keys", "left"),
    [
        ("6179", "left,delete", "617"),
        ("6179", "delete,home,delete", "179"),
        ("6179", "ctrl+a,5", "5"),
        ("6179", "shift+left,shift+left,backspace", "61"),
        ("6179", "home,shift+right,ctrl+x,end,shift+insert", "1796"),
        ("6179", "shift+home,ctrl+insert,right,ctrl+v", "61796179"),
        ("617:dd", "ctrl+backspace", "617:"),
        ("617:dd", "ctrl+left,ctrl+left,ctrl+right,ctrl+delete", "617"),
        ("617", "ctrl+a,shift+delete,ctrl+z", "617"),
    ],
)
def test_the_usual_editing_keys_work(player, typed, keys, left):
    player.click("Choose a deal").type(typed)
    for key in keys.split(","):
        player.press(key).look()
    assert player.app.scene.text == left


@pytest.mark.parametrize("before", ["", "o", "n", "r"])
def test_questions_never_pile_up(player, before):
    played(player, MID_GAME).press(*before).paste("617").paste("617").paste("618")
    assert player.text.count("Leave this game?") == 1
    assert not player.press("escape").app.scene.floats


def test_the_question_names_the_deal_that_would_open(player):
    played(player, MID_GAME).paste("1,234").click("Go to deal 1234")
    assert player.game.deal == 1234


def test_statistics_after_one_abandoned_draw(launch):
    player = launch((1280, 2400)).open("1").press("d", "n", "return", "escape")
    assert "Won Lost" in player.click("Statistics").press("pagedown").text
    player.app.change(speech=True)
    assert "You lost the last game" in player.labels


def test_a_clipboard_without_text_is_no_error(player, monkeypatch):
    def undecodable():
        return b"\xff".decode()

    monkeypatch.setattr(pygame.scrap, "get_text", undecodable)
    assert "holds no text" in player.press("ctrl+v").text


def test_empty_statistics_say_what_will_come(player):
    text = player.click("Statistics").text
    for part in ("PLAYED 0", "WIN RATE —", "BEST STREAK 0 days", "Finish a game"):
        assert part in text


def test_statistics_filter_and_open_a_recent_game_in_the_review(player):
    with_history(player, 9).click("Statistics")
    assert "PLAYED 9" in player.text
    assert "PLAYED 6" in player.click("Show: Unassisted").text
    review = player.click("game:0").app.scene
    assert write_record(review.table.game) == player.profile[GameLog].ledger.latest[0].record


def test_one_short_loss_among_many_wins_is_told_truly(launch, data_dir):
    fill(data_dir, [result()] * 300 + [result(won=False, moves="d", score=0)])
    player = launch((1280, 2400)).click("Statistics")
    assert "Wins 300 Win rate 99%" in player.text
    assert "· 1 move ·" in player.press("end").text


def test_a_past_day_opens_its_deal(player):
    day = dates.today().replace(day=1) - timedelta(days=3)
    player.click("Daily", "Later month")
    assert (dates.today() + timedelta(days=1)).isoformat() not in player.controls
    player.click("Earlier month", day.isoformat(), "go")
    assert player.game.deal == daily_deal(day)


def test_export_and_reset(player, data_dir):
    with_history(player, 3).click("Statistics", "Export to CSV").stored().wait()
    assert len(next(data_dir.glob("*.csv")).read_text().splitlines()) == 4
    player.click("Reset").press("return").stored().wait().press("home")
    assert "PLAYED 3" in player.text
    player.click("Reset", "Reset").stored().wait().press("home")
    assert "PLAYED 0" in player.text
    assert list(data_dir.glob("*reset*"))


@pytest.mark.parametrize(
    ("control", "name", "value"),
    [
        ("Theme: Midnight", "theme", "midnight"),
        ("Deck: Large print", "deck", "large"),
        ("Four-colour suits", "four_colour", True),
        ("Text size: 150%", "text_size", 150),
        ("Highlight playable cards", "highlight", False),
        ("Show the clock", "show_clock", False),
        ("Left-handed layout", "left_handed", True),
        ("Winnable light", "winnable_light", True),
    ],
)
def test_a_setting_changes_the_table_at_once_and_is_remembered(launch, control, name, value):
    def table_after(*controls):
        player.click("More", "Settings", *controls, "Back").send(pygame.WINDOWLEAVE)
        return player.settle().app.scene.view.marks

    player = launch().open(MID_GAME)
    settings, before = player.profile.settings, table_after()
    assert table_after() == before
    assert table_after(control) != before
    player.quit()
    assert launch().profile.settings == settings._replace(**{name: value})


def test_a_faster_speed_lands_cards_sooner(player):
    def lands_within(seconds):
        faces(player.settle().press("d"))
        return faces(player.wait(seconds)) == faces(player.settle())

    player.open("1")
    assert not lands_within(0.25)
    player.click("More", "Settings", "Speed: Fast", "Back")
    assert lands_within(0.25)


def test_sounds_follow_the_run_the_volume_and_mute(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.sounds, "_start", lambda *sound: heard.append(sound))
    player.open("15795:d").wait()
    heard.clear()
    player.press("5").wait().press("2").wait()
    assert [name for name, _ in heard] == ["play1", "play2"]
    loud = heard[0][1]
    player.click("More", "Settings", "volume:minus", "Back").wait()
    assert heard[-1][1] < loud
    heard.clear()
    player.press("m", "d").wait(1)
    assert heard == []


def test_a_lap_and_a_king_have_their_flourish_and_sound(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.sounds, "_start", lambda name, _volume: heard.append(name))
    player.open("15795:d52dddddddw7d2546").press("1").wait(0.4)
    assert "+80" in player.text
    assert heard[-2:] == ["play4", "king"]
    player.play("wddw").wait(0.3)
    assert heard[-1] == "lap"


def test_with_no_audio_device_the_game_is_the_same(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert write_record(played(launch(), MID_GAME).game) == MID_GAME
    assert not pygame.mixer.get_init()


def test_trouble_with_the_store_is_shown_once_and_play_goes_on(launch, data_dir):
    launch().open("1").quit()
    for path in data_dir.glob("doublets.db"):
        path.write_bytes(b"not a store")
    player = launch().stored().wait()
    assert "damaged" in player.text
    assert "damaged" not in played(player, MID_GAME).wait(20).text


def test_the_menu_opens_before_thousands_of_results_are_summed_up(launch, data_dir):
    fill(data_dir, [result(deal=str(deal)) for deal in range(1, 2502)])
    player = launch(held=True)
    assert ("Counting…" in player.text, "Tutorial" in player.labels) == (True, False)
    player.profile.release()
    while not player.profile.has_history:
        player.wait()
    assert ("2,501 wins" in player.text, "Counting…" in player.text) == (True, False)
