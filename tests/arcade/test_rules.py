"""The rules of a run: chains, charms, tables, picks and the question."""

from functools import reduce
from random import Random

import pytest

from game.arcade import chains
from game.arcade import run as rules
from game.arcade.chains import Sitting
from game.arcade.charms import CHARMS, Chain
from game.arcade.dealing import BOSSES, TABLES, boss_at, table_at
from game.arcade.facts import DECIDING, OVER, PICKING, PLAYING
from game.arcade.scoring import cash
from game.engine.cards import KING, SUITS, Card
from game.engine.rules import IllegalMove, Position, legal_moves
from game.resources import ASSETS
from tests.runs import FULL_SHELF, seated, winning_line


def sitting(reserves, waste=(), stock=(), top=1):
    """From ranks. The waste's top is its last, and the stock's its first."""
    suits = {rank: iter(SUITS) for rank in range(1, 14)}
    cards = [
        tuple(Card(r, next(suits[r])) for r in some) for some in ([top], reserves, waste, stock)
    ]
    return Sitting(Position(cards[0], cards[1] + (None,) * (7 - len(reserves)), *cards[2:], 2))


def played(start, moves, *charms):
    return reduce(lambda now, move: chains.play(now, move, charms), moves, start)


def scores(now, *charms):
    return [cash(chain, charms).score for chain in now.chains]


def cleared(run):
    return rules.end_table(run._replace(moves=winning_line(run)))


def test_a_draw_cashes_the_ranks_times_the_length_up_to_four():
    start = sitting([2, 4, 8, 3, 6, 12], stock=[5, 5, 9, 9, 10, 10, 7, 7])
    assert scores(played(start, "12d345")) == [6 * 2, 17 * 3]
    assert scores(played(start, "123456")) == [35 * 4]


def test_charms_add_chips_then_mult_and_then_multiply_whatever_their_order():
    chain = Chain((6, 12), "ww", waste=4)
    for charms in (("twins", "magpie", "mine"), ("mine", "twins", "magpie")):
        cashing = cash(chain, charms)
        assert [step.charm for step in cashing.steps] == ["mine", "magpie", "twins"]
        assert cashing.score == (18 + 3 * 4) * (2 + 5 * 2) * 12


@pytest.mark.parametrize("charm", CHARMS.values(), ids=CHARMS)
def test_each_charm_has_a_picture_and_an_example_and_a_doublet_doubles_its_number(charm):
    assert (ASSETS / "charms" / f"{charm.id}.svg").exists()
    (one,), (two,) = (cash(charm.example, (charm.id,) * held).steps for held in (1, 2))
    base = charm.id == "court"  # which is one more than its number
    assert two.amount - base == 2 * (one.amount - base) > 0


def test_there_are_thirty_charms_and_no_picture_is_left_over():
    assert len(CHARMS) >= 30
    assert {path.stem for path in (ASSETS / "charms").iterdir()} == set(CHARMS)
    assert {path.stem for path in (ASSETS / "portraits").iterdir()} == set(BOSSES) - {""}


def test_breath_carries_a_chain_over_one_draw_only():
    start = sitting([2, 4, 8], stock=[5, 5, 9, 9, 10, 10, 7])
    assert scores(played(start, "1d2", "breath"), "breath") == [6 * 2 * 2]
    assert scores(played(start, "1dd2", "breath"), "breath") == [2, 4]
    assert len(played(start, "1d2d3", "breath").chains) == 2


def test_scissors_cash_three_times_without_a_draw():
    now = played(sitting([2, 4, 8, 3], stock=[5, 5, 9, 9, 10]), "1C2C3C4", "scissors")
    assert (scores(now, "scissors"), now.position.waste) == ([6, 12, 24, 3], ())
    with pytest.raises(IllegalMove):
        played(now, "C", "scissors")


@pytest.mark.parametrize(
    ("charm", "move", "start"),
    [
        ("shovel", "S", sitting([5], waste=[2, 9], stock=[7])),
        ("pickpocket", "P", sitting([5], waste=[9], stock=[2, 7])),
        ("regent", "K", sitting([KING], waste=[2, 7, 9])),
    ],
)
def test_a_charm_allows_its_move_and_pays_for_it(charm, move, start):
    now = played(start, move, charm)
    assert (now.position.needed, scores(now, charm)) == (4, [2 * CHARMS[charm].number])
    assert not chains.is_over(start, [charm])
    with pytest.raises(IllegalMove):
        played(start, move)


def test_the_axe_burns_two_kings_and_no_more():
    now = played(sitting([2, 4, 8], stock=[KING, 5, KING, 9, KING, 7]), "123", "axe")
    assert [card.rank for card in now.position.reserves[:3]] == [5, 9, KING]


@pytest.mark.parametrize("seed", range(20))
def test_no_bend_loses_or_doubles_a_card_but_a_king_or_spoils_the_last_plays(seed):
    random, bends = Random(seed), tuple(name for name, charm in CHARMS.items() if charm.bend)
    run = seated(charms=bends)._replace(record=table_at(seed, 5))
    while not chains.is_over(now := rules.sitting_of(run), bends):
        moves = [*chains.bent_moves(now, bends)] * 2 + [*legal_moves(now.position)]
        run = rules.play(run, random.choice([m for m in moves if m not in "dr"] or moves))
        position = rules.sitting_of(run).position
        cards = [c for pile in position[:4] for c in pile if c and c.rank != KING]
        assert len(cards) == len(set(cards)) == 48


@pytest.mark.parametrize("boss", [boss for boss in BOSSES if boss])
def test_each_queen_and_king_can_be_cleared_under_its_rule(boss):
    rule = BOSSES[boss]
    number = next(n for n in (4, 8) for seed in range(50) if boss_at(seed, n) == boss)
    run = seated(number, boss, charms=("twins", "magpie"))
    start = rules.sitting_of(run).position
    assert sum(card.rank == KING for card in start.reserves) == rule.blocked
    assert (4 - start.pass_number, len(rules.awake(run))) == (rule.passes, 2 - rule.asleep)
    end = rules.sitting_of(run._replace(moves=winning_line(run)))
    counted = [chain for chain in end.chains if chain.length >= rule.shortest]
    total = sum(cash(chain, rules.awake(run)).score for chain in counted)
    assert (end.position.won, cleared(run).tables[-1]) == (True, total * rule.clearing)


def test_tables_grow_and_are_all_winnable():
    for seed in range(10):
        for number in range(1, TABLES + 2):
            run = seated()._replace(record=table_at(seed, number))
            assert len(rules.sitting_of(run).position.stock) == 11 + min(number, TABLES)
            assert cleared(run).cleared


def test_falling_short_costs_a_life_and_the_eighth_must_be_passed():
    assert rules.end_table(seated(3))[4:7] == (PICKING, 4, 2)
    again = rules.end_table(last := seated(8))
    assert (again[4:7], rules.offers(again)) == ((PICKING, 8, 2), [])
    assert rules.pick(again).record != last.record
    assert rules.end_table(seated(3, lives=1)).stage == OVER


def test_the_question_doubles_or_halves_and_the_run_stays_won():
    won = cleared(seated(8, target=1))
    assert (won.stage, won.won, rules.quits(won).score) == (DECIDING, True, won.score)
    ninth = rules.double(won)
    assert (ninth.stage, ninth.target) == (PLAYING, 2 * rules.target_at(8, 1))
    for lost in (rules.end_table(ninth), rules.quits(ninth)):
        assert (lost.stage, lost.won, lost.score) == (OVER, True, won.score // 2)
    passed = cleared(ninth._replace(target=1))
    assert (passed.stage, passed.score) == (DECIDING, (won.score + passed.tables[-1]) * 2)


def test_a_doublet_is_offered_from_the_third_pick_and_a_replaced_one_goes_whole():
    for number, held in ((2, 0), (3, 1), (6, 1)):
        run = rules.end_table(seated(number, charms=("twins", "fuse")))
        assert len(offers := rules.offers(run)) == len(set(offers)) == 3
        assert len(set(offers) & {"twins", "fuse"}) == held
    full = rules.end_table(seated(6, charms=FULL_SHELF))
    assert rules.pick(full, "owl", "streak").charms == ("magpie", "abacus", "echo", "owl", "circle")


def test_a_seed_keeps_its_run_within_an_edition():
    """If this fails, the balance has changed: take a new EDITION."""
    run = rules.seated(seated(1)._replace(seed=2027))
    while run.stage in (PLAYING, PICKING):
        offers = [c for c in rules.offers(run) if not rules.needs_a_place(run, c)]
        run = cleared(run) if run.stage == PLAYING else rules.pick(run, *offers[-1:])
    assert (run.edition, run.charms, run.tables) == (
        "c",
        ("pickpocket", "echo", "echo", "pickpocket", "republic", "republic"),
        (532, 652, 1312, 3032, 1838, 4700, 7024),
    )


def test_a_king_that_has_been_played_is_no_longer_held():
    now = played(sitting([KING, 5], waste=[2, 9]), "K", "regent")
    assert [step.charm for step in cash(now.chain, ("republic",)).steps] == ["republic"]
