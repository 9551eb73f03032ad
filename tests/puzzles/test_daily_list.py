"""A date keeps its puzzle for ever, and each week climbs from Monday to Sunday."""

from collections import defaultdict
from datetime import date, timedelta
from hashlib import sha256
from itertools import takewhile

import pytest

from game.coach.techniques.ladder import DIG
from game.coach.techniques.policies import eager, follow
from game.engine.history import new_game
from game.engine.records import read_record
from game.puzzles.codes import read_code, write_code
from game.puzzles.daily import LIST, daily_puzzle
from tests.games import DATA, TECHNIQUES

MONDAY = date(2026, 12, 28)
LEVELS = [*TECHNIQUES, None]
ROWS = len(LIST.strip().splitlines())


def days_from(first, count):
    return [first + timedelta(nth) for nth in range(count)]


def start_of(puzzle):
    deck, _, moves = puzzle.record.partition(":")
    return new_game(read_record(deck).deal).play(moves)


def pin(day):
    return f"{day}\t{write_code(start_of(daily_puzzle(day)).position)}"


def test_a_year_of_dates_keep_their_puzzles():
    pinned = (DATA / "daily-puzzles.tsv").read_text(encoding="utf-8").splitlines()
    assert len(pinned) > 365
    assert [pin(date.fromisoformat(row[:10])) for row in pinned] == pinned


def test_the_list_behind_every_other_year_is_untouched():
    assert sha256(f"\n{LIST}".encode()).hexdigest()[:16] == "7b573fbb17256a02"


def test_every_week_climbs_from_a_first_technique_to_a_sunday_that_dig_loses():
    for monday in days_from(MONDAY, ROWS)[::7]:
        week = [daily_puzzle(day) for day in days_from(monday, 7)]
        levels = [LEVELS.index(puzzle.technique) for puzzle in week]
        assert levels == sorted(levels)
        assert [p.rating for p in week] == sorted({p.rating for p in week})
        assert week[0].technique == "kings"
        assert not follow(start_of(week[6]).position, DIG.policy)[1].won
        for puzzle in week:
            start = start_of(puzzle)
            game = start.play(puzzle.line)
            assert game.position.won
            # It plays itself out once playing on sight wins, which must not be at once.
            early = game.positions[start.cursor :][:5]
            assert len(list(takewhile(lambda at: not follow(at, eager)[1].won, early))) == 5


def test_no_two_days_of_the_list_have_one_shape_or_are_won_by_one_line():
    def shape(position):
        """The ranks as they would be with an Ace needed, whatever the order of the reserves."""
        by = pow(position.needed, -1, 13)
        reserves, *row = ([c.rank * by % 13 for c in pile if c] for pile in position[1:4])
        return str((sorted(reserves), row))

    def wins(start, line):
        try:
            return start.play(line).position.won
        except ValueError:
            return False

    assert ROWS > 100 * 7
    puzzles = list(map(daily_puzzle, days_from(MONDAY, ROWS)))
    starts = list(map(start_of, puzzles))
    assert len({shape(start.position) for start in starts}) == ROWS
    lines = defaultdict(list)  # by the cards left to play, which a winning line must match
    for puzzle, start in zip(puzzles, starts, strict=True):
        lines[len(start.position.foundation)].append(puzzle.line)
    for start in starts:
        assert sum(wins(start, line) for line in lines[len(start.position.foundation)]) == 1


def test_a_days_technique_wins_it_and_the_one_below_does_not():
    for puzzle in map(daily_puzzle, days_from(MONDAY, 28)):
        position, level = start_of(puzzle).position, LEVELS.index(puzzle.technique)
        assert not follow(position, TECHNIQUES[LEVELS[level - 1]].policy)[1].won
        if puzzle.technique:
            assert follow(position, TECHNIQUES[puzzle.technique].policy)[1].won


@pytest.mark.parametrize("day", [date.min, date(2000, 1, 1), date(2024, 2, 29), date.max])
def test_any_date_has_a_puzzle_that_can_be_won(day):
    puzzle = daily_puzzle(day)
    assert read_record(puzzle.record).play(puzzle.line).position.won


def test_a_puzzle_comes_round_in_other_ranks_eleven_times_before_it_repeats():
    codes = [pin(MONDAY + timedelta(ROWS * turn))[11:] for turn in range(12)]
    assert len({read_code(code).needed for code in codes}) == 12
