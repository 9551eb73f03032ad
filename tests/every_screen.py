"""Every scene and dialog, reached as a player would. Run it to render them all to a folder."""

import os
import re
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pygame

from game.classic.attempt import begin
from game.classic.places import Places
from game.classic.results import Par, Result
from game.classic.screens import opening
from game.classic.tutorial import STEPS
from game.coach.grades import grade
from game.coach.search.solver import solve
from game.coach.task import finish
from game.coach.techniques.ladder import EXAMPLES, patient
from game.coach.techniques.policies import eager, is_choice, other_move
from game.engine.deals import daily_deal
from game.engine.history import new_game
from game.i18n import dates
from game.puzzles.course import COURSE
from game.puzzles.facts import PuzzleEvent, PuzzleTry
from game.puzzles.puzzle import judge
from game.puzzles.screens.opening import open_course, open_daily_puzzle
from game.screens.help_text import CHAPTERS
from game.store.values import fresh_id
from game.ui import frames
from game.ui.table.dial import rank_area
from tests import runs
from tests.games import LOST, MASTER_WON, WON
from tests.player import Player
from tests.profiles import end

SIZES = [(640, 480), (1280, 800), (800, 1200), (3840, 2160)]
DIG_LESSON = (
    "16:dddddddddddddddddw5dddddddddw11dw12356dddddddddddddddddrdw1dwddddw4dddddddw3w1ddddddddd"
    "ddwdw4dddddddrdddwdddddddddw14w1dw23ddddw4dddd"
)
MID_GAME = "15795:d52dddddddw7d25461wddw3dwddddw344dddddddddw524"

SLOW = (  # for the search
    "864734:dwddddddddddddddddddddddwddddddddddw2dddddddddddrdddddddddddw1dddddddw3ddddddw4dddw"
    "dddddddddddddrdddddwdddddwddddddddddddddddw31ddddddd"
)
SECOND_PASS = EXAMPLES["patience"]
LAST_PASS = EXAMPLES["dig"]


def played(player, record):
    """Plays the moves, so that the game counts."""
    deal, _, moves = record.partition(":")
    return player.open(deal).play(moves).wait(1.5)


def with_history(player, games=40):
    random = Random(2)
    for nth in range(games):
        game = new_game(random.randrange(1, 99999))
        policy = random.choice([eager, patient, patient])
        while move := policy(game.position):
            game = game.play(move)
        day = dates.today() - timedelta(days=(games - nth) * 2 // 5 * 5 // 4)
        seconds, level = random.uniform(90, 400), grade(game.positions[0])
        won, assisted = game.position.won, nth % 3 == 0
        result = Result(str(game.deal), game.moves, won, seconds, game.score, assisted, level, day)
        end(player.profile, fresh_id(), result)
    return player


def won(player):
    deal, moves = WON.split(":")
    return player.open(deal).play(moves).stored().press("return").wait(1.5)


def tutorial(player, steps):
    return player.click("Tutorial").press(*["return"] * steps).wait(1.5)


def two_games(player):
    return played(player, MID_GAME).press("escape").click("Daily", "go").play("d")


def two_lines(player, records=("617:dd", "617:ddd", "4:d", "5:d")):
    """Several unfinished games in one place, as an import can leave."""
    for deal, moves in (record.split(":") for record in records):
        begin(player.profile, new_game(int(deal)), False, "classic", None).play(moves)
    player.app.profile[Places].catch_up()
    player.app.redraw()
    return player


def unwarned(player):
    player.app.change(undo_warned=False)
    return player


def tile(player, place):
    """The middle of that tile of the strip, counted from the bottom of the waste."""
    table = player.app.scene.table
    position = table.game.position
    where = table.strip.slots(table.layout, position)
    return where.rect((position.waste + position.stock)[place]).center


def on_dial(player, rank):
    return rank_area(
        player.app.scene.table.layout, player.app.scene.table.game.position, rank
    ).center


def reviewing(player):
    return played(player, LOST).click("Review").think()


def after_the_losing_move(player):
    timeline = player.app.scene.timeline
    timeline.seek(timeline.marked + 1)
    return player


def third_win(player):
    for deal in "12":
        result = Result(deal, "d" * 90, True, 1.0, 3000, False, "easy", dates.today())
        end(player.profile, fresh_id(), result)
    return won(player)


def puzzle(player, name="dig-1"):
    """As `--puzzle` does."""
    open_course(player.app, name)
    return player


def losing_move(player):
    """Follow the puzzle's win as far as a choice where the other move loses, and give that."""
    scene = player.app.scene
    for move in scene.mode.line:
        position = scene.table.game.position
        if is_choice(position) and not finish(judge(position, other_move(position, move))).line:
            return other_move(position, move)
        at_table(player, move)
    raise AssertionError("No move loses this puzzle.")


def at_table(player, moves):
    """Any table's, by key."""
    for move in moves:
        if not player.app.scene.mode.over:
            player.press("d" if move == "r" else move)
    return player


def slipped(player):
    return at_table(player, losing_move(player)).think()


def solved(player):
    return at_table(player, player.app.scene.mode.line).think().wait(8, frame=0.1)


def with_puzzles(player):
    """Most of the first chapters, and some endless ones."""
    random = Random(1)
    for nth, each in enumerate([*COURSE.values()][:24] + [*COURSE.values()][30:]):
        attempt = fresh_id()
        player.profile.note(PuzzleTry(attempt, "course" if nth < 24 else "endless", *each))
        for event in [*random.choice([[], [], [], ["slip"], ["slip", "hint"]]), "solved"]:
            player.profile.note(PuzzleEvent(attempt, event, str(dates.today())))
    return player


def own_list(player):
    played(player, LOST).think().press("escape", "escape")
    return player.click("Puzzles", "kind:own").stored().wait().think()


def with_dailies(player):
    """Most of the last five weeks' deals, and the last few on their day."""
    for ago in range(35, 0, -1):
        day = dates.today() - timedelta(days=ago)
        if ago % 6:
            won_on, deal, attempt = day + timedelta(days=ago > 9), str(daily_deal(day)), fresh_id()
            result = Result(deal, "d" * 90, True, 200.0, 3000, ago % 4 == 0, "easy", won_on)
            player.profile.note(Par(attempt, 89 + ago % 3))
            end(player.profile, attempt, result)
    return player


def daily_puzzle(player, ago=0):
    open_daily_puzzle(player.app, dates.today() - timedelta(days=ago))
    return player


def both_dailies(player):
    for ago in (8, 2, 1, 0):
        solved(daily_puzzle(player, ago))
    return daily_win(player, dates.today()).click("daily").stored().wait()


def daily_win(player, day=date(2026, 3, 1)):
    opening.open_daily(player.app, day)
    return player.play(winning(player.game)).stored().press("return").stored().wait(1.5)


def winning(game):
    return finish(solve(game.position)).line


def finding_a_deal(player):
    opening.new_game_of(player.app, "master")
    player.app.scene.jobs.clear()  # or the wait would be over before it was drawn
    return player


def with_light(player):
    player.app.change(winnable_light=True)
    return player


def _mid_table(player):
    line = runs.winning_line(runs.going(player))
    return runs.play(player, line[: re.search("[1-7w]d+[1-7w]{2}|[1-7w]{2}", line).end()])


def _won_run(player):
    return runs.clear(runs.in_run(player, number=8, charms=runs.FULL_SHELF, target=100))


SCREENS = {
    "takes": lambda p: p.open("617/2").press(*"e" * 14, "u", "u"),
    "stuck": lambda p: p.open("11/1").press("left", "e", "e", "e"),
    "undo-warning": lambda p: unwarned(played(p, "617:d")).press("u"),
    "menu": lambda p: p,
    "menu-continue": lambda p: played(with_puzzles(with_history(p, 2)), MID_GAME).press("escape"),
    "menu-two-games": lambda p: two_games(p).press("escape"),
    "menu-dead-end": lambda p: played(p, LOST).press("escape"),
    "menu-your-games": lambda p: two_lines(p).click("Your games"),
    "leave-other": lambda p: two_games(p).press("n"),
    "new-game": lambda p: p.click("New game"),
    "finding-deal": finding_a_deal,
    "look-at-daily": lambda p: p.open(f"{daily_deal(dates.today())}/2"),
    "master-won": lambda p: played(p, MASTER_WON).think().wait(15, frame=0.1),
    "choose-deal": lambda p: p.click("Choose a deal").type("617:ddw").press("return"),
    "table-start": lambda p: p.open("4"),
    "table": lambda p: played(p, MID_GAME),
    "stats-import": lambda p: p.click("Statistics", "Import"),
    "table-hint": lambda p: played(p, MID_GAME).press("h"),
    "table-second-pass": lambda p: played(p, SECOND_PASS).hover(tile(p, 15)),
    "table-all-seen": lambda p: played(p, "617:" + "d" * 44 + "rddd").press(*["tab"] * 9, "right"),
    "table-dial": lambda p: played(p, SECOND_PASS).hover(on_dial(p, 7)),
    "table-dig": lambda p: played(p, LAST_PASS).press("h"),
    "table-king": lambda p: played(p, EXAMPLES["kings"]).press("h"),
    "table-unwinnable": lambda p: p.open("20978"),
    "table-to-beat": lambda p: (
        p.paste("Doublets #617\n★★☆ · 104 moves").wait(9, frame=0.1).press("h")
    ),
    "table-refused": lambda p: played(with_light(p), "99999999999999999999:d").press(*"u11"),
    "table-preview": lambda p: played(p, MID_GAME).hover("3"),
    "table-gamepad": lambda p: played(p, MID_GAME).pad("dpad_right"),
    "table-no-win": lambda p: played(with_light(p), LOST[:-3]).press("h"),
    "more": lambda p: played(p, MID_GAME).press("o"),
    "leave": lambda p: played(p, MID_GAME).press("n"),
    "leave-for-a-deal": lambda p: played(p, MID_GAME).paste("9" * 20),
    "dead-end": lambda p: played(p, LOST),
    "won": won,
    "review": lambda p: played(p, LOST).click("Review"),
    "review-why": lambda p: after_the_losing_move(reviewing(p)),
    "review-winning-line": lambda p: reviewing(p).click("win").wait(6, frame=0.1).press("space"),
    "review-own-line": lambda p: reviewing(p).click("own").press("end"),
    "lesson-replay": lambda p: reviewing(p).click("try").press("space"),
    "lesson-dig": lambda p: played(p, DIG_LESSON).click("Review").think().click("try").play("d"),
    "review-detour": lambda p: won(p).click("Review").think().click("mark"),
    "won-next-grade": third_win,
    "review-won": lambda p: won(p).click("Review"),
    "solution": lambda p: played(p, MID_GAME).click("More", "Show solution").think().press("space"),
    "tutorial": lambda p: tutorial(p, 0),
    "tutorial-hold": lambda p: tutorial(p, 10),
    "tutorial-passes": lambda p: tutorial(p, len(STEPS) - 4),
    "tutorial-strip": lambda p: tutorial(p, len(STEPS) - 3),
    "tutorial-chain": lambda p: tutorial(p, len(STEPS) - 1),
    "tutorial-end": lambda p: tutorial(p, len(STEPS)).stored().wait(15, frame=0.1),
    "menu-more": lambda p: p.click("More"),
    "puzzles": lambda p: p.click("Puzzles"),
    "puzzles-course": lambda p: with_puzzles(p).click("Puzzles", "kind:course"),
    "puzzles-endless": lambda p: with_puzzles(p).click("Puzzles"),
    "puzzles-own": own_list,
    "puzzle": puzzle,
    "puzzle-slip": lambda p: slipped(puzzle(p)),
    "puzzle-hint": lambda p: puzzle(p).press("h").think(),
    "puzzle-solved": lambda p: solved(puzzle(p)),
    "puzzle-endless": lambda p: p.click("Puzzles", "kind:endless", "go").think(),
    "puzzle-rated": lambda p: solved(p.click("Puzzles", "kind:endless", "go").think()),
    "example": lambda p: p.click("Puzzles", "go"),
    "example-choice": lambda p: p.click("Puzzles", "go", "next").wait(5, frame=0.1),
    "daily": lambda p: p.click("Daily"),
    "daily-streak": lambda p: with_dailies(p).stored().click("Daily").stored().wait(),
    "daily-both": lambda p: both_dailies(with_dailies(p)),
    "daily-puzzle": daily_puzzle,
    "daily-puzzle-solved": lambda p: solved(daily_puzzle(p)),
    "shared-puzzle": lambda p: p.paste("Doublets P191DJV1BWCT4Q465TT1FQW6TPH0Y1B"),
    "daily-won": lambda p: daily_win(with_dailies(p)),
    "finished-record": lambda p: p.paste(WON),
    "arcade": lambda p: p.click("arcade"),
    "arcade-best": lambda p: runs.with_runs(p).click("arcade", "best"),
    "arcade-collection": lambda p: runs.with_runs(p).click("arcade", "collection"),
    "arcade-stakes": lambda p: runs.with_runs(p).click("arcade", "stake"),
    "arcade-continue": lambda p: runs.in_run(p).press("escape"),
    "arcade-new-run": lambda p: runs.in_run(p).press("escape").click("runs"),
    "run-start": lambda p: p.click("arcade", "start"),
    "run": lambda p: _mid_table(
        runs.in_run(p, number=7, charms=runs.FULL_SHELF, rival=(7000,) * 8)
    ),
    "run-ready": lambda p: _mid_table(runs.in_run(p, charms=("scissors", "regent"))),
    "run-queen": lambda p: runs.in_run(p, number=4, boss="veiled"),
    "run-king": lambda p: runs.in_run(p, number=8, boss="sleeping", charms=runs.FULL_SHELF),
    "run-give-up": lambda p: runs.in_run(p).press("n"),
    "run-pick": lambda p: runs.clear(runs.in_run(p, charms=("magpie", "echo"))),
    "run-replace": lambda p: runs.clear(runs.in_run(p, number=6, charms=runs.FULL_SHELF)).press(
        "1"
    ),
    "run-short": lambda p: runs.give_up(runs.in_run(p, number=1)),
    "run-again": lambda p: runs.give_up(runs.in_run(p, number=8)),
    "run-solution": lambda p: runs.give_up(runs.in_run(p)).click("How to win it").think(),
    "run-question": lambda p: _won_run(p),
    "run-over": lambda p: runs.give_up(runs.in_run(runs.with_runs(p), lives=1)),
    "run-won": lambda p: _won_run(p).press("q"),
    "achievements": lambda p: (
        with_dailies(with_history(p)).stored().click("Achievements").stored().wait()
    ),
    "stats-empty": lambda p: p.click("Statistics"),
    "stats": lambda p: with_history(p).stored().click("Statistics"),
    "stats-end": lambda p: with_history(p).stored().click("Statistics").press("end"),
    "reset": lambda p: p.click("Statistics", "Reset"),
    "stats-stars": lambda p: (
        with_history(p).stored().click("Statistics").stored().wait().press("pagedown")
    ),
    "help-techniques": lambda p: p.press("f1").click("Chapter: Strategy", "section:6"),
    "settings": lambda p: p.click("Settings"),
    "settings-end": lambda p: p.click("Settings").press("end"),
    **{
        f"help-{name.lower()}": lambda p, name=name: p.press("f1").click(f"Chapter: {name}")
        for name in CHAPTERS
    },
}
# These are caught in passing, and cover other things on purpose.
MOMENTS = {
    "notice": lambda p: played(p, MID_GAME).settle().paste("617:ddx"),
    "rewinding": lambda p: _part_way(played(p, SLOW).click("More", "Rewind")),
    "drag": lambda p: played(p, MID_GAME).settle().down("3").hover(_half_way(p)),
    "celebration": lambda p: played(p, WON).stored().wait(3.4),
}


def _part_way(player):
    while not player.app.scene.table.note.progress:
        frames.think(player.app, 0)
    return player


def _half_way(player):
    (x, y), (to_x, to_y) = player.where("3"), player.app.scene.table.layout.foundation
    return x - (to_x - x) // 2, (y + to_y) // 2


def render(folder, names, sizes=SIZES, **settings):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        for size in sizes:
            with tempfile.TemporaryDirectory() as store:
                player = Player(Path(store), size, **settings)
                if name in SCREENS:
                    SCREENS[name](player).settle()
                else:
                    MOMENTS[name](player)
                pygame.image.save(player.look(), folder / f"{size[0]}x{size[1]}-{name}.png")
                player.quit()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    render(Path(sys.argv[1]), sys.argv[2:] or [*SCREENS, *MOMENTS])
    print(f"The pictures are in {sys.argv[1]}.")
