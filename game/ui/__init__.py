"""The window. Only this package imports pygame."""

from game.ui.desktop.quick_import import import_pygame

import_pygame()
