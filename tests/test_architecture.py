"""Imports run one way, and never in a circle."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.games import ROOT

LAYERS = [
    ("text",),
    ("engine",),
    ("coach", "profile"),
    ("modes",),
    ("ui",),
    ("cli",),
]
LEVELS = {layer: level for level, layers in enumerate(LAYERS) for layer in layers}
IMPURE = {"os", "sys", "io", "time", "pathlib", "sqlite3", "threading", "subprocess"}
NETWORK = {"socket", "ssl", "http", "urllib", "webbrowser"}
MODULES = sorted(p for p in (ROOT / "game").rglob("*.py") if p != ROOT / "game" / "__init__.py")


def imports(path):
    """Those inside a function, or for types only, too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


ROUTES = ROOT / "game" / "ui" / "scenes" / "__init__.py"
ROUTED = {name[-1] for name in imports(ROUTES) if name[:3] == ["game", "ui", "scenes"]}


def circle(root):
    """Some modules that import one another, if there are any."""
    files = {p: p.relative_to(root).with_suffix("").parts for p in (root / "game").rglob("*.py")}
    modules = {parts[:-1] if parts[-1] == "__init__" else parts: p for p, parts in files.items()}
    needs = {
        module: {name if name in modules else name[:-1] for name in map(tuple, imports(path))}
        for module, path in modules.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return [".".join(module) for module in error.args[1]]
    return None


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_imports_run_one_way(path):
    layer = path.relative_to(ROOT / "game").with_suffix("").parts[0]
    for name in imports(path):
        assert name[0] not in NETWORK
        assert name[0] != "pygame" or layer == "ui"
        if layer in ("engine", "coach"):
            assert name[0] not in IMPURE
            assert name[0] != "random" or name == ["random", "Random"]
        if name[0] == "game" and name[1] in LEVELS and name[1] != layer:
            assert LEVELS[name[1]] < LEVELS[layer]
        if name[:3] == ["game", "ui", "application"]:
            assert path.name == "window.py", "a scene knows only its Host"


def test_a_scene_is_reached_only_by_its_route():
    routed = {tuple(name[:-1]) for name in imports(ROUTES) if name[-1] in ROUTED}
    assert ("game", "ui", "scenes", "playing") in routed
    for path in MODULES:
        if path != ROUTES:
            reached = {tuple(name[:n]) for name in imports(path) for n in (-1, None)}
            assert not reached & routed, path


def test_no_import_goes_in_a_circle():
    assert circle(ROOT) is None


@pytest.mark.parametrize("hidden", ["if TYPE_CHECKING:", "def later():"])
def test_a_hidden_circle_is_found(tmp_path, hidden):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "one.py").write_text("from game import other")
    (tmp_path / "game" / "other.py").write_text(f"{hidden}\n    from game.one import Thing")
    assert set(circle(tmp_path)) == {"game.one", "game.other"}
