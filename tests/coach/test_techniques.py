from itertools import pairwise
from random import Random

import pytest

from game.coach.explaining.hints import advise, hinted_line
from game.coach.grades import par
from game.coach.search.sketch import sketch_of
from game.coach.task import finish
from game.coach.techniques.habits import first_gaps
from game.coach.techniques.ladder import EXAMPLES, LADDER, ON_SIGHT, lowest_winner
from game.coach.techniques.policies import follow, gaps, play_out, walk
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import PLAYS, apply, legal_moves
from tests.small import is_fit_to_show, small_positions

ALL = (ON_SIGHT, *LADDER)


def wandering(deal):
    random, position = Random(deal), opening(deal)
    while moves := legal_moves(position):
        yield position
        position = apply(position, random.choice(moves))


def test_each_technique_wins_more_than_the_one_below():
    wins = [sum(play_out(opening(d), way.policy).won for d in range(1, 201)) for way in ALL]
    assert wins == sorted(set(wins))
    assert wins[-2] >= 0.8 * 200
    assert wins[-1] >= 0.95 * 200
    assert all(is_fit_to_show(way.name) and is_fit_to_show(way.rule) for way in ALL)


def test_no_technique_peeks():
    random = Random(1)
    for position in (p for deal in range(1, 41) for p in wandering(deal) if p.pass_number == 1):
        stock = tuple(random.sample(position.stock, len(position.stock)))
        for way in ALL:
            assert way.policy(position._replace(stock=stock)) == way.policy(position)


def test_a_sketch_follows_the_rules():
    for position in (*wandering(1), *wandering(2), *small_positions(1, 300)):
        sketch = sketch_of(position)
        if not sketch.row:
            continue
        assert first_gaps(sketch) == gaps(position)[:2]
        assert sketch.can_turn == bool(set("dr") & set(legal_moves(position)))
        for move in legal_moves(position):
            real = sketch_of(apply(position, move))
            ours = sketch.taken() if move in PLAYS else sketch.turned()
            assert ours._replace(held=sorted(ours.held)) == real._replace(held=sorted(real.held))


def test_the_quick_play_outs_agree_with_the_policies():
    found = set()
    for position in (*map(opening, range(1, 81)), *small_positions(2, 300, 14)):
        lowest = next((way for way in LADDER if play_out(position, way.policy).won), None)
        assert finish(lowest_winner(position)) == lowest
        found.add(lowest)
    assert found == {*LADDER, None}


@pytest.mark.parametrize(("below", "way"), list(pairwise(ALL)), ids=lambda way: way.id)
def test_an_example_shows_what_its_technique_adds(below, way):
    position = read_record(EXAMPLES[way.id]).position
    assert way.policy(position) != below.policy(position)
    assert play_out(position, way.policy).won
    assert not play_out(position, below.policy).won
    advice = finish(advise(position))
    assert (advice.move, advice.technique) == (way.policy(position), way.id)


def test_par_is_the_shortest_fair_win():
    for deal in range(1, 13):
        start = opening(deal)
        lines = [follow(start, way.policy)[0] for way in ALL] + [finish(hinted_line(start))]
        assert finish(walk(start, LADDER[-1].policy))[0] == lines[-2]
        wins = [len(line) for line in lines if new_game(deal).play(line).position.won]
        assert finish(par(start)) == min(wins)


def test_a_deal_that_nobody_wins_has_no_par():
    assert finish(par(opening(20978))) is None
