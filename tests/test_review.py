import pytest

from game.coach import review as module
from game.coach.policies import eager, follow
from game.coach.review import last_winnable, review, shortest_win
from game.coach.solver import Solution, Verdict, solve
from game.coach.task import finish
from game.engine.cards import CYCLE, SUITS, Card
from game.engine.deals import opening
from game.engine.history import new_game


def played_eagerly(deal):
    return new_game(deal).play(follow(opening(deal), eager)[0])


GAMES = [played_eagerly(deal) for deal in range(1, 13)]
WINS = [game for game in GAMES if game.position.won]
LOSSES = [game for game in GAMES if not game.position.won]


@pytest.mark.parametrize("game", LOSSES[:4], ids=lambda game: game.deal)
def test_the_losing_move_and_what_would_have_won(game):
    verdicts, move, better = finish(review(game))
    assert verdicts == (Verdict.WINNABLE,) * (move + 1) + (Verdict.LOST,) * (game.cursor - move)
    assert game.at(move).play(better).position.won
    assert finish(solve(game.positions[move + 1])).verdict is Verdict.LOST
    assert finish(last_winnable(game)) == move
    assert finish(review(game.at(move))) == ((Verdict.WINNABLE,) * (move + 1), None, None)


def test_no_move_is_blamed_in_a_deal_that_was_never_winnable():
    game = new_game(20978).play("ddd")
    assert finish(review(game)) == ((Verdict.LOST,) * 4, None, None)
    assert finish(last_winnable(game)) is None


def test_no_move_is_blamed_across_undecided_positions(monkeypatch):
    game = new_game(1).play("d" * 20)
    verdicts = (Verdict.WINNABLE,) * 7 + (Verdict.UNKNOWN,) * 5 + (Verdict.LOST,) * 9

    def answer(position):
        yield
        return Solution(verdicts[len(position.waste)], None)

    monkeypatch.setattr(module, "solve", answer)
    assert finish(review(game)) == (verdicts, None, None)
    assert finish(last_winnable(game)) == 6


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
