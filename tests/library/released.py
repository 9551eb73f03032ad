"""Prints the names that docs/library.md offers, one a line. To pin a release, run in its checkout:

python -m tests.library.released > tests/data/releases/VERSION.txt
"""

import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

LIBRARY = Path(__file__).parents[2] / "docs" / "library.md"


def arguments(function):
    """As in a call: names, `=` after one that may be left out, and `*` before keywords."""
    parameters = inspect.signature(function).parameters.values()
    stars = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    return [
        ("*:" if p.kind is p.KEYWORD_ONLY else stars.get(p.kind, ""))
        + p.name
        + "=" * (p.default is not p.empty)
        for p in parameters
    ]


def is_ours(thing):
    return getattr(thing, "__module__", "").split(".")[0] == "game"


def members(kind):
    """A class's own and inherited public members, each with its function if it has one."""
    for base in reversed([base for base in kind.__mro__ if is_ours(base)]):
        for name in vars(base):
            if not name.startswith("_"):
                member = inspect.getattr_static(kind, name)
                yield name, member if inspect.isfunction(member) else None


def constructor(kind):
    """What a class is called with, unless Python itself decides that."""
    if hasattr(kind, "_fields") or (inspect.isfunction(kind.__init__) and is_ours(kind.__init__)):
        return kind
    return None


def offered(page):
    """Return the (module, name) pairs in the page's table."""
    rows = re.findall(r"^\| `(game[\w.]*)` \|(.*)", page, re.MULTILINE)
    return [(module, name) for module, names in rows for name in re.findall(r"`(.+?)`", names)]


def pinned_lines(names):
    """Yield a line for each name and each member of a class, with the arguments that it takes."""

    def line(name, function):
        return name + (f"({', '.join(arguments(function))})" if function else "")

    for module, name in names:
        thing, full = getattr(import_module(module), name), f"{module}:{name}"
        if inspect.isclass(thing):
            yield line(full, constructor(thing))
            yield from (line(f"{full}.{m}", f) for m, f in dict(members(thing)).items())
        else:
            yield line(full, thing if inspect.isfunction(thing) else None)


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


if __name__ == "__main__":
    print(*pinned_lines(offered(LIBRARY.read_text(encoding="utf-8"))), sep="\n")
