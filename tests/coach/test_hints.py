import re
from functools import reduce
from itertools import product
from random import Random

import pytest

from game.coach.explaining import hint_words as words
from game.coach.explaining import hints
from game.coach.explaining.hint_words import Aim, Later, Reason, Why, advised
from game.coach.explaining.hints import advise, hinted_line
from game.coach.explaining.reasons import explain_move
from game.coach.search.solver import Solution, Verdict
from game.coach.task import finish, metered
from game.coach.techniques import plans
from game.coach.techniques.ladder import DIG, EXAMPLES, KEEP_KINGS_OUT, LADDER, TRY_BOTH
from game.coach.techniques.policies import (
    eager,
    fitting,
    gaps,
    is_choice,
    other_move,
    play_out,
    seen_cards,
)
from game.engine.cards import KING
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.names import rank_name
from game.engine.records import read_record
from game.engine.rules import PLAYS, RESERVES, apply, legal_moves
from tests.games import DATA, LOST, TECHNIQUES, WON
from tests.small import (
    choices,
    endgames,
    is_fit_to_show,
    most_plays,
    rank_due,
    ranks,
    small_positions,
    winnable,
    winning_line,
)


def other(p, m):
    return apply(p, other_move(p, m))


def next_in_stock(p, rank, draws):
    return ranks(p.stock).index(rank) + 1 == draws


def digs(p, rank, cover):
    """That many plays in a row uncover the rank, and one more takes it."""
    card, wanted = p.waste[-1 - cover], rank in [gap.rank for gap in gaps(p)[:2]]
    for _ in range(cover + 1):
        p = apply(p, fitting(p)[0])
    return wanted and card.rank == rank and card not in p.waste


def stalls(p, m, rank):
    end, ours = play_out(other(p, m), DIG.policy), play_out(apply(p, m), DIG.policy)
    further = len(end.foundation) < len(ours.foundation) or winnable(apply(p, m))
    return end.needed == rank and not end.won and further


# What each kind claims, of the position `p`, the move `m`, and the reason's rank and number.
CLAIMS = {
    Why.WON: lambda p, m, r, n: p.won,
    Why.NO_MOVE: lambda p, m, r, n: p.status == "lost",
    Why.NO_WIN: lambda p, m, r, n: not winnable(p),
    Why.NOTHING_FITS: lambda p, m, r, n: legal_moves(p) == m,
    Why.NEXT_FIT: lambda p, m, r, n: legal_moves(p) == m and next_in_stock(p, p.needed, n),
    Why.NO_TURN_LEFT: lambda p, m, r, n: not p.stock and p.pass_number == 3,
    Why.FINISH: lambda p, m, r, n: not p.stock + p.waste and play_out(p, eager).won,
    Why.FILLS_GAP: lambda p, m, r, n: m == "w" and gaps(p)[0] == (p.needed, 0),
    Why.SAVES_RESERVE: lambda p, m, r, n: m == "w" and p.card_at(str(n)).rank == p.needed,
    Why.TAKES_FIRST_GAP: lambda p, m, r, n: p.refill.rank == r == gaps(p)[0].rank,
    Why.TAKES_NEW_RANK: lambda p, m, r, n: p.refill.rank == r != KING and not p.holds(r),
    Why.LAST_CHANCE: lambda p, m, r, n: digs(p, r, n) and r not in ranks(p.stock),
    Why.DIGS: lambda p, m, r, n: digs(p, r, n),
    Why.ONLY_KINGS: lambda p, m, r, n: set(ranks(p.waste + p.stock)) == {KING},
    Why.SAFE_ON_SIGHT: lambda p, m, r, n: p.refill.rank == r and play_out(p, eager).won,
    Why.SAFE_WITHOUT_KINGS: lambda p, m, r, n: (
        p.refill.rank == r and p.holds(r) and play_out(apply(p, m), KEEP_KINGS_OUT.policy).won
    ),
    Why.EMPTY_WASTE: lambda p, m, r, n: not p.waste and winnable(apply(p, m)) == winnable(p),
    Why.AT_HAND: lambda p, m, r, n: not p.waste and p.holds(p.needed),
    Why.KING_BLOCKS: lambda p, m, r, n: p.refill.rank == KING,
    Why.ALREADY_HELD: lambda p, m, r, n: p.refill.rank == r and p.holds(r),
    Why.GAP_AHEAD: lambda p, m, r, n: gaps(p)[0].rank == r and next_in_stock(p, r, n),
    Why.OTHER_LOSES: lambda p, m, r, n: (
        most_plays(other(p, m)) <= n and rank_due(other(p, m), n) == r
    ),
    Why.OTHER_STALLS: lambda p, m, r, n: stalls(p, m, r),
    Why.SEARCHED: lambda p, m, r, n: winnable(apply(p, m)),
}


def check(position, advice):
    move, why, technique, keeps, cards, (kind, rank, number, aim, _, later), *_ = advice
    assert CLAIMS[kind](position, move, rank, number), (position, advice)
    assert is_fit_to_show(why)
    assert technique is None or technique in TECHNIQUES
    assert set(cards) <= set(seen_cards(position))
    assert set(keeps) <= set(fitting(position))
    assert bool(keeps) == bool(move and move not in PLAYS and fitting(position))
    if rank and not (aim and later):
        assert re.search(rf"\b{rank_name(rank)}\b", why)
    if move and move in RESERVES:
        assert why.startswith(f"Play the {rank_name(position.needed)} in reserve {move}.")
    if keeps and position.holds(position.needed) and not aim:
        assert "w" not in keeps
        assert why.startswith(f"Hold the {rank_name(position.needed)} in reserve {keeps[0]} and")
    if aim:
        assert aim.rank in ranks(cards)
        assert aim.lacked == (aim.rank != KING and not position.holds(aim.rank))
    if advice.line:
        assert winnable(reduce(apply, advice.moves, position))


def test_every_kind_of_reason_is_true_against_trying_every_move():
    used, aims = set(), set()
    small = *small_positions(1, 600), *choices(1, 500, 14, 11), *endgames(range(1, 21))
    for position in (*small, read_record(EXAMPLES["dig"]).position):
        found = [finish(advise(position))]
        if found[0].move and (position.pass_number > 1 or not position.stock):
            assert winnable(apply(position, found[0].move))
        for move in legal_moves(position):  # a solution may make any move that wins
            if winnable(then := apply(position, move)):
                found.append(finish(explain_move(position, move + winning_line(then))))
        for advice in found:
            check(position, advice)
            used.add(advice.reason.kind)
            if aim := advice.reason.aim:
                aims.add((aim.rank == position.needed, bool(aim.draws)))
    won = read_record(WON).position
    check(won, finish(advise(won)))
    assert used == set(Why) - {Why.GUESS, Why.WON}
    assert len(aims) == 4


@pytest.mark.parametrize("kind", [Why.OTHER_LOSES, Why.OTHER_STALLS, Why.SEARCHED, Why.GAP_AHEAD])
def test_the_longest_sentences_fit(kind):
    aims = [Aim(rank, draws, 43) for rank in (11, 12) for draws in (0, 43)]
    for aim, later, needed in product(aims, (None, Later(12, 11, 43, True)), (11, 12)):
        assert is_fit_to_show(advised(Reason(kind, 12, 43, aim, True, later), "d", needed, "7"))
        assert is_fit_to_show(advised(Reason(kind, 12, 43, None, True, later), "7", needed, ""))


def test_hints_win_with_reasons_and_match_the_hinted_line():
    concrete = []
    for deal in range(1, 21):
        game = new_game(deal)
        while (advice := finish(advise(game.position))).move:
            assert is_fit_to_show(advice.why)
            if is_choice(game.position):
                concrete.append(advice.concrete)
            game = game.play(advice.move)
        assert game.position.won
        assert finish(hinted_line(opening(deal))) == game.moves
    assert sum(concrete) >= 0.95 * len(concrete)


def test_a_hint_follows_the_lowest_technique_that_wins():
    for position in small_positions(2, 300, 14):
        way = next((way for way in LADDER if play_out(position, way.policy).won), None)
        if way and position.pass_number > 1:
            advice = finish(advise(position))
            assert advice.move == way.policy(position)


def test_when_the_waste_and_a_reserve_both_fit_a_hold_keeps_the_reserve_and_names_its_use():
    holds = 0
    for position in small_positions(3, 4000, 14):
        plays = fitting(position)
        if position.pass_number > 1 and plays.startswith("w") and plays[1:]:
            advice = finish(advise(position))
            if advice.keeps:
                holds += 1
                assert advice.keeps == plays[1:]
                assert advice.reason.aim
    assert holds


def test_unseen_cards_never_change_a_hint_and_are_never_lit():
    random = Random(1)
    for deal in range(1, 41):
        position = opening(deal)
        while position.stock:
            stock = tuple(random.sample(position.stock, len(position.stock)))
            advice = finish(advise(position))
            assert finish(advise(position._replace(stock=stock))) == advice
            assert advice.concrete
            assert set(advice.cards) <= set(position.waste)
            position = apply(position, random.choice(legal_moves(position)))


def test_no_move_is_hinted_when_no_win_is_left():
    def said(position):
        advice = finish(advise(position))
        return advice.move, advice.why, advice.keeps

    assert said(read_record(WON).position) == (None, words.WON, "")
    assert said(read_record(LOST).position) == (None, words.NO_MOVE, "")
    rows = [row.split("\t") for row in (DATA / "positions.tsv").read_text().splitlines()]
    for record in [record for record, verdict in rows if verdict == "lost"][:10]:
        position = read_record(record).position
        assert said(position) == (None, words.NO_WIN, "")
        assert finish(hinted_line(position)) == ""


def test_a_search_that_never_decides_gives_a_guess_within_a_bounded_effort(monkeypatch):
    def give_up(position, effort):
        yield from [None] * effort
        return Solution(Verdict.UNKNOWN, None)

    monkeypatch.setattr(plans, "solve", give_up)
    position = new_game(20978).play("d" * 44).position
    line, line_steps = finish(metered(hints.hinted_line(position)))
    for move in line:
        advice, steps = finish(metered(advise(position)))
        assert advice.move == move == TRY_BOTH.policy(position)
        assert advice.why == advised(Reason(Why.GUESS), move, position.needed, advice.keeps)
        assert advice.why.startswith(words.UNSURE)
        assert not advice.concrete
        assert steps <= 1_200
        position = apply(position, move)
    assert position.status == "lost"
    assert line_steps <= 2_600
