"""Each screen has one obvious next step, and the rest a level down."""

import pytest

from game.engine.history import new_game
from game.engine.records import write_record
from game.ui.input.bindings import Do
from tests.every_screen import MID_GAME, SCREENS, played, two_games, two_lines
from tests.games import LOST

LINKS = ("How to play", "Statistics", "Settings", "More")
RESULTS = ("won", "won-next-grade", "daily-won")


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_has_one_gold_choice_and_a_few_links(player, name):
    golds = [choice.primary for choice in SCREENS[name](player).settle().app.scene.choices]
    assert golds in ([True, False, False, False], [True, False, False, False, False])


def test_a_won_deal_is_restarted_by_its_key(player):
    deal = SCREENS["won"](player).game.deal
    assert Do.RESTART not in player.controls
    assert player.press("r").game == new_game(deal)


def test_the_help_has_at_most_six_chapters(player):
    assert 1 < sum(key.startswith("chapter:") for key in player.press("f1").controls) <= 6


def test_the_menu_keeps_its_links_and_new_game_in_their_places(player):
    def places():
        return [player.settle().control(name).rect for name in ("New game", *LINKS)]

    at_first = places()
    played(player, LOST).press("escape", "escape")
    assert places() == at_first
    two_games(player).press("escape")
    assert places() == at_first


def test_a_dead_end_is_on_the_menu_but_is_not_its_gold_button(player):
    played(player, LOST).press("escape", "escape").settle()
    assert player.focus == "play"
    assert write_record(player.click("Your last game").game) == LOST


def test_every_unfinished_game_can_be_reached_and_told_apart(player):
    records = ["617:dd", "617:ddd", "4:d", "5:d"]
    two_lines(player, records)
    names = [name for name in player.click("Your games").labels if name != "Close"]
    assert sorted(names) == ["Deal 4", "Deal 5", "Deal 617, line 1", "Deal 617, line 2"]
    reached = []
    for _ in records:
        reached.append(write_record(player.click("game:3").game))
        player.press("escape").click("Your games")
    assert sorted(reached) == sorted(records)


def test_leaving_names_the_game_that_would_be_given_up(player):
    assert "Deal 15795 will count" in played(player, MID_GAME).press("n").app.scene.text


def test_the_speech_options_open_in_sight_and_in_plain_words(player):
    style = player.click("Settings", "speech").control("speech_style:terse")
    assert style.visible == style.rect
    assert "Speech rate Usual" in player.text
