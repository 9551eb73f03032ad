"""The review as a player meets it: the lesson, the two lines, and trying it again."""

from itertools import pairwise

import pytest

from game.coach.explaining.review import examine
from game.coach.task import finish
from game.coach.techniques.names import NAMES
from game.coach.techniques.policies import eager, follow
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.records import read_record, write_record
from game.modes import routes
from game.ui import dispatch, frames
from game.ui.scenes.replay import TIMELINE
from tests.every_screen import MID_GAME, played, reviewing
from tests.games import LOST, TECHNIQUES
from tests.player import key_event

FOUND = finish(examine(read_record(LOST)))
LESSON = FOUND.lesson


def buttons(player):
    return [tool.text for tool in player.app.scene.toolbar()]


def test_the_review_opens_on_the_lesson_with_the_losing_move_still_marked(player):
    review = reviewing(player).app.scene
    assert review.table.game.cursor == LESSON.move < FOUND.losing_move
    assert f"Lesson: {NAMES[LESSON.technique]} {LESSON.why}" in player.text
    assert "Then win by this rule" in player.text
    assert "Lost here" in player.text
    assert review.timeline.marked == FOUND.losing_move
    assert player.focus == "try"


def test_the_winning_line_plays_itself_out(player):
    review, names = reviewing(player).app.scene, buttons(player)
    player.click("Winning line").wait(90, frame=0.1)
    assert review.table.game.position.won
    assert review.table.game.moves[LESSON.move :] == LESSON.line
    assert buttons(player) == names
    assert player.press("return").app.scene.table.game == read_record(LOST).at(LESSON.move)
    assert write_record(player.game) == LOST


def test_the_players_line_plays_out_to_its_jam_and_can_be_paused_stepped_and_skipped(player):
    table = reviewing(player).app.scene.table
    paused = player.click("Your line").wait(3, frame=0.1).press("space").app.scene.table.game.cursor
    assert paused > LESSON.move
    assert player.wait(2, frame=0.1).press("y").app.scene.table.game.cursor == paused + 1
    assert player.press("space").wait(2, frame=0.1).app.scene.table.game.cursor > paused + 1
    assert "It jams here, for want of" in player.press("end").text
    assert table.game.position.status == "lost"


@pytest.mark.parametrize("way", [("Review", "Try it from here"), ("More", "Rewind")])
def test_the_habit_stays_in_sight_from_the_lesson_to_the_win(player, way):
    played(player, LOST)
    for button in way:
        player.click(button).think()
    assert player.game.cursor == LESSON.move
    assert LESSON.instead in player.text
    player.play(LESSON.advice)
    while not player.game.position.won:
        assert f"Your habit: {NAMES[LESSON.habit]}" in player.text
        player.play(TECHNIQUES[LESSON.habit].policy(player.game.position))


def test_making_the_same_slip_again_is_pointed_out(player):
    slip = read_record(LOST).line[LESSON.move]
    assert "That leaves the lesson" in reviewing(player).click("try").play(slip).text
    assert LESSON.why in player.press("u").text


def test_the_habit_is_in_sight_while_planning(player):
    reviewing(player).click("try").play(LESSON.advice)
    rule = player.app.scene.table.note.text
    assert rule in player.press("e").settle().text
    assert "Your habit" in player.press("e", "return").wait(5, frame=0.1).text


def test_the_losing_move_is_explained_when_it_is_stepped_over(player):
    reviewing(player).app.scene.timeline.nudge(FOUND.losing_move - LESSON.move)
    player.app.redraw()
    assert "The last winnable position" in player.text
    assert FOUND.why in player.press("y").text


def test_a_game_that_can_still_be_won_has_no_lesson(player):
    assert "can still be won" in played(player, MID_GAME).click("More", "Review").think().text
    assert "No better line" in player.click("Winning line").text


SLIPPED = 5  # a deal that playing on sight wins, though not without a costly slip


def test_a_win_has_up_to_three_costly_choices_whose_flags_never_overlap(player):
    player.app.go(routes.REVIEW(new_game(SLIPPED).play(follow(opening(SLIPPED), eager)[0])))
    review = player.think().app.scene
    moves, marks = review.table.game.cursor, list(review.timeline.costly)
    assert 1 <= len(marks) <= 3
    for mark in marks:
        assert "This cost" in player.click("Costly choices").text
        assert (review.table.game.cursor, review.table.advice.word) == (mark, "Shorter")
    assert player.click("Shorter win").press("end").app.scene.table.game.position.won
    assert review.table.game.cursor < moves
    review.timeline.costly = [10, 11, 12]
    player.app.redraw()
    flags = [m.area for m in frames.marks(player.app) if m.picture.args[:1] == ("Costly",)]
    assert len(flags) == 3
    assert all(right[0] - left[0] > left[2] for left, right in pairwise(flags))


@pytest.mark.parametrize("key", ["space", "d"])
@pytest.mark.parametrize("replay", ["Show solution", "Review"])
def test_a_held_key_pauses_or_resumes_a_replay_only_once(player, replay, key):
    played(player, MID_GAME).click("More", replay).think().press("home")
    player.app.scene.focus = TIMELINE
    dispatch.handle(player.app, key_event(key))
    assert len({player.wait(0.05).app.scene.running for _ in range(24)}) == 1
