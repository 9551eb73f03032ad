"""Build this system's executables, and pack them for download."""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from downloads import make_deb, make_dmg, make_setup, notices, release
from downloads.release import HERE, ROOT


def main(dist: Path, work: Path) -> None:
    """Freeze the game, and pack it.

    Each `pack_` function returns the program, then its downloads.
    """
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    freeze += [f"--distpath={dist}", f"--workpath={work}", str(HERE / "doublets.spec")]
    if subprocess.call(freeze):
        sys.exit("The build failed; PyInstaller's reason is above.")
    pack = {"linux": pack_linux, "win32": pack_windows, "darwin": pack_macos}[sys.platform]
    program, *downloads = pack(dist, work / "doublets")
    print(f"Built {program}")
    for download in downloads:
        release.announce(download)


def pack_linux(dist: Path, made: Path) -> list[Path]:
    folder = dist / "doublets"
    menu = [HERE / "linux" / name for name in ("doublets.desktop", "add-to-menu.sh")]
    for file in (made / notices.NAME, made / "doublets.png", *menu):
        shutil.copy(file, folder)
    archive = dist / f"{release_name('linux')}.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=without_owner)
    one_file = (dist / "doublets-one-file").replace(dist / release_name("linux"))
    # The copy inside the one file is out of a reader's reach.
    shutil.copy(made / notices.NAME, dist / f"{one_file.name}-{notices.NAME}")
    packed = [folder / "doublets", release.within_limit(archive), one_file]
    if shutil.which("dpkg-deb"):
        return [*packed, make_deb.make(folder, made / "deb")]
    print("No Debian package is made here: it needs dpkg-deb.")
    return packed


def pack_windows(dist: Path, made: Path) -> list[Path]:
    folder = dist / "Doublets"
    shutil.copy(made / notices.NAME, folder)
    archive = shutil.make_archive(str(dist / release_name("windows")), "zip", dist, folder.name)
    packed = [folder / "Doublets.exe", release.within_limit(Path(archive))]
    if compiler := make_setup.makensis():
        return [*packed, make_setup.make(compiler, folder, made)]
    print("No installer is made here: it needs NSIS.")
    return packed


def pack_macos(dist: Path, made: Path) -> list[Path]:
    app, archive = dist / "Doublets.app", dist / f"{release_name('macos')}.zip"
    # zipfile would lose the links that the bundle's signature covers.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    return [app, archive, make_dmg.make(app, made, archive.with_suffix(".dmg"))]


def release_name(system: str) -> str:
    return release.name(system, platform.machine())


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the results go")
    main(parser.parse_args().dist.resolve(), ROOT / ".work" / f"freeze-{sys.platform}")
