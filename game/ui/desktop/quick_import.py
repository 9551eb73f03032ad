"""Imports pygame without the parts that the first frame does not need: half of its import time."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game.put_off import put_off

# pygame treats these as optional. They are hidden while it loads, and can be imported afterwards.
_OPTIONAL = ("system", "mixer", "mixer_music", "mask", "scrap")
_LATER = [f"pygame.{part}" for part in ("_debug", "pixelarray", *_OPTIONAL)]
# It would warn if these were hidden, so empty modules stand in while it loads.
_UNUSED = ("sprite", "pixelcopy", "typing")
# What they would have put in `pygame`: a module, or a name from the module given.
_ON_DEMAND = dict.fromkeys((*_OPTIONAL, *_UNUSED), "")
_ON_DEMAND |= {"Sound": "mixer", "Channel": "mixer", "print_debug_info": "_debug"}
_ON_DEMAND |= {"Mask": "mask", "PixelArray": "pixelarray"}


def import_pygame() -> None:
    if "pygame" in sys.modules:
        return
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A new window reads pygame's icon through this, and the real one loads zipfile and tempfile.
    pkgdata = sys.modules["pygame.pkgdata"] = ModuleType("pygame.pkgdata")
    vars(pkgdata)["getResource"] = _open_resource
    sys.modules.update(dict.fromkeys(_LATER))  # type: ignore[arg-type]
    stand_ins = {f"pygame.{part}": ModuleType(part) for part in _UNUSED}
    sys.modules.update(stand_ins)
    try:
        with put_off("platform", "difflib"):
            import_module("pygame")
    finally:
        for name in (*_LATER, *stand_ins):
            del sys.modules[name]
    # pygame has left stand-ins that raise. Without them, the first use imports the real thing.
    names = vars(sys.modules["pygame"])
    for name in _ON_DEMAND:
        names.pop(name, None)
    names["__getattr__"] = _import_on_demand


def _import_on_demand(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'pygame' has no attribute {name!r}")
    with put_off("pygame._data_classes"):  # the launch asks `system` only for the language
        module = import_module(f"pygame.{_ON_DEMAND[name] or name}")
    return getattr(module, name) if _ON_DEMAND[name] else module


def _open_resource(name: str) -> io.BufferedReader:
    return Path(sys.modules["pygame"].__path__[0], name).open("rb")
