"""Keeps the names that earlier releases offered working. The game itself uses none of them.

`game/__init__.py` loads this package when a program asks for a name that is no longer there.
`names.py` says where each one went, and the other modules hold those that need code.
"""

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from game.compat.names import MOVED, OLD_MEMBERS, RENAMED


def old_module(name: str) -> ModuleSpec | None:
    """Tell the import system how to load a module that has moved or gone, if it ever existed."""
    if name not in MOVED and not _renamed_in(name):
        return None
    return ModuleSpec(name, _OldLoader(), is_package=any(m.startswith(f"{name}.") for m in MOVED))


def old_name(module: str, name: str) -> Any:
    """Return what a name in a released module stands for now. Raise AttributeError if nothing."""
    found = getattr(*_home(module, name))
    for members, packages in OLD_MEMBERS.items():
        if module.startswith(packages):
            import_module(members)
    return found


def _home(module: str, name: str) -> tuple[ModuleType, str]:
    if new := RENAMED.get(f"{module}:{name}"):
        new_module, _, new_name = new.partition(":")
        return import_module(new_module), new_name
    if module in MOVED and f"{module}.{name}" not in MOVED:
        return import_module(MOVED[module]), name
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _renamed_in(module: str) -> list[str]:
    return [old.partition(":")[2] for old in RENAMED if old.startswith(f"{module}:")]


class _OldModule(ModuleType):
    """Stands in for a module that has moved. Reading or setting a name reaches its new home."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [each for each in dir(self) if not each.startswith("_")]
        if name.startswith("__"):
            raise AttributeError(name)
        return old_name(self.__name__, name)

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__") or f"{self.__name__}.{name}" in sys.modules:
            super().__setattr__(name, value)
        else:
            setattr(*_home(self.__name__, name), value)

    def __dir__(self) -> list[str]:
        moved = dir(import_module(MOVED[self.__name__])) if self.__name__ in MOVED else []
        return sorted({*moved, *_renamed_in(self.__name__)})


class _OldLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Do nothing, since each name is looked up when it is asked for."""
