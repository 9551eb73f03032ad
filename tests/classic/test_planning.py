"""One table to plan on: tiles are taken on it, and going back is free unless it hides a card."""

from random import Random

import pygame
import pytest

from game.classic.places import Places
from game.coach.techniques.policies import eager, follow
from game.coach.techniques.takes import takes_of
from game.engine.cards import KING, Card
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import Position, is_stuck, legal_moves
from game.modes import taking
from game.store.values import fresh_id
from game.ui import frames
from game.ui.art.tiles import paint_tile
from game.ui.table import tiles
from tests.games import LOST, MASTER_WON
from tests.profiles import WIN, counts, end, result


def tile(player, card):
    table = player.app.scene.table
    return table.strip.slots(table.layout, table.game.position).rect(card).center


def click(player, card):
    return player.wait(0.4, frame=0.1).down(at := tile(player, card)).up(at)


def attempt(player):
    return player.profile[Places].current


def finishes(player):
    """How each tile of the strip is painted, from the left of the top row."""
    top = player.settle().app.scene.table.layout.strip[1]
    marks = [
        m for m in frames.marks(player.app) if m.picture.paint is paint_tile and m.area[1] > top
    ]
    return [(m.picture.args[0], m.picture.args[3], m.area) for m in marks]


def test_a_master_deal_is_won_by_tiles_alone_after_free_undos(player):
    win = read_record(MASTER_WON)
    player.open(str(win.deal))
    for nth, take in enumerate(takes_of(win.positions[0], win.line)):
        if player.game.position.won:
            break
        before = player.game.position
        click(player, take.card)
        if nth % 5 == 0 and not player.game.position.won:
            after = player.game.position
            assert player.press("u").game.position == before
            assert player.press("y").game.position == after
    assert (player.game.position.won, attempt(player).assisted) == (True, False)


def test_only_an_undo_that_hides_a_card_warns_and_counts(launch):
    player = launch(undo_warned=False).open(str(WIN.deal)).play(WIN.moves[:2])
    assert (player.press("u").game.moves, attempt(player).assisted) == ("d", False)
    assert ("costs stars" in player.press("u").text, player.game.moves) == (True, "d")
    assert (player.wait(1).press("u").game.moves, attempt(player).assisted) == ("", True)


def test_a_card_once_seen_stays_shown_even_on_another_line_and_after_a_quit(launch):
    player = launch().open("32000").press(*"ddddd", *"uuuuu", "1")
    player.quit()
    assert sum(bool(rank) for rank, *_ in finishes(launch().click("continue"))) == 4


def test_a_take_goes_through_a_redeal_and_says_so_first(player):
    position = player.open("617/2").press(*"d" * 30).game.position
    card = next(card for card in position.waste if card.rank == position.needed)
    assert "This uses up a pass" in player.hover(tile(player, card)).text
    assert click(player, card).game.position.foundation[-1] == card
    assert player.press("u").game.cursor == 0


def test_left_and_right_go_between_lit_tiles_and_e_takes_one(player):
    position = player.open("11/1").game.position
    tens = [card for card in position.stock if card.rank == 10]
    assert player.press("right", "right", "left", "e").game.position.foundation[-1] == tens[1]


def test_any_earlier_take_is_gone_back_to_by_slider_wheel_or_its_dot_and_is_saved(launch):
    player = launch().open("617/2").press(*"e" * 10)
    whole, takes = player.game, list(takes_of(player.game.positions[0], player.game.line))
    assert click(player, takes[3].card).game.position == takes[2].after
    assert player.send(pygame.MOUSEWHEEL, y=-2).game.position == takes[4].after
    slider = player.wait(0.4).control("takes").rect
    assert player.down(slider.midleft).up(slider.midleft).game.cursor == 0
    player.quit()
    again = launch().click("continue")
    assert (again.press(*"y" * 10).game, attempt(again).assisted) == (whole, False)


def test_a_dead_end_is_a_note_and_a_loss_until_it_is_taken_up(player):
    player.open(LOST.partition(":")[0]).play(LOST.partition(":")[2]).stored()
    note, position = player.app.scene.table.note, player.game.position
    assert [choice.text for choice in note.offers] == ["Go back", "Review", "New deal"]
    assert {card.rank for card in note.cards} == {position.needed}
    assert counts(player.profile) == (1, 0)
    assert note.cards[-1] in player.click("Go back").game.position.stock
    assert (counts(player.stored().profile), attempt(player).assisted) == ((0, 0), False)


def test_a_buried_rank_is_a_dead_end_before_the_stock_is_drawn_out():
    position = Position((Card(5, "S"),), (Card(2, "S"),) * 7, (Card(10, "S"), Card(4, "S")), (), 3)
    assert is_stuck(position._replace(stock=(Card(3, "S"),)))
    assert not is_stuck(position._replace(pass_number=2))


@pytest.mark.parametrize("seed", range(5))
def test_skip_stops_at_the_first_card_that_fits_or_is_worth_taking(seed):
    chance, game = Random(seed), new_game(seed + 1)
    while moves := legal_moves(game.position):
        position = game.position
        wanted = [
            card.rank == position.needed
            or (
                position.holds(position.needed)
                and card.rank != KING
                and not position.holds(card.rank)
            )
            for card in position.stock
        ]
        if wanted:
            assert taking.draws_to_skip(position) == ([*wanted[:-1], True]).index(True) + 1
        game = game.play(chance.choice(moves))


def test_the_tiles_are_large_and_have_three_markings(player):
    position = player.open("11/1").press("e").game.position
    player.app.scene.focus, theme = "d", player.app.look.theme
    shown = finishes(player)
    assert min(area[2] for *_, area in shown) >= 40
    for card, (_rank, finish, _area) in zip(position.waste + position.stock, shown, strict=True):
        lacked = not position.holds(card.rank)
        assert finish.shape == (
            "crowned" if card.rank == KING else "pointed" if lacked else "plain"
        )
        assert (finish.fill != theme.sheet) == bool(taking.moves_to_take(position, card))


def test_one_card_size_and_one_toolbar_of_six_for_a_whole_game(player):
    seen = set()
    player.open(str(WIN.deal))
    for move in WIN.moves[:-8]:
        scene = player.play(move).wait(0.1).app.scene
        seen.add((scene.table.layout, tuple(choice.text for choice in scene.toolbar())))
    ((_layout, buttons),) = seen
    assert len(buttons) == 6


def test_the_lane_takes_the_place_of_the_sum_after_three_wins(player):
    for wins in range(4):
        assert ("TO PLAY" in player.open(str(wins + 1)).text) == (wins == 3)
        end(player.profile, fresh_id(), result())


def test_pointing_at_a_rank_in_the_lane_rings_its_tiles(player):
    table = player.open("11/1").app.scene.table
    rect = tiles.lane(table.look, table.layout.next, table.game.position)[1][10]
    assert "The 10: 4 left" in player.hover(rect.center).text


def test_a_dead_end_with_cards_left_to_draw_counts_once_however_many_are_drawn(player):
    game = new_game(1).play(follow(opening(1), eager)[0][:125])
    assert (is_stuck(game.position), game.position.status) == (True, "playing")
    player.open("1").play(game.moves).stored()
    assert counts(player.profile) == counts(player.press("d").stored().profile) == (1, 0)
    assert counts(player.press("u").stored().profile) == (1, 0)


def test_undo_warns_in_each_game_where_it_stops_being_free(player):
    player.open("617").press(*"d" * 44).press("u")
    assert "That undo costs stars" in player.text
    assert (player.game.cursor, "Assisted" in player.text) == (44, False)
