"""Uses the launch's shortcuts as release 1.1 offered them."""

from game.put_off import put_off
from game.ui.quick_import import import_pygame
from game.ui.system import stop_hinting
from game.ui.video import set_hints

from game.ui.art.fonts import font

with put_off("colorsys"):
    from colorsys import rgb_to_hsv
assert rgb_to_hsv.__module__ != "colorsys" and rgb_to_hsv(1, 0, 0) == (0, 1, 1)

import_pygame()
set_hints()
import pygame  # noqa: E402

pygame.font.init()
face = font(13)
hinted = pygame.image.tobytes(face.render("Doublets", True, "white"), "RGBA")
stop_hinting(face)
assert pygame.image.tobytes(face.render("Doublets", True, "white"), "RGBA") != hinted
print("done")
