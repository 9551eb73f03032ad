"""Try a built executable on any system: its text commands, and then its window."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

PATIENCE = 60  # seconds
WATCHED = 5  # seconds: long enough for the deal, its sound and the first words


def ask(text: list[str], *arguments: str, given: str = "") -> Any:
    """Give a text command to the executable, and return its JSON answer."""
    command = [*text, *arguments, "--json"]
    return json.loads(subprocess.check_output(command, input=given.encode(), timeout=PATIENCE))


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{what}: {found!r}, where {wanted!r} was expected")
    print(f"{what}: {found!r}")


def try_text(text: list[str]) -> None:
    expect("daily", ask(text, "daily", "2026-12-25")["deal"], 28184)
    expect("coach", ask(text, "coach", given="1")["hint"], "d")
    line = ask(text, "solve", given="372143")["line"]
    expect("solve, then replay", ask(text, "replay", given=f"372143:{line}")["status"], "won")
    expect("review", ask(text, "review", given="1:d")["record"], "1:d")
    expect("status", ask(text, "status")["game"], None)


def try_window(text: list[str], window: str, data: Path) -> None:
    game = subprocess.Popen([window, "--deal", "617:dd", "--speech"])
    try:
        deadline = time.monotonic() + PATIENCE
        while not ask(text, "status")["game"] and time.monotonic() < deadline:
            time.sleep(0.5)
        time.sleep(WATCHED)
        # A crash waits behind its message box, so the log tells more than the exit status.
        expect("error logs", [log.read_text("utf-8") for log in data.glob("logs/*")], [])
        expect("still running", game.poll() is None, True)
        expect("saved by the window", ask(text, "status")["game"], "617:dd")
    finally:
        game.terminate()
        game.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", nargs="+", help="what runs the text commands")
    parser.add_argument("--window", help="the program that opens the window, to try that too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["DOUBLETS_DATA_DIR"] = folder
        try_text(options.text)
        if options.window:
            try_window(options.text, options.window, Path(folder))
