from collections import Counter
from functools import cache
from random import Random

import pytest

from game.coach.search.beam import beam
from game.coach.search.exact import settle
from game.coach.search.proof import refute
from game.coach.search.row import row_of, spell
from game.coach.search.shortest import short_beam
from game.coach.search.solver import DEFAULT, Verdict, solve
from game.coach.task import finish
from game.engine.cards import CYCLE, DECK, KING
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import Position, apply, legal_moves
from tests.games import DATA, LOST, WON


def after(position, line):
    for move in line:
        position = apply(position, move)
    return position


def small_position(random, size, pass_number):
    """Any position with `size` cards in the waste and the stock, often with few usable reserves."""
    cards = random.sample(DECK, len(DECK))
    first = random.randrange(len(CYCLE))
    foundation = []
    for step in range(45 - size):
        rank = CYCLE[(first + step) % len(CYCLE)]
        foundation.append(next(card for card in cards if card.rank == rank))
        cards.remove(foundation[-1])
    if random.random() < 0.7:  # cards needed late, and Kings, make the worst reserves
        late = {rank: (at - first - len(foundation)) % 12 for at, rank in enumerate(CYCLE)}
        cards.sort(key=lambda card: -late.get(card.rank, 12) - 5 * random.random())
    row = random.sample(cards[7:], size)
    cut = random.choice([0, size, random.randint(0, size)])
    piles = foundation, cards[:7], row[:cut], row[cut:]
    return Position(*map(tuple, piles), pass_number)


def fewest_moves(start):
    """The length of the shortest win, or None: every move tried, through the engine."""

    @cache
    def search(position):
        if position.won:
            return 0
        rests = [search(apply(position, move)) for move in legal_moves(position)]
        return min((rest + 1 for rest in rests if rest is not None), default=None)

    return search(start)


@pytest.mark.parametrize("pass_number", [1, 2, 3])
def test_each_search_agrees_with_trying_every_move(pass_number):
    random = Random(pass_number)
    seen = Counter()
    for _ in range(250):
        position = small_position(random, random.randint(1, 5 + pass_number), pass_number)
        fewest = fewest_moves(position)
        row = row_of(position)
        takes, complete = finish(beam(row, 10**6))
        assert complete
        assert (takes is None) == (fewest is None)
        refuted = finish(refute(row))
        verdict, line = finish(solve(position))
        short = finish(short_beam(position, 10**6, 200)).takes
        exact = finish(settle(row))
        if fewest is None:
            assert (verdict, line, short, exact) == (Verdict.LOST, None, None, None)
        else:
            assert not refuted
            assert verdict is Verdict.WINNABLE
            assert after(position, line).won
            assert after(position, spell(position, exact)).won
            assert len(spell(position, short)) == fewest
        seen.update(
            won=fewest is not None,
            refuted=refuted,
            no_waste=not position.waste,
            no_stock=not position.stock,
            king=position.refill.rank == KING,
        )
    assert min(seen[case] for case in ("won", "no_waste", "no_stock", "king")) >= 5
    assert pass_number == 1 or seen["refuted"] > 0


@pytest.mark.parametrize("pass_number", [1, 2, 3])
def test_the_proof_never_refutes_a_longer_row_that_the_beam_wins(pass_number):
    random = Random(pass_number)
    refuted = 0
    for _ in range(500):
        row = row_of(small_position(random, random.randint(9, 20), pass_number))
        if finish(refute(row)):
            refuted += 1
            assert finish(beam(row, 10**6)) == (None, True)
    assert refuted


@pytest.mark.parametrize("pass_number", [1, 2, 3])
def test_the_exact_search_wins_a_longer_row_or_no_search_does(pass_number):
    random = Random(pass_number)
    seen = Counter()
    for _ in range(600):
        position = small_position(random, random.randint(9, 22), pass_number)
        takes = finish(settle(row_of(position)))
        if takes is None:
            assert finish(beam(row_of(position), 10**6)) == (None, True)
        else:
            assert after(position, spell(position, takes)).won
        seen[takes is None] += 1
    assert len(seen) == 2


def test_the_exact_search_wins_from_every_moment_of_a_won_game():
    for position in read_record(WON).positions:
        assert after(position, spell(position, finish(settle(row_of(position))))).won


def test_most_tough_positions_are_decided_in_a_tenth_of_the_default_effort():
    decided = Counter()
    rows = (DATA / "tough.tsv").read_text().splitlines()
    for record, known in (row.split("\t") for row in rows):
        game = read_record(record)
        verdict, line = finish(solve(game.position, DEFAULT // 10))
        assert verdict in (known, Verdict.UNKNOWN)
        assert game.play(line).position.won if verdict is Verdict.WINNABLE else line is None
        decided[verdict] += 1
    assert decided[Verdict.UNKNOWN] < len(rows) * 0.4
    assert min(decided[Verdict.WINNABLE], decided[Verdict.LOST]) >= 10


def test_recorded_positions_get_their_verdicts():
    undecided = 0
    for row in (DATA / "positions.tsv").read_text().splitlines():
        record, known = row.split("\t")
        game = read_record(record)
        verdict, line = finish(solve(game.position, 1000))
        undecided += verdict is Verdict.UNKNOWN
        assert verdict is Verdict.UNKNOWN or known in (verdict, "unknown")
        assert game.play(line).position.won if verdict is Verdict.WINNABLE else line is None
    assert undecided <= 3


def test_finished_games():
    assert finish(solve(read_record(WON).position)) == (Verdict.WINNABLE, "")
    assert finish(solve(read_record(LOST).position)) == (Verdict.LOST, None)
    last_move = read_record(WON).undo()
    assert last_move.play(finish(solve(last_move.position)).line).position.won


def test_a_deal_that_cannot_be_won():
    assert finish(solve(opening(20978))).verdict is Verdict.LOST


def test_effort_bounds_the_steps_and_running_out_is_not_a_loss():
    position = new_game(2566).position
    assert len(list(solve(position, 20))) == 20
    assert finish(solve(position, 20)) == (Verdict.UNKNOWN, None)
