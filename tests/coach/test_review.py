import re
from random import Random

import pytest

from game.coach.explaining import lesson_words as words
from game.coach.explaining.losses import why_lost
from game.coach.explaining.reasons import explain_move
from game.coach.explaining.review import (
    examine,
    rewind,
    shortest_win,
    solution,
)
from game.coach.grades import UNWINNABLE
from game.coach.search.solver import Solution, Verdict, solve
from game.coach.task import finish
from game.coach.techniques.policies import eager, follow
from game.engine.cards import CYCLE, SUITS, Card
from game.engine.deals import opening
from game.engine.history import Game, new_game
from game.engine.rules import legal_moves
from tests.small import is_fit_to_show, small_positions, winnable


def played_eagerly(deal):
    return new_game(deal).play(follow(opening(deal), eager)[0])


GAMES = [played_eagerly(deal) for deal in range(1, 13)]
WINS = [game for game in GAMES if game.position.won]
LOSSES = [game for game in GAMES if not game.position.won]


@pytest.mark.parametrize("game", LOSSES[1:4], ids=lambda game: game.deal)
def test_the_losing_move_and_what_would_have_won(game):
    verdicts, move, better = finish(examine(game))[:3]
    assert verdicts == (Verdict.WINNABLE,) * (move + 1) + (Verdict.LOST,) * (game.cursor - move)
    assert game.at(move).play(better).position.won
    assert finish(solve(game.positions[move + 1])).verdict is Verdict.LOST
    assert finish(rewind(game)).cursor == move
    assert finish(examine(game.at(move)))[:3] == ((Verdict.WINNABLE,) * (move + 1), None, None)


@pytest.mark.parametrize(
    "start", [*map(new_game, sorted(UNWINNABLE)), new_game(20978)._replace(deal=1)]
)
def test_no_move_is_blamed_in_a_deal_that_was_never_winnable(start):
    game = start.play("ddd")  # the last is not listed as unwinnable, so it has to be proven
    assert finish(examine(game))[:3] == ((Verdict.LOST,) * 4, None, None)
    assert finish(rewind(game)).cursor is None


def watch(task):
    """Everything that a task reports, and then its answer."""
    reports = []
    try:
        while True:
            reports.append(next(task))
    except StopIteration as end:
        return [*reports, end.value]


@pytest.mark.parametrize("game", LOSSES[1:4], ids=lambda game: game.deal)
def test_the_findings_grow_and_end_with_the_reason(game):
    *early, found = reports = watch(examine(game))
    assert (found.proven, found.progress) == (True, 1)
    assert [report.progress for report in reports] == sorted(r.progress for r in reports)
    for report in early:
        assert report.progress < 1
        assert is_fit_to_show(report.why)
        for sooner, final in zip(report.verdicts, found.verdicts, strict=True):
            assert sooner in (final, Verdict.UNKNOWN)
    position, move = game.positions[found.losing_move], game.line[found.losing_move]
    assert found.explanation == finish(why_lost(position, move))
    assert (found.why, found.cards) == found.explanation[:2]
    assert all(costly.move < found.losing_move for costly in found.costly)


def test_a_game_with_no_losing_move_says_why():
    for game, why in (
        (WINS[0], words.WON),
        (WINS[0].at(30), words.STILL_WINNABLE),
        (WINS[0].at(0), words.STILL_WINNABLE),
        (new_game(20978).play("ddd"), words.NEVER_WINNABLE),
    ):
        found = finish(examine(game))
        assert (found.why, found.losing_move, found.cards, found.proven) == (why, None, (), True)


def test_the_review_agrees_with_trying_every_move():
    random = Random(1)
    for start in small_positions(1, 150):
        game = Game(1, "", 0, (start,))
        while moves := legal_moves(game.position):
            game = game.play(random.choice(moves))
        truth = [Verdict.WINNABLE if winnable(p) else Verdict.LOST for p in game.positions]
        assert list(finish(examine(game)).verdicts) == truth


@pytest.mark.parametrize(
    ("winnable_to", "lost_from", "why"),
    [
        (10, 30, r"won after move \d+\. No win was left after move \d+\. Which .* not proven"),
        (10, 99, r"won after move \d+\. What the later moves did is not proven"),
        (-1, 30, r"^No win was left after move \d+\. Whether"),
        (-1, 99, r"neither a win nor a proof"),
    ],
)
def test_undecided_positions_are_admitted_within_a_bounded_effort(
    monkeypatch, winnable_to, lost_from, why
):
    game = new_game(36).play("d" * 40)  # a reserve fits all along, so each draw is a choice

    def answer(position, effort):
        if len(position.waste) <= winnable_to:
            return Solution(Verdict.WINNABLE, "d")
        if len(position.waste) >= lost_from:
            return Solution(Verdict.LOST, None)
        yield from [None] * effort
        return Solution(Verdict.UNKNOWN, None)

    monkeypatch.setattr("game.coach.explaining.review.solve", answer)
    *early, found = watch(examine(game))
    assert (found.losing_move, found.better, found.proven) == (None, None, False)
    assert re.search(why, found.why)
    assert is_fit_to_show(found.why)
    assert len(early) <= 1_900  # the search for the losing move, and that for the lesson
    assert early[300].verdicts == found.verdicts
    assert finish(rewind(game)).cursor == (winnable_to if winnable_to >= 0 else None)


@pytest.mark.parametrize("game", LOSSES[1:4], ids=lambda game: game.deal)
def test_a_solution_wins_from_the_last_winnable_point(game):
    cursor, line = finish(solution(game))
    assert cursor == finish(rewind(game)).cursor
    assert game.at(cursor).play(line).position.won


def test_every_move_of_an_easy_solution_has_a_reason():
    game = WINS[0].at(0)
    assert all(
        finish(explain_move(position, line[at:])).concrete
        for line in [finish(solution(game)).line]
        for at, position in enumerate(game.play(line).positions)
    )
    assert finish(solution(WINS[0])) == (WINS[0].cursor, "")
    assert finish(solution(new_game(20978))) is None


def test_a_shorter_win_is_found_but_not_claimed_as_the_shortest():
    game = max(WINS, key=lambda game: game.cursor)
    line, proven = finish(shortest_win(game))
    assert game.at(0).play(line).position.won
    assert len(line) < game.cursor
    assert not proven


def test_a_win_without_a_draw_is_proven_shortest():
    cards = [Card(rank, suit) for suit in SUITS for rank in CYCLE]
    deck = (*cards[1:8], cards[0], *cards[8:], *(Card(13, suit) for suit in SUITS))
    line, proven = finish(shortest_win(played_eagerly(deck)))
    assert (len(line), proven) == (47, True)


def test_only_a_won_game_can_be_shortened():
    with pytest.raises(ValueError, match="won game"):
        finish(shortest_win(LOSSES[0]))
