"""Holds what every download shares: the version, the form of its name, and its size limit."""

import runpy
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]

LARGEST = 20_000_000  # bytes


def name(system: str, machine: str) -> str:
    return f"doublets-{VERSION}-{system}-{machine.lower()}"


def within_limit(download: Path) -> Path:
    """Return the download, or stop the build if it is too large."""
    if download.stat().st_size > LARGEST:
        sys.exit(f"{download} is over {LARGEST:,} bytes. See what the spec lets in.")
    return download


def announce(download: Path) -> None:
    size = download.stat().st_size
    print(f"Packed {download} ({size / 1e6:.1f} MB{', over the limit' if size > LARGEST else ''})")
