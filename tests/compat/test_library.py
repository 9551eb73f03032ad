"""docs/library.md is true: its example works, and its names exist and can be pinned."""

import doctest

import pytest

from tests.compat.breaches import breach
from tests.compat.released import LIBRARY, offered, pinned_lines


def test_the_example_gives_what_it_shows():
    failed, tried = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_each_listed_name_exists_and_only_those_are_pinned():
    listed = offered(LIBRARY.read_text(encoding="utf-8"))
    lines = list(pinned_lines(listed))
    assert "game.engine.rules:apply(position, move)" in lines
    assert "game.engine.history:Game.play(self, moves)" in lines
    places = (line.partition("(")[0].split(":") for line in lines)
    assert {(module, name.partition(".")[0]) for module, name in places} == set(listed)
    assert list(filter(None, map(breach, lines))) == []


def test_a_listed_name_that_does_not_exist_cannot_be_pinned():
    with pytest.raises(AttributeError, match="gone"):
        list(pinned_lines(offered("| `game.engine.rules` | `apply`, `gone` |")))
