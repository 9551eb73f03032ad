import io
import json
import os
import shutil
import subprocess
import sys
import tracemalloc
from datetime import date
from itertools import chain, count, repeat
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import __version__
from game.classic.attempt import begin
from game.cli import answers, commands, main
from game.cli.arguments import parse
from game.cli.lines import read_lines
from game.coach.search import solver
from game.coach.task import finish
from game.engine.history import new_game
from game.engine.records import read_record
from game.i18n import dates
from game.modes import routes
from game.store.profile import Profile
from game.store.store_file import STORE
from tests.coach.test_advice import TRAPS
from tests.games import LOST, RECORDED, ROOT, WON
from tests.profiles import fill, play, result, sql, win
from tests.store.test_repair import DAMAGE

COMMAND = [sys.executable, str(ROOT / "main.py")]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*argv, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main(list(map(str, argv)))
        out, err = capsys.readouterr()
        rows = [json.loads(line) for line in out.splitlines()] if "--json" in argv else None
        return SimpleNamespace(status=status, out=out, err=err, rows=rows)

    return run


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window, and keeps what it was opened with."""
    window = SimpleNamespace(opened=[])
    window.run = lambda profile, game, speech: window.opened.append((game, speech)) or 0
    monkeypatch.setitem(sys.modules, "game.ui.desktop.window", window)
    return window


class Pipe:
    def __init__(self, chunks):
        self.chunks = iter(chunks)

    def read1(self, _size):
        return next(self.chunks, b"")


def test_replay_gives_the_recorded_positions(run, tmp_path):
    file = tmp_path / "my игры.txt"
    file.write_text("\n".join(row["record"] for row in RECORDED))
    done = run("replay", "--json", file)
    assert done.status == 0
    for row, expected in zip(done.rows, RECORDED, strict=True):
        game = read_record(expected["record"])
        assert row == {**expected, "moves": game.cursor, "score": game.score}


def test_replay_for_people(run):
    done = run("replay", stdin=f"1:d\n{WON}\n{LOST}")
    assert done.out.splitlines()[:5] == [
        "1:d",
        "  Status     playing, pass 1 of 3, 1 move, score 0",
        "  Foundation 6H (card 1 of 48), needs a Queen",
        "  Reserves   1:6C  2:3D  3:8C  4:TC  5:6S  6:9C  7:2H",
        "  Waste      JD (from the top)",
    ]
    assert "Status     won" in done.out
    assert "Status     lost" in done.out


def test_solve(run):
    fresh, won, lost = run("--json", "solve", stdin=f"617:dd\n{WON}\n{LOST}").rows
    assert fresh["verdict"] == "winnable"
    assert read_record(fresh["record"] + fresh["line"]).position.won
    assert won == {"record": WON, "verdict": "winnable", "line": ""}
    assert lost == {"record": LOST, "verdict": "lost", "line": None}
    lines = run("solve", stdin=f"617:dd\n{WON}\n{LOST}").out.splitlines()
    assert [line.split()[1] for line in lines] == ["winnable", "winnable:", "lost:"]


def test_solve_gives_each_record_its_seconds_and_then_says_unknown(run, monkeypatch):
    clock = count()
    monkeypatch.setattr(answers, "monotonic", lambda: next(clock))
    monkeypatch.setattr(solver, "solve", lambda position, effort: repeat(None))
    done = run("solve", "--seconds", "5", "--json", stdin="1\n2")
    assert [(row["verdict"], row["line"]) for row in done.rows] == [("unknown", None)] * 2
    assert (done.status, next(clock)) == (0, 12)


def test_review(run):
    lost, won = run("review", "--json", stdin=f"{LOST}\n{WON}").rows
    assert list(lost) == [
        "record",
        "losing_move",
        "better",
        "why",
        "lesson_move",
        "technique",
        "line",
    ]
    assert read_record(LOST).at(lost["lesson_move"] - 1).play(lost["line"]).position.won
    assert lost["lesson_move"] <= lost["losing_move"]
    assert lost["technique"] in ("sight", "kings", "patience", "gap", "dig", "both")
    assert (won["lesson_move"], won["technique"], won["line"]) == (None, None, None)
    before = read_record(LOST).at(lost["losing_move"] - 1)
    assert finish(solver.solve(before.redo().position)).verdict == "lost"
    assert finish(solver.solve(before.play(lost["better"]).position)).verdict == "winnable"
    assert (won["losing_move"], won["better"]) == (None, None)
    text = run("review", stdin=LOST).out
    assert f"move {lost['losing_move']}, w" in text
    assert lost["why"] in text


def test_coach(run):
    fresh, won, lost = run("coach", "--json", stdin=f"617:dd\n{WON}\n{LOST}").rows
    assert list(fresh) == ["record", "hint", "why", "line", "technique", "advice"]
    assert fresh["line"].startswith(fresh["hint"])
    assert read_record("617:dd" + fresh["line"]).cursor > 2
    assert [(r["hint"], r["line"], r["advice"]) for r in (won, lost)] == [(None, "", "")] * 2
    for row in run("coach", "--json", stdin="\n".join(TRAPS)).rows:
        assert row["why"].startswith("Draw") and row["advice"].startswith("ddd")
        assert row["line"].startswith(row["advice"])
        assert read_record(row["record"] + row["line"]).position.won
    assert fresh["why"] in run("coach", stdin="617:dd").out


def test_daily(run, monkeypatch):
    (row,) = run("daily", "2026-12-25", "--json").rows
    assert row.pop("grade") in ("easy", "medium", "hard")
    puzzle = row.pop("puzzle")
    assert (puzzle["id"], puzzle.keys()) == ("2026-12-25", run("puzzles", "--json").rows[0].keys())
    assert read_record(puzzle["record"] + puzzle["line"]).position.won
    assert row == {"date": "2026-12-25", "deal": 28184}
    monkeypatch.setattr(dates, "today", lambda: date(2026, 12, 25))
    assert "2026-12-25 is 28184" in run("daily").out
    assert "not out yet" in run("--puzzle", "2027-12-25").err
    assert "is not a date" in run("--puzzle", "2026-02-30").err


def test_status(run, data_dir):
    (row,) = run("status", "--json").rows
    assert (row["game"], row["stats"]["win_rate"], data_dir.exists()) == (None, None, False)
    profile = Profile(data_dir)
    win(profile)
    play(begin(profile, new_game(617)), "ddd").undo()
    profile.close()
    (row,) = run("--json", "status").rows
    assert (row["game"], row["stats"]["wins"], len(row["stats"])) == ("617:dd", 1, 8)
    assert run("status").out.startswith("Saved game: 617:dd (2 moves, 0:00, assisted)\n\nPlayed")


def test_status_repairs_a_damaged_store_and_refuses_a_newer_one(run, data_dir):
    fill(data_dir, [result()])
    DAMAGE["header"](data_dir / STORE)
    done = run("status", "--json")
    assert (done.status, done.rows[0]["stats"]["wins"], "set aside" in done.err) == (0, 1, True)
    sql(data_dir / STORE, "PRAGMA user_version = 99")
    done = run("status", "--json")
    assert (done.status, done.out, "newer" in done.err) == (1, "", True)


@pytest.mark.parametrize("command", ["replay", "solve", "coach"])
def test_bad_lines_are_reported_and_the_rest_still_run(run, command):
    lines = b"1:r\n\n61\xff7\n" + b"7" * 50_000 + b"\n" + WON.encode()
    done = run(command, "--json", stdin=lines)
    assert done.status == 1
    assert [row["record"] for row in done.rows] == ["1:r", "61\ufffd7", "7" * 60 + "...", WON]
    assert [list(row) for row in done.rows[:3]] == [["record", "error"]] * 3
    done = run(command, stdin=lines)
    assert (done.status, done.out.startswith(WON)) == (1, True)
    causes = ("Line 1: Move 1 (r)", "Line 3: Character 3", "Line 4: The record is over 4 KB")
    for line, cause in zip(done.err.splitlines(), causes, strict=True):
        assert line.startswith(cause)


def test_an_empty_file_is_no_error(run):
    for_people, for_programs = run("replay", stdin="\n"), run("replay", "--json")
    assert (for_people.status, "no records" in for_people.err) == (0, True)
    assert (for_programs.status, for_programs.out + for_programs.err) == (0, "")


def test_every_spelling_gives_the_same_answer(run):
    done = run("replay", "--json", "-", stdin="12345:dd\n #12,345 : D d\n\ufeff0012345:Dd\t")
    assert done.rows == [done.rows[0]] * 3


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff")],
)
@pytest.mark.parametrize("size", [1, 3, 1000])
def test_lines_however_they_were_saved_and_arrive(encoding, mark, end, size):
    for lines in (["1"], ["", " ", "617:dd", "", "6♣ 3♦", ""], ["6♣ 3♦", "1"]):
        data = (mark + end.join(lines)).encode(encoding)
        read = read_lines(Pipe(data[at : at + size] for at in range(0, len(data), size)))
        assert list(read) == [(n, line) for n, line in enumerate(lines, 1) if line.strip()]


@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-be", "utf-16-le", "utf-16-be"])
def test_an_encoding_that_is_not_read_is_named(run, encoding):
    done = run("replay", stdin="617:dd\n".encode(encoding))
    assert (done.status, done.out, "UTF-32, or UTF-16 with no mark" in done.err) == (1, "", True)


def test_the_shortest_line_of_a_pipe_is_given_before_more_arrives():
    def chunks():
        yield b"1\n"
        raise AssertionError("It waited.")

    assert next(read_lines(Pipe(chunks()))) == (1, "1")


@given(st.lists(st.binary(min_size=1) | st.sampled_from([b"\xff\xfe", b"\0\0", b"\n", b"\r"])))
def test_any_bytes_are_lines(chunks):
    lines = list(read_lines(Pipe(chunks)))
    assert all(line.strip() and not {"\r", "\n"} & set(line) for _, line in lines)
    assert [number for number, _ in lines] == sorted({number for number, _ in lines})


def test_a_huge_line_and_a_long_file_are_read_in_constant_memory():
    huge, many = repeat(b"7" * 16384, 4000), repeat(b"\n617:dd" * 1000, 100)
    tracemalloc.start()
    try:
        total = sum(1 for _ in read_lines(Pipe(chain(huge, many))))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert total == 100_001
    assert peak < 500_000


def test_progress_shows_only_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(commands, "QUIET_SECONDS", 0)
    assert run("replay", stdin="1\n2\n3\n").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    done = run("replay", "--json", stdin="1\n2\n3\n")
    assert "0/3" in done.err
    assert (done.err.endswith(" \r"), len(done.rows)) == (True, 3)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        *((f"solve --seconds={s}", "seconds") for s in ("nan", "inf", "0", "-1", "soon", "")),
        ("daily 2026-02-30", "YYYY-MM-DD"),
        ("daily 01/02/2026", "YYYY-MM-DD"),
        ("--deal 617:r", "Move 1"),
        ("--deal 1 --daily", "not allowed"),
        ("--daily status", "for the window"),
        ("--json", "needs a command"),
        ("dance", "invalid choice"),
        ("replay no-such-file", "Cannot read no-such-file"),
        ("replay .", "Cannot read ."),
        ("solve 617", "pipe it in"),
    ],
)
def test_bad_usage(run, argv, cause):
    done = run(*argv.split())
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


def test_help_and_version(run):
    assert run("--version").out == f"Doublets {__version__}\n"
    done = run("--help")
    assert done.status == 0
    assert all(word in done.out for word in ("--deal", "--daily", "--speech", "replay", "status"))


def test_the_window_gets_its_game(run, window, monkeypatch):
    monkeypatch.setattr(dates, "today", lambda: date(2026, 12, 25))
    statuses = [run(*argv).status for argv in ([], ["--deal", "#617:D", "--speech"], ["--daily"])]
    assert statuses == [0, 0, 0]
    assert window.opened == [
        (routes.MENU, False),
        (routes.GAME(read_record("617:d")), True),
        (routes.GAME(new_game(28184)), False),
    ]


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (ZeroDivisionError(), 1, "error-"),
        (ModuleNotFoundError(name="pygame"), 1, "python build/tasks.py play"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_an_error_leaves_the_game_saved_and_one_line(run, window, error, status, message):
    def fail(profile, first, speech):
        begin(profile, *first.values).play("d")
        raise error

    window.run = fail
    done = run("--deal", "617")
    assert (done.status, done.err.count("\n")) == (status, bool(message))
    assert message in done.err
    assert run("status", "--json").rows[0]["game"] == "617:d"


def test_a_build_with_no_console(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert [main([word]) for word in ("--help", "daily", "replay", "dance")] == [0, 0, 2, 2]
    sys.stdout.close()
    sys.stderr.close()


def test_a_pipe_can_converse_and_hang_up():
    with subprocess.Popen([*COMMAND, "replay", "--json"], bufsize=0, **PIPES) as child:
        for record, end in (("1", "\n"), ("617:d", "\r"), ("2", "\r\n")):
            child.stdin.write((record + end).encode())
            assert json.loads(child.stdout.readline())["record"] == record
        child.stdout.close()
        child.stdin.write(b"3\n")
        assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_complaints_into_a_closed_pipe_end_the_command():
    with subprocess.Popen([*COMMAND, "replay"], bufsize=0, **PIPES) as child:
        child.stderr.close()
        child.stdin.write(b"x\n")
        assert child.wait(60) == 0


def test_an_ascii_terminal_and_an_unusual_install(tmp_path):
    home = tmp_path / "мои игры"
    shutil.copytree(ROOT / "game", home / "game", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "assets" / "puzzles", home / "assets" / "puzzles")
    (home / "pygame.py").write_text("raise ImportError(name='pygame')")
    command = [sys.executable, shutil.copy(ROOT / "main.py", home)]
    env = {**os.environ, "PYTHONIOENCODING": "ascii", "DOUBLETS_DATA_DIR": str(home / "данные")}
    env.pop("PYTHONPATH", None)

    def run(*argv):
        stdin = "1\n1:é\n".encode()
        done = subprocess.run(
            [*command, *argv], input=stdin, capture_output=True, cwd=tmp_path, env=env
        )
        return done.returncode, done.stderr.decode().splitlines()

    assert run("status") == run("daily") == (0, [])
    for name in ("replay", "solve", "coach"):
        status, (complaint,) = run(name)
        assert (status, complaint[:22]) == (1, r"Line 2: Move 1, '\xe9'")
    status, (complaint,) = run()
    assert (status, complaint.endswith("python build/tasks.py play")) == (1, True)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert", "master"])
def test_deals_of_a_grade_are_won_by_their_lines_and_repeat_with_a_seed(run, grade):
    rows = run("deals", "--grade", grade, "--count", 2, "--seed", 0, "--json").rows
    assert len({row["record"] for row in rows}) == 2
    for row in rows:
        game = read_record(f"{row['record']}:{row['line']}")
        passes = {"expert": 2, "master": 1}.get(grade, 3)
        assert (row["grade"], game.passes, game.position.won) == (grade, passes, True)
    assert run("deals", "--grade", f" {grade.title()}", "--seed", 0, "--json").rows == rows[:1]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["deals"], "--grade"),
        (["deals", "--grade", "any"], "no grade 'any'. The grades are easy"),
        (["--deal", "617/3"], "1 or 2 passes"),
    ],
)
def test_a_grade_or_an_open_deal_that_makes_no_sense_is_bad_usage(run, argv, cause):
    answer = run(*argv)
    assert answer.status == 2
    assert cause in answer.err


@pytest.mark.parametrize("day", ["1999-12-31", "2999-01-01"])
def test_daily_suggests_no_puzzle_that_the_window_would_refuse(run, day):
    assert "--puzzle" not in run("daily", day).out
    assert "--puzzle 2020-01-01" in run("daily", "2020-01-01").out


def test_a_runs_seed_is_read_as_any_other_number_is():
    assert parse(["--arcade", "--seed", " 1,000"]).run_seed == 1000
