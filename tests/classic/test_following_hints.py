"""A hint of several moves, followed at the table."""

from game.coach.techniques import plans
from game.engine.records import read_record
from tests.coach.test_advice import LONG_SEARCH, TRAPS, never_decides
from tests.every_screen import played


def test_the_card_that_a_hint_names_stays_lit_until_it_is_taken(player):
    five = read_record(TRAPS[1]).position.stock[2]
    table = played(player, TRAPS[1]).press("h").think().app.scene.table
    for _ in range(3):
        assert player.press("d").app.scene.table.note.cards == (five,)
        assert table.note.text.startswith("Now go for the lit 5. ")
    player.play("1")
    assert table.note is None


def test_the_hint_goes_when_the_player_draws_past_its_card(player):
    played(player, TRAPS[1]).press("h").think().press("d", "d", "d", "d")
    assert player.app.scene.table.note is None


def test_each_hint_builds_on_the_win_that_the_last_one_found(player, monkeypatch):
    played(player, f"{LONG_SEARCH}/1").press("h").think()
    monkeypatch.setattr(plans, "solve", never_decides)
    while not player.game.position.won:
        assert "guess" not in player.press("h").think().text
        player.play(player.app.scene.table.advice.move)


def test_a_hint_that_names_no_card_leaves_nothing_lit_when_its_position_comes_back(player):
    table = played(player, "617:d").press("h").think().app.scene.table
    assert table.note.text.startswith("Nothing fits, so draw.")
    player.press("u", "d")
    assert (player.game.moves, table.note) == ("d", None)
