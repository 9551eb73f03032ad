"""The lesson of a lost game, and the detours of a won one."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from game.coach.explaining.costly import detours, slip_in
from game.coach.explaining.lesson import reminder, taught_lesson
from game.coach.explaining.review import examine
from game.coach.search.solver import Verdict, solve
from game.coach.task import finish, quietly
from game.coach.techniques.ladder import DIG, TRY_BOTH, patient
from game.coach.techniques.policies import (
    eager,
    follow,
    has_unseen_cards,
    is_choice,
    play_out,
    seen_cards,
)
from game.engine.deals import OpenDeal
from game.engine.history import Game, new_game
from game.engine.records import read_record
from game.engine.rules import PLAYS, legal_moves
from tests.games import TECHNIQUES
from tests.small import is_fit_to_show, small_positions, winnable


def played(deal, policy):
    game = new_game(deal)
    return game.play(follow(game.position, policy)[0])


def careless(random):
    def policy(position):
        move = DIG.policy(position)
        return legal_moves(position)[-1] if move and random.random() < 0.2 else move

    return policy


@cache
def lessons():
    """Lost games of three kinds of player, each with its taught lesson."""
    found = []
    for policy in (eager, patient, careless(Random(1))):
        games = (played(deal, policy) for deal in range(1, 500))
        lost = islice((game for game in games if not game.position.won), 30)
        found += [(game, finish(taught_lesson(game))) for game in lost]
    return found


def wins(technique, position):
    return play_out(position, technique.policy).won


def test_nine_losses_in_ten_have_a_taught_lesson_and_every_technique_names_one():
    taught = [lesson for _, lesson in lessons() if lesson]
    assert len(taught) >= 0.9 * len(lessons())
    assert {lesson.technique for lesson in taught} == set(TECHNIQUES)


def test_the_lesson_is_the_last_choice_that_dig_wins_or_else_try_both():
    for game, lesson in lessons()[::3]:
        choices = [at for at in range(game.cursor) if is_choice(game.positions[at])]
        seen = [at for at in choices if not has_unseen_cards(game.positions[at])]
        by_dig = next((at for at in choices[::-1] if wins(DIG, game.positions[at])), None)
        if by_dig is not None:
            assert (lesson.move, lesson.line[0]) == (by_dig, DIG.policy(game.positions[by_dig]))
            assert lesson.technique != TRY_BOTH.id
        else:
            by_both = next((at for at in seen[::-1] if wins(TRY_BOTH, game.positions[at])), None)
            assert (lesson and lesson.move) == by_both


def test_doing_what_the_lesson_says_and_keeping_its_habit_wins():
    for game, lesson in lessons():
        if lesson is None:
            continue
        start, made = game.at(lesson.move), game.line[lesson.move]
        assert (lesson.line[0] in PLAYS) != (made in PLAYS)
        assert TECHNIQUES[lesson.technique].policy(start.position) == lesson.line[0]
        rest, end = follow(start.play(lesson.advice).position, TECHNIQUES[lesson.habit].policy)
        assert end.won
        assert lesson.line == lesson.advice + rest
        assert set(lesson.cards) <= set(seen_cards(start.position))
        assert is_fit_to_show(lesson.why)
        assert type(reminder(lesson.habit, start.position)) is not str  # so it is translated


def test_a_small_game_has_a_lesson_exactly_if_it_was_thrown_away():
    random, searched = Random(1), 0
    for start in small_positions(1, 500, 12, 6):
        game = Game(1, "", 0, (start,))
        while moves := legal_moves(game.position):
            game = game.play(random.choice(moves))
        found = finish(examine(game))
        assert bool(found.lesson) == (winnable(start) and not game.position.won)
        if lesson := found.lesson:
            assert game.at(lesson.move).play(lesson.line).position.won
            assert lesson.technique or lesson.move == found.losing_move
            searched += lesson.technique is None
    assert searched


def test_an_open_deal_has_a_lesson_too():
    start = read_record("617/2")
    game = start.play(follow(start.position, eager)[0])
    lesson = finish(examine(game)).lesson
    assert game.at(lesson.move).play(lesson.line).position.won


def test_a_game_that_can_still_be_won_has_no_lesson():
    game, lesson = lessons()[1]
    last = finish(examine(game)).losing_move
    assert lesson.move < last
    assert finish(examine(game.at(last))).lesson is None
    assert finish(examine(game.at(last + 1))).lesson == lesson


@pytest.mark.parametrize("deal", [5, 10])
def test_each_detour_of_a_win_breaks_a_rule_and_has_a_shorter_win_by_the_other_move(deal):
    game = played(deal, eager)
    found = finish(detours(game))
    assert 1 <= len(found) <= 3
    for move, cost, line, _why in found:
        assert slip_in(game.positions[move], game.line[move])
        shorter = game.at(move).play(line)
        assert shorter.position.won
        assert 0 < cost <= game.cursor - shorter.cursor
        assert (line[0] in PLAYS) != (game.line[move] in PLAYS)


@pytest.mark.parametrize("deal", [OpenDeal(11, 1), OpenDeal(40, 1), OpenDeal(58, 1)])
def test_a_searched_lesson_names_the_technique_whose_rule_kept_the_win(deal):
    game = played(deal, eager)
    lesson = finish(quietly(examine(game))).lesson
    if finish(solve(game.positions[0])).verdict is Verdict.WINNABLE:
        assert game.at(lesson.move).play(lesson.line).position.won
        asks = {each.id: each.policy(game.positions[lesson.move]) for each in (DIG, TRY_BOTH)}
        agreed = any((move in PLAYS) == (lesson.line[0] in PLAYS) for move in asks.values())
        assert (lesson.technique is not None, "only a search" in lesson.why) == (agreed, not agreed)
