"""What was written against a release keeps working: each name, called as it was then.

An old name changes the classes of the Python that asks for it, so each test starts its own.
"""

import subprocess
import sys

import pytest

from tests.games import DATA, ROOT

RELEASES = sorted((DATA / "releases").glob("*.txt"))
PROGRAMS = sorted((ROOT / "tests" / "compat" / "programs").glob("*.py"))


def python(*arguments, text=""):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=ROOT, input=text, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def breaches(lines):
    return python("-m", "tests.compat.breaches", text="\n".join(lines))


def test_every_released_name_takes_the_arguments_it_took():
    lines = {line for path in RELEASES for line in path.read_text(encoding="utf-8").splitlines()}
    assert len(lines) > 3000
    assert breaches(sorted(lines)) == []


def test_a_breach_is_noticed():
    lines = [
        "game.engine.rules:gone(position)",
        "game.engine.gone:apply(position, move)",
        "game.engine.rules:apply(move, position)",
        "game.engine.rules:apply(position)",
        "game.engine.rules:apply(position, move=)",
        "game.engine.rules:apply(position, move, twice)",
    ]
    assert len(breaches(lines)) == len(lines)


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_a_program_written_against_a_release_still_runs(program):
    assert python("-m", f"tests.compat.programs.{program.stem}") == ["done"]


def test_the_game_itself_asks_for_no_old_name():
    play = (
        "import sys; sys.modules['game.compat'] = None\n"
        "from game.cli import main\n"
        "from game.ui.desktop import window\n"
        "sys.exit(main(['status', '--json']))"
    )
    assert len(python("-c", play)) == 1
