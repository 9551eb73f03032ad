"""Build this system's executables, and pack them for download."""

import argparse
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import notices

BUILD = Path(__file__).resolve().parent
ROOT = BUILD.parent
VERSION = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]

LARGEST_ARCHIVE = 20_000_000  # bytes


def main(dist: Path, work: Path) -> None:
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    freeze += [f"--distpath={dist}", f"--workpath={work}", str(BUILD / "doublets.spec")]
    if subprocess.call(freeze):
        sys.exit("The build failed; PyInstaller's reason is above.")
    pack = {"linux": pack_linux, "win32": pack_windows, "darwin": pack_macos}[sys.platform]
    program, *downloads = pack(dist, work / "doublets")
    print(f"Built {program}")
    for download in downloads:
        print(f"Packed {download} ({download.stat().st_size / 1e6:.1f} MB)")


def pack_linux(dist: Path, made: Path) -> list[Path]:
    folder = dist / "doublets"
    for file in (made / notices.NAME, made / "doublets.png", *(BUILD / "linux").iterdir()):
        shutil.copy(file, folder)
    archive = dist / f"{release_name('linux')}.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=without_owner)
    if archive.stat().st_size > LARGEST_ARCHIVE:
        sys.exit(f"{archive} is over {LARGEST_ARCHIVE:,} bytes. See what the spec lets in.")
    one_file = (dist / "doublets-one-file").replace(dist / release_name("linux"))
    # The copy inside the one file is out of a reader's reach.
    shutil.copy(made / notices.NAME, dist / f"{one_file.name}-{notices.NAME}")
    return [folder / "doublets", archive, one_file]


def pack_windows(dist: Path, made: Path) -> list[Path]:
    folder = dist / "Doublets"
    shutil.copy(made / notices.NAME, folder)
    archive = shutil.make_archive(str(dist / release_name("windows")), "zip", dist, folder.name)
    return [folder / "Doublets.exe", Path(archive)]


def pack_macos(dist: Path, _made: Path) -> list[Path]:
    app, archive = dist / "Doublets.app", dist / f"{release_name('macos')}.zip"
    # zipfile would lose the links that the bundle's signature covers.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    return [app, archive]


def release_name(system: str) -> str:
    return f"doublets-{VERSION}-{system}-{platform.machine().lower()}"


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the results go")
    main(parser.parse_args().dist.resolve(), ROOT / ".work" / f"freeze-{sys.platform}")
