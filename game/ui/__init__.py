"""The window. Only this package imports pygame."""

from game.ui.quick_import import import_pygame

import_pygame()
