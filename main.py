"""Starts Doublets, from a checkout or as the frozen executable."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
