"""The course, endless puzzles, turning points, and the ruling on each move."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.explaining.reasons import explain_move
from game.coach.search.sketch import sketch_of
from game.coach.search.solver import Solution, Verdict
from game.coach.task import finish, metered
from game.coach.techniques.ladder import LADDER, ON_SIGHT, patient
from game.coach.techniques.policies import (
    eager,
    fitting,
    follow,
    has_unseen_cards,
    is_choice,
    other_move,
    play_out,
)
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import PLAYS, apply, legal_moves, stock_move
from game.puzzles import puzzle as judging
from game.puzzles.course import CHAPTERS, COURSE
from game.puzzles.making import make
from game.puzzles.own import turning_point
from game.puzzles.puzzle import judge
from game.puzzles.rating import HIGHEST, LOWEST
from game.puzzles.study import chance, odds_from
from media import make_course
from tests.games import ROOT, TECHNIQUES
from tests.small import choices, endgames, is_fit_to_show, winnable, winning_line

WITH_EXAMPLES = [(c.id, puzzle) for c in CHAPTERS for puzzle in (c.example, *c.puzzles)]
EACH_PUZZLE = pytest.mark.parametrize(
    ("chapter", "puzzle"), WITH_EXAMPLES, ids=[puzzle.id for _, puzzle in WITH_EXAMPLES]
)


def wins(position, line):
    for move in line:
        position = apply(position, move)
    return position.won


def along(puzzle):
    """Each position of a puzzle's line, with the rest of that line."""
    game = read_record(puzzle.record)
    positions = game.play(puzzle.line).positions[game.cursor : -1]
    return [(position, puzzle.line[at:]) for at, position in enumerate(positions)]


def row(position):
    return len(position.waste + position.stock)


def check_puzzle(puzzle):
    game = read_record(puzzle.record)
    assert game.position.pass_number > 1
    assert is_choice(game.position)
    assert wins(game.position, puzzle.line)
    winners = (t.id for t in LADDER if play_out(game.position, t.policy).won)
    assert puzzle.technique == next(winners, None)


def check_made_puzzle(puzzle):
    check_puzzle(puzzle)
    assert isinstance(read_record(puzzle.record).deal, int)
    steps = along(puzzle)
    assert not play_out(steps[0][0], ON_SIGHT.policy).won
    assert len(steps) <= 48
    assert sum(not fitting(position) for position, _ in steps) <= len(steps) / 4
    early = [(position, line) for position, line in steps[:4] if is_choice(position)]
    assert any(finish(judge(p, other_move(p, line[0]))).line is None for p, line in early)


def test_the_course_has_a_chapter_for_each_technique_and_a_mixed_one():
    assert [chapter.id for chapter in CHAPTERS] == [*(t.id for t in LADDER), "mixed"]
    assert list(COURSE) == [f"{c.id}-{n + 1}" for c in CHAPTERS for n in range(len(c.puzzles))]
    assert len(COURSE) >= 60


@EACH_PUZZLE
def test_a_course_puzzle_is_won_by_its_technique_and_no_lower_one(chapter, puzzle):
    check_made_puzzle(puzzle)
    assert (puzzle.technique or "mixed") == chapter
    if puzzle.technique:
        position = read_record(puzzle.record).position
        assert puzzle.line == follow(position, TECHNIQUES[chapter].policy)[0]


@EACH_PUZZLE
def test_the_hint_at_the_key_move_names_the_technique(chapter, puzzle):
    below = (ON_SIGHT, *LADDER)[[c.id for c in CHAPTERS].index(chapter)]
    position, line = next(
        (position, line)
        for position, line in along(puzzle)[:7]
        if finish(judge(position, below.policy(position), line)).line is None
    )
    advice = finish(explain_move(position, line))
    assert advice.concrete
    assert advice.technique == puzzle.technique


def test_the_course_rises_and_never_repeats_a_deal():
    assert all(one.rating <= other.rating for one, other in pairwise(COURSE.values()))
    rows = [sum(row(along(puzzle)[0][0]) for puzzle in c.puzzles) for c in CHAPTERS]
    assert rows == sorted(rows)
    deals = Counter(puzzle.record.partition(":")[0] for _, puzzle in WITH_EXAMPLES)
    assert set(deals.values()) == {1}


def test_the_examples_are_short():
    for chapter in CHAPTERS:
        assert sum(bool(row(position)) for position, _ in along(chapter.example)) <= 16


def test_an_id_keeps_its_record():
    rows = (ROOT / "tests" / "data" / "course-ids.tsv").read_text().splitlines()
    assert rows == [f"{puzzle.id}\t{puzzle.record}" for _, puzzle in WITH_EXAMPLES]


def test_the_script_makes_the_same_course_again(tmp_path, monkeypatch):
    source, pins = make_course.LIST.read_text(), make_course.PINS.read_text()
    monkeypatch.setattr(make_course, "LIST", tmp_path / "list.py")
    monkeypatch.setattr(make_course, "PINS", tmp_path / "pins.tsv")
    make_course.PINS.write_text(pins)
    make_course.main()
    assert (make_course.LIST.read_text(), make_course.PINS.read_text()) == (source, pins)


@settings(max_examples=14)
@given(st.integers(LOWEST, HIGHEST), st.integers(0, 2**32))
def test_an_endless_puzzle_keeps_the_rules(rating, seed):
    puzzle, steps = finish(metered(make(rating, Random(seed))))
    check_made_puzzle(puzzle)
    assert puzzle.id == puzzle.record
    assert abs(puzzle.rating - rating) <= 150
    assert steps < 5000


def test_a_seed_gives_one_puzzle_and_a_rating_out_of_range_the_nearest():
    assert finish(make(-5, Random(1))) == finish(make(LOWEST, Random(1)))
    assert finish(make(1500, Random(1))) != finish(make(1500, Random(2)))


def coin_flips(position):
    if not row(position):
        return 1
    moves = fitting(position)[:1] + legal_moves(position).lstrip(PLAYS)
    return sum(coin_flips(apply(position, move)) / len(moves) for move in moves)


def test_the_odds_are_those_of_tossing_a_coin_at_every_choice():
    for position in choices(3, 150, most=5):
        sketch = sketch_of(position)
        assert chance(finish(odds_from(sketch)), sketch) == pytest.approx(coin_flips(position))


def test_a_ruling_agrees_with_trying_every_move():
    seen = Counter()
    for position in filter(winnable, [*choices(1, 1000), *endgames(range(1, 25), most=9)]):
        for move in legal_moves(position):
            then = apply(position, move)
            for known in (None, winning_line(position)):
                ruling = finish(judge(position, move, known))
                seen[ruling.line is None] += 1
                if winnable(then):
                    assert wins(then, ruling.line)
                else:
                    assert ruling.line is None
                    assert is_fit_to_show(ruling.why)
                    assert set(ruling.cards) <= set(then.waste + then.stock)
    assert min(seen[True], seen[False]) > 50


def test_a_known_line_answers_any_like_move_at_once():
    for position, line in (step for puzzle in COURSE.values() for step in along(puzzle)):
        for move in fitting(position) if line[0] in PLAYS else stock_move(position):
            with pytest.raises(StopIteration) as end:
                next(judge(position, move, line))
            assert wins(apply(position, move), end.value.value.line)


def test_a_ruling_is_given_where_the_solver_gives_up(monkeypatch):
    def undecided(_position):
        yield
        return Solution(Verdict.UNKNOWN, None)

    position, line = along(COURSE["mixed-1"])[0]
    moves = legal_moves(position)
    expected = [finish(judge(position, move)).line is None for move in moves]
    monkeypatch.setattr(judging, "solve", undecided)
    assert [finish(judge(position, move)).line is None for move in moves] == expected
    assert wins(apply(position, line[0]), finish(judge(position, line[0])).line)


def played(deal, policy):
    return new_game(deal).play(follow(opening(deal), policy)[0])


def test_a_turning_point_is_the_last_seen_choice_that_dig_wins_or_else_try_both():
    found = 0
    for game in (played(deal, policy) for deal in range(1, 7) for policy in (eager, patient)):
        seen = [
            at
            for at, position in enumerate(game.positions)
            if is_choice(position) and not has_unseen_cards(position) and not game.position.won
        ]
        won = (
            at
            for technique in LADDER[-2:]
            for at in reversed(seen)
            if play_out(game.positions[at], technique.policy).won
        )
        if puzzle := finish(turning_point(game)):
            found += 1
            check_puzzle(puzzle)
            assert puzzle.id == puzzle.record
            assert read_record(puzzle.record).moves == game.moves[: next(won)]
        else:
            assert next(won, None) is None
    assert found >= 4


def test_a_game_that_was_not_thrown_away_has_no_turning_point():
    puzzle = COURSE["gap-1"]
    unfinished = read_record(puzzle.record)
    for game in (unfinished, unfinished.play(puzzle.line), played(2566, patient)):
        assert finish(turning_point(game)) is None
