"""Starts pygame, with the two shortcuts that a quick launch needs.

`import_pygame` saves about 20 ms, and `start_while_importing` about 15 ms.
"""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Thread
from types import ModuleType

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the first click on an unfocused window is lost
    "SDL_TOUCH_MOUSE_EVENTS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_SDL_INIT_VIDEO = 0x20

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
    """Import pygame without the parts that the first frame does not need. They load when used."""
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
    module = import_module(f"pygame.{_ON_DEMAND[name] or name}")
    return getattr(module, name) if _ON_DEMAND[name] else module


def _open_resource(name: str) -> io.BufferedReader:
    return Path(sys.modules["pygame"].__path__[0], name).open("rb")


def set_hints() -> None:
    """Set the environment variables that SDL reads when its video starts."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # This ties the window to its desktop entry. pygame has set it to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "doublets"


def start_while_importing(modules: Iterable[str]) -> None:
    """Start SDL's video, which is slow on Linux, while another thread imports these modules.

    Importing one of them afterwards waits for that thread.
    Errors are ignored: whatever fails here fails again, and is reported, where it is needed.
    """
    import pygame  # at the top, these two would load it before `import_pygame` could trim it

    from game.ui.desktop.system import keep_one_heap, sdl

    def load() -> None:
        with suppress(Exception):
            for module in modules:
                import_module(module)

    if sys.platform != "linux" or pygame.display.get_init():
        return
    set_hints()
    keep_one_heap()
    Thread(target=load, daemon=True).start()
    with suppress(OSError, AttributeError):
        sdl().SDL_InitSubSystem(_SDL_INIT_VIDEO)  # pygame's own call would keep Python's lock
