"""A run of Double or Quits: its offers, its pot, its twists and its tools."""

from functools import cache
from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

from game.arcade import run as playing
from game.arcade.facts import DECIDING, LOST, PICKING, PLAYING, TABLES, WON, Run, RunLog, how_far
from game.arcade.offers import BOLD, KINDS, SAFE, WILD, offer, offers, risk
from game.arcade.run import scores_of
from game.arcade.table import after, allowed_moves, allowed_uses, record_so_far
from game.arcade.tools import TOOLS, used, uses
from game.arcade.twists import BLOCKED, BOUNTY, FOG, NO_KINGS, ONE_PASS, RUSH, STAKES, WILD_TWISTS
from game.coach.search.solver import Verdict, solve
from game.coach.task import finish
from game.coach.techniques.ladder import BE_PATIENT, DIG, ON_SIGHT, TRY_BOTH
from game.coach.techniques.policies import follow
from game.engine.cards import KING
from game.engine.deals import opening
from game.engine.records import read_record
from game.engine.rules import IllegalMove, apply, finishing_moves, legal_moves
from game.engine.score import score
from game.store import unsaved
from game.store.facts import Version
from game.store.store_file import STORE
from tests.profiles import sample_store, sql, visit

NUMBERS = range(1, TABLES + 1)
NEW = Run("a" * 16, "normal", 7, 1)


@cache
def table_at(seed, stake, number, kind):
    return finish(offer(seed, stake, number, kind))


def seated(run, kind=SAFE):
    return playing.sit(run, table_at(run.seed, run.stake, run.number, kind))


def with_twist(twist, number=3):
    tables = (table_at(seed, 1, number, WILD) for seed in range(200))
    return next(table for table in tables if table.twist == twist.id)


def line_of(table, technique):
    """The technique's win, drawing where the twist refuses its play."""
    position, line = table.opening, ""
    while allowed := allowed_moves(table, position):
        move = technique.policy(position)
        line += move if move in allowed else allowed[-1]
        position = after(table, position, line[-1])
    return line if position.won else None


def cleared(run):
    return playing.play(run, finish(solve(playing.position_of(run))).line).run


def test_offers_are_the_same_in_every_release():
    """If this fails, shared seeds have changed. Mend the code, and never the digest."""
    found = [
        finish(offers(seed, s, n)) for seed in (0, 617, 10**18) for s in STAKES for n in NUMBERS
    ]
    text = "\n".join(" ".join(map(str, table)) for three in found for table in three)
    assert sha256(text.encode()).hexdigest()[:16] == "66c544d3238276e1"


@pytest.mark.parametrize("stake", [1, 5])
def test_a_technique_wins_every_table_with_its_twist(stake):
    for table in (table_at(s, stake, n, k) for s in range(4) for n in NUMBERS[1:] for k in KINDS):
        assert line_of(table, DIG) or line_of(table, TRY_BOTH)
        assert table.opening.pass_number > 1 and not table.opening.waste


def test_tables_grow_from_short_ones_won_on_sight_to_long_ones_that_are_not():
    for seed in range(10):
        first, last = table_at(seed, 1, 1, SAFE), table_at(seed, 1, TABLES, SAFE)
        assert first.cards == 10 and line_of(first, ON_SIGHT)
        assert last.cards > 25 and not line_of(last, ON_SIGHT) and not line_of(last, BE_PATIENT)


@pytest.mark.parametrize("seed", range(6))
def test_tools_and_twists_come_round_evenly(seed):
    wild = [table_at(seed, 1, number, WILD) for number in NUMBERS[1:]]
    assert all(len({table.tool for table in wild[at : at + 4]}) == 4 for at in range(6))
    twists = [table.twist for table in wild]
    assert len(set(twists)) >= 5 and all(one != other for one, other in pairwise(twists))


@pytest.mark.parametrize("stake", STAKES)
def test_bold_shows_more_risk_than_safe_until_both_are_at_the_top(stake):
    for number in NUMBERS:
        safe, bold = (risk(stake, number, kind, "") for kind in (SAFE, BOLD))
        assert 1 <= safe < bold <= 5 or safe == bold == 5
    assert risk(stake, 2, WILD, RUSH.id) > risk(stake, 2, WILD, FOG.id)


def test_each_twist_does_what_it_says():
    assert len({with_twist(twist).twist for twist in WILD_TWISTS}) == 6
    assert with_twist(ONE_PASS).passes == 1
    assert sum(card.rank == KING for card in with_twist(BLOCKED).opening.reserves) == 2
    assert with_twist(RUSH).clock == with_twist(FOG).clock // 2
    assert line_of(with_twist(FOG), BE_PATIENT)


def test_no_kings_refuses_a_play_that_would_let_one_in():
    table, random = with_twist(NO_KINGS), Random(1)
    position = table.opening
    while allowed_moves(table, position) == legal_moves(position):
        moves = legal_moves(position)
        position = apply(position, random.choice(moves)) if moves else table.opening
    assert position.refill.rank == KING
    with pytest.raises(IllegalMove, match="No King"):
        after(table, position, legal_moves(position)[0])


def test_the_bounty_can_be_earned():
    table = with_twist(BOUNTY)
    lines = filter(None, (line_of(table, each) for each in (ON_SIGHT, BE_PATIENT, DIG)))
    assert playing.play(playing.sit(NEW, table), next(lines)).tally.bounty == table.prize


@cache
def can_be_won(position):
    return position.won or any(can_be_won(apply(position, m)) for m in legal_moves(position))


@pytest.mark.parametrize("letter", TOOLS)
def test_the_search_and_the_finish_stay_right_after_a_tool(letter):
    random, verdicts = Random(letter), set()
    for seed in range(40):
        position = table_at(seed, 3, 1, SAFE).opening
        for _ in range(random.randrange(12, 30)):
            if legal_moves(position) and len(position.waste + position.stock) > 2:
                position = apply(position, random.choice(legal_moves(position)))
        for _ in range(random.choice((1, 1, 2))):
            if found := uses(position, letter):
                position = used(position, random.choice(found))
        verdict, line = finish(solve(position))
        assert (verdict is Verdict.WINNABLE) == can_be_won(position)
        verdicts.add(verdict)
        for move in line or "":
            if ending := finishing_moves(position):
                assert len(position.foundation) + len(ending) == 48
            position = apply(position, move)
        assert position.won == (line is not None)
    assert Verdict.WINNABLE in verdicts


def test_double_risks_the_pot_and_quits_banks_it():
    run = cleared(seated(NEW))
    assert (run.stage, run.number, run.banked) == (DECIDING, 2, 0) and run.pot
    safe = playing.give_up(seated(playing.quits(run)))
    assert (safe.banked, safe.lives, safe.number, scores_of(safe)) == (run.pot, 2, 3, [run.pot] * 2)
    risked = playing.give_up(seated(playing.double(run)))
    assert (playing.score_of(risked), risked.multiplier, scores_of(risked)) == (0, 1, [run.pot, 0])
    once, twice = (cleared(seated(choose(run))) for choose in (playing.quits, playing.double))
    assert twice.pot == run.pot + 2 * once.pot


def test_the_top_multiplier_and_the_last_table_bank_by_themselves():
    run, banks = NEW, []
    for number in NUMBERS:
        multiplier, run = run.multiplier, cleared(seated(run))
        if run.stage == DECIDING:
            run = playing.double(run)
        else:
            assert multiplier == playing.TOP_MULTIPLIER or number == TABLES
            banks.append(run.banked)
    assert len(banks) > 1 and (run.stage, run.pot, scores_of(run)[-1]) == (WON, 0, run.banked)


def test_the_last_table_must_be_cleared_and_a_lost_one_is_not_offered_again():
    run = playing.give_up(seated(NEW._replace(number=TABLES)))
    assert (run.stage, run.number, playing.open_kinds(run)) == (PICKING, TABLES, [BOLD, WILD])
    with pytest.raises(ValueError, match="not on offer"):
        seated(run)
    assert cleared(seated(run, BOLD)).stage == WON


@pytest.mark.parametrize(
    ("then", "reached", "clears"),
    [
        (lambda run: run, 2, [True, True]),
        (playing.quits, 2, [True, True]),
        (playing.double, 2, [True, True]),
        (lambda run: seated(playing.double(run)), 3, [True, True]),
        (lambda run: playing.give_up(seated(playing.quits(run))), 3, [True, True, False]),
    ],
)
def test_an_ended_run_has_reached_only_the_tables_that_it_sat_at(then, reached, clears):
    before = then(cleared(seated(playing.quits(cleared(seated(NEW))))))
    run = playing.retire(before)
    assert (len(scores_of(run)), scores_of(run)[-1]) == (reached, run.banked)
    assert (playing.reached(run), playing.clears_of(run)) == (reached, clears)
    assert how_far(run) > how_far(before)


def test_a_run_ended_after_losing_the_last_table_has_reached_it():
    run = playing.give_up(seated(NEW._replace(number=TABLES, scores="1 2 3 4 5 6 7 8 9")))
    assert playing.reached(playing.retire(run)) == TABLES


def test_a_dead_end_loses_the_table_only_when_no_tool_is_held():
    run = seated(NEW._replace(number=9))
    line, _ = follow(playing.position_of(run), ON_SIGHT.policy)
    assert playing.play(run, line).run.lives == 2
    stuck = playing.play(run._replace(tools="R"), line).run
    assert (stuck.stage, stuck.lives) == (PLAYING, 3)
    freed = playing.play(stuck, "R-r").run
    assert (freed.stage, freed.tools, freed.seconds) == (PLAYING, "", TOOLS["R"].leaves)
    so_far = record_so_far(playing.table_of(freed), freed.moves)
    assert read_record(so_far).position == playing.position_of(stuck)
    with pytest.raises(IllegalMove, match="do not hold"):
        playing.play(freed, "T-")


def test_a_third_tool_is_paid_in_points():
    table = with_twist(FOG)
    run, tally = playing.play(playing.sit(NEW._replace(tools="BB"), table), line_of(table, DIG))
    assert run.tools == "BB" and tally.spare_tool
    assert cleared(playing.sit(NEW, table)).tools == table.tool


def test_the_clock():
    run = seated(NEW)
    assert playing.refused(run, "1").seconds == run.seconds - 3
    assert playing.refused(run, "w") == run
    assert playing.tick(run, run.seconds).lives == 2
    assert seated(NEW._replace(pace="relaxed")).seconds == 3 * run.seconds


@pytest.mark.parametrize("seed", range(12))
def test_any_run_can_be_stored_and_its_measure_only_grows(seed):
    random = Random(seed)
    run = NEW._replace(
        seed=seed, tools="".join(random.sample(list(TOOLS), 2)), number=seed % 10 + 1
    )
    while run.stage not in (LOST, WON):
        before = run
        if run.stage == DECIDING:
            run = random.choice((playing.double, playing.quits))(run)
        elif run.stage == PICKING:
            run = seated(run, random.choice(playing.open_kinds(run)))
        else:
            position = playing.position_of(run)
            moves = [*allowed_moves(playing.table_of(run), position)]
            if not moves or random.random() < 0.05:
                moves += allowed_uses(playing.table_of(run), position, run.tools)
            wise = DIG.policy(position)
            move = wise if wise in moves and random.random() < 0.95 else random.choice(moves)
            run = playing.tick(playing.play(run, move).run, random.random())
        assert how_far(run) > how_far(before)
        assert unsaved.is_sound(Version(run))


def test_a_run_saved_by_1_1_goes_on(data_dir):
    line, _ = follow(opening(678), BE_PATIENT.policy)
    changes = f"banked = 9000, deal = 678, moves = '{line[:30]}', seconds = 101.5"
    sql(sample_store(data_dir / STORE, 2), f"UPDATE runs SET {changes}")
    (run,) = visit(data_dir)[RunLog].unfinished()
    assert (run.number, run.lives, run.seconds) == (3, 2, 101.5)
    assert playing.score_of(run) == run.banked == 9000 + 4 * score(line[:30])
    assert record_so_far(playing.table_of(run), run.moves) == f"678:{line[:30]}"
    run = playing.play(run, line[30:]).run
    assert (run.stage, run.number, len(scores_of(run))) == (DECIDING, 4, 3)
    assert seated(playing.double(run)).stage == PLAYING
