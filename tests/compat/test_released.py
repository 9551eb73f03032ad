"""What was written against a release keeps working: each name, called as it was then."""

from functools import reduce
from importlib import import_module

import pytest

from tests.games import DATA
from tests.released import arguments

RELEASES = sorted((DATA / "releases").glob("*.txt"))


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


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_takes_the_arguments_it_took(release):
    lines = release.read_text(encoding="utf-8").splitlines()
    assert len(lines) > 500
    assert [found for found in map(breach, lines) if found] == []


@pytest.mark.parametrize(
    "line",
    [
        "game.engine.rules:gone(position)",
        "game.engine.gone:apply(position, move)",
        "game.engine.rules:apply(move, position)",
        "game.engine.rules:apply(position)",
        "game.engine.rules:apply(position, move=)",
        "game.engine.rules:apply(position, move, twice)",
    ],
)
def test_a_breach_is_noticed(line):
    assert breach(line)
