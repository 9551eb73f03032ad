"""Puzzles as a player meets them: the course, the endless ones and their own."""

import json

import pytest

from game.classic.places import Places
from game.cli import main
from game.coach.explaining.lesson import last_taught_win
from game.coach.explaining.loss_words import SLIPS
from game.coach.search.solver import solve
from game.coach.task import finish
from game.coach.techniques.policies import eager, follow, is_choice, play_out
from game.engine.deals import opening
from game.engine.records import read_record, write_record
from game.modes import routes
from game.puzzles import own
from game.puzzles.course import CHAPTER_RULES, CHAPTERS, COURSE
from game.puzzles.facts import PuzzleLog
from game.puzzles.rating import START, rating_history
from game.puzzles.screens.opening import open_endless, practise
from game.store.store_file import STORE
from tests.every_screen import (
    MID_GAME,
    SCREENS,
    at_table,
    losing_move,
    own_list,
    played,
    puzzle,
    slipped,
    solved,
)
from tests.games import LOST
from tests.profiles import counts, fill, result, spoil


def stars(player):
    return player.profile[PuzzleLog].solved("course")


def endless(player):
    return player.click("Puzzles", "kind:endless").think().click("go")


def after_a_kill(player, launch):
    """The next launch, if this one never gets to close."""
    player.stored()
    return launch()


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_a_chapter_opens_with_a_worked_example_that_wins(player, chapter):
    scene = player.click("Puzzles", chapter.puzzles[0].id).app.scene
    assert CHAPTER_RULES[chapter.id] == scene.table.note.text
    stops = []
    while not scene.table.game.position.won:
        stops.append(player.press("return").wait(20, frame=0.1).app.scene.table.note)
    assert any(note.tone == "warning" for note in stops), "the tempting move is shown to lose"
    assert any(note.cards for note in stops)
    assert player.press("u").app.scene.table.note == stops[-2]
    player.press("return", "return")
    assert write_record(player.press("return").app.scene.table.game) == chapter.puzzles[0].record


def test_a_clean_solve_has_three_stars_and_enter_goes_on(player):
    assert "Solved!" in solved(puzzle(player, "kings-1")).text
    assert write_record(player.press("return").app.scene.table.game) == COURSE["kings-2"].record
    assert (stars(player), counts(player.profile)) == ({"kings-1": 3}, (0, 0))
    assert "1 solved" in player.press("escape", "escape").text


def test_any_win_counts(player):
    other = next(
        (each, line)
        for each in COURSE.values()
        if (line := finish(solve(read_record(each.record).position)).line).count("d")
        != each.line.count("d")
    )
    at_table(puzzle(player, other[0].id), other[1]).think()
    assert stars(player) == {other[0].id: 3}


def test_a_move_that_throws_the_win_away_is_stopped_at_once_and_costs_a_star(player):
    move = losing_move(puzzle(player))
    scene, before = player.app.scene, player.app.scene.table.game
    at_table(player, move).think()
    assert scene.table.note.title in SLIPS.values()
    assert scene.table.note.cards
    assert player.press("d", "w", "f", "h").app.scene.table.game == before.play(move)
    assert player.press("return").app.scene.table.game == before
    solved(player)
    assert stars(player) == {"dig-1": 2}
    solved(puzzle(player))
    assert stars(player) == {"dig-1": 3}


def test_a_slip_names_the_rule_that_it_broke(player):
    assert "Letting that King in loses" in slipped(puzzle(player, "kings-1")).text


def test_keys_that_outrun_the_judge_still_stop_at_the_slip(player, monkeypatch):
    monkeypatch.setattr("game.puzzles.screens.puzzle._AT_ONCE", 0)
    move = losing_move(puzzle(player))
    before = player.app.scene.table.game
    at_table(player, move + "ddd")
    assert player.think().app.scene.table.game == before.play(move)


def test_hints_come_in_steps_and_cost_a_star(player):
    losing_move(puzzle(player))
    scene = player.press("h").think().app.scene
    assert ("Dig" in scene.table.note.title, scene.table.note.cards, scene.table.advice) == (
        True,
        (),
        None,
    )
    assert (bool(player.press("h").app.scene.table.note.cards), scene.table.advice) == (True, None)
    assert player.press("h").app.scene.table.advice
    while not scene.mode.over:
        player.press("h").think().press("h", "h").think()
        at_table(player, scene.table.advice.move).think()
    assert stars(player) == {"dig-1": 2}


def test_a_hint_where_there_is_no_choice_is_free(player):
    scene = puzzle(player, "mixed-1").app.scene
    while is_choice(scene.table.game.position):
        assert not scene.mode.over
        at_table(player, scene.mode.line[0]).think()
    assert "No choice here" in player.press("h").think().text
    assert stars(solved(player)) == {"mixed-1": 3}


def test_the_course_has_no_locks_and_recommends_the_next_puzzle(player):
    assert set(COURSE) <= set(player.click("Puzzles").controls)
    solved(puzzle(player, "dig-3")).press("escape")
    assert "Dig, puzzle 4" in player.control("go").control.says


def test_next_never_goes_backwards(player):
    solved(puzzle(player, list(COURSE)[-1]))
    assert f"{len(COURSE) - 1} earlier puzzles are still unsolved" in player.text
    assert "Endless puzzle" in player.press("return").think().text


@pytest.mark.parametrize(("name", "stated"), [("dig-1", True), ("dig-2", True), ("dig-3", False)])
def test_only_a_chapters_first_two_puzzles_state_its_rule(player, name, stated):
    assert (puzzle(player, name).app.scene.table.note.text == CHAPTER_RULES["dig"]) == stated


@pytest.mark.parametrize("screen", ["puzzle", "puzzle-endless", "puzzles-own"])
def test_a_puzzle_plays_itself_out_once_playing_on_sight_wins(player, screen):
    SCREENS[screen](player)
    scene = (player.click("go") if player.app.at(routes.PUZZLES) else player).app.scene
    for move in scene.mode.line:
        assert not scene.mode.over
        if play_out(at_table(player, move).app.scene.table.game.position, eager).won:
            break
    assert scene.mode.over
    assert "That does it" in player.wait(0.3).text
    assert "Solved!" in player.wait(9, frame=0.1).text
    assert not play_out(scene.table.game.position, eager).won, "it shows the key move"
    replay = player.click("Replay").press("end").app.scene.table.game
    assert replay == scene.mode.game


def test_a_puzzle_survives_a_kill_with_its_slip_and_forfeits_no_game(launch):
    player = slipped(puzzle(played(launch(), MID_GAME)))
    game = player.app.scene.table.game
    again = after_a_kill(player, launch).click("Puzzles").press("return").think()
    assert (again.app.scene.table.game, "Take it back" in again.text) == (game, True)
    assert stars(after_a_kill(solved(again.press("u")), launch)) == {"dig-1": 2}
    assert write_record(launch().press("return").game) == MID_GAME


def test_a_stored_try_that_is_garbled_starts_afresh(launch, data_dir):
    at_table(puzzle(launch()), COURSE["dig-1"].line[:2]).quit()
    spoil(data_dir / STORE, "puzzle_try", moves="rrrr")
    assert write_record(puzzle(launch()).app.scene.table.game) == COURSE["dig-1"].record


def test_the_strip_always_shows_in_a_puzzle(launch):
    assert "strip" in puzzle(launch(seen_cards=False)).controls


def test_the_rating_and_the_streak_move_with_the_first_try_only(launch):
    player = solved(endless(launch()))
    solved(player.think().press("return"))
    up = rating_history(player.profile[PuzzleLog])
    assert (up.streak, up.rating > START.value) == (2, True)
    down = rating_history(slipped(player.press("return")).profile[PuzzleLog])
    assert (down.streak, down.best_streak, down.rating < up.rating) == (0, 2, True)
    assert rating_history(solved(player.press("return")).profile[PuzzleLog]) == down
    assert rating_history(after_a_kill(player, launch).profile[PuzzleLog]) == down


def test_the_next_endless_puzzle_is_ready_before_it_is_asked_for(player, monkeypatch):
    first = solved(endless(player)).app.scene.mode.game
    monkeypatch.setattr("game.ui.jobs.finish", pytest.fail)
    assert player.press("return").app.scene.table.game.deal != first.deal


def test_an_endless_puzzle_asked_for_early_is_waited_for_and_can_be_cancelled(player):
    assert "Making a puzzle" in player.click("Puzzles", "kind:endless", "go").text
    assert not player.press("escape").think().profile[PuzzleLog].tries
    assert "Rated about" in player.click("go").text


def test_leaving_keeps_an_endless_puzzle_and_giving_up_counts(player):
    game = endless(player).app.scene.table.game
    assert player.press("escape", "return").app.scene.table.game == game
    assert player.click("Give up").press("return").app.scene.table.game == game
    assert player.click("Give up", "Give up").wait(200, frame=0.1).app.scene.table.game.position.won
    assert player.press("escape", "return").think().app.scene.table.game != game
    assert rating_history(player.profile[PuzzleLog]).rating < START.value


def turning_point():
    game = read_record(LOST)
    return game.at(finish(last_taught_win(game, seen=True))[0]).play("")


def test_a_lost_game_offers_its_turning_point_until_it_is_solved(player):
    assert own_list(player).click("go").think().app.scene.table.game == turning_point()
    assert "Deal 132" in player.press("escape").text
    solved(player.click("go")).press("escape").stored().wait().think()
    assert "None is waiting" in player.text
    assert write_record(player.game) == LOST


def test_games_lost_in_the_released_version_count_but_not_those_lost_unseen(launch, data_dir):
    deal, moves = LOST.split(":")
    losses = [(deal, moves), (deal, moves), ("20978", "d" * 44 + "r"), ("617", "dd")]
    fill(data_dir, [result(deal=deal, moves=moves, won=False, score=0) for deal, moves in losses])
    player = launch().click("Puzzles", "kind:own").stored().wait().think()
    assert player.text.count("of 48") == 1
    assert player.click("go").app.scene.table.game == turning_point()


def test_a_puzzle_by_gamepad_alone(player):
    scene = puzzle(player, "kings-1").app.scene
    for move in COURSE["kings-1"].line:
        if not scene.mode.over:
            scene.focus = move if move not in "dr" else "d"
            player.pad("a")
    assert "Puzzle 2" in player.wait(3, frame=0.1).pad("a").text


def rows(capsys, *argv):
    assert main([*argv, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_command_lists_the_course_and_makes_endless_ones(capsys):
    listed = rows(capsys, "puzzles")
    assert [row["id"] for row in listed] == list(COURSE)
    made = rows(capsys, "puzzles", "--rating", "1,200", "--count", "3", "--seed", "7")
    assert made == rows(capsys, "puzzles", "--rating", "1200", "--count", "3", "--seed", "7")
    assert len({row["record"] for row in made}) == 3
    for row in listed + made:
        assert list(row) == ["id", "record", "technique", "rating", "line"]
        assert read_record(row["record"] + row["line"]).position.won


def test_status_gives_the_progress_and_no_puzzle_as_the_game(player, capsys):
    at_table(solved(puzzle(player)).press("return"), "d").quit()
    (status,) = rows(capsys, "status")
    assert (status["game"], status["progress"]) == (
        None,
        {"stars": 0, "puzzles": 1, "rating": 1000, "arcade_best": 0, "achievements": []},
    )


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("--puzzle dig-99", "no puzzle 'dig-99'"),
        ("--puzzle dig-1 --daily", "not allowed"),
        ("--puzzle dig-1 status", "for the window"),
        *(
            (f"puzzles --rating={r}", "not a rating from")
            for r in ("high", "5", "1e3", "", "99999")
        ),
        ("puzzles --rating 900 --count 0", "from 1 to 1,000"),
        ("puzzles --rating 900 --count 1001", "from 1 to 1,000"),
        ("puzzles --seed 0", "need --rating"),
    ],
)
def test_a_bad_id_or_rating_gets_its_cause(capsys, argv, cause):
    assert main(argv.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_deal_that_no_technique_wins_leaves_no_puzzle(player):
    played(player, f"20978:{follow(opening(20978), eager)[0]}").think()
    assert own.waiting(player.profile[PuzzleLog]) == []


def test_a_solved_puzzle_shows_its_own_change_of_rating_and_a_drill_is_not_rated(player):
    open_endless(player.app)
    slipped(player.think())
    cost = round(START.value) - rating_history(player.profile[PuzzleLog]).rating
    practise(player.app, "kings")
    assert "Keep Kings out Practice · Not rated" in solved(player.think()).text
    assert len(rating_history(player.profile[PuzzleLog]).ratings) == 2
    open_endless(player.app)
    solved(player.think().press("r"))
    now = rating_history(player.profile[PuzzleLog]).rating
    assert f"Rating: −{cost}" in player.text
    assert f"YOUR RATING {now:,}" in player.text


def test_a_loss_with_no_moves_does_not_hide_the_puzzles_of_older_ones(player, data_dir):
    lost = read_record(LOST)
    older = result(deal=str(lost.deal), moves=lost.moves, won=False)
    fill(data_dir, [older, result(deal="617/2", moves="", won=False, grade="expert")])
    player.profile.look_for_news()
    searched = [finish(own.look_back(player.stored().profile)) for _ in range(3)]
    assert (searched, len(own.waiting(player.profile[PuzzleLog]))) == ([True, True, False], 1)


def test_endless_can_be_set_to_one_technique(player):
    player.click("puzzles", "kind:endless", "technique:kings", "go").think()
    assert (player.app.scene.mode.saved.technique, player.app.scene.mode.rated) == ("kings", True)


def test_winning_a_lost_game_from_its_lesson_ticks_off_its_puzzle(launch):
    player = played(launch(), LOST).think()
    assert len(own.waiting(player.profile[PuzzleLog])) == 1
    player.click("Review").think().click("Try it from here")
    line = player.profile[Places].current.lesson.line
    player.play(line[0]).quit()
    player = launch().press("return").play(line[1:])
    assert own.waiting(player.profile[PuzzleLog]) == []


def test_a_drill_that_was_left_comes_back(player):
    for _ in range(3):
        practise(player.app, "kings")
        player.think().press("escape")
    assert len(player.profile[PuzzleLog].unfinished("drill")) == 1
