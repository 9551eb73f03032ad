"""Opens programs in real windows on a virtual X11 desktop, and drives them as a player would."""

import json
import mmap
import os
import shlex
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import pygame

T = TypeVar("T")
Point = tuple[int, int]
Command = Sequence[str | Path]
Process: TypeAlias = "subprocess.Popen[bytes]"

ROOT = Path(__file__).resolve().parents[2]
SOURCE = [sys.executable, str(ROOT / "main.py")]
# DOUBLETS_COMMAND puts an executable or an installed wheel in the checkout's place.
GAME = shlex.split(os.environ.get("DOUBLETS_COMMAND", "")) or SOURCE

PATIENCE = 30  # seconds; only a failure waits this long


def missing(*programs: str) -> list[str]:
    """Return those of these programs that are not installed."""
    return [program for program in programs if not shutil.which(program)]


def wait_for(condition: Callable[[], T | None], what: str, every: float = 0.02) -> T:
    """Poll until `condition` gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {PATIENCE} s for {what}")
        time.sleep(every)
    return found


def status(folder: Path) -> Any:
    """Return what `doublets status --json` says about a data folder."""
    env = {**os.environ, "DOUBLETS_DATA_DIR": str(folder)}
    return json.loads(subprocess.check_output([*SOURCE, "status", "--json"], env=env))


def kill(process: Process) -> None:
    """Kill a process and its children at once. A one-file build runs the game in a child."""
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class Desktop:
    """Xvfb on a free display. Leaving the `with` block ends everything started on it.

    with Desktop((1920, 1080)) as desktop:
        window = desktop.open([*GAME, "--deal", "617"], DOUBLETS_DATA_DIR=folder)
        window.keys("d", "ctrl+z")
    """

    def __init__(self, size: Point = (1440, 900)) -> None:
        self.size = size
        self.env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "XMODIFIERS")
        }

    def __enter__(self) -> "Desktop":
        with ExitStack() as stack:
            # In memory, because Xvfb syncs the file that holds its pixels after every change.
            self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/dev/shm")))
            screen = ["-screen", "0", "{}x{}x24".format(*self.size), "-fbdir", str(self._folder)]
            # Without -noreset, the keyboard layout is lost each time the last client leaves.
            command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
            server = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            )
            stack.callback(server.terminate)
            assert server.stdout is not None
            if not (number := server.stdout.readline().strip()):
                raise RuntimeError("Xvfb did not start")
            self.env["DISPLAY"] = f":{int(number)}"
            # Away from the user's session bus and voice, and starting no daemon to outlive this.
            self.env["XDG_RUNTIME_DIR"] = str(self._folder)
            self.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
            self.env["SPEECHD_CMD"] = "/bin/false"
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def run(self, *command: object, check: bool = True) -> str:
        """Run a program to its end, and return what it printed."""
        words = list(map(str, command))
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=PATIENCE)
        if check and done.returncode:
            raise RuntimeError(f"{shlex.join(words)} failed: {done.stderr}")
        return done.stdout.strip()

    def xdotool(self, *words: object, check: bool = True) -> str:
        return self.run("xdotool", *words, check=check)

    def start(self, command: Command, cwd: Path | None = None, **env: object) -> Process:
        """Start a program, with these additions to its environment."""
        whole = self.env | {name: str(value) for name, value in env.items()}
        process = subprocess.Popen(
            command, cwd=cwd, env=whole, stdin=subprocess.DEVNULL, start_new_session=True
        )
        self._stack.callback(kill, process)
        return process

    def start_window_manager(self, config: str = "") -> None:
        """Start openbox, for minimising and full screen. `config` is XML, in place of its own."""
        if config:
            (self._folder / "openbox").mkdir()
            (self._folder / "openbox" / "rc.xml").write_text(
                f'<openbox_config xmlns="http://openbox.org/3.4/rc">{config}</openbox_config>'
            )
        ready = self._folder / "ready"
        self.start(["openbox", "--startup", f"touch {ready}"], XDG_CONFIG_HOME=self._folder)
        wait_for(ready.exists, "the window manager")

    def open(self, command: Command, cwd: Path | None = None, **env: object) -> "Window":
        """Start a program, and return its window once that shows and has the focus."""
        process = self.start(command, cwd, **env)
        window = Window(self, process, wait_for(lambda: self.window_of(process), "a window"))
        window.focus()
        return window

    def window_of(self, process: Process) -> str | None:
        """Return the id of the visible window of a process or its child, if there is one yet."""
        if process.poll() is not None:
            raise RuntimeError(f"{process.args!r} ended with status {process.returncode}")
        visible = self.xdotool("search", "--onlyvisible", "--class", ".", check=False)
        for window in visible.split():
            pid = self.xdotool("getwindowpid", window, check=False)
            with suppress(ProcessLookupError):
                if pid and os.getpgid(int(pid)) == process.pid:
                    return window
        return None

    def pixels(self, points: Iterable[Point]) -> list[tuple[int, ...]]:
        """Return the red, green and blue at each point, quickly enough to time a launch by."""
        dump, start = self._screen
        places = (start + 4 * (y * self.size[0] + x) for x, y in points)
        return [tuple(dump[place : place + 3][::-1]) for place in places]

    def screenshot(self) -> pygame.Surface:
        dump, start = self._screen
        pixels = bytearray(dump[start:])
        pixels[3::4] = b"\xff" * (len(pixels) // 4)
        return pygame.image.frombytes(bytes(pixels), self.size, "BGRA")

    @cached_property  # mapping it for each look would take time from the program being timed
    def _screen(self) -> tuple[mmap.mmap, int]:
        """Return Xvfb's file, in the XWD format, and the offset at which its pixels start."""
        with (self._folder / "Xvfb_screen0").open("rb") as file:
            dump = self._stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        header = struct.unpack_from(">20I", dump)
        return dump, header[0] + 12 * header[19]


class Window:
    """A program's window on the desktop. Points are in pixels from its top left corner."""

    def __init__(self, desktop: Desktop, process: Process, id: str) -> None:
        self.desktop, self.process, self.id = desktop, process, id

    @property
    def pid(self) -> int:
        return int(self.desktop.xdotool("getwindowpid", self.id))

    @property
    def size(self) -> Point:
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", self.id).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    @property
    def rect(self) -> pygame.Rect:
        """The window's place, found by pointing, since xdotool's answer is out by the border."""
        pointer = self.desktop.xdotool(*self._move((0, 0)), "getmouselocation").split()
        x, y = (int(word.split(":")[1]) for word in pointer[:2])
        return pygame.Rect((x, y), self.size)

    @property
    def visible(self) -> bool:
        return self.desktop.window_of(self.process) == self.id

    def focus(self) -> None:
        def focused() -> bool:
            self.desktop.xdotool("windowfocus", self.id, check=False)
            return self.desktop.xdotool("getwindowfocus", check=False) == self.id

        wait_for(focused, "the focus")

    def resize(self, size: Point) -> None:
        self.desktop.xdotool("windowsize", self.id, *size)

    def keys(self, *keys: str | int) -> None:
        """Press keys 15 ms apart, by names such as "d" and "ctrl+z" or by X11 key codes."""
        self.desktop.xdotool("key", "--delay", 15, *keys)

    def click(self, point: Point) -> None:
        self.desktop.xdotool(*self._move(point), "mousedown", 1, "mouseup", 1)

    def drag(self, start: Point, end: Point) -> None:
        middle = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
        carry = [*self._move(middle), "sleep", 0.02, *self._move(end)]
        self.desktop.xdotool(*self._move(start), "mousedown", 1, *carry, "mouseup", 1)

    def kill(self) -> None:
        kill(self.process)

    def _move(self, point: Sequence[int]) -> tuple[object, ...]:
        return "mousemove", "--window", self.id, *point
