"""Make the Debian package from a built folder, and the files in linux/."""

import gzip
import hashlib
import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from downloads import make_icons, notices, release

LINUX = release.HERE / "linux"
APP_ID = "invalid.doublets.doublets"  # AppStream wants a domain, and the project has none
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def make(folder: Path, root: Path) -> Path:
    """Lay the package's files out in `root`, pack them, and return the package."""
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(folder / "_internal", root / "usr/lib/doublets/_internal", symlinks=True)
    shutil.copy(folder / "doublets", root / "usr/lib/doublets")
    for name, content in shared_files(folder):
        _write(root / "usr/share" / name, content)
    (root / "usr/games").mkdir()
    (root / "usr/games/doublets").symlink_to("../lib/doublets/doublets")

    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{_md5(file)}  {file.relative_to(root)}\n" for file in files)
    _write(root / "DEBIAN/md5sums", "".join(sums).encode())
    size = sum(-(-file.stat().st_size // 1024) for file in files)
    control = _filled("control", architecture=architecture, size=size, glibc=glibc_needed(folder))
    _write(root / "DEBIAN/control", control)
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() else 0o644)
    (root / "usr/lib/doublets/doublets").chmod(0o755)

    deb = folder.parent / f"{release.name('linux', architecture)}.deb"
    # xz, because Debian 11 cannot read the zstd that Ubuntu's dpkg would choose.
    command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(root), str(deb)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return release.within_limit(deb)


def shared_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Yield the name and contents of each file that goes into /usr/share."""
    entry = (LINUX / "doublets.desktop").read_bytes()
    # Not every desktop has /usr/games on its path.
    yield "applications/doublets.desktop", entry.replace(b"Exec=", b"Exec=/usr/games/")
    yield f"metainfo/{APP_ID}.metainfo.xml", _filled("metainfo.xml", id=APP_ID, home=_home_page())
    for size in ICON_SIZES:
        yield f"icons/hicolor/{size}x{size}/apps/doublets.png", make_icons.png(size)
    yield "icons/hicolor/scalable/apps/doublets.svg", make_icons.ICON.read_bytes()
    yield "man/man6/doublets.6.gz", _packed(_filled("doublets.6"))
    yield "doc/doublets/changelog.gz", _packed(_filled("changelog"))
    licence = (release.ROOT / "LICENSE").read_text(encoding="utf-8")
    yield "doc/doublets/copyright", _filled("copyright", licence=licence.strip())
    yield f"doc/doublets/{notices.NAME}.gz", _packed((folder / notices.NAME).read_bytes())
    yield "lintian/overrides/doublets", (LINUX / "lintian-overrides").read_bytes()


def glibc_needed(folder: Path) -> str:
    """Return the newest glibc that a binary needs, leaving out speech, which is optional."""
    binaries = [folder / "doublets", *folder.rglob("*.so*")]
    found = {
        int(minor)
        for path in binaries
        if not path.is_symlink() and "prism" not in str(path.relative_to(folder))
        for minor in re.findall(rb"\0GLIBC_2\.(\d+)", path.read_bytes())
    }
    return f"2.{max(found)}"


def _home_page() -> str:
    """Return the repository if its workflow is building, or a stand-in. AppStream needs one."""
    if repository := os.environ.get("GITHUB_REPOSITORY"):
        return f"https://github.com/{repository}"
    return "https://doublets.invalid/"


def _filled(template: str, **values: object) -> bytes:
    built = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
    values |= {"version": release.VERSION, "day": built.date(), "time": format_datetime(built)}
    values["maintainer"] = "The Doublets developers <developers@doublets.invalid>"
    return Template((LINUX / template).read_text(encoding="utf-8")).substitute(values).encode()


def _packed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _md5(file: Path) -> str:
    return hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
