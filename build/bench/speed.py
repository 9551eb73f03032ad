"""Measures the game beside a bare pygame window and Aisleriot. It needs Linux and Xvfb.

Name any of `launch`, `rest`, `frames`, `history`, `tour` and `endurance` to run only those.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from operator import truediv
from pathlib import Path
from typing import Any

from bench.desktop import ROOT, SOURCE, Command, Desktop, Point, kill, missing, wait_for
from bench.frames import PAGES, WON, memory, store_puzzle_tries, store_runs, store_wins
from bench.tour import YARDSTICK
from game.coach.techniques.policies import eager, follow
from game.engine.deals import opening
from game.store.profile import Profile

BARE = Path(__file__).with_name("bare_window.py")
SOL = shutil.which("sol", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
AISLERIOT = [SOL or "sol", "--variation", "doublets"]
LAUNCHES, TOURS = 25, 3
SETTLING, WATCHING = 12, 20  # seconds
WAYS_IN: dict[str, list[str]] = {
    "to the menu": [],
    "in Russian": [],
    "to a deal": ["--deal", "617"],
    "to the daily deal": ["--daily"],
    "to a puzzle": ["--puzzle", "dig-1"],
    "to a run": ["--arcade"],
    "to a puzzle in Russian": ["--puzzle", "dig-1"],
    "to the menu, large store": [],
    "to a puzzle, large store": ["--puzzle", "dig-1"],
}
# Times a bare window. The first is for the plain menu, and the second for every other launch.
MENU_TARGET, OTHER_TARGET = 1.8, 2.3
COMMANDS = ["replay", "solve", "coach", "review", "daily", "status", "import {}", "puzzles"]
COMMANDS += ["puzzles --rating 1500", "deals --grade master"]
MIXER_CLOSES = 90  # seconds more
PROBES = [(x, y) for x in (130, 330, 530) for y in (170, 370)]


def report(what: str, figure: str, beside: str = "") -> None:
    print(f"{what:<48}{figure:<14}{beside}", flush=True)


def home(folder: Path) -> dict[str, Any]:
    """Return an environment that keeps every program out of the real user's files."""
    own: dict[str, Any] = dict.fromkeys(
        ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), folder
    )
    own["DOUBLETS_DATA_DIR"] = ""
    # The game chooses plain X11 drawing for itself; the bare window is given the same.
    quiet = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": ""}
    return own | quiet | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}


def freeze(script: Path, folder: Path) -> Command:
    """Build a script into one folder, from the game's own spec, and return its command."""
    command: list[str | Path] = [sys.executable, "-m", "PyInstaller", "--noconfirm"]
    command += ["--distpath", folder / "dist", "--workpath", folder / "work"]
    subprocess.run(
        [*command, ROOT / "build/downloads/doublets.spec", "--", script],
        check=True,
        capture_output=True,
    )
    return [folder / "dist" / "doublets" / "doublets"]


def launch(folder: Path) -> None:
    """Time each way into the game, from starting the process until the table is on the screen."""
    builds: dict[str, tuple[Command, Command]] = {
        "from source": (SOURCE, [sys.executable, BARE]),
        "frozen": (freeze(ROOT / "main.py", folder / "game"), freeze(BARE, folder / "bare")),
    }
    programs: dict[str, Command] = {"Aisleriot": AISLERIOT} if SOL else {}
    for build, (game, bare) in builds.items():
        programs[f"{build}, bare"] = bare
        programs |= {f"{build}, {way}": [*game, *flags] for way, flags in WAYS_IN.items()}
    store_wins(folder / "large", 50_000, a_day=30)
    store_puzzle_tries(folder / "large", 10_000, a_day=10)
    for name in programs:
        if "large store" in name:
            shutil.copytree(folder / "large", folder / name / "Doublets")
    times: dict[str, list[float]] = {name: [] for name in programs}
    with Desktop() as desktop:

        def shows() -> bool:
            return any(max(g, b) > r + 15 for r, g, b in desktop.pixels(PROBES))

        for _ in range(1 + LAUNCHES):
            for name, command in programs.items():
                env = home(folder / name)
                env["LANGUAGE"] = "ru" if "Russian" in name else "en"
                began = time.perf_counter()
                process = desktop.start(command, **env)
                wait_for(shows, name, every=0.002)
                times[name].append(time.perf_counter() - began)
                kill(process)
                wait_for(lambda: not shows(), "the window to go")
    took = {name: statistics.median(seconds[1:]) for name, seconds in times.items()}
    for build, way in product(builds, WAYS_IN):
        name, yardstick = f"{build}, {way}", f"{build}, bare"
        # Round by round, since a shared machine's speed drifts.
        ratio = statistics.median(map(truediv, times[name][1:], times[yardstick][1:]))
        beside = f"{ratio:.2f}x a bare window ({took[yardstick]:.3f} s)"
        target = MENU_TARGET if way == "to the menu" else OTHER_TARGET
        beside += f"; {'within' if ratio <= target else 'OVER'} the target of {target}x"
        report(f"Launch, {name}", f"{took[name]:.3f} s", beside)
    if SOL:
        report("Launch, Aisleriot", f"{took['Aisleriot']:.3f} s")


def cpu_share(pid: int) -> str:
    """Measure the share of one core that all a program's threads use once it has settled."""

    def used() -> float:
        tasks = Path(f"/proc/{pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    time.sleep(SETTLING)
    before = used()
    time.sleep(WATCHING)
    return f"{(used() - before) / WATCHING:.2%}"


def rest(folder: Path) -> None:
    """Measure memory and CPU with nobody touching anything, and SDL's dummy for a sound card."""
    env: dict[str, Any] = home(folder) | {"SDL_AUDIODRIVER": "dummy"}
    deal, moves = str(WON.deal), WON.moves
    with Desktop() as desktop:
        desktop.start_window_manager()
        window = desktop.open(SOURCE, **env)
        report("CPU, title screen", cpu_share(window.pid))
        window.kill()

        window = desktop.open([*SOURCE, "--deal", deal], **env)
        for move in moves[:80].replace("r", "d"):
            window.keys(move)
            time.sleep(0.1)
        game = memory(window.pid)
        report("CPU, table just left, with the mixer open", cpu_share(window.pid))
        time.sleep(MIXER_CLOSES)
        report("CPU, untouched table, clock and sound on", cpu_share(window.pid))
        desktop.xdotool("windowminimize", window.id)
        report("CPU, minimised", cpu_share(window.pid))
        window.kill()

        others: dict[str, Command] = {"a bare window": [sys.executable, BARE]}
        for name, command in (others | ({"Aisleriot": AISLERIOT} if SOL else {})).items():
            window = desktop.open(command, **env)
            window.resize((1280, 800))
            time.sleep(3)
            other = memory(window.pid)
            beside = f"{game / other:.2f}x {name} ({other:.1f} MiB)"
            report("Memory at 1280x800, 80 moves in", f"{game:.1f} MiB", beside)
            window.kill()


def inside(name: str, size: Point, screen: Point | None = None) -> Any:
    """Take one measurement inside a window of this size, on a screen with room to spare."""
    with Desktop(screen or (size[0] * 5 // 4, size[1] * 5 // 4)) as desktop:
        module = ["bench.tour"] if name == "tour" else ["bench.frames", name]
        command = [sys.executable, "-m", *module, *map(str, size)]
        env = desktop.env | {"SDL_AUDIODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": ""}
        return json.loads(subprocess.check_output(command, env=env, cwd=ROOT).splitlines()[-1])


def frames(_folder: Path) -> None:
    """Report the cost of dragging, of a whole game's frames, of scrubbing and of cashing."""
    for size in ((1920, 1080), (3840, 2160)):
        drag, full = inside("drag", size).values()
        beside = f"{drag / full:.2f} of a full redraw ({full:.1f} ms)"
        report("CPU per dragging frame, {}x{}".format(*size), f"{drag:.1f} ms", beside)
    game = inside("whole_game", (1920, 1080))
    beside = "median {median:.1f}, worst {worst:.1f}; {searching} of {frames} frames searching"
    report(
        "99th-percentile frame of a won game, 1080p", f"{game['p99']:.1f} ms", beside.format(**game)
    )
    report("Keys that did not change the next frame", str(game["missed"]))
    for part in ("scrubbing", "cashing"):
        p99, worst = inside(part, (1920, 1080)).values()
        report(f"99th-percentile frame of {part}, 1080p", f"{p99:.1f} ms", f"worst {worst:.1f}")


def history(folder: Path) -> None:
    """Report each text command and page, with no history and with 50,000 games and 2,000 runs."""
    pages = inside("open_pages", (1280, 800))
    for key in (page.key for page in PAGES):
        empty, long = pages[f"{key} empty"], pages[f"{key} long"]
        report(f"Opening {key}, long history", f"{long:.0f} ms", f"{empty:.0f} ms with none")
    for count in (2000, 20_000, 50_000):
        store_wins(folder / str(count), count, a_day=30)
        store_runs(folder / str(count), count // 25)
        Profile(folder / str(count)).close()  # which makes its first backup
        profile, began = Profile(folder / str(count), held=True), time.perf_counter()
        profile.release()
        while not profile.has_history:
            profile.take_up_news()
            time.sleep(0.001)
        loaded = time.perf_counter() - began
        while not profile.settled:
            time.sleep(0.01)
        profile.change(volume=count % 7 * 10)
        began = time.perf_counter()
        profile.close()
        quitting = f"quitting {time.perf_counter() - began:.2f} s"
        report(f"Reading {count:,} games in the background", f"{loaded:.2f} s", quitting)
    lost = (f"{n}:{follow(opening(n), eager)[0]}" for n in range(900_001, 900_021))
    records = "\n".join(lost).encode()
    for command in COMMANDS:
        times = []
        for data in (folder / "empty", folder / "50000"):
            began, env = time.perf_counter(), os.environ | {"DOUBLETS_DATA_DIR": str(data)}
            words = command.format(folder / "2000" / "backup.db").split()
            subprocess.run(
                [*SOURCE, *words], input=records, env=env, capture_output=True, check=True
            )
            times.append(time.perf_counter() - began)
        report(f"doublets {command}", f"{times[1]:.2f} s", f"{times[0]:.2f} s with no history")


def tour(_folder: Path) -> None:
    """Report the longest frames of a visit to every page and mode."""
    visits = [inside("tour", (1920, 1080)) for _ in range(TOURS)]
    fixed = [spent for visit in visits for spent in visit.pop(YARDSTICK)]
    cuts = statistics.quantiles(fixed, n=100)
    beside = f"median {cuts[49] / cuts[0]:.1f}x that, 99th percentile {cuts[98] / cuts[0]:.1f}x"
    report("A fixed job between frames, at its quickest", f"{cuts[0]:.2f} ms", beside)
    for place in visits[0]:
        longest = [max(visit[place]) for visit in visits]
        low, worst, high = min(longest), statistics.median(longest), max(longest)
        every = [spent for visit in visits for spent in visit[place]]
        p99, over = statistics.quantiles(every, n=100)[98], sum(spent > 33 for spent in every)
        beside = (
            f"{low:.0f} to {high:.0f}; 99th percentile {p99:.1f}; {over} of {len(every)} over 33"
        )
        report(f"Longest frame at 1080p: {place}", f"{worst:.1f} ms", beside)


def endurance(_folder: Path) -> None:
    """Report whether memory grows over many games and resizes."""
    early, late = inside("many_games", (1280, 800), (1920, 1080)).values()
    report("Memory after 200 games and 400 resizes", f"{late:.1f} MiB", f"{early:.1f} MiB after 20")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (launch, rest, frames, history, tour, endurance)}
    if lacking := missing("Xvfb", "xdotool", "openbox"):
        sys.exit(f"The benchmark needs Linux, with {', '.join(lacking)}.")
    if set(sys.argv[1:]) - set(parts):
        sys.exit(__doc__)
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
