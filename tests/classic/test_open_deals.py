"""Open deals at the table and in the store: their grades, passes, help and records."""

import csv
from random import Random

import pytest

from game.classic.attempt import begin
from game.classic.export import write_csv
from game.classic.facts import GameLog
from game.classic.honours import next_grade
from game.classic.places import Places
from game.classic.statistics import Ledger, daily_won, of_grade, statistics, with_result
from game.coach.grades import find_deal, open_grade, open_par
from game.coach.search.solver import solve
from game.coach.task import finish
from game.coach.techniques.ladder import DIG, TRY_BOTH
from game.coach.techniques.policies import eager, follow, play_out
from game.engine.deals import OpenDeal, daily_deal, opening
from game.engine.history import new_game
from game.engine.records import read_record, write_record
from game.engine.score import score
from game.i18n import dates
from game.store.profile import Profile
from tests.every_screen import played
from tests.games import EXPERT_WON, MASTER_WON
from tests.profiles import DAY, Stored, fill, play, result, resume, visit

EXPERT, MASTER = read_record(EXPERT_WON), read_record(MASTER_WON)
UNWINNABLE, WON_BY_DIG = OpenDeal(1, 1), OpenDeal(5, 2)


def open_result(deal="4/2", grade="expert", **changes):
    return result(deal=deal, grade=grade, **changes)


@pytest.mark.parametrize(
    ("grade", "passes", "beaten"), [("expert", 2, DIG), ("master", 1, TRY_BOTH)]
)
def test_a_graded_deal_beats_its_technique_and_can_be_won_under_par(grade, passes, beaten):
    random = Random(3)
    for _ in range(3):
        game = new_game(finish(find_deal(grade, random)))
        assert game.passes == passes
        assert not play_out(game.position, beaten.policy).won
        assert game.play(finish(solve(game.position)).line).position.won
        assert finish(open_par(game.position))


def test_a_deal_that_is_too_easy_or_unwinnable_has_no_grade():
    assert play_out(opening(WON_BY_DIG), DIG.policy).won
    assert [finish(open_grade(deal)) for deal in (WON_BY_DIG, UNWINNABLE)] == [None, None]


def test_only_a_pass_that_the_deal_gives_scores_as_unused():
    assert MASTER.score == score(MASTER.moves) - 1000
    assert read_record(f"11/2:{MASTER.moves}").score == MASTER.score + 500


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        ("4/2", ["Deal 4/2", "Expert", "Pass 1 of 2", "Par "]),
        ("11/1", ["Deal 11/1", "Master", "One pass only", "Par "]),
        ("5/2", ["Open deal"]),
        ("1/1", ["Cannot be won"]),
    ],
)
def test_the_table_names_the_grade_and_the_passes(player, deal, words):
    text = player.open(deal).settle().text
    assert all(each in text for each in words)
    assert ("Expert" in text, "Master" in text) == ("Expert" in words, "Master" in words)


def test_a_redeal_leads_to_pass_2_of_2(player):
    assert "Pass 2 of 2" in played(player, "4/2:" + "d" * 44 + "r").text


def test_matching_the_hints_on_a_master_deal_earns_three_stars(player):
    played(player, MASTER_WON).think()
    assert player.app.profile[Places].current.stars == 3


@pytest.mark.parametrize(("grade", "passes"), [("expert", 2), ("master", 1)])
def test_a_new_game_is_ready_or_else_waited_for_between_frames(player, grade, passes):
    player.click("New game", grade)
    assert "Finding a deal" in player.text
    first = player.think().game
    assert player.press("n").game.deal != first.deal  # with no wait, this time
    assert (first.passes, player.game.passes) == (passes, passes)


def test_the_wait_for_a_deal_can_be_cancelled(player):
    player.click("New game", "master").press("escape").think()
    assert player.app.profile[Places].current is None


def test_the_keypad_ends_a_number_with_its_passes(player):
    player.click("Choose a deal", "digit:6", "passes:2", "passes:1", "open")
    assert write_record(player.game) == "6/1"


def test_opening_todays_deal_face_up_asks_first_and_counts_as_help(player):
    today = daily_deal(dates.today())
    played(player, f"{today}:dd").open(f"{today}/2")
    assert "every card of today's daily deal" in player.text
    assert not player.click("Cancel").play("d").app.profile[Places].current.assisted
    assert (
        not player.open(f"{today}/2").click("open").play("d").app.profile[Places].current.assisted
    )
    assert player.open(str(today)).play("d").app.profile[Places].current.assisted


def test_help_with_one_pass_is_help_with_two(player):
    player.open("11/1").press("h").think()
    assert begin(player.profile, new_game(OpenDeal(11, 2))).assisted


@pytest.mark.parametrize(("deal", "grade"), [(MASTER.deal, "master"), (UNWINNABLE, "open")])
def test_a_game_left_after_a_relaunch_is_recorded_under_its_true_grade(data_dir, deal, grade):
    profile = Profile(data_dir)
    play(begin(profile, new_game(deal)), "dd")
    profile.close()
    profile = Profile(data_dir)
    resume(profile).leave()
    profile.close()
    assert [each.grade for each in visit(data_dir)[GameLog].ledger.latest] == [grade]


def test_an_open_win_has_its_own_records_and_is_no_daily_deal(data_dir):
    won = open_result(f"{daily_deal(DAY)}/2")
    fill(data_dir, [won])
    for ledger in (with_result(Ledger(), won), visit(data_dir)[GameLog].ledger):
        assert statistics(ledger, DAY) == (1, 1, 1.0, None, None, None, 1, 1)
        assert statistics(of_grade(ledger, "expert"), DAY)[:2] == (1, 1)
        assert not (daily_won(ledger, DAY) or ledger.on_their_day)
    honours = Stored(data_dir).honours
    assert (honours.stars, honours.best_wins, honours.most_wins_in_a_row) == ({"expert": 2}, {}, 1)


@pytest.mark.parametrize(
    ("won", "spare"),
    [(EXPERT, False), (MASTER, False), (read_record(f"11/2:{MASTER.moves}"), True)],
)
def test_a_pass_to_spare_needs_one_that_the_deal_gave(data_dir, won, spare):
    fill(data_dir, [open_result(str(won.deal), moves=won.moves)])
    assert Stored(data_dir).honours.feats.two_passes == spare


def test_a_one_pass_loss_is_searched_for_a_puzzle_and_can_be_avenged(data_dir):
    lost = follow(MASTER.positions[0], eager)[0]
    loss = open_result("11/1", "master", moves=lost, won=False)
    fill(data_dir, [loss, open_result("11/1", "master", moves=MASTER.moves)])
    assert Stored(data_dir).honours.feats.won_after_losing
    assert Stored(data_dir).losses == [loss.record]


@pytest.mark.parametrize(
    ("grade", "ending", "above"),
    [
        ("hard", "", "expert"),
        ("expert", "/2", "master"),
        ("master", "/1", None),
        ("open", "/2", None),
    ],
)
def test_the_grades_follow_on_from_hard(grade, ending, above):
    wins = tuple(result(deal=f"{number}{ending}", grade=grade) for number in (1, 2, 3))
    assert next_grade(Ledger(latest=wins), grade) == above


def test_a_spreadsheet_is_given_nothing_like_a_date(tmp_path):
    results = [open_result("12/2", moves=moves, won=False) for moves in ("", "3")]
    with write_csv(tmp_path, results).open(encoding="utf-8") as file:
        cells = [(row["deal"], row["record"]) for row in csv.DictReader(file)]
    assert cells == [("#12/2", "#12/2"), ("#12/2", "#12/2:3")]
    assert read_record(cells[0][1]).deal == OpenDeal(12, 2)


def test_the_stock_is_on_show_even_with_the_seen_cards_turned_off(player):
    player.app.change(seen_cards=False)
    assert player.open("11/1").settle().app.scene.table.look.settings.seen_cards
    assert "Every card is face up" in player.text
    assert not player.open("11").settle().app.scene.table.look.settings.seen_cards
