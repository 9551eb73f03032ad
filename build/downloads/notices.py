"""Writes the licences of everything that an executable really holds."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath

NAME = "NOTICES.txt"

_HERE = Path(__file__).resolve().parent
_TABLE = tomllib.loads((_HERE / "libraries.toml").read_text(encoding="utf-8"))
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)")

_PREFACE = """\
Doublets includes the libraries below, with no change to their code. Versions are given where
the licence entitles you to the source, and are those in {wheels}.

You may replace any of them with a build of your own, and reverse-engineer Doublets to debug
such a change. They are separate files in the folder _internal, which is in /usr/lib/doublets
once the Debian package is installed, or in Contents/Frameworks on macOS. The one-file build for
Linux holds the same files as the archive. Doublets can also be built from its source with any
version of them."""


@dataclass(frozen=True)
class Library:
    """One native library's entry in libraries.toml."""

    name: str
    licence: str
    source: str
    files: Collection[str]
    texts: Collection[str] = ()
    version: str = ""
    copyright: str = ""

    def is_in(self, file: str) -> bool:
        return any(fnmatchcase(PurePath(file).name.lower(), pattern) for pattern in self.files)


LIBRARIES = [Library(**entry) for entry in _TABLE["library"]]
CHECKED: dict[str, str] = _TABLE["checked"]


def write(folder: Path, contents: Collection[str], shared: Iterable[str]) -> Path:
    """Write the notices. `contents` names every module and file, and `shared` the libraries."""
    if unknown := uncovered(shared):
        sys.exit(
            f"The notices do not cover {', '.join(unknown)}. "
            "Add each to build/downloads/libraries.toml, or leave it out in doublets.spec."
        )
    rule = "=" * 79
    sections = _sections(contents)
    text = "".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n\n" for title, body in sections)
    (folder / NAME).write_text(text, encoding="utf-8")
    return folder / NAME


def uncovered(shared: Iterable[str]) -> list[str]:
    """Return those of these shared libraries that have no entry in the table."""
    return sorted(file for file in shared if not any(known.is_in(file) for known in LIBRARIES))


def _sections(contents: Collection[str]) -> Iterator[tuple[str, str]]:
    yield "Doublets", _read(_HERE.parents[1] / "LICENSE")
    libraries = [library for library in LIBRARIES if any(map(library.is_in, contents))]
    wheels = " and ".join(f"{name} {version}" for name, version in CHECKED.items())
    yield "Libraries", "\n\n".join([_PREFACE.format(wheels=wheels), *map(_entry, libraries)])
    for text in dict.fromkeys(text for library in libraries for text in library.texts):
        yield f"Notice: {text}", _read(_HERE / "licences" / f"{text}.txt")
    yield f"Python {sys.version.split()[0]}", _read(_python_licence())
    for name in _packages(contents):
        yield from _package_sections(name)


def _entry(library: Library) -> str:
    facts = {
        "Version": library.version,
        "Copyright": library.copyright,
        "Licence": library.licence,
        "From": library.source,
        "Notices": ", ".join(library.texts),
    }
    return "\n".join(
        [library.name, *(f"  {key:<10} {fact}" for key, fact in facts.items() if fact)]
    )


def _packages(contents: Iterable[str]) -> list[str]:
    """Name the packages from pip that have a part in the executable, PyInstaller among them."""
    owners = packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name in contents} - {"game"}
    return sorted({"pyinstaller", *(owner for top in tops for owner in owners.get(top, ()))})


def _package_sections(name: str) -> Iterator[tuple[str, str]]:
    package = distribution(name)
    if CHECKED.get(name, package.version) != package.version:
        print(
            f"Check build/downloads/libraries.toml against {name} {package.version}.",
            file=sys.stderr,
        )
    files = sorted(file for file in package.files or () if _LICENCE_FILE.search(file.as_posix()))
    if not files and name != "pygame-ce":  # whose wheel has none, so it is among the libraries
        sys.exit(f"The notices do not cover {name}, which was installed without its licence.")
    for file in files:
        yield f"{name} {package.version}: {'/'.join(file.parts[1:])}", _read(Path(file.locate()))


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise FileNotFoundError("Python was installed without its licence")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
