"""Checks that released names still take their old arguments. Give it their lines on standard input.

Each class is checked as if it were the first thing that a program imported.
"""

import sys
from functools import reduce
from importlib import import_module
from itertools import groupby

from tests.compat.released import arguments


def takes_the_same_calls(then, now):
    """Old arguments keep their names, order and defaults, and any new one may be left out."""
    kept = len(now) >= len(then) and all(
        new in (old, f"{old}=") for old, new in zip(then, now, strict=False)
    )
    return kept and all(new.endswith("=") for new in now[len(then) :])


def breach(line):
    name, called, then = line.removesuffix(")").partition("(")
    module, _, path = name.partition(":")
    try:
        thing = reduce(getattr, path.split("."), import_module(module))
    except (ImportError, AttributeError):
        return f"{name} has gone"
    if called and not takes_the_same_calls(then.replace(",", "").split(), now := arguments(thing)):
        return f"{line} now takes {now}"
    return None


def forget_the_game():
    sys.meta_path[:] = [each for each in sys.meta_path if type(each).__module__ != "game"]
    for name in [name for name in sys.modules if name.split(".")[0] == "game"]:
        del sys.modules[name]


def first_import(line):
    """Return the class of a member's line, or else only its module."""
    module, _, name = line.partition("(")[0].partition(":")
    return module, name.partition(".")[0] if "." in name else ""


if __name__ == "__main__":
    for _first, lines in groupby(
        sorted(sys.stdin.read().splitlines(), key=first_import), first_import
    ):
        forget_the_game()
        for found in filter(None, map(breach, lines)):
            print(found)
