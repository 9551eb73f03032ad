"""The toolkit that screens are built with. It knows no feature."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
