"""A share reads back as what was shared, or gives a message. It never opens another game."""

import json
import re
import textwrap
from datetime import date
from random import Random

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade import shares as run_share
from game.arcade.facts import Run
from game.arcade.shares import Challenge
from game.classic import shares as sharing
from game.classic.places import Places
from game.coach.task import finish
from game.engine.cards import DECK
from game.engine.deals import LAST_DEAL, OpenDeal
from game.engine.history import Game
from game.engine.records import RecordError, read_record, write_record
from game.i18n.languages import LANGUAGES
from game.i18n.message import shown
from game.modes import routes
from game.modes import shares as pasted
from game.puzzles import shares as puzzle_shares
from game.puzzles.codes import has_code
from game.puzzles.course import COURSE
from game.puzzles.daily import daily_puzzle
from game.puzzles.facts import ENDLESS, PuzzleEvent, PuzzleLog, PuzzleTry, counted_attempt
from game.puzzles.making import make
from game.puzzles.rating import rating_history
from game.puzzles.shares import CodedPuzzle, CoursePuzzle, DailyPuzzle
from game.puzzles.solving import begin
from game.store.facts import Version
from game.ui.desktop import language
from tests.every_screen import played, solved
from tests.games import DATA, RECORDED, deals, games, open_deals
from tests.puzzles.test_codes import DIG, in_sight, mangled

RELEASED = [
    json.loads(line)
    for path in sorted((DATA / "shares").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
WINS = [read_record(row["record"]) for row in RECORDED if row["status"] == "won"]
RECORD = max((puzzle.record for puzzle in COURSE.values()), key=len)
PUZZLE = f"Doublets #{RECORD}\n🧩 · ★★☆ · Win from here"
STARTS = [read_record(puzzle.record) for puzzle in COURSE.values()]
SHORT = [start for start in STARTS if has_code(start.position)]
KINDS = ["win", "practice", "daily", "course", "endless", "own", "run", "puzzle"]
SQUARES = "🟨🟨🟨⬛⬛⬛⬛⬛⬛⬛⬛⬛"

BEFORE = ["", "Beat this!\n\n", "[25/12/2026, 10:33] Ann: ", "Doublets arcade is fun, but try\n"]
AFTER = ["", "\n", "\n[25/12/2026, 10:33] Bo: 3 · 99 tries", "\n10:33", "\nwow", " Doublets arcade"]
UNSEEN = "\u200b\u200d\u200e\u2060\u2068\u00ad\ufe0f\ufeff"
DRESSES = [
    str,
    str.upper,
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", " "),
    lambda text: text.replace(" ", "\u00a0").replace("-", "\u2011"),
    lambda text: re.sub(r"[-#.*_\[\]!]", r"\\\g<0>", text),
    lambda text: re.sub(r"(?m)^.+$", r"**\g<0>**", text),
    lambda text: textwrap.indent(text, "> "),
    lambda text: text.replace("🧩", ":jigsaw:").replace("🟨", ":yellow_square:"),
]


def reading(text):
    """What it opens, spelled as in a share's first line, and the figure to beat."""
    try:
        share = pasted.read_share(text)
    except RecordError:
        share = None
    if share is None or share.doubtful:
        return None, None
    match shared := share.opens:
        case Game():
            opens = write_record(shared)
        case date():
            opens = str(shared)
        case DailyPuzzle(day):
            opens = f"puzzle {day}"
        case CodedPuzzle(position):
            opens = in_sight(position)
        case CoursePuzzle(name):
            opens = name
        case Challenge(seed, stake, _scores, edition):
            opens = f"{seed} {stake} {edition}"
        case _:
            opens = "arcade"
    return opens, share.to_beat


@st.composite
def shares(draw, kinds=KINDS):
    """The lines in some language, with the reading that is true."""
    kind = draw(st.sampled_from(kinds))
    stars = 0 if kind == "practice" else draw(st.integers(1, 3))
    if kind == "run":
        score = draw(st.integers(0, 9999) | st.integers(10_000, 10**9))
        edition, level = draw(st.sampled_from("cnr")), draw(st.integers(1, 12))
        seed, stake = draw(st.integers(0, 10**18)), draw(st.integers(1, 5))
        run = Run("", seed, stake, edition, "over", level, score=score, tables=(120, 0, 4410))
        lines, true = run_share.of_run(run), (f"{seed} {stake} {edition}", None)
    elif kind == "endless":
        start = draw(st.sampled_from(SHORT))
        lines, true = puzzle_shares.of_position(start, stars), (in_sight(start.position), None)
    elif kind == "puzzle":
        day = draw(st.dates(date(2000, 1, 1)))
        log, puzzle, attempt = PuzzleLog(), daily_puzzle(day), counted_attempt(str(day))
        log.keep(Version(fact=PuzzleTry(attempt, "daily", *puzzle, puzzle.line), at=0))
        for event in [*draw(st.sets(st.sampled_from(["slip", "hint"]))), "solved"]:
            log.keep(
                Version(fact=PuzzleEvent(attempt, event, str(day)), at=1 + (event == "solved"))
            )
        lines = puzzle_shares.of_daily_puzzle(day, log, draw(st.integers(0, 999)))
        true = f"puzzle {day}", len(puzzle.line)
    elif kind in ("course", "own"):
        name, record = (
            draw(st.sampled_from(list(COURSE))),
            write_record(draw(games(deals=deals | open_deals))),
        )
        lines = puzzle_shares.of_solve(name if kind == "course" else f"#{record}", stars)
        true = (name if kind == "course" else record), None
    else:
        # A share holds no move, so any win's moves will do for any deal.
        game = draw(st.sampled_from(WINS))._replace(deal=draw(deals | open_deals))
        day = draw(st.dates(date(2000, 1, 1))) if kind == "daily" else None
        lines = sharing.of_win(game, day, stars, draw(st.none() | st.integers(60, 180)))
        true = str(day or write_record(game.at(0))), game.cursor
    return shown(lines, language.load(draw(st.sampled_from(list(LANGUAGES))))), true


@st.composite
def chats(draw, lines):
    """With other messages round the lines, and unseen characters in them."""
    text = draw(st.sampled_from(BEFORE)) + lines + draw(st.sampled_from(AFTER))
    for at in draw(st.lists(st.integers(0, len(text)), max_size=4)):
        text = text[:at] + draw(st.sampled_from(UNSEEN)) + text[at:]
    return text


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_shares_of_every_release_keep_opening(code):
    rows = [row for row in RELEASED if row["language"] == code]
    assert rows
    assert [reading(row["text"]) for row in rows] == [(r["opens"], r["to_beat"]) for r in rows]


@settings(max_examples=400)
@given(shares(), st.sampled_from(DRESSES), st.integers(40, 100), st.data())
def test_a_share_reads_back_through_a_chat(share, dress, width, data):
    lines, true = share
    assert reading(lines) == true
    assert reading(data.draw(chats(dress(wrapped(lines, width))))) == true


@settings(max_examples=100)
@given(shares(), st.data())
def test_a_line_break_anywhere_gives_the_right_game_or_none(share, data):
    lines, (opens, figure) = share
    before, after = data.draw(st.sampled_from(BEFORE)), data.draw(st.sampled_from(AFTER))
    for text in (lines, lines.replace("\n", " ")):
        for at in range(min(len(text), 70)):
            found = reading(f"{before}{text[:at]}\n{text[at:]}{after}")
            assert found in ((opens, figure), (opens, None), (None, None))
    assert reading(lines.replace("\n", "")) in ((opens, figure), (opens, None), (None, None))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_share_cut_short_gives_the_right_game_or_none(code):
    for row in (row for row in RELEASED if row["language"] == code):
        text, opens, figure = row["text"], row["opens"], row["to_beat"]
        # Up to the end of a deal or an id, what is left is another share's whole first line.
        start = re.match(r"Doublets (#(\w\w ){51}\w\w|#\d+|[a-z]+-\d+)?", text).end() + 1
        for at in range(start, len(text)):
            for cut in (text[:at], wrapped(text[:at], 72), f"{text[:at]}…"):
                assert reading(cut) in ((opens, figure), (opens, None), (None, None)), cut


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("Doublets arcade\nDoble o nada · 5660 · Nivel 2\n🟨🟥", ("arcade", 5660)),
        ("Doublets #617\n109 moves · Par 116", ("617", 109)),
        (f"{PUZZLE}\n[25/12/2026, 10:33] Ann: nice", (RECORD, None)),
        ("Doublets #12,345", ("12345", None)),
        ("Doublets #617/2", ("617/2", None)),
        ("Try Doublets #12,345/1, it is hard", ("12345/1", None)),
        ("Doublets #617\\/1\n★★☆ · 90 moves", ("617/1", 90)),
        ("Doublets #617/", (None, None)),
        ("Doublets #617/…", (None, None)),
        ("Doublets #617\n/2", (None, None)),
        ("Doublets arcade is fun, but try this:\nDoublets #617", ("617", None)),
        (r"Doublets 2026\-12\-25", ("2026-12-25", None)),
        ("Doublets #\ufe0f617", ("617", None)),
        ("Doublets #\ufe0f\u20e3617", ("617", None)),
        (wrapped(PUZZLE, 72), (RECORD, None)),
        (f"{PUZZLE[:40]}\u200b{PUZZLE[40:]}", (RECORD, None)),
        (f"{PUZZLE}\n#Doublets #1of3 #solitaire", (RECORD, None)),
        ("Doublets #2 has a twist", ("2", None)),
        ("Doublets #617: we won, in the end.", ("617", None)),
        ("Doublets #617 (deal 5 was worse) · 120 moves", ("617", None)),
        ("Doublets 2026-12-25\n25 Dec · Ann 10:33", ("2026-12-25", None)),
        ("I lost Doublets #5, but:\nDoublets #617\n★★☆ · 109 moves", ("617", 109)),
        ("> Doublets #617\n> ★★☆ · 109 moves\nDoublets #617\n★★★ · 99 moves", ("617", None)),
    ],
)
def test_pasted_lines_read_as_they_were_meant(text, true):
    assert reading(text) == true


@pytest.mark.parametrize("place", [(), ("Choose a deal",)])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "That is not a Doublets deal."),
        ("See you at 10:30!", "That is not a Doublets deal."),
        ("Doublets #6C 3D 8C", "and this has 3."),
        ("Doublets #617/3\n★★☆ · 90 moves", "1 or 2 passes"),
        ("617/4", "1 or 2 passes"),
        ("Doublets 2026-12", "cut short or changed"),
        ("Doublets #5\nDoublets #617", "several shared games"),
        ("617\n618", "several records"),
    ],
)
def test_what_cannot_be_opened_gets_a_plain_message(player, place, text, message):
    played(player, "9:d").press("escape").click(*place).paste(text)
    assert message in player.text
    assert "at character" not in player.text
    assert write_record(player.game) == "9:d"


@pytest.mark.parametrize("place", [(), ("Choose a deal",)])
def test_a_puzzles_first_line_alone_opens_only_after_a_question(player, place):
    player.click(*place).paste(PUZZLE.splitlines()[0])
    assert "may have been cut short" in player.text
    assert player.app.profile[Places].current is None
    assert write_record(player.click("Open").game) == RECORD


def test_a_practice_win_gives_its_own_moves_to_beat(player):
    assert (
        "Deal 617: 109 moves to beat" in player.paste(f"Doublets #617\n109 moves\n{SQUARES}").text
    )


@pytest.mark.parametrize("unseen", UNSEEN)
def test_a_record_is_read_through_unseen_characters(unseen):
    assert write_record(read_record(f"6{unseen}17{unseen}:d{unseen}d")) == "617:dd"


def test_two_deal_numbers_are_not_read_as_one():
    with pytest.raises(RecordError, match="several records"):
        read_record("617\n618")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "own"])
@settings(max_examples=30)
@given(data=st.data())
def test_a_first_line_has_at_most_40_characters(kind, data):
    assert len(data.draw(shares([kind]))[0].splitlines()[0]) <= 40


@pytest.mark.parametrize("deal", [LAST_DEAL, OpenDeal(LAST_DEAL, 2), DECK])
@pytest.mark.parametrize("stars", [0, 3])
def test_the_longest_deals_have_a_short_first_line_and_no_cut_opens_another(deal, stars):
    game = WINS[0]._replace(deal=deal)
    lines, opens = sharing.of_win(game, None, stars, 100), write_record(game.at(0))
    assert len(lines.splitlines()[0]) <= 40
    assert reading(lines) == (opens, game.cursor)
    cuts = range(lines.index("\n"), len(lines))
    assert {reading(lines[:at])[0] for at in cuts} <= {opens, None}


@pytest.mark.parametrize("rest", ["", "\n🧩 · ★★☆ · Win from here"])
def test_a_mangled_code_opens_nothing(rest):
    assert reading(f"Doublets {DIG}{rest}")[0]
    assert {reading(f"Doublets {code}{rest}") for code in set(mangled(DIG)) - {DIG}} == {
        (None, None)
    }


def test_an_endless_puzzle_is_shared_by_its_code_and_opens_unrated(player):
    puzzle = finish(make(1500, Random(1)))
    player.app.go(routes.SOLVE(begin(player.profile, ENDLESS, puzzle)))
    solved(player).press("s")
    assert len(pygame.scrap.get_text().splitlines()[0]) == 40
    before = rating_history(player.profile[PuzzleLog])
    opened = player.press("ctrl+v").app.scene.mode.game.position
    assert in_sight(opened) == in_sight(read_record(puzzle.record).position)
    assert "Solved!" in solved(player).text
    assert rating_history(player.profile[PuzzleLog]) == before


def test_a_code_with_no_win_opens_nothing(player):
    start = read_record(COURSE["dig-1"].record)
    lost = start.play("d" * len(start.position.stock))
    assert "cannot be won" in player.paste(puzzle_shares.of_position(lost, 3)).text


def test_a_good_paste_clears_the_complaint_about_a_bad_one(player):
    assert "not a Doublets deal" in player.paste("hello").text
    assert "not a Doublets deal" not in player.paste("Doublets #617").text
