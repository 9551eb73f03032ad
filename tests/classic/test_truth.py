"""What the game says is true."""

from datetime import timedelta

import pygame
import pytest

from game.classic.places import Places
from game.coach.search.solver import solve
from game.coach.task import finish
from game.coach.techniques.policies import fitting
from game.engine.cards import KING, Card
from game.engine.deals import daily_deal
from game.engine.history import new_game
from game.engine.rules import Position, legal_moves
from game.i18n import dates
from game.modes.shares import read_share
from game.puzzles.daily import daily_puzzle
from game.puzzles.facts import PuzzleLog
from game.puzzles.screens.opening import open_own
from game.puzzles.solving import begin_daily
from game.store.values import fresh_id
from game.ui.table import narration
from tests.profiles import WIN, end, result, standing


def test_no_warning_of_a_king_where_there_is_no_other_way():
    last = [Card(rank, "S") for rank in (7, 9, 10, 11, 12, 5, 3)]
    waste = (Card(8, "H"), Card(KING, "H"))
    position = Position((Card(10, "H"),), tuple(last), waste, (), 3)
    assert (legal_moves(position), narration.lets_a_king_in(position)) == ("1", "")
    assert "King" not in narration.following(position)
    assert narration.lets_a_king_in(position._replace(pass_number=2)) == "1"


def test_a_deal_that_cannot_be_won_promises_no_win(player):
    player.open("617/1").think().press(*"d" * 44)
    while moves := legal_moves(player.game.position):
        player.press(moves[0])
    player.think().wait(1)
    assert ("would have won" in player.text, player.focus) == (False, "new")


def test_wins_in_a_row_are_one_figure(player):
    for deal, grade in (("5", "medium"), ("5", "medium"), ("4/2", "expert")):
        end(player.profile, fresh_id(), result(deal=deal, grade=grade))
    assert standing(player.stored().profile)["hat_trick"].done == 2
    assert "Most wins in a row: 2" in player.click("stats").press("end").text


def test_nothing_played_is_no_progress(player):
    assert [name for name, at in standing(player.profile).items() if at.done] == []


def test_a_hint_on_the_daily_puzzles_record_counts_when_it_is_solved_later(player):
    player.open(daily_puzzle(dates.today()).record).press("h").think()
    saved = begin_daily(player.profile, dates.today())
    assert player.profile[PuzzleLog].stars_left(saved.attempt) == 2


@pytest.mark.parametrize("again", [lambda p: p.press("r"), lambda p: p.open("5").open("4/1")])
def test_time_spent_on_face_up_cards_counts_in_the_next_attempt(player, again):
    again(player.open("4/1").wait(60, frame=1))
    assert player.profile[Places].current.seconds == 60


@pytest.mark.parametrize(("language", "offered"), [("es", False), ("it", False), ("de", True)])
def test_local_letters_are_offered_only_where_they_differ(launch, language, offered):
    assert ("local_letters" in launch(language=language).click("settings").controls) == offered


def test_any_won_day_can_be_shared(launch):
    first, yesterday = launch(), dates.today() - timedelta(1)
    end(first.profile, fresh_id(), result(deal=str(WIN.deal)))
    deal = daily_deal(yesterday)
    line = finish(solve(new_game(deal).position)).line
    end(first.profile, fresh_id(), result(deal=str(deal), moves=line, day=yesterday))
    first.quit()
    player = launch().click("daily")
    player.app.scene._choose(yesterday)
    assert f"Won in {len(line)} moves" in player.text
    player.press("s")
    assert pygame.scrap.get_text().startswith(f"Doublets {yesterday}")


def test_with_high_contrast_a_share_tells_its_squares_by_shape(launch):
    player = launch(theme="contrast").open(str(WIN.deal)).play(WIN.moves).stored().press("return")
    player.stored().wait(0.5).press("s")
    text = pygame.scrap.get_text()
    assert not set(text) & set("🟩🟨🟥")
    assert (read_share(text).to_beat, {"■", "▲"} <= set(text)) == (WIN.cursor, True)


def test_an_own_puzzle_in_the_daily_puzzles_deal_is_a_hint_for_that_one_alone(player):
    puzzle, daily = daily_puzzle(dates.today()), begin_daily(player.profile, dates.today())
    for _ in range(2):
        open_own(player.app, puzzle._replace(id=puzzle.record))
    tries = daily.attempt, player.profile[PuzzleLog].unfinished("own")[0].attempt
    assert [player.profile[PuzzleLog].stars_left(each) for each in tries] == [2, 3]


def test_a_refill_that_was_seen_before_an_undo_is_still_named(launch):
    player = launch(undo_warned=True, speech=True).open("5").press("d", "u").settle()
    assert "Ace" in player.control(fitting(player.game.position)[0]).control.says


def test_no_note_speaks_of_a_strip_that_is_turned_off(launch):
    assert "strip" not in launch(seen_cards=False).open("617:" + "d" * 44).text
