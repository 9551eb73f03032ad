"""Make the Windows installer from a built folder, on any system that has NSIS."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import release


def makensis() -> str | None:
    """NSIS's own installer does not put it on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS", "makensis.exe")
    return shutil.which("makensis") or shutil.which(str(usual))


def make(compiler: str, folder: Path, icon: Path) -> Path:
    setup = folder.parent / f"{release.name('windows', 'amd64')}-setup.exe"
    numbers = ".".join([*re.findall(r"\d+", release.VERSION)[:3], "0"])
    values = {"VERSION": release.VERSION, "NUMBERS": numbers}
    paths = {"FOLDER": folder, "ICON": icon, "OUT": setup}
    defines = [f"-D{name}={value}" for name, value in (values | paths).items()]
    script = release.BUILD / "windows" / "installer.nsi"
    subprocess.run([compiler, "-V2", "-WX", *defines, script], check=True)
    return release.within_limit(setup)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the one that holds Doublets.exe")
    parser.add_argument("icon", type=Path, help="doublets.ico, from make_icons.py")
    options = parser.parse_args()
    found = makensis() or sys.exit("The installer needs NSIS.")
    release.announce(make(found, options.folder.resolve(), options.icon.resolve()))
