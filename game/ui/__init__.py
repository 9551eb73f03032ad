"""The window. Only this package imports pygame."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# pygame treats these parts as optional, and the first frame needs none of them. They are a third
# of its import time, so they are hidden while it loads. Each can still be imported afterwards.
_LATER = ("_debug", "system", "mixer", "mixer_music")

if "pygame" not in sys.modules:
    sys.modules.update({f"pygame.{part}": None for part in _LATER})  # type: ignore[misc]
    try:
        import pygame  # noqa: F401
    finally:
        for part in _LATER:
            del sys.modules[f"pygame.{part}"]
