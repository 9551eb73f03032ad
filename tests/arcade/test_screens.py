"""Double or Quits, through what a player does."""

import gc
import re

import pytest

from game.arcade import run as rules
from game.arcade import shares
from game.arcade.dealing import BOSSES, boss_at
from game.arcade.facts import DECIDING, OVER, PICKING, PLAYING, Run, RunLog
from game.engine.rules import legal_moves
from game.i18n import dates
from game.modes import routes
from game.modes.achievements import progress_of
from game.store.store_file import STORE
from game.ui import frames
from game.ui.art.theme import ARCADE, THEMES
from tests.profiles import sample_store, spoil, sql
from tests.runs import (
    FULL_SHELF,
    clear,
    ended,
    give_up,
    going,
    in_run,
    play,
    rest,
    winning_line,
    with_runs,
)


def records(player):
    return player.profile[RunLog].records


def listen(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.app.speech, "say", lambda words, _: said.append(words))
    return said


def won(player, **changes):
    return clear(in_run(player, number=8, target=1, charms=FULL_SHELF, **changes))


def last_breath(player, **changes):
    return give_up(in_run(player, lives=1, **changes))


def test_a_whole_run_is_won_and_opens_the_next_stake(launch, monkeypatch):
    monkeypatch.setattr(rules, "target_at", lambda *_: 1)
    player = launch(reduced_motion=True).click("arcade", "start")
    assert "Make a chain" in player.text
    for _ in range(7):
        play(player, winning_line(player.app.scene.run))
        rest(player).press("3")
        if player.app.at(routes.RUN_PICK(going(player))):
            player.wait(1, frame=0.1).press("1")
    assert "Double or Quits?" in clear(player).text
    assert "The Bronze stake is open." in player.press("q").settle().text
    player.quit()
    again = launch().click("arcade", "stake", "stake:2", "start")
    assert "Bronze" in again.text
    assert set(records(again).collection) == set(records(again).best[0].charms)


def test_a_stake_stays_shut_until_the_one_before_is_won(player):
    assert (
        "unavailable" in player.click("arcade", "stake", "stake:2").control("stake:2").control.says
    )
    assert player.press("escape").click("start").app.scene.run.stake == 1


def test_each_charm_fires_in_turn_with_a_rising_note_and_input_never_waits(player):
    in_run(player, number=7, charms=FULL_SHELF)
    play(player, winning_line(going(player)))  # with no pause between the keys
    assert going(player).stage == PICKING
    table, notes, shown = player.app.scene, [], set()
    while player.app.scene is table:
        player.app.sounds.queued.clear()
        frames.advance(player.app, 0.04)
        notes += [name for name in player.app.sounds.queued if name.startswith("fire")]
        shown.add(table._tally.score)
    assert "fire1 fire2 fire3" in " ".join(notes)
    assert max(shown) == going(player).tables[-1]
    assert len(shown) > 20  # it counted up


def test_pointing_at_a_tile_tells_what_cashing_there_would_score(player):
    table = in_run(player, number=1, charms=("sniper",)).settle().app.scene.table
    position = table.game.position
    card = position.stock[2]
    player.hover(table.strip.slots(table.layout, position).rect(card).center)
    chips = 100 + position.needed
    assert f"{chips} × 1 = {chips}" in player.text


@pytest.mark.parametrize(
    "use", [lambda p: p.press("c"), lambda p: p.click("charm:scissors")], ids=["key", "mouse"]
)
def test_a_charm_that_bends_a_rule_is_used_and_resumed(launch, use):
    player = in_run(launch(), number=1, charms=("scissors",))
    line = winning_line(going(player))
    first = line[: len(line) - len(line.lstrip("d")) + 1]
    use(play(player, first)).quit()
    assert launch().click("arcade", "start").app.scene.run.moves == first + "C"


@pytest.mark.parametrize(
    "pick",
    [lambda p: p.press("2"), lambda p: p.click("offer:2"), lambda p: p.pad("dpad_right", "a")],
)
def test_a_pick_by_any_hand_is_saved_at_once(launch, pick):
    player = clear(in_run(launch(), number=1))
    offers = rules.offers(going(player))
    pick(player).quit()
    assert going(launch())[4:9] == (PLAYING, 2, 3, going(player).score, (offers[1],))


def test_a_full_shelf_asks_which_charm_goes(player):
    clear(in_run(player, number=6, charms=FULL_SHELF)).press("1", "1")
    assert (going(player).charms, "replace?" in player.text) == (FULL_SHELF, True)
    assert "Pick a charm" in player.press("escape").text
    offer = rules.offers(going(player))[0]
    player.wait(1, frame=0.1).press("1").wait(1, frame=0.1).press("2")
    assert going(player).charms[:3] == ("magpie", offer, "echo")


@pytest.mark.parametrize("number", [2, 8])
@pytest.mark.parametrize("key", ["1", "d", "space", "return"])
def test_keys_that_were_meant_for_cards_never_pick_or_answer(launch, number, key):
    player = in_run(launch(reduced_motion=True), number=number, target=1)
    play(player, winning_line(going(player)))
    after = going(player)
    for _ in range(30):
        player.press(key).wait(0.3, frame=0.1)
    assert (going(player), player.app.scene.run) == (after, after)
    assert not player.app.at(routes.RUN_TABLE(after))


@pytest.mark.parametrize(
    ("answer", "stage"),
    [
        (lambda p: p.press("d"), PLAYING),
        (lambda p: p.press("q"), OVER),
        (lambda p: p.click("draw"), PLAYING),
        (lambda p: p.pad("a"), OVER),
    ],
)
def test_the_question_waits_through_a_quit_and_is_answered_by_any_hand(launch, answer, stage):
    won(launch()).quit()
    player = launch().click("arcade", "start").wait(1, frame=0.1)
    assert going(player).stage == DECIDING
    assert answer(player).app.scene.run.stage == stage


def test_a_loss_is_saved_before_it_is_shown(launch):
    in_run(launch()).press("n").click("end").quit()
    assert going(launch())[4:7] == (PICKING, 4, 2)


def test_enter_keeps_playing_while_ending_would_cost_a_life(player):
    assert "That costs a life." in in_run(player).press("n").text
    assert going(player.press("return")).stage == PLAYING


def test_a_lost_table_can_be_seen_won_and_the_run_goes_on(player):
    give_up(in_run(player)).press("h").think().press("end")
    assert player.app.scene.table.game.position.won
    assert "Pick a charm" in player.press("escape").text


def test_there_is_no_help_and_no_copy(player):
    in_run(player).press("d")
    for key in ("u", "h", "r", "b"):
        assert "no undo, hints or restart" in player.press(key).text
    assert (going(player).moves, "cannot be copied" in player.press("ctrl+c").text) == ("d", True)


def test_the_veiled_queen_hides_the_stock_from_the_strip_and_from_taking(player):
    scene = in_run(player, number=4, boss="veiled").app.scene
    position = scene.table.game.position
    assert scene.mode.known(position) == position.stock[:3]
    assert set(scene.mode.takes(position)) <= set(position.stock[:3])


def test_a_table_its_cashing_and_the_pick_are_spoken(launch, monkeypatch):
    player = launch(speech=True)
    said = listen(player, monkeypatch)
    in_run(player, number=3, charms=("magpie",)).look()
    assert "the target is 1,280" in " ".join(said)
    clear(player).look()
    for words in ("chips, times", "Magpie: +", "It scores", "Pick a charm", "Queen"):
        assert words in " ".join(said)


def test_a_run_opened_on_purpose_is_kept_before_its_first_move(launch):
    player = launch().click("arcade", "start").press("escape")
    assert (going(player), ended(records(player))) == (None, 0)
    player.click("today").quit()
    assert going(launch()).seed == int(str(dates.today()).replace("-", ""))


def test_a_share_opens_its_seed_with_a_score_to_beat_and_spares_the_run_under_way(player):
    lines = str(shares.of_run(last_breath(player).app.scene.run))
    mine = going(in_run(player, seed=99))
    assert "To beat: 400" in player.paste(lines).text
    assert (going(player).seed, records(player).going[1]) == (7, mine)


def test_a_share_of_another_edition_opens_its_seed_and_says_why_there_is_no_score(player):
    lines = str(shares.of_run(last_breath(player).app.scene.run._replace(edition="n")))
    assert "no score to beat" in player.paste(lines).text
    assert (going(player).seed, going(player).rival) == (7, ())


def test_a_seed_played_before_stays_out_of_the_ten_best(player):
    last_breath(last_breath(player, began=1), began=2, score=9000)
    assert ([run.began for run in records(player).best], ended(records(player))) == ([1], 2)


def test_one_of_the_ten_best_can_be_opened_and_shared(player):
    with_runs(player).click("arcade", "best", "run:2").wait(1, frame=0.1)
    assert "Copied" in player.click("share").text


@pytest.mark.parametrize(
    ("enter", "initials"),
    [
        (lambda p: p.type("a").type("b").type("c").type("d"), "ABD"),
        (lambda p: p.type(" e\u0301ż\n💥я!"), "ÉŻЯ"),
        (lambda p: p.paste("=1+'x"), "1X"),
        (lambda p: p.type("ab").press("backspace"), "A"),
        (lambda p: p.pad("dpad_up", "dpad_right", "dpad_down"), "A9"),
        (lambda p: p.click("initial:1", "initial:1"), " A"),
    ],
)
def test_initials_by_any_hand_are_kept_and_offered_again(launch, enter, initials):
    enter(last_breath(launch())).quit()
    again = last_breath(launch(), seed=1)
    assert [run.initials for run in records(again).best] == [initials] * 2


@pytest.mark.parametrize(
    ("damage", "moves"),
    [({"moves": "ddrd"}, "dd"), ({"moves": "dX9B"}, "d"), ({"record": "0:?"}, "")],
)
def test_a_damaged_run_goes_on_with_its_score(launch, data_dir, damage, moves):
    in_run(launch()).quit()
    spoil(data_dir / STORE, "run", **damage)
    run = going(launch().click("arcade", "start").settle())
    assert (run.stage, run.moves, run.score) == (PLAYING, moves, 1200)


@pytest.mark.parametrize("version", [2, 3])
def test_an_earlier_run_goes_on_and_is_owed_its_picks(launch, data_dir, version):
    sample_store(data_dir / STORE, version)
    player = launch().stored()
    earned = {each.name for each, at in progress_of(player.profile).items() if at.earned}
    assert {"cleared", "close_call"} <= earned
    assert "24,290" in player.click("arcade", "best").text
    run = player.press("escape").click("start").app.scene.run
    assert (run.seed, run.number, run.lives, run.score) == (617, 3, 2, 21_450)
    assert (run.record, run.moves, run.target) == ("617", "ddd", 0)
    give_up(player)
    for _ in range(3):
        assert "Pick a charm" in player.text
        player.press("1").wait(1, frame=0.1)
    assert (going(player)[4:7], len(going(player).charms)) == ((PLAYING, 4, 2), 3)


def test_frames_leave_nothing_for_the_garbage_collector(player):
    in_run(player).settle().look()
    gc.collect()
    gc.disable()
    try:
        player.press("d").wait(0.1).look()
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "moment",
    [
        lambda p: p.click("arcade"),
        lambda p: in_run(p, number=8),
        lambda p: play(in_run(p, charms=FULL_SHELF), winning_line(going(p))),
        lambda p: clear(in_run(p)),
        lambda p: won(p),
        lambda p: won(p).press("q"),
    ],
)
def test_reduced_motion_stills_every_effect(launch, moment):
    player = moment(launch(reduced_motion=True))
    first = frames.marks(player.wait(0.05).stored().wait(0.02).app)
    player.app.redraw()
    assert frames.marks(player.wait(0.1).app) == first


def test_the_arcade_has_its_own_table_unless_contrast_is_wanted(launch):
    player = launch()
    assert player.click("arcade").app.look.theme is ARCADE
    assert player.press("escape").app.look.theme is THEMES["emerald"]
    assert launch(theme="contrast").click("arcade").app.look.theme is THEMES["contrast"]


def test_the_last_cards_wait_for_a_player_with_charms_who_may_want_to_stop(player):
    line = winning_line(going(in_run(player, charms=("scissors",))))
    assert going(play(player, line[:-2]).wait(3, frame=0.1)).moves == line[:-2]
    assert going(player.press("c")).moves == line[:-2] + "C"


def test_a_chains_whole_worth_is_on_show_with_a_warning_if_one_more_card_would_spoil_it(player):
    line = winning_line(going(in_run(player, charms=("twins",))))
    play(player, line[: re.search("[1-7w]{3}", line).end() - 1]).settle().wait(9, frame=0.1)
    chain = rules.sitting_of(going(player)).chain
    assert f"= {sum(chain.ranks) * 2 * 12}" in player.text
    assert "One more card would make it" in player.text


@pytest.mark.parametrize(("charm", "move"), [("regent", "K"), ("shovel", "S"), ("pickpocket", "P")])
def test_a_card_that_a_charm_allows_is_played_from_its_own_pile(player, charm, move):
    mode = in_run(player, number=8, boss="stone", charms=(charm,)).app.scene.mode
    while not (mode.bent_moves and mode.objection(mode.key_for(move))):
        play(player, legal_moves(mode.game.position)[-(charm == "shovel")])
        assert not mode.over
    assert mode.also_fit
    assert going(player.click(mode.key_for(move))).moves.endswith(move)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("'playing', 5, 'ddT-d', 2", (PLAYING, 5, 2, 3140 + 1480, "dd", 0)),
        ("'playing', 10, 'd', 1", (PLAYING, 8, 2, 3140 + 1480, "d", 0)),
        ("'deciding', 3, 'd', 1", (PICKING, 3, 2, 3140 + 1480, "d", 3)),
    ],
)
def test_a_run_with_a_pot_and_tools_keeps_its_score_and_its_cards(launch, data_dir, old, new):
    change = f"(stage, number, moves, stake, lives, pot, record) = ({old}, 2, 1480, '617/2')"
    sql(sample_store(data_dir / STORE, 3), f"UPDATE arcade_runs SET {change}")
    run = launch().click("arcade", "start").app.scene.run
    assert (run.seed, run.record, run.target) == (482913, "617/2", 0)
    assert (run.stage, run.number, run.lives, run.score, run.moves, len(rules.offers(run))) == new


def test_an_earlier_win_is_an_earlier_score_and_keeps_its_stake_open(launch, data_dir):
    sql(
        sample_store(data_dir / STORE, 3),
        "UPDATE arcade_runs SET stage = 'won', stake = 2, lives = 1",
    )
    assert (records(player := launch()).open_stake, records(player).earlier[1].score) == (3, 3140)


@pytest.mark.parametrize(("doubles", "theirs"), [((81920,), "327,040"), ((81920, 0), "163,520")])
def test_the_score_to_beat_at_the_end_is_the_friends_own(player, doubles, theirs):
    tables = (*(320 * 2**nth for nth in range(8)), *doubles)
    assert f"To beat: {theirs}" in last_breath(player, rival=tables).text


def test_an_achievement_stays_when_its_doublet_is_replaced(player):
    clear(in_run(player, number=4, picks=3, target=1, charms=FULL_SHELF))
    assert "Doubled up" in player.text
    player.profile.note(going(player)._replace(charms=()), player.profile[RunLog].every(Run))
    assert [p.earned for a, p in progress_of(player.profile).items() if a.name == "cleared"] == [
        True
    ]


def test_a_run_that_is_ended_names_the_last_table_that_it_reached():
    first = rules.seated(Run("", 7))
    for run in (first, rules.end_table(first)):
        assert "Table 1 of 8" in str(shares.of_run(rules.quits(run)))


def test_the_king_is_known_from_the_first_pick(player):
    king = BOSSES[boss_at(7, 8)]
    assert king.name in clear(in_run(player, target=1)).text


def test_a_run_from_before_charms_says_why_it_has_no_target(player):
    assert "This table has no target" in in_run(player, target=0).text
