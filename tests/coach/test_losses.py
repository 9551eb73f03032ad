"""Why a move lost, and what earlier ones cost."""

from functools import cache
from random import Random

from game.coach.explaining.costly import costly_moves
from game.coach.explaining.loss_words import Lies, Loss, Slip, lost
from game.coach.explaining.losses import why_lost
from game.coach.task import finish
from game.coach.techniques.ladder import DIG
from game.coach.techniques.policies import (
    fitting,
    gaps,
    has_unseen_cards,
    other_move,
    play_out,
    seen_cards,
)
from game.engine.cards import KING
from game.engine.history import Game, new_game
from game.engine.names import rank_name
from game.engine.rules import PLAYS, apply, legal_moves
from tests.small import choices, is_fit_to_show, most_plays, rank_due, ranks, winnable


def fetches(position, rank, place):
    """Whether some line plays that rank without drawing as far as that place of the row."""
    limit, stack = len(position.waste + position.stock) - place, [position]
    while stack:
        position = stack.pop()
        for move in legal_moves(position):
            then = apply(position, move)
            if len(then.stock) >= limit:
                if move in PLAYS and position.refill.rank == rank:
                    return True
                stack.append(then)
    return False


def gets_all(position, wanted):
    """Whether a card of each rank can be taken by its turn, whatever the other turns need."""
    due = {gap.rank: gap.after for gap in reversed(gaps(position)) if gap.rank in wanted}

    @cache
    def search(row, top, passes, play, left):
        if not left or any(due[rank] < play for rank in left):
            return not left
        return any(
            search(
                row[:at] + row[at + 1 :],
                max(at - 1, 0),
                passes - (at < top),
                play + 1,
                left - {row[at]},
            )
            for at in range(0 if passes else top, len(row))
        )

    row, top = tuple(ranks(position.waste + position.stock)), max(len(position.waste) - 1, 0)
    return search(row, top, 3 - position.pass_number, 0, frozenset(wanted))


def lies_as_said(then, loss, cards):
    kind, rank, after, rival, _ = loss
    row, drawn = then.waste + then.stock, len(then.waste)
    if kind is Lies.BURIED:
        (card,) = cards
        return card.rank == rank and then.pass_number == 3 and drawn - 1 - row.index(card) > after
    if kind is Lies.ELSEWHERE:
        return {card.rank for card in cards} == set(loss.together or [rank])
    near, far = map(row.index, cards)
    sooner = any(gap.rank == rival and gap.after < after for gap in gaps(then))
    named = (row[near].rank, row[far].rank) == (rank, rival)
    return named and sooner and far >= drawn and not fetches(then, rival, far)


def test_every_reason_for_a_loss_is_true_against_trying_every_move():
    used, shown = set(), set()
    for position in (*choices(1, 2000, 11), *choices(1, 200, 18, 13)):
        for move in legal_moves(position)[-2:]:
            then, found = apply(position, move), finish(why_lost(position, move))
            assert (found is None) == winnable(then)
            if found is None:
                continue
            loss = found.reason
            used.add(loss.kind)
            assert most_plays(then) == loss.after
            assert found.rank == loss.rank == rank_due(then, loss.after)
            assert rank_name(found.rank) in found.why
            assert is_fit_to_show(found.why)
            assert set(found.cards) <= set(seen_cards(then))
            assert found.unseen == has_unseen_cards(position)
            assert found.unseen or lies_as_said(then, loss, found.cards), (then, found)
            if loss.together:
                assert not gets_all(then, loss.together)
                assert all(gets_all(then, set(loss.together) - {r}) for r in loss.together[:-1])
            elif "best line" in found.why and not found.unseen:
                end = Game(1, "", 0, (then,)).play(found.line).position
                assert len(end.foundation) - len(then.foundation) == most_plays(then)
            shown.add(len(loss.together))
    assert used == set(Lies)
    assert shown == {0, 2, 3}


def test_the_longest_reasons_for_a_loss_fit():
    assert all(is_fit_to_show(lost(Loss(kind, 12, 43, 12))) for kind in Lies)


def digs_out(position, card):
    while card in position.waste and fitting(position):
        position = apply(position, fitting(position)[0])
    return card not in position.waste


# What each kind claims, of the position `p`, the move `m`, the facts `c` and the position after.
COSTS = {
    Slip.KING_LET_IN: lambda p, m, c, then: then.card_at(m).rank == KING,
    Slip.RESERVE_WASTED: lambda p, m, c, then: (
        then.card_at(m).rank == c.rank and ranks(then.reserves).count(c.rank) > 1
    ),
    Slip.FIT_PASSED: lambda p, m, c, then: m in "dr" and p.waste[-1].rank == c.rank == p.needed,
    Slip.NEW_RANK_PASSED: lambda p, m, c, then: (
        m in "dr" and not p.holds(c.rank) and apply(p, fitting(p)[0]).holds(c.rank)
    ),
    Slip.DIG_MISSED: lambda p, m, c, then: (
        m in "dr"
        and c.rank in [gap.rank for gap in gaps(p)]
        and any(digs_out(p, card) for card in p.waste if card.rank == c.rank)
    ),
}


def test_every_kind_of_costly_move_is_true_and_did_not_help():
    used = set()
    for position in choices(2, 1500, 22, 8):
        for move in legal_moves(position)[-2:]:
            then = apply(position, move)
            for costly in finish(costly_moves(Game(1, move, 1, (position, then)), 1)):
                used.add(costly.reason.kind)
                assert COSTS[costly.reason.kind](position, move, costly.reason, then)
                assert is_fit_to_show(costly.why)
                assert set(costly.cards) <= set(seen_cards(position))
                instead = apply(position, other_move(position, move))
                ours, theirs = (play_out(p, DIG.policy).foundation for p in (then, instead))
                assert len(ours) <= len(theirs)
    assert used == set(Slip)


def test_at_most_three_costly_moves_are_marked_in_order():
    random, counts = Random(1), set()
    for deal in range(1, 11):
        game = new_game(deal)
        while moves := legal_moves(game.position):
            game = game.play(random.choice(moves))
        marked = [costly.move for costly in finish(costly_moves(game, 60))]
        assert marked == sorted(set(marked))
        assert all(move < 60 for move in marked)
        counts.add(len(marked))
    assert max(counts) == 3
