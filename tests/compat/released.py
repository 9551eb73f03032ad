"""A release's public names, one a line. To pin a release, run this in its checkout:

python -m tests.compat.released > tests/data/releases/VERSION.txt
"""

import ast
import inspect
from importlib import import_module
from pathlib import Path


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


def defined(path):
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, True
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            names = (part.id for part in ast.walk(target) if isinstance(part, ast.Name))
            yield from ((name, False) for name in names if len(name) > 1 or name in "SML")


def public_names(root):
    def line(name, function):
        return name + (f"({', '.join(arguments(function))})" if function else "")

    for path in sorted((root / "game").rglob("*.py")):
        parts = path.relative_to(root).with_suffix("").parts
        module = import_module(".".join(parts).removesuffix(".__init__"))
        for name, called in defined(path):
            if name.startswith("_") or name not in getattr(module, "__all__", [name]):
                continue
            thing, full = getattr(module, name), f"{module.__name__}:{name}"
            if called and inspect.isclass(thing):
                yield line(full, constructor(thing))
                yield from (line(f"{full}.{m}", f) for m, f in dict(members(thing)).items())
            else:
                yield line(full, thing if called else None)


if __name__ == "__main__":
    print(*public_names(Path.cwd()), sep="\n")
