"""Your habits, the puzzles that practise them, and the rest of the statistics' page."""

import json

import pytest

from game.cli import main
from game.coach.explaining.own_habits import own_habits, to_work_on
from game.coach.task import finish
from game.coach.techniques.ladder import DIG, ON_SIGHT, TRY_BOTH, lowest_winner
from game.coach.techniques.policies import follow
from game.engine.history import new_game
from game.engine.records import read_record
from game.puzzles.rating import RATINGS
from tests.every_screen import solved, with_history


def games(technique, deals):
    return [new_game(n).play(follow(new_game(n).position, technique.policy)[0]) for n in deals]


def test_a_player_who_keeps_every_rule_has_nothing_to_work_on():
    measured = finish(own_habits(games(TRY_BOTH, range(1, 7))))
    assert [habit.followed for habit in measured] == [habit.chances for habit in measured]
    assert sum(habit.chances for habit in measured) > 50


def test_playing_on_sight_breaks_the_first_rules_and_pays_for_it():
    played = games(ON_SIGHT, range(1, 21))
    measured = finish(own_habits(played))
    assert (measured[0].followed, measured[0].chances > 10) == (0, True)
    assert 0 < to_work_on(measured).losses <= sum(not game.position.won for game in played)


def test_the_trend_runs_from_the_older_games_to_the_newer():
    careful, careless = games(DIG, range(1, 9)), games(ON_SIGHT, range(1, 9))
    assert finish(own_habits(careful + careless))[0].trend == 1
    assert finish(own_habits(careless + careful))[0].trend == -1
    assert finish(own_habits(careful + careful))[0].trend == 0


def test_practise_keeps_to_the_technique_to_work_on(player):
    with_history(player, 12).stored().click("Statistics")
    assert "Looking through your games" in player.text
    assert "earlier" not in player.controls, "the daily's page has the only calendar"
    text = player.settle().text
    first = player.click("Practise").think().app.scene.mode.saved
    second = solved(player).press("return").app.scene.mode.saved
    assert first.technique == second.technique
    assert first.record != second.record
    assert f"Work on: {finish(lowest_winner(read_record(first.record).position)).name}" in text


@pytest.mark.parametrize("technique", RATINGS)
def test_the_command_makes_only_puzzles_that_need_a_technique(technique, capsys):
    for rating in (RATINGS[technique][0], RATINGS[technique][-1]):
        asked = ["--rating", str(rating), "--technique", technique.upper(), "--seed", "1"]
        assert main(["puzzles", "--json", *asked]) == 0
        position = read_record(json.loads(capsys.readouterr().out)["record"]).position
        assert finish(lowest_winner(position)).id == technique


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ("--rating 900 --technique luck", "The techniques are kings, patience"),
        ("--rating 2000 --technique kings", "from 800 to 950"),
        ("--technique dig", "needs a --rating"),
    ],
)
def test_the_command_says_what_it_cannot_make(asked, message, capsys):
    assert main(["puzzles", *asked.split()]) == 2
    assert message in capsys.readouterr().err


def test_a_notice_does_not_cut_off_the_button_just_pressed(launch):
    player = launch((640, 480)).click("Statistics").press("end").click("export").stored().wait(0.1)
    assert "Exported" in player.text
    assert player.control("export").visible == player.control("export").rect
