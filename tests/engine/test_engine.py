from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import score
from game.engine.cards import CYCLE, DECK, KING, rank_label
from game.engine.deals import daily_deal, numbered_deck, opening
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import MOVES, IllegalMove, apply, finishing_moves, legal_moves
from tests.games import RECORDED, WON, all_cards, games


def names(cards):
    return [card and str(card) for card in cards]


@pytest.mark.parametrize("row", RECORDED, ids=lambda row: row["record"][:24])
def test_games_from_pysolfc_replay_to_the_same_position(row):
    position = read_record(row["record"]).position
    for pile in ("foundation", "reserves", "waste", "stock"):
        assert names(getattr(position, pile)) == row[pile]
    assert position.pass_number == row["pass"]
    assert position.status == row["status"]
    assert legal_moves(position) == row["legal"]


def test_the_doubling_order():
    assert " ".join(map(rank_label, CYCLE)) == "A 2 4 8 3 6 Q J 9 5 10 7"


def test_kings_met_in_the_deal_go_under_the_stock_in_order():
    position = opening((*DECK[-2:], *DECK[:-2]))
    assert names(position.reserves) == ["AC", "AD", "AH", "AS", "2C", "2D", "2H"]
    assert names(position.foundation) == ["2S"]
    assert names(position.stock[-4:]) == ["KC", "KD", "KH", "KS"]


@pytest.mark.parametrize("number", [0, -1, 10**20])
def test_deal_numbers_have_limits(number):
    with pytest.raises(ValueError, match="run from 1"):
        numbered_deck(number)


def test_the_daily_deal_is_pinned_and_steps_over_tough_deals():
    assert daily_deal(date(2026, 12, 25)) == 28184
    start = date(2000, 1, 1).toordinal()
    numbers = [daily_deal(date.fromordinal(start + day)) for day in range(31999)]
    assert 20978 not in numbers
    assert numbers.count(20979) == 2


@pytest.mark.parametrize(
    ("moves", "points"),
    [("", 0), ("ddr", 0), ("w", 10), ("w1234", 230), ("w1dw1", 60), ("w1rw", 40)],
)
def test_runs_double_up_to_eighty(moves, points):
    assert score.score(moves) == points


@pytest.mark.parametrize(("redeals", "bonus"), [(0, 2000), (1, 1500), (2, 1000)])
def test_a_win_adds_a_bonus_for_each_pass_not_begun(redeals, bonus):
    assert score.score("r" * redeals + "dw" * 47) == 470 + bonus


def test_a_fourth_pass_is_refused():
    game = new_game(1).play(("d" * 44 + "r") * 2 + "d" * 44)
    with pytest.raises(IllegalMove, match="last pass"):
        game.play("r")


def test_the_last_cards_finish_by_themselves_and_leave_the_kings():
    game = read_record(WON)
    emptied = next(i for i, p in enumerate(game.positions) if not p.stock and not p.waste)
    assert finishing_moves(game.positions[emptied - 1]) == ""
    end = game.at(emptied).play(finishing_moves(game.positions[emptied])).position
    assert end.won
    assert [card.rank for card in end.reserves if card] == [KING] * 4


@given(games())
def test_there_are_always_52_distinct_cards(game):
    for position in game.positions:
        assert all_cards(position) == sorted(DECK)


@given(games())
def test_just_the_legal_moves_apply(game):
    for move in MOVES:
        if move in legal_moves(game.position):
            assert apply(game.position, move) != game.position
        else:
            with pytest.raises(IllegalMove):
                apply(game.position, move)


@given(games(), st.integers(0, 200))
def test_undo_and_redo_are_exact(game, count):
    back = game
    for _ in range(count):
        back = back.undo()
    fresh = new_game(game.deal).play(game.line[: max(0, game.cursor - count)])
    assert (back.position, back.score, back.moves) == (fresh.position, fresh.score, fresh.moves)
    for _ in range(count):
        back = back.redo()
    assert back == game


def test_a_new_move_drops_what_was_undone():
    game = new_game(32000).play("dd").undo().play("1")
    assert (game.line, game.can_redo) == ("d1", False)
