"""Make the Windows installer from a built folder, on any system that has NSIS."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from downloads import release


def makensis() -> str | None:
    """Find NSIS's compiler, which its own installer does not put on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS", "makensis.exe")
    return shutil.which("makensis") or shutil.which(str(usual))


def make(compiler: str, folder: Path, icons: Path) -> Path:
    setup = folder.parent / f"{release.name('windows', 'amd64')}-setup.exe"
    numbers = ".".join([*re.findall(r"\d+", release.VERSION)[:3], "0"])
    values = {"VERSION": release.VERSION, "NUMBERS": numbers}
    paths = {"FOLDER": folder, "ICONS": icons, "OUT": setup}
    defines = [f"-D{name}={value}" for name, value in (values | paths).items()]
    script = release.HERE / "windows" / "installer.nsi"
    subprocess.run([compiler, "-V2", "-WX", *defines, script], check=True)
    return release.within_limit(setup)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the one that holds Doublets.exe")
    parser.add_argument("icons", type=Path, help="the folder that make_icons.py has written")
    options = parser.parse_args()
    found = makensis() or sys.exit("The installer needs NSIS.")
    release.announce(make(found, options.folder.resolve(), options.icons.resolve()))
