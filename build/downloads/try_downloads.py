"""Try what the build has made, as this system's players will get it."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.desktop import wait_for
from downloads import release


def run(*command: str | Path) -> None:
    if subprocess.call(command):
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def smoke(text: Path, window: Path | None = None) -> None:
    options = [f"--window={window}"] if window else []
    run(sys.executable, release.HERE / "smoke.py", text, *options)


def download(dist: Path, ending: str) -> Path:
    pattern = f"doublets-{release.VERSION}-*{ending}"
    return next(dist.glob(pattern), None) or sys.exit(f"There is no {dist / pattern}. Build first.")


def try_linux(dist: Path) -> None:
    """Checks the Debian package against Debian's policy, and its AppStream data."""
    package = download(dist, ".deb")
    run("lintian", package)
    with tempfile.TemporaryDirectory() as unpacked:
        run("dpkg-deb", "--extract", package, unpacked)
        run("appstreamcli", "validate-tree", "--no-net", unpacked)


def try_windows(dist: Path) -> None:
    """Plays the folder. Then installs the game, in place of any other, plays and uninstalls."""
    setup = download(dist, "-setup.exe")
    smoke(dist / "Doublets/doublets-cli.exe", dist / "Doublets/Doublets.exe")
    run(setup, "/S")
    game = Path(os.environ["LOCALAPPDATA"], "Programs", "Doublets")
    smoke(game / "doublets-cli.exe", game / "Doublets.exe")
    run(game / "Uninstall Doublets.exe", "/S")  # which hands over to a copy of itself
    wait_for(lambda: not (game / "Doublets.exe").exists(), "the uninstaller to remove the game")


def try_macos(dist: Path) -> None:
    """Plays the app, and then checks the signature and the text commands of the disk image's."""
    image, program = download(dist, ".dmg"), "Doublets.app/Contents/MacOS/doublets"
    smoke(dist / program, dist / program)
    with tempfile.TemporaryDirectory() as folder:
        volume = Path(folder, "volume")
        run("hdiutil", "attach", image, "-readonly", "-nobrowse", "-mountpoint", volume)
        try:
            run("codesign", "--verify", "--deep", "--strict", volume / "Doublets.app")
            smoke(volume / program)
        finally:
            run("hdiutil", "detach", "-force", volume)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=release.ROOT / "dist", help="where they are")
    trial = {"linux": try_linux, "win32": try_windows, "darwin": try_macos}[sys.platform]
    trial(parser.parse_args().dist.resolve())
