"""Imports pygame without the parts that the first frame does not need: half of its import time."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

# pygame treats these as optional. They are hidden while it loads, and can be imported afterwards.
_LATER = [f"pygame.{part}" for part in ("_debug", "system", "mixer", "mixer_music")]


def import_pygame() -> None:
    if "pygame" in sys.modules:
        return
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A new window reads pygame's icon through this, and the real one loads zipfile and tempfile.
    pkgdata = sys.modules["pygame.pkgdata"] = ModuleType("pygame.pkgdata")
    vars(pkgdata)["getResource"] = _open_resource
    sys.modules.update(dict.fromkeys(_LATER))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in _LATER:
            del sys.modules[name]


def _open_resource(name: str) -> io.BufferedReader:
    return Path(sys.modules["pygame"].__path__[0], name).open("rb")
