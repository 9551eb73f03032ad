"""Doublets, run from a checkout or frozen."""

import gc
import sys

from game.put_off import put_off

if __name__ == "__main__":
    gc.disable()  # loading makes many objects and no garbage
with put_off("ipaddress"):  # pathlib brings it in
    from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
