"""The toolkit that screens are built with. It knows no feature."""

from game.ui.desktop.launch import import_pygame

import_pygame()
