"""The licences of everything in an executable, gathered from the installed packages."""

import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

NAME = "NOTICES.txt"

_BUILD = Path(__file__).resolve().parent
_PACKAGES = ("pygame-ce", "fontpkg-lato", "platformdirs", "pyinstaller")
_SPEECH_PACKAGES = ("prismatoid", "cffi")


def write(folder: Path) -> Path:
    rule = "=" * 79
    text = "".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}\n\n" for title, body in _sections())
    (folder / NAME).write_text(text, encoding="utf-8")
    return folder / NAME


def _sections() -> Iterator[tuple[str, str]]:
    yield "Doublets", _read(_BUILD.parent / "LICENSE")
    # The wheels carry these libraries without their notices.
    yield "Libraries", _read(_BUILD / "libraries.txt")
    yield f"Python {sys.version.split()[0]}", _read(_python_licence())
    for name in _PACKAGES + (_SPEECH_PACKAGES if find_spec("prism") else ()):
        package = distribution(name)
        files = [f for f in package.files or () if "licenses" in f.parts or f.name == "LGPL.txt"]
        if not files:
            raise FileNotFoundError(f"{name} was installed without its licence")
        for file in sorted(files):
            title = f"{name} {package.version}: {'/'.join(file.parts[1:])}"
            yield title, _read(Path(file.locate()))


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise FileNotFoundError("Python was installed without its licence")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
