"""Doing just what a hint says, to its last word, keeps a win."""

from functools import reduce
from random import Random

import pytest

from game.coach.explaining.hint_words import Why
from game.coach.explaining.hints import advise, hinted_line
from game.coach.explaining.reasons import explain_move
from game.coach.search.solver import Solution, Verdict, solve
from game.coach.task import finish, metered
from game.coach.techniques import plans
from game.coach.techniques.ladder import DIG, TRY_BOTH, patient
from game.coach.techniques.policies import fitting, follow, has_unseen_cards, play_out
from game.coach.techniques.takes import rest_of
from game.engine.deals import OpenDeal, opening
from game.engine.records import read_record
from game.engine.rules import PLAYS, apply, legal_moves
from tests.coach.reader import INSTRUCTIONS, Reader
from tests.small import is_fit_to_show, ranks, small_positions

# Waiting for any rank that the reserves lack loses the first. In the second, the search's line
# and the hints that follow it wait for different cards.
TRAPS = (
    "50009:12dddddddddddddddddddddwdw12ww16dddddww7ddwwdddddddddddddrddw24dddddddddw37dddwdddddd"
    "ddddw24ddddrdddddw43dddddw2w642655",
    "287810:d6dddwd32dddddddddddddddddddddddddddwddddddddddddrddddddddw4d2dd4",
)
LONG_SEARCH = 41  # with one pass, no technique wins it until over 50 moves have been made


def after(position, moves):
    return reduce(apply, moves, position)


def masters(deals):
    """The one-pass deals that a search wins and no technique does, each with its win."""
    for position in (opening(OpenDeal(deal, 1)) for deal in deals):
        line = finish(solve(position, 40)).line
        if line and not play_out(position, TRY_BOTH.policy).won:
            yield position, line


def layout(position):
    """All that matters of a position: not the suits, nor which reserve holds which card."""
    piles = position.waste, position.stock
    return *map(ranks, piles), sorted(ranks(position.reserves)), position.pass_number


def obey(position, advice):
    """Do what the words say, and check that the advice lists the same moves."""
    reader = Reader(position).read(advice.why)
    assert reader.moves[0] == advice.move == advice.moves[0], advice
    assert len(reader.moves) == len(advice.moves), advice
    assert layout(reader.position) == layout(after(position, advice.moves)), advice
    assert is_fit_to_show(advice.why), advice
    return reader


def keeps_the_win(position, advice):
    """The engine, playing the rest of the advice's line, is the proof."""
    reader = obey(position, advice)
    assert advice.line.startswith(advice.moves), advice
    assert after(position, advice.line).won, advice
    return reader


def winnable_positions():
    """Positions, each with a win: small ones, and those along whole games and open deals."""
    for position in small_positions(4, 2_600, 12):
        # Half of the wins begin with a draw, which the solver would often do without.
        draw = "d" if position.stock and len(position.waste) % 2 else ""
        if line := finish(solve(after(position, draw))).line:
            yield position, draw + line
    starts = [opening(OpenDeal(deal, 2)) for deal in range(1, 13)]
    for deal in range(1, 13):
        line = follow(opening(deal), patient)[0]
        starts.append(after(opening(deal), line[: line.index("r")]))
    games = [(start, finish(solve(start, 40)).line) for start in starts]
    for position, line in (*games, *masters(range(1, 50))):
        for at in range(0, len(line or ""), 3):
            yield after(position, line[:at]), line[at:]


def test_every_kind_of_instruction_keeps_the_win():
    obeyed, kinds, count = set(), set(), 0
    for position, line in winnable_positions():
        tasks = [explain_move(position, line)]  # as a solution or a review does
        if not has_unseen_cards(position):
            tasks.append(advise(position, line))
            count += 1
        for task in tasks:
            advice = finish(task)
            obeyed |= keeps_the_win(position, advice).obeyed
            kinds.add(advice.reason.kind)
    assert count >= 2_000
    assert obeyed == set(INSTRUCTIONS)
    assert kinds == set(Why) - {Why.WON, Why.NO_MOVE, Why.NO_WIN, Why.GUESS}


@pytest.mark.parametrize("record", TRAPS, ids=lambda record: record.partition(":")[0])
def test_a_hint_names_the_card_to_wait_for_and_the_coach_keeps_to_it(record):
    position = read_record(record).position
    advice = finish(advise(position))
    reader = keeps_the_win(position, advice)
    assert len(reader.moves) > 1
    assert finish(solve(reader.position)).verdict is Verdict.WINNABLE
    assert finish(hinted_line(position)).startswith(advice.moves)


def test_obeying_hints_wins_a_deal_that_no_technique_wins():
    deals = list(masters(range(50, 66)))
    for position, _line in deals:
        told = []
        while (advice := finish(advise(position))).move:
            told.append(advice)
            position = keeps_the_win(position, advice).position
        assert position.won
        assert any(advice.reason.later for advice in told)
        assert all(len(advice.cards) == 2 for advice in told if advice.reason.later)
    assert len(deals) >= 2


def never_decides(position, effort):
    yield from [None] * effort
    return Solution(Verdict.UNKNOWN, None)


def test_hints_given_a_win_keep_it_quickly_when_no_search_decides(monkeypatch):
    position, known = next(masters([LONG_SEARCH]))
    monkeypatch.setattr(plans, "solve", never_decides)
    while not position.won:
        advice, steps = finish(metered(advise(position, known)))
        assert steps < 500
        # This player picks the last card that fits, where the hint names the first.
        then = apply(position, fitting(position)[-1] if advice.move in PLAYS else advice.move)
        position, known = then, rest_of(advice.line, position, then)


@pytest.mark.parametrize("deal", [35, 45])
def test_a_line_keeps_the_win_it_found_when_later_searches_do_not_decide(deal, monkeypatch):
    position, _line = next(masters([deal]))
    searches = iter([solve])
    monkeypatch.setattr(plans, "solve", lambda *given: next(searches, never_decides)(*given))
    assert after(position, finish(hinted_line(position))).won


def test_while_cards_are_unseen_a_hint_asks_only_for_digs_moves_and_claims_no_win():
    random, obeyed = Random(1), set()
    for position in map(opening, range(1, 41)):
        while has_unseen_cards(position):
            advice = finish(advise(position))
            obeyed |= obey(position, advice).obeyed
            assert "win" not in advice.why and not advice.line
            for at, move in enumerate(advice.moves):
                assert DIG.policy(after(position, advice.moves[:at])) == move
            position = apply(position, random.choice(legal_moves(position)))
    assert any(pattern.startswith("Keep playing") for pattern in obeyed)
