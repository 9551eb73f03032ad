"""Usage: python build/tasks.py TASK [ARGUMENTS]

  play          start the game; arguments go to it
  test          run the tests on every core; arguments go to pytest
  test-portable run those that need no Linux program
  check         lint, and check the format and the types
  build         make the standalone executable and its installer in dist/
  try-downloads install and try what build has made
  screens       draw every screen, or the named ones, into dist/screens/
  animation     film the README's animation again
  sounds        synthesise the sound effects again
  music         synthesise the arcade's music again
  icons         write each system's icon into the named folder
  translations  extract, check and compile the languages, or the named ones
  bench         measure the game's speed
  bench-coach   score the techniques and the hints, and time the review and par
  bench-open    measure the open deals, and time the search for Expert and Master
  bench-solver  time the solver
  bench-puzzles time the making of puzzles, and simulate their rating
  bench-arcade  simulate players at Double or Quits
  course        make the course of puzzles again
  dailies       make the list of daily puzzles, if there is none
  survey        settle deals 1 to 31,999, and a random sample of the rest

Each task first installs what it needs into .venv/.
"""

# An old Python must get as far as the check in main. Before 3.7 it cannot, and prints one of
# the two lines whose comments say so.
from __future__ import annotations  # Doublets needs Python 3.11 or later.

import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.json"
IMPORTS = f"{ROOT}{os.pathsep}{ROOT / 'build'}"  # where scripts find `game` and each other

OLDEST, NEWEST = (3, 11), (3, 15)  # the tests run on both

PYTEST = ["-m", "pytest", "--numprocesses=logical"]

# Python's arguments for each step of a task. The task's own arguments go to its last step.
TASKS = {
    "play": [[str(ROOT / "main.py")]],
    "test": [PYTEST],
    "test-portable": [[*PYTEST, "-m", "not needs"]],
    "check": [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"]],
    "build": [["-m", "downloads.package"]],
    "try-downloads": [["-m", "downloads.try_downloads"]],
    "screens": [["-m", "tests.every_screen", "dist/screens"]],
    "animation": [["-m", "media.make_animation"]],
    "sounds": [["-m", "media.make_sounds"]],
    "music": [["-m", "media.make_music"]],
    "icons": [["-m", "downloads.make_icons"]],
    "translations": [["-m", "media.translations"]],
    "bench": [["-m", "bench.speed"]],
    "bench-coach": [["-m", "bench.techniques"]],
    "bench-open": [["-m", "bench.open_deals"]],
    "bench-solver": [["-m", "bench.solver"]],
    "bench-puzzles": [["-m", "bench.puzzles"]],
    "bench-arcade": [["-m", "bench.arcade"]],
    "course": [["-m", "media.make_course"]],
    "dailies": [["-m", "media.make_dailies"]],
    "survey": [["-m", "bench.survey"]],
}


def main(arguments: list[str]) -> int:  # Doublets needs Python 3.11 or later.
    if sys.version_info < OLDEST:
        found = sys.version.split()[0]
        sys.exit(f"Doublets needs Python 3.11 or later, and this is {found}. See python.org.")
    if not arguments or arguments[0] not in TASKS:
        asked = arguments in (["-h"], ["--help"])
        print(__doc__, end="", file=sys.stdout if asked else sys.stderr)
        return 0 if asked else 2
    task, *rest = arguments
    prepare(tools=task != "play")

    # Ctrl+C reaches the step too, which may have a game to save before it ends.
    signal.signal(signal.SIGINT, lambda *_: None)
    *first, last = TASKS[task]
    folder = None if task == "play" else ROOT  # a player's file names start from where they are
    env = {**os.environ, "PYTHONPATH": IMPORTS} if folder else None
    for step in (*first, last + rest):
        status = subprocess.call([PYTHON, *step], cwd=folder, env=env)
        if status:
            return status
    return 0


def prepare(tools: bool) -> None:
    """Make the environment hold the game's packages, and the development tools if asked."""
    version = hashlib.sha256(PROJECT.read_bytes()).hexdigest()
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
        sound = stamp["home"] == str(VENV) and set(stamp["packages"]) <= set(packages())
    except (OSError, ValueError, KeyError, subprocess.CalledProcessError):
        sound = False
    if sound and stamp["version"] == version and (stamp["tools"] or not tools):
        return
    say(f"Setting up {VENV} ...")
    if not sound and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=2):
        sys.exit(f"{VENV} could not be made. On Debian or Ubuntu, install python3-venv.")
    install(PYTHON, tools)
    stamp = {"home": str(VENV), "version": version, "tools": tools, "packages": packages()}
    STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def packages() -> list[str]:
    """List the environment's packages by asking its own Python, which shows that it still works."""
    ask = "import os, sysconfig; print(*os.listdir(sysconfig.get_path('purelib')))"
    return subprocess.check_output([PYTHON, "-c", ask], text=True).split()


def requirements() -> dict[str, list[str]]:
    """Return the requirements of the "game", and of each extra, from pyproject.toml."""
    import tomllib

    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
    return {"game": project["dependencies"], **project["optional-dependencies"]}


def install(python: Path | str, tools: bool) -> None:
    """Install the game's packages, speech if it can be had, and the development tools if asked."""
    wanted = requirements()
    # Without a wheel, pip would start a long compilation that fails on a player's machine.
    pip = [str(python), "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
    pip += ["--disable-pip-version-check"]
    if subprocess.call(pip + wanted["game"] + (wanted["dev"] if tools else []), stdout=2):
        sys.exit(
            "The packages could not be installed; pip's reason is above. "
            "Check the internet connection, and run this again."
        )
    if subprocess.run(pip + wanted["speech"], capture_output=True).returncode:
        say(
            "Speech could not be installed: it needs glibc 2.34, macOS 11 or 64-bit Windows. "
            f"Everything else works. To try again, delete {VENV}."
        )


def say(message: str) -> None:
    print(message, file=sys.stderr)  # standard output belongs to the game's text commands


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
