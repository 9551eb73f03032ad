"""Imports run one way, and never in a circle."""

import ast
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pkgutil import resolve_name

import pytest

from game.features import FEATURES
from game.modes import routes
from tests.games import ROOT

LAYERS = [
    ("features", "resources"),
    ("i18n",),
    ("engine",),
    ("coach",),
    ("store",),
    ("modes",),
    ("ui",),
    FEATURES[:1],  # the others may build on the ordinary game
    FEATURES[1:],
    ("screens",),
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
    layer, *rest = path.relative_to(ROOT / "game").with_suffix("").parts
    shows = layer in ("ui", "screens") or rest[:1] == ["screens"]
    for name in imports(path):
        assert name[0] not in NETWORK
        assert shows or name[0] != "pygame"
        assert shows or layer == "cli" or not {"ui", "screens"} & set(name[1:3])
        if layer in ("engine", "coach"):
            assert name[0] not in IMPURE
            assert name[0] != "random" or name == ["random", "Random"]
        if name[0] == "game" and name[1] in LEVELS and name[1] != layer:
            assert LEVELS[name[1]] < LEVELS[layer]
            assert layer not in FEATURES or name[1] not in FEATURES or name[2] != "screens"
        if name[:3] == ["game", "ui", "app"]:
            assert path.stem in ("window", "frames", "dispatch"), "a scene knows only its Host"


def test_every_route_leads_somewhere():
    listed = [each for each in vars(routes).values() if isinstance(each, routes.Route)]
    assert all(callable(resolve_name(f"game.{route.code}")) for route in listed)
    assert routes.MENU in listed


def test_no_folder_is_crowded():
    assert max(Counter(path.parent for path in MODULES).values()) <= 20


def test_no_import_goes_in_a_circle():
    assert circle(ROOT) is None


@pytest.mark.parametrize("hidden", ["if TYPE_CHECKING:", "def later():"])
def test_a_hidden_circle_is_found(tmp_path, hidden):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "one.py").write_text("from game import other")
    (tmp_path / "game" / "other.py").write_text(f"{hidden}\n    from game.one import Thing")
    assert set(circle(tmp_path)) == {"game.one", "game.other"}
