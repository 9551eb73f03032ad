"""Everything that a player sees and hears. Only this package imports pygame."""

from game.ui.desktop.launch import import_pygame

import_pygame()
