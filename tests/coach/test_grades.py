from random import Random

import pytest
from hypothesis import given

from game.coach.grades import grade, pick_deal
from game.coach.search.solver import Verdict, solve
from game.coach.task import finish
from game.coach.techniques.ladder import patient
from game.coach.techniques.policies import eager, play_out
from game.engine.cards import KING
from game.engine.deals import opening
from game.engine.rules import RESERVES, legal_moves
from tests.games import games


@given(games())
def test_the_policies_follow_their_rules(game):
    for position in game.positions:
        moves = legal_moves(position)
        first = moves[0] if moves else None
        assert eager(position) == first
        useless = {KING, *(card.rank for card in position.reserves if card)}
        poor = not position.waste or position.waste[-1].rank in useless
        waits = first and first in RESERVES and poor and position.pass_number < 3
        assert patient(position) == (moves[-1] if waits and moves[-1] in "dr" else first)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_picked_deal_has_its_grade_and_can_be_won(difficulty):
    random = Random(1)
    for _ in range(15):
        number = finish(pick_deal(difficulty, random))
        position = opening(number)
        assert 32_000 <= number <= 999_999
        assert grade(position) == difficulty
        assert play_out(position, eager).won == (difficulty == "easy")
        assert difficulty == "easy" or play_out(position, patient).won == (difficulty == "medium")
        assert finish(solve(position)).verdict is Verdict.WINNABLE


def test_any_deal_has_any_grade():
    grades = {grade(opening(finish(pick_deal("any", Random(seed))))) for seed in range(30)}
    assert grades == {"easy", "medium", "hard"}


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(ValueError, match="brutal"):
        finish(pick_deal("brutal", Random(1)))
