"""Try the Windows installer in a new Wine prefix: install, play, upgrade, play on, uninstall."""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

from bench.desktop import Desktop, Window, wait_for
from downloads import release
from downloads.smoke import expect

APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Doublets"
REFUSED = 2  # NSIS's status for a run that its script has stopped


def wine(desktop: Desktop, *command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["wine", *command], env=desktop.env, input="", capture_output=True, text=True, timeout=120
    )


def listed_version(desktop: Desktop) -> str | None:
    """Return the version that Windows lists as installed, if any."""
    found = wine(desktop, "reg", "query", APPS_KEY, "/v", "DisplayVersion")
    return None if found.returncode else found.stdout.split()[-1]


def saved_game(desktop: Desktop, folder: Path) -> object:
    return json.loads(wine(desktop, folder / "doublets-cli.exe", "status", "--json").stdout)["game"]


def game_window(desktop: Desktop) -> str:
    return desktop.xdotool("search", "--onlyvisible", "--name", "^Doublets", check=False)


def draw_twice(desktop: Desktop, shortcut: Path, folder: Path, record: str) -> Window:
    """Open deal 617 by the Start menu's entry, and draw until that record is saved."""
    process = desktop.start(["wine", "start", "/unix", shortcut, "--deal", "617"])
    window = Window(desktop, process, wait_for(lambda: game_window(desktop), "the game"))
    window.focus()
    diagonal = [(step * 70, step * 45) for step in range(5, 15)]
    wait_for(lambda: any(g > r + 15 for r, g, _ in desktop.pixels(diagonal)), "the table")
    window.keys("d", "d")
    wait_for(lambda: saved_game(desktop, folder) == record, record)
    print(f"played to {record}")
    return window


def close(window: Window) -> None:
    window.keys("ctrl+q")
    wait_for(lambda: not game_window(window.desktop), "the game to close")


def files(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def trial(desktop: Desktop, prefix: Path, setup: Path, earlier: Path) -> None:
    wine(desktop, "winecfg", "-v", "win10")
    expect("install", wine(desktop, earlier, "/S").returncode, 0)
    (folder,) = prefix.glob("drive_c/users/*/AppData/Local/Programs/Doublets")
    (shortcut,) = prefix.glob("drive_c/users/*/AppData/Roaming/**/Programs/Doublets.lnk")
    store, uninstaller = folder.parents[1] / "Doublets", folder / "Uninstall Doublets.exe"
    stale, own = folder / "_internal" / "stale.dll", folder / "my notes.txt"
    stale.touch()
    own.touch()

    window = draw_twice(desktop, shortcut, folder, "617:dd")
    installed = files(folder)
    expect("upgrade while playing", wine(desktop, setup, "/S").returncode, REFUSED)
    # With _?= it runs in place, not from a copy, so that its status comes back.
    in_place = "_?=C:\\" + "\\".join(folder.relative_to(prefix / "drive_c").parts)
    expect(
        "uninstall while playing", wine(desktop, uninstaller, "/S", in_place).returncode, REFUSED
    )
    expect("files untouched", files(folder) == installed, True)
    close(window)

    expect("upgrade", wine(desktop, setup, "/S").returncode, 0)
    expect("stale file left", stale.exists(), False)
    expect("version in Apps", listed_version(desktop), release.VERSION)
    close(draw_twice(desktop, shortcut, folder, "617:dddd"))

    saved = files(store)
    wine(desktop, uninstaller, "/S")
    wait_for(lambda: not uninstaller.exists(), "the uninstaller")
    expect("left in its folder", [path.name for path in folder.iterdir()], [own.name])
    expect("left in Apps or the menu", listed_version(desktop) or shortcut.exists(), False)
    expect("store untouched", files(store) == saved, True)
    expect("install again", wine(desktop, setup, "/S").returncode, 0)
    expect("saved game", saved_game(desktop, folder), "617:dddd")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", type=Path)
    parser.add_argument("earlier", type=Path, nargs="?", help="to upgrade from; the same if none")
    arguments = parser.parse_args()
    os.environ.pop("DOUBLETS_DATA_DIR", None)
    os.environ.update(WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
    with tempfile.TemporaryDirectory() as new, Desktop() as screen:
        screen.env.update(WINEPREFIX=new, SDL_AUDIODRIVER="dummy")
        # Started apart, or Wine's services would hold each command's pipes open.
        subprocess.run(["wineserver", "--persistent"], env=screen.env, check=True)
        try:
            screen.start(["wine", "wineboot"]).wait()
            trial(screen, Path(new), arguments.setup, arguments.earlier or arguments.setup)
        finally:
            screen.run("wineserver", "--kill", check=False)  # only this prefix's
            screen.run("wineserver", "--wait")
