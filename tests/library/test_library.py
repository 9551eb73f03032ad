"""docs/library.md is true: its example works, and its names exist and can be pinned."""

import doctest

import pytest

from tests.library.released import LIBRARY, breach, offered, pinned_lines

RELEASES = sorted((LIBRARY.parents[1] / "tests" / "data" / "releases").glob("*.txt"))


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


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_name_that_a_release_offered_takes_the_same_calls(release):
    lines = release.read_text(encoding="utf-8").splitlines()
    assert len(lines) > 30
    assert list(filter(None, map(breach, lines))) == []


def test_a_name_that_has_gone_or_changed_is_noticed():
    assert breach("game.engine.rules:gone") == "game.engine.rules:gone has gone"
    assert "now takes" in breach("game.engine.rules:apply(move, position)")
    assert "now takes" in breach("game.engine.rules:apply(position)")
