"""A puzzle's code opens the same position in every release, and a changed one opens none."""

from itertools import combinations
from random import Random
from string import ascii_uppercase, digits

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.records import read_record, write_record
from game.puzzles.codes import CODE_LENGTH, game_at, has_code, read_code, write_code
from game.puzzles.course import COURSE
from game.puzzles.making import game_of, prospects

DIG = "P191DJV1BWCT4Q465TT1FQW6TPH0Y1B"


def in_sight(position):
    return position._replace(foundation=(position.foundation[-1], len(position.foundation)))


def mangled(code):
    """Every text that is one wrong, lost, added or swapped character from it, or a cut of it."""
    for at in range(len(code)):
        yield from (
            code[:at],
            code[at + 1 :],
            code[:at] + code[at + 1 :],
            code[: at + 1] + code[at:],
        )
        yield from (code[:at] + other + code[at + 1 :] for other in ascii_uppercase + digits + "#-")
    for a, b in combinations(range(len(code)), 2):
        yield code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]


def test_a_code_keeps_its_position():
    position = read_record(COURSE["dig-1"].record).position
    assert write_code(position) == DIG
    assert in_sight(read_code(DIG.lower())) == in_sight(position)


@given(st.integers(0, 10**6))
def test_any_position_that_an_endless_puzzle_can_have_comes_back_as_a_real_game(seed):
    random = Random(seed)
    found = prospects(random, range(1, 17))
    for prospect in random.sample(found, min(2, len(found))):
        position = game_of(prospect).position
        assert has_code(position)
        code = write_code(position)
        assert len(code) == CODE_LENGTH
        game = read_record(write_record(game_at(read_code(code))))
        assert in_sight(game.position) == in_sight(position)


def test_every_small_change_to_a_code_is_noticed():
    for text in set(mangled(DIG)) - {DIG}:
        with pytest.raises(ValueError):
            read_code(text)
